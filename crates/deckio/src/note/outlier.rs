//! A pair that is unlike the others: most often prose that was cut in two, or a row that has slipped.

use super::{Note, NoteKind, quote};
use crate::cards::{Pile, Written};
use crate::label::same_name;
use crate::profile::{differ_in_script, script_of};

const FEWEST_PAIRS: usize = 10;
const MOST_PAIRS: usize = 2000;

pub(super) fn among(pile: &Pile, is_typed: bool) -> Option<Note> {
    let cards = pile.entries.iter().filter_map(|entry| match entry.written {
        Written::Card(id) => Some((entry.line, pile.labels.all()[id as usize].as_str())),
        Written::Star | Written::Unpaired(_) => None,
    });
    let cards: Vec<(u32, &str)> = cards.take(2 * MOST_PAIRS).collect();
    let (pairs, _) = cards.as_chunks::<2>();
    let mut lengths: Vec<usize> = pairs.iter().map(|[front, _]| front.1.len()).collect();
    lengths.sort_unstable();
    let usual = *lengths.get(lengths.len() * 3 / 4).filter(|_| pairs.len() >= FEWEST_PAIRS)?;
    let translated = pairs.iter().filter(|[front, back]| differ_in_script(front.1, back.1)).count();
    let is_odd = |[(_, front), (_, back)]: &&[(u32, &str); 2]| {
        let is_untranslated = script_of(front).is_some() && script_of(front) == script_of(back);
        if is_typed {
            front.len() > 5 * usual.max(10) || is_untranslated && 10 * translated >= 9 * pairs.len()
        } else {
            // A table's cells were parted on purpose, and `DVD` is `DVD` in any script.
            is_untranslated
                && 50 * translated >= 49 * pairs.len()
                && [front, back].iter().all(|it| it.contains(char::is_lowercase))
                && !same_name(front, back)
        }
    };
    let [(line, front), (_, back)] = pairs.iter().find(is_odd)?;
    let [front, back] = [front, back].map(|it| quote(it));
    let message = format!("check {front} with {back}, on line {line}, which is unlike most pairs");
    Some(Note::doubt(NoteKind::Layout, message))
}
