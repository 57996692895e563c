//! The scores of many games.

/// How many games took each number of guesses. Its size does not grow with the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<u64>);

impl Tally {
    #[inline]
    pub(super) fn add(&mut self, guesses: u64) {
        match self.0.get_mut(guesses as usize) {
            Some(games) => *games += 1,
            None => {
                self.0.resize(guesses as usize, 0);
                self.0.push(1);
            }
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(games, more)| *games += more);
    }

    /// Each number of guesses that occurred, with its number of games, in order.
    pub fn histogram(&self) -> impl Iterator<Item = (u64, u64)> {
        (0..).zip(self.0.iter().copied()).filter(|&(_, games)| games > 0)
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The fewest guesses in a game; 0 if there were no games.
    pub fn min(&self) -> u64 {
        self.histogram().next().map_or(0, |(guesses, _)| guesses)
    }

    /// The most guesses in a game; 0 if there were no games.
    pub fn max(&self) -> u64 {
        self.0.len().saturating_sub(1) as u64
    }

    /// The mean guesses.
    pub fn mean(&self) -> f64 {
        self.sum(|guesses| guesses) / self.games().max(1) as f64
    }

    /// The sample standard deviation of the guesses; 0 for a single game.
    pub fn std_dev(&self) -> f64 {
        let mean = self.mean();
        (self.sum(|guesses| (guesses - mean).powi(2)) / (self.games().max(2) - 1) as f64).sqrt()
    }

    /// The standard error of the mean.
    pub fn std_error(&self) -> f64 {
        self.std_dev() / (self.games().max(1) as f64).sqrt()
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.histogram().map(|(guesses, games)| term(guesses as f64) * games as f64).sum()
    }
}
