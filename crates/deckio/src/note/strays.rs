//! Text that is typed like the deck's pairs, and was not dealt as one.

use super::quoting::likewise_on;
use super::{Note, NoteKind, quote};
use crate::cards::Pile;
use crate::plan::parts::LeftOut;
use crate::profile::contrast::{self, Contrast};
use crate::spot::Spot;
use crate::table::{SAMPLE, Separator, glimpse, most};

/// A meaning that runs on into a second entry or a translated example: `horse - caballo, cow - vaca`.
pub(super) fn in_meanings(pairs: &[(Spot, [&str; 2])], separator: &Separator) -> Option<Note> {
    let (suspects, plain): (Vec<_>, Vec<_>) =
        pairs.iter().partition(|(_, [_, back])| inner_pairs(back, separator).next().is_some());
    suspects.first()?;
    let likeness = Likeness::of(plain.iter().map(|it| it.1))?;
    let mut found = suspects
        .into_iter()
        .filter(|(_, [_, back])| inner_pairs(back, separator).any(|it| likeness.fits(it)));
    let (spot, [front, back]) = found.next()?;
    let [front, back] = [front, back].map(|it| quote(it));
    let others = likewise_on(found.map(|it| it.0.clone()));
    let message = format!(
        "the meaning of {front}, on {spot}, seems to hold another pair, which needs a line of its own: {back}{others}"
    );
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
    let likeness = Likeness::of(pile.pairs().map(|it| it.1))?;
    let mut found = lines.filter(|line| {
        let sides: Vec<_> = separator.filled(glimpse(line.text)).take(3).collect();
        matches!(&sides[..], [front, back] if likeness.fits([front, back]))
    });
    let line = found.next()?;
    let (text, number) = (quote(line.text), line.number);
    let others = likewise_on(found.map(|it| Spot { line: it.number, sheet: None }));
    let message =
        format!("left out {text}, on line {number}; if it is a pair, put it in the list{others}");
    Some(Note::doubt(NoteKind::LeftOut, message))
}

/// What shows that two texts are one of a deck's pairs.
enum Likeness {
    Spelling(Contrast),
    /// A few words on each side, where the pairs are too few or too alike to teach a spelling.
    Brevity,
}

impl Likeness {
    fn of<'t>(pairs: impl Iterator<Item = [&'t str; 2]>) -> Option<Self> {
        let pairs: Vec<_> = pairs.take(contrast::PAIRS).collect();
        if let Some(contrast) = Contrast::if_apart(&pairs) {
            return Some(Self::Spelling(contrast));
        }
        let brief = pairs.iter().filter(|&&pair| Self::Brevity.fits(pair)).count();
        most(brief, pairs.len()).then_some(Self::Brevity)
    }

    fn fits(&self, pair: [&str; 2]) -> bool {
        match self {
            Self::Spelling(contrast) => contrast.is_like(pair),
            Self::Brevity => pair.iter().all(|side| {
                side.contains(char::is_alphabetic) && side.split_whitespace().nth(2).is_none()
            }),
        }
    }
}

/// The word before each later separator of `back`, and the text after it. A first word is a column
/// of its own, a short one is grammar such as `adj.`, and one in brackets is a remark.
fn inner_pairs<'t>(back: &'t str, separator: &Separator) -> impl Iterator<Item = [&'t str; 2]> {
    separator.spans(back).zip(separator.spans(back).skip(1)).filter_map(|(before, after)| {
        let (above, word) = back[..before.end].trim_end().rsplit_once(' ')?;
        let [opened, closed] =
            [['(', '[', '（'], [')', ']', '）']].map(|it| above.matches(it).count());
        let is_word = word.chars().all(char::is_alphabetic) && word.len() > 2;
        // In `bank - el banco - la orilla`, only an article comes before it.
        let follows_a_meaning = above.len() > 3;
        (is_word && follows_a_meaning && opened <= closed).then(|| [word, back[after].trim()])
    })
}
