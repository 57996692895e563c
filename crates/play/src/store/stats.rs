//! Games, bests and trends.

use std::collections::BTreeMap;
use std::time::Duration;

use memo_core::Rules;

use crate::{Seat, Sitting};

/// The most games on each side of a trend.
const TREND_GAMES: usize = 5;

/// The finished games with one deck, size, rule set and company.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// The deck's name.
    pub deck: String,
    /// The cards on the board.
    pub size: usize,
    /// The rules.
    pub rules: Rules,
    /// How many games there were, with hints or without.
    pub games: usize,
    /// How they went.
    pub scores: Scores,
}

/// The results of a [`Group`].
#[derive(Clone, Debug, PartialEq)]
pub enum Scores {
    /// One player. Games with hints count towards nothing here.
    #[non_exhaustive]
    Solo {
        /// The fewest guesses.
        best: Option<u64>,
        /// The shortest time.
        fastest: Option<Duration>,
        /// The mean guesses.
        mean: Option<f64>,
        /// The latest games against those before them.
        trend: Option<Trend>,
    },
    /// Several players.
    #[non_exhaustive]
    Match {
        /// Each player, with the games that they won.
        wins: Vec<(String, usize)>,
        /// The games that nobody won.
        ties: usize,
    },
}

/// The mean guesses of the latest games, and of as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trend {
    /// The games on each side: five, or fewer if there are not ten.
    pub games: usize,
    /// The earlier mean.
    pub before: f64,
    /// The later mean.
    pub recent: f64,
}

#[derive(Default)]
pub(super) struct Groups(BTreeMap<Key, Vec<Outcome>>);

/// The deck, size and rules, and the players' names in order unless there is only one.
type Key = (String, usize, Rules, Vec<String>);

struct Outcome {
    guesses: u64,
    time: Duration,
    hinted: bool,
    winner: Option<String>,
}

fn name(seat: &Seat) -> String {
    match seat {
        Seat::Computer { level, .. } => format!("{seat} ({level})"),
        Seat::Person(name) => name.clone(),
    }
}

impl Groups {
    pub(super) fn add(&mut self, game: &Sitting) {
        let seats = game.players().seats();
        let mut company: Vec<_> = seats.iter().filter(|_| seats.len() > 1).map(name).collect();
        company.sort();
        let key = (game.deck_name().to_owned(), 2 * game.pairs(), game.rules(), company);
        self.0.entry(key).or_default().push(Outcome {
            guesses: game.guesses(),
            time: game.elapsed(),
            hinted: game.hints() > 0,
            winner: game.leader().map(|seat| name(&seats[seat])),
        });
    }

    pub(super) fn finish(self) -> Vec<Group> {
        let group = |((deck, size, rules, company), games): (Key, Vec<Outcome>)| {
            let scores = if company.is_empty() { solo(&games) } else { contest(company, &games) };
            Group { deck, size, rules, games: games.len(), scores }
        };
        self.0.into_iter().map(group).collect()
    }
}

impl Group {
    /// The fewest guesses so far, if this is the group of the one-player `game`.
    pub(super) fn best_for(&self, game: &Sitting) -> Option<u64> {
        let same = (self.deck.as_str(), self.size, self.rules)
            == (game.deck_name(), 2 * game.pairs(), game.rules());
        match self.scores {
            Scores::Solo { best, .. } if same => best,
            _ => None,
        }
    }
}

fn solo(games: &[Outcome]) -> Scores {
    let unaided = || games.iter().filter(|game| !game.hinted);
    let guesses: Vec<u64> = unaided().map(|game| game.guesses).collect();
    let side = TREND_GAMES.min(guesses.len() / 2);
    let (before, recent) = guesses[guesses.len() - 2 * side..].split_at(side);
    let trend = mean(before).zip(mean(recent));
    Scores::Solo {
        best: guesses.iter().copied().min(),
        fastest: unaided().map(|game| game.time).min(),
        mean: mean(&guesses),
        trend: trend.map(|(before, recent)| Trend { games: side, before, recent }),
    }
}

fn contest(company: Vec<String>, games: &[Outcome]) -> Scores {
    let won_by = |name: Option<&String>| games.iter().filter(|g| g.winner.as_ref() == name).count();
    let wins = company.iter().map(|name| (name.clone(), won_by(Some(name)))).collect();
    Scores::Match { wins, ties: won_by(None) }
}

fn mean(guesses: &[u64]) -> Option<f64> {
    (!guesses.is_empty()).then(|| guesses.iter().sum::<u64>() as f64 / guesses.len() as f64)
}
