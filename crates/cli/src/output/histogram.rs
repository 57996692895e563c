//! The histogram of guesses that `simulate` and `analyze` share.

use std::io;

use memo_core::text::grouped;

use super::table::{self, Align};
use super::{Output, terminal};

const MAX_BARS: u64 = 16;
const LONGEST_BAR: usize = 40;
/// A tail that holds less than this would print as 0.00%, and is left out.
const FAINT_TAIL: f64 = 0.000_05;

/// `shares` gives each number of guesses in order, with the fraction of games that take it.
pub(crate) fn print(out: &mut Output, shares: &[(u64, f64)]) -> io::Result<()> {
    let from = first_visible(shares.iter());
    let to = first_visible(shares.iter().rev());
    let Some((from, to)) = from.zip(to) else { return Ok(()) };
    let step = (to - from + 1).div_ceil(MAX_BARS);
    let mut bars = vec![0.0; ((to - from) / step + 1) as usize];
    for &(guesses, share) in shares.iter().filter(|(guesses, _)| *guesses >= from) {
        if let Some(bar) = bars.get_mut(((guesses - from) / step) as usize) {
            *bar += share;
        }
    }
    let range = |start: u64| match step {
        1 => grouped(start),
        _ => format!("{}-{}", grouped(start), grouped(start + step - 1)),
    };
    let labels = range(to).len().max("guesses".len()) + "  100.00%  ".len();
    let room = terminal::columns().map_or(LONGEST_BAR, |columns| columns.saturating_sub(labels));
    let scale = room.min(LONGEST_BAR) as f64 / bars.iter().copied().fold(0.0, f64::max);
    let row = |(start, share): (u64, f64)| {
        [
            range(start),
            format!("{:.2}%", 100.0 * share),
            "█".repeat((share * scale).round() as usize),
        ]
    };
    let rows: Vec<_> = (from..).step_by(step as usize).zip(bars).map(row).collect();
    table::print(
        out,
        [("guesses", Align::Right), ("games", Align::Right), ("", Align::Left)],
        &rows,
    )
}

fn first_visible<'a>(mut shares: impl Iterator<Item = &'a (u64, f64)>) -> Option<u64> {
    let mut tail = 0.0;
    let visible = shares.find(|(_, share)| {
        tail += share;
        tail >= FAINT_TAIL
    });
    visible.map(|&(guesses, _)| guesses)
}
