//! Text that is typed and spelt like the deck's pairs, and was not dealt as one.

use super::{Note, NoteKind, quote};
use crate::cards::Pile;
use crate::plan::parts::LeftOut;
use crate::profile::contrast::{self, Contrast};
use crate::spot::{Spot, on};
use crate::table::{SAMPLE, Separator, glimpse};

/// A meaning that runs on into a second entry or a translated example: `horse - caballo, cow - vaca`.
pub(super) fn in_meanings(pairs: &[(Spot, [&str; 2])], separator: &Separator) -> Option<Note> {
    let (suspects, plain): (Vec<_>, Vec<_>) =
        pairs.iter().partition(|(_, [_, back])| inner_pairs(back, separator).next().is_some());
    suspects.first()?;
    let contrast = spelling(plain.iter().map(|it| it.1))?;
    let mut found = suspects
        .into_iter()
        .filter(|(_, [_, back])| inner_pairs(back, separator).any(|it| contrast.is_like(it)))
        .peekable();
    let (spot, [front, back]) = found.next()?;
    let [front, back] = [front, back].map(|it| quote(it));
    let mut message = format!(
        "the meaning of {front}, on {spot}, seems to hold another pair, which needs a line of its own: {back}"
    );
    if found.peek().is_some() {
        message += &format!("; likewise {}", on(found.map(|it| it.0.clone())));
    }
    Some(Note::doubt(NoteKind::Layout, message))
}

/// A pair among a document's prose, such as an item that lacks its bullet.
pub(super) fn in_prose(
    left_out: &[LeftOut<'_>],
    pile: &Pile,
    separator: &Separator,
) -> Option<Note> {
    let texts = left_out.iter().map(|it| &it.table).filter(|it| it.is_text());
    let lines = texts.flat_map(|it| it.lines().take(SAMPLE));
    let mut lines = lines.filter(|line| separator.splits(glimpse(line.text))).peekable();
    lines.peek()?;
    let contrast = spelling(pile.pairs().map(|it| it.1))?;
    let line = lines.find(|line| {
        let sides: Vec<_> = separator.filled(glimpse(line.text)).take(3).collect();
        matches!(&sides[..], [front, back] if contrast.is_like([front, back]))
    })?;
    let (text, number) = (quote(line.text), line.number);
    let message = format!("left out {text}, on line {number}; if it is a pair, put it in the list");
    Some(Note::doubt(NoteKind::LeftOut, message))
}

/// How `pairs` are spelt, if that tells their sides apart.
fn spelling<'t>(pairs: impl Iterator<Item = [&'t str; 2]>) -> Option<Contrast> {
    let pairs: Vec<_> = pairs.take(contrast::PAIRS).collect();
    contrast::are_apart(&pairs).then(|| Contrast::of(&pairs))
}

/// The word before each later separator of `back`, and the text after it. A first word is a column
/// of its own, a short one is grammar such as `adj.`, and one in brackets is a remark.
fn inner_pairs<'t>(back: &'t str, separator: &Separator) -> impl Iterator<Item = [&'t str; 2]> {
    separator.spans(back).zip(separator.spans(back).skip(1)).filter_map(|(before, after)| {
        let (above, word) = back[..before.end].trim_end().rsplit_once(' ')?;
        let [opened, closed] =
            [['(', '[', '（'], [')', ']', '）']].map(|it| above.matches(it).count());
        let is_word = word.chars().all(char::is_alphabetic) && word.len() > 2;
        (is_word && opened <= closed).then(|| [word, back[after].trim()])
    })
}
