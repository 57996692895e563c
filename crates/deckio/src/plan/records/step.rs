//! Where lines that take turns fall out of step, through a line too many or too few.

use crate::profile::contrast::{self, Contrast};

/// Longer lists were not typed.
pub(super) const MOST_LINES: usize = 20_000;
/// The most that one line's spelling counts for, so that no single word can move the step.
const SUREST: f64 = 4.0;
/// What it takes to believe that a side is missing.
const SLIP: f64 = 5.0 * SUREST;

/// As many of the first pairs as are in step, if spelling tells their sides apart.
pub(super) fn in_step<'p, 't>(pairs: &'p [[&'t str; 2]]) -> Option<&'p [[&'t str; 2]]> {
    let starts = [contrast::PAIRS, 60, 25].map(|most| &pairs[..pairs.len().min(most)]);
    starts.into_iter().find(|start| contrast::are_apart(start))
}

/// Whether each line is a front, if spelling tells the sides apart. Of all the ways to label the
/// lines, this is the one that fits their spelling best, with a price on each break in the turns.
pub(super) fn fronts(lines: &[&str]) -> Option<Vec<bool>> {
    let (pairs, _) = lines.as_chunks::<2>();
    let taught = in_step(pairs)?;
    let mut contrast = Contrast::of(taught);
    let mut leanings = Vec::new();
    for (index, two) in lines.chunks(2).enumerate() {
        let own = taught.get(index..=index).unwrap_or_default();
        leanings.extend(contrast.without(own, |others| {
            two.iter().map(|line| others.leaning(line).clamp(-SUREST, SUREST)).collect::<Vec<_>>()
        }));
    }

    // The best score with the last line as each side, and whether that took a slip.
    let (mut scores, mut slips) = ([0.0; 2], Vec::new());
    for leaning in leanings {
        let slipped = [0, 1].map(|side| scores[side] - SLIP > scores[1 - side]);
        scores = [(0, leaning), (1, -leaning)]
            .map(|(side, fit)| fit + f64::max(scores[side] - SLIP, scores[1 - side]));
        slips.push(slipped);
    }
    let mut side = usize::from(scores[1] > scores[0]);
    let mut sides = Vec::new();
    for slipped in slips.iter().rev() {
        sides.push(side);
        side = if slipped[side] { side } else { 1 - side };
    }
    let first = *sides.last()?;
    Some(sides.iter().rev().map(|&side| side == first).collect())
}
