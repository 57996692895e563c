//! What tells the fronts of some pairs from their backs: the runs of letters that each side has
//! more of. It is learned from the file itself, so it needs no dictionary and knows no language.

use foldhash::HashMap;

use super::{differ_in_script, script_of};
use crate::label::script;

/// More pairs than this, or more characters of a side, teach little more.
pub(crate) const PAIRS: usize = 300;
const CHARACTERS: usize = 40;

/// Up to three characters in a row, or a script.
type Run = [char; 3];

/// How often each run comes in the fronts, and in the backs.
#[derive(Default)]
pub(crate) struct Contrast {
    counts: HashMap<Run, [i32; 2]>,
    totals: [i32; 2],
}

impl Contrast {
    pub(crate) fn of(pairs: &[[&str; 2]]) -> Self {
        let mut contrast = Self::default();
        contrast.learn(pairs);
        contrast
    }

    /// That of `pairs`, if their sides [`are_apart`].
    pub(crate) fn if_apart(pairs: &[[&str; 2]]) -> Option<Self> {
        are_apart(pairs).then(|| Self::of(pairs))
    }

    pub(crate) fn learn(&mut self, pairs: &[[&str; 2]]) {
        self.count(pairs, 1);
    }

    /// What `judge` makes of the other pairs, with `pairs` forgotten for the while.
    pub(crate) fn without<T>(&mut self, pairs: &[[&str; 2]], judge: impl Fn(&Self) -> T) -> T {
        self.count(pairs, -1);
        let verdict = judge(self);
        self.count(pairs, 1);
        verdict
    }

    /// Above 0 for text that is like the fronts, and below for the backs.
    pub(crate) fn leaning(&self, text: &str) -> f64 {
        let totals = self.totals.map(|total| f64::from(total.max(1)));
        // One sighting shared between the sides keeps a run that is new from counting.
        let prior = 1.0 / (totals[0] + totals[1]);
        let odds = |run: Run| {
            let counts = self.counts.get(&run).copied().unwrap_or_default();
            let [front, back] = [0, 1].map(|side| f64::from(counts[side]) / totals[side] + prior);
            (front / back).ln()
        };
        runs(text).map(odds).sum()
    }

    /// Whether each side is like the others in its place.
    pub(crate) fn is_like(&self, [front, back]: [&str; 2]) -> bool {
        self.leaning(front) > 0.0 && self.leaning(back) < 0.0
    }

    /// Whether one side is like the fronts and the other like the backs, either way round.
    pub(crate) fn parts(&self, [one, other]: [&str; 2]) -> bool {
        self.leaning(one) * self.leaning(other) < 0.0
    }

    fn count(&mut self, pairs: &[[&str; 2]], step: i32) {
        for (side, text) in pairs.iter().take(PAIRS).flat_map(|pair| pair.iter().enumerate()) {
            for run in runs(text) {
                self.counts.entry(run).or_default()[side] += step;
                self.totals[side] += step;
            }
        }
    }
}

/// Whether the sides differ as two languages do, or as terms do from their definitions: far more
/// pairs than chance would give are put the right way round by the others.
pub(crate) fn are_apart(pairs: &[[&str; 2]]) -> bool {
    are_apart_by(3.4, pairs)
}

/// The same, by so many standard deviations.
pub(crate) fn are_apart_by(deviations: f64, pairs: &[[&str; 2]]) -> bool {
    let pairs = &pairs[..pairs.len().min(PAIRS)];
    if pairs.len() >= 6 && have_two_scripts(pairs[0], pairs) {
        return true;
    }
    let mut contrast = Contrast::of(pairs);
    let is_in_order = |pair: &&[&str; 2]| {
        contrast.without(&[**pair], |others| others.leaning(pair[0]) > others.leaning(pair[1]))
    };
    let (right, all) = (pairs.iter().filter(is_in_order).count() as f64, pairs.len() as f64);
    right >= (0.6 + deviations / 17.0) * all && 2.0 * right - all > deviations * all.sqrt()
}

/// Whether the sides of `model` differ in script, and those of all `pairs` are in the same two.
pub(crate) fn have_two_scripts(model: [&str; 2], pairs: &[[&str; 2]]) -> bool {
    let scripts = model.map(script_of);
    differ_in_script(model[0], model[1]) && pairs.iter().all(|pair| pair.map(script_of) == scripts)
}

fn runs(text: &str) -> impl Iterator<Item = Run> {
    // Down a numbered list, odd and even digits take turns.
    let characters = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c });
    let characters = characters.take(CHARACTERS).chain(['\n']);
    let threes = characters.scan(['\n'; 3], |last, c| {
        *last = [last[1], last[2], c];
        Some(*last)
    });
    threes.flat_map(|[first, second, c]| {
        let script = script(c).map_or('\0', |script| char::from(script as u8));
        [[first, second, c], ['\0', second, c], ['\0', '\0', c], ['\t', '\0', script]]
    })
}
