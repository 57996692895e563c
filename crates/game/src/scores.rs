//! Games, bests and trends.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use memo_core::Rules;
use memo_core::text::count;

use crate::{Seat, Sitting};

/// The most games on each side of a trend.
const TREND_GAMES: usize = 5;
/// The fewest. One lucky game would swing a mean of fewer.
const FEWEST_TREND_GAMES: usize = 3;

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
    /// Whether the cards were dealt face up.
    pub face_up: bool,
    /// The name of the one player, if they played alone and gave one.
    pub player: Option<String>,
    /// How many games there were, with hints or without.
    pub games: usize,
    /// How they went.
    pub scores: Scores,
}

/// The results of a [`Group`].
#[derive(Clone, Debug, PartialEq)]
pub enum Scores {
    /// One player. Games with hints, or that were not shuffled, count towards nothing here.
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
    /// The games on each side: five, or as few as three if there are not ten.
    pub games: usize,
    /// The earlier mean.
    pub before: f64,
    /// The later mean.
    pub recent: f64,
}

/// What some finished games add up to, wherever their records are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoreboard {
    games: BTreeMap<Kind, Vec<Score>>,
    identities: HashSet<u64>,
}

/// Games of one kind can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    deck: String,
    size: usize,
    rules: Rules,
    face_up: bool,
    /// The players' names, in order.
    company: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
struct Score {
    identity: u64,
    guesses: u64,
    time: Duration,
    /// Whether it can be a best.
    counts: bool,
    winner: Option<String>,
}

fn name(seat: &Seat) -> String {
    match seat {
        Seat::Computer { level, .. } => format!("{seat} ({level})"),
        Seat::Person(name) => name.clone(),
    }
}

impl Kind {
    fn of(game: &Sitting) -> Self {
        let mut company: Vec<_> = game.players().seats().iter().map(name).collect();
        company.sort();
        let (deck, size) = (game.deck_name().to_owned(), 2 * game.pairs());
        Self { deck, size, rules: game.rules(), face_up: game.is_face_up(), company }
    }
}

impl Scoreboard {
    /// Counts `game`, and says so, unless it is not finished or has been counted already.
    pub fn add(&mut self, game: &Sitting) -> bool {
        let identity = game.identity();
        if !game.is_finished() || !self.identities.insert(identity) {
            return false;
        }
        self.games.entry(Kind::of(game)).or_default().push(Score {
            identity,
            guesses: game.guesses(),
            time: game.elapsed(),
            counts: game.hints() == 0 && game.is_shuffled(),
            winner: game.leader().map(|seat| name(&game.players().seats()[seat])),
        });
        true
    }

    /// The games by deck, size, rules and players.
    pub fn groups(&self) -> Vec<Group> {
        let group = |(kind, games): (&Kind, &Vec<Score>)| {
            let Kind { deck, size, rules, face_up, company } = kind.clone();
            let (player, scores) = match &company[..] {
                [alone] => {
                    (Some(alone.clone()).filter(|it| *it != name(&Seat::you())), solo(games))
                }
                _ => (None, contest(company, games)),
            };
            Group { deck, size, rules, face_up, player, games: games.len(), scores }
        };
        self.games.iter().map(group).collect()
    }

    /// What to say when a best of `old` guesses is beaten.
    pub fn new_best_text(old: u64) -> String {
        format!("A new best! The old one was {}.", count(old, "guess"))
    }

    /// The old best, if `game` is counted here and beat its one player's earlier games of its kind.
    pub fn beaten_by(&self, game: &Sitting) -> Option<u64> {
        let (games, identity) = (self.games.get(&Kind::of(game))?, game.identity());
        let (earlier, rest) = games.split_at(games.iter().position(|it| it.identity == identity)?);
        let old = earlier.iter().filter(|it| it.counts).map(|it| it.guesses).min()?;
        let is_beaten = game.players().is_solo() && rest[0].counts && rest[0].guesses < old;
        is_beaten.then_some(old)
    }
}

fn solo(games: &[Score]) -> Scores {
    let unaided = || games.iter().filter(|game| game.counts);
    let guesses: Vec<u64> = unaided().map(|game| game.guesses).collect();
    let side = TREND_GAMES.min(guesses.len() / 2);
    let (before, recent) = guesses[guesses.len() - 2 * side..].split_at(side);
    let trend = if side < FEWEST_TREND_GAMES { None } else { mean(before).zip(mean(recent)) };
    Scores::Solo {
        best: guesses.iter().copied().min(),
        fastest: unaided().map(|game| game.time).min(),
        mean: mean(&guesses),
        trend: trend.map(|(before, recent)| Trend { games: side, before, recent }),
    }
}

fn contest(company: Vec<String>, games: &[Score]) -> Scores {
    let won_by = |name: Option<&String>| games.iter().filter(|g| g.winner.as_ref() == name).count();
    let wins = company.iter().map(|name| (name.clone(), won_by(Some(name)))).collect();
    Scores::Match { wins, ties: won_by(None) }
}

fn mean(guesses: &[u64]) -> Option<f64> {
    (!guesses.is_empty()).then(|| guesses.iter().sum::<u64>() as f64 / guesses.len() as f64)
}
