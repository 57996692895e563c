//! A solution's calls on the random boards, beside those of perfect play.

use std::collections::BTreeMap;

use memo_core::text::grouped;
use memo_judge::{Optimum, Tally};

const LONGEST_BAR: usize = 18;
/// How many rows the boards over the limit may take.
const ROWS_OVER_LIMIT: u64 = 8;
/// A chance below this would print as 0.00%.
const FAINT: f64 = 0.000_05;

/// The lines of the chart, with its headings.
pub(super) fn chart(tally: &Tally, optimum: &Optimum) -> Vec<String> {
    let limit = tally.decisive.board.size().full_score_calls();
    let over: Vec<u64> = tally.histogram.range(limit + 1..).map(|it| *it.0).collect();
    let range_of = |calls: u64| match over[..] {
        [first, .., last] if calls > limit && over.len() as u64 > ROWS_OVER_LIMIT => {
            let step = (last - first + 1).div_ceil(ROWS_OVER_LIMIT);
            let start = calls - (calls - first) % step;
            (start, last.min(start + step - 1))
        }
        _ => (calls, calls),
    };
    let boards: u64 = tally.histogram.values().sum();
    let mut shares = BTreeMap::<_, [f64; 2]>::new();
    for (&calls, &count) in &tally.histogram {
        shares.entry(range_of(calls)).or_default()[0] += count as f64 / boards as f64;
    }
    for &(calls, chance) in optimum.chances.iter().filter(|it| it.1 >= FAINT) {
        shares.entry((calls, calls)).or_default()[1] = chance;
    }

    let scale = LONGEST_BAR as f64 / shares.values().flatten().copied().fold(FAINT, f64::max);
    let side = |share: f64| {
        let bar = "█".repeat((share * scale).round() as usize);
        format!("{:>6.2}% {bar:<LONGEST_BAR$}", 100.0 * share)
    };
    let label = |&(from, to): &(u64, u64)| {
        if from == to { grouped(from) } else { format!("{}-{}", grouped(from), grouped(to)) }
    };
    let width = shares.keys().map(|range| label(range).len()).fold("calls".len(), usize::max);
    let headings = format!("{:>width$}    yours {:LONGEST_BAR$}  optimum", "calls", "");
    let rows = shares.iter().map(|(range, &[yours, perfect])| {
        format!("{:>width$}  {}  {}", label(range), side(yours), side(perfect))
            .trim_end()
            .to_owned()
    });
    [headings].into_iter().chain(rows).collect()
}
