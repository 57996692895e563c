//! A pair that is unlike the others: most often prose that was cut in two, or a row that has slipped.

use foldhash::{HashMap, HashSet};

use super::{Note, NoteKind, quote};
use crate::cards::Pile;
use crate::label::same_name;
use crate::profile::{differ_in_script, script_of};
use crate::spot::on;

const FEWEST_PAIRS: usize = 10;
const MOST_PAIRS: usize = 2000;

pub(super) fn among(pile: &Pile, is_typed: bool) -> Option<Note> {
    let (spots, pairs): (Vec<_>, Vec<_>) = pile.pairs().take(MOST_PAIRS).unzip();
    let mut lengths: Vec<usize> = pairs.iter().map(|[front, _]| front.len()).collect();
    lengths.sort_unstable();
    let usual = *lengths.get(lengths.len() * 3 / 4).filter(|_| pairs.len() >= FEWEST_PAIRS)?;
    let translated = pairs.iter().filter(|[front, back]| differ_in_script(front, back)).count();
    let is_remark = |back: &str| back.starts_with('[') && back.find(']') == Some(back.len() - 1);
    let are_remarks_rare = 5 * pairs.iter().filter(|it| is_remark(it[1])).count() < pairs.len();
    // A deck that teaches punctuation has other signs too.
    let signs = || pairs.iter().flatten().filter(|it| !it.contains(char::is_alphanumeric));
    let has_only_words = signs().all(|it| is_like_a_blank(it)) && 4 * signs().count() < pairs.len();
    let are_run_ons_odd =
        is_typed && 5 * pairs.iter().filter(|it| runs_on(it)).count() < pairs.len();
    let is_odd = |pair @ [front, back]: &[&str; 2]| {
        let is_untranslated = script_of(front).is_some() && script_of(front) == script_of(back);
        let has_blank = has_only_words && (is_like_a_blank(front) || is_like_a_blank(back));
        if has_blank || are_remarks_rare && is_remark(back) {
            true
        } else if is_typed {
            are_run_ons_odd && runs_on(pair)
                || front.len() > 5 * usual.max(10)
                || is_untranslated && 10 * translated >= 9 * pairs.len()
        } else {
            // A table's cells were parted on purpose, and `DVD` is `DVD` in any script.
            is_untranslated
                && 50 * translated >= 49 * pairs.len()
                && [front, back].iter().all(|it| it.contains(char::is_lowercase))
                && !same_name(front, back)
        }
    };
    let mut odd = spots.into_iter().zip(&pairs).filter(|it| is_odd(it.1)).peekable();
    let (spot, [front, back]) = odd.next().map(|(spot, pair)| (spot, pair.map(quote)))?;
    let mut message = format!("check {front} with {back}, on {spot}, which is unlike most pairs");
    if odd.peek().is_some() {
        message += &format!("; likewise {}", on(odd.map(|it| it.0)));
    }
    Some(Note::doubt(NoteKind::Layout, message))
}

/// Whether a meaning in another script goes on to the front again, as a second entry or an example
/// on the same line does: `prevent` and `阻止 preventDefault 阻止默认行为`.
fn runs_on([front, back]: &[&str; 2]) -> bool {
    let again =
        back.match_indices(front).map(|(start, _)| &back[..start]).find(|it| it.ends_with(' '));
    front.chars().count() > 2 && again.is_some_and(|meaning| differ_in_script(front, meaning))
}

/// Whether `label` is what people type where they do not know the word yet.
fn is_like_a_blank(label: &str) -> bool {
    label != "." && label.chars().all(|c| "?？….\u{2013}\u{2014}-_".contains(c))
}

/// A word for "none", in whatever language, is a side of far more pairs than any real word.
pub(super) fn filler(pile: &Pile) -> Option<Note> {
    const FEWEST_COPIES: usize = 6;
    let mut copies = HashMap::<&str, usize>::default();
    // A list that was pasted in again and again has the same pair each time.
    let pairs: HashSet<[&str; 2]> = pile.pairs().take(MOST_PAIRS).map(|it| it.1).collect();
    pairs.iter().for_each(|[_, back]| *copies.entry(back).or_default() += 1);
    let (&label, &most) = copies.iter().max_by_key(|it| it.1)?;
    let stands_out = copies.iter().all(|(it, &copies)| *it == label || 2 * copies < most);
    if most < FEWEST_COPIES || !stands_out {
        return None;
    }
    let (spot, _) = pile.pairs().find(|it| it.1[1] == label)?;
    let message = format!(
        "{} is a side of {most} pairs, from {spot}; if it stands for nothing, delete it",
        quote(label)
    );
    Some(Note::doubt(NoteKind::Layout, message))
}
