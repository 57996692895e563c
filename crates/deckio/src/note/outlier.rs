//! A pair that is unlike the others: most often prose that was cut in two, or a row that has slipped.

use foldhash::{HashMap, HashSet};

use super::quoting::likewise_on;
use super::{Note, NoteKind, quote};
use crate::label::same_name;
use crate::profile::{differ_in_script, script_of};
use crate::spot::Spot;
use crate::table::Separator;

const FEWEST_PAIRS: usize = 10;

/// What most of a deck's pairs are like.
struct Norm {
    is_typed: bool,
    /// The bytes that three fronts in four do not pass.
    front_length: usize,
    /// The share of the pairs whose sides are in two scripts.
    translated: f64,
    has_remarks: bool,
    /// A deck that teaches punctuation has other signs than those that stand for a blank.
    has_signs: bool,
    /// A slip for the separator, if hardly any front has one: `cat:gato, dog: perro` is two pairs.
    rare_slip: Option<Separator>,
}

impl Norm {
    fn of(pairs: &[[&str; 2]], typed: Option<&Separator>) -> Option<Self> {
        let mut lengths: Vec<usize> = pairs.iter().map(|[front, _]| front.len()).collect();
        lengths.sort_unstable();
        let front_length = *lengths.get(lengths.len() * 3 / 4)?;
        let translated = pairs.iter().filter(|[front, back]| differ_in_script(front, back)).count();
        let signs = || pairs.iter().flatten().filter(|it| !it.contains(char::is_alphanumeric));
        let is_rare = |slip: &Separator| {
            20 * pairs.iter().filter(|[front, _]| slip.splits(front)).count() <= pairs.len()
        };
        (pairs.len() >= FEWEST_PAIRS).then(|| Self {
            is_typed: typed.is_some(),
            rare_slip: typed.and_then(Separator::slip).filter(is_rare),
            front_length,
            translated: translated as f64 / pairs.len() as f64,
            has_remarks: 5 * pairs.iter().filter(|it| is_remark(it[1])).count() >= pairs.len(),
            has_signs: !signs().all(|it| is_like_a_blank(it)) || 4 * signs().count() >= pairs.len(),
        })
    }

    fn is_broken_by(&self, pair @ [front, back]: [&str; 2]) -> bool {
        !self.has_signs && pair.into_iter().any(is_like_a_blank)
            || !self.has_remarks && is_remark(back)
            || self.is_typed && front.len() > 5 * self.front_length.max(10)
            || self.rare_slip.as_ref().is_some_and(|slip| holds_pair(front, slip))
            || self.is_untranslated(pair)
    }

    fn is_untranslated(&self, pair @ [front, back]: [&str; 2]) -> bool {
        let is_one_script = script_of(front).is_some() && script_of(front) == script_of(back);
        if self.is_typed {
            return is_one_script && self.translated >= 0.9;
        }
        // A table's cells were parted on purpose, and `DVD` is `DVD` in any script.
        is_one_script
            && self.translated >= 0.98
            && pair.iter().all(|it| it.contains(char::is_lowercase))
            && !same_name(front, back)
    }
}

pub(super) fn among(pairs: &[(Spot, [&str; 2])], typed: Option<&Separator>) -> Option<Note> {
    let norm = Norm::of(&pairs.iter().map(|it| it.1).collect::<Vec<_>>(), typed)?;
    let mut odd = pairs.iter().filter(|it| norm.is_broken_by(it.1));
    let (spot, [front, back]) = odd.next().map(|(spot, pair)| (spot, pair.map(quote)))?;
    let others = likewise_on(odd.map(|it| it.0.clone()));
    let message =
        format!("check {front} with {back}, on {spot}, which is unlike most pairs{others}");
    Some(Note::doubt(NoteKind::Layout, message))
}

/// Whether a meaning and the next term follow `slip`, and not only an ending as in `der Tag, -e`.
fn holds_pair(front: &str, slip: &Separator) -> bool {
    slip.filled(front).nth(1).is_some_and(|rest| rest.contains(' '))
}

fn is_remark(back: &str) -> bool {
    back.starts_with('[') && back.find(']') == Some(back.len() - 1)
}

/// Whether `label` is what people type where they do not know the word yet.
fn is_like_a_blank(label: &str) -> bool {
    label != "." && label.chars().all(|c| "?？….\u{2013}\u{2014}-_".contains(c))
}

/// A word for "none", in whatever language, is a side of far more pairs than any real word.
pub(super) fn filler(pairs: &[(Spot, [&str; 2])]) -> Option<Note> {
    const FEWEST_COPIES: usize = 6;
    let mut copies = HashMap::<&str, usize>::default();
    // A list that was pasted in again and again has the same pair each time.
    let different: HashSet<[&str; 2]> = pairs.iter().map(|it| it.1).collect();
    different.iter().for_each(|[_, back]| *copies.entry(back).or_default() += 1);
    let (&label, &most) = copies.iter().max_by_key(|it| it.1)?;
    let stands_out = copies.iter().all(|(it, &copies)| *it == label || 2 * copies < most);
    if most < FEWEST_COPIES || !stands_out {
        return None;
    }
    let (spot, _) = pairs.iter().find(|it| it.1[1] == label)?;
    let message = format!(
        "{} is a side of {most} pairs, from {spot}; if it stands for nothing, delete it",
        quote(label)
    );
    Some(Note::doubt(NoteKind::Layout, message))
}
