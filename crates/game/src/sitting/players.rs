//! Who sits at the table.

use std::fmt;

use memo_core::text::{is_control, printable};
use memo_core::{Rules, Shape};
use memo_solver::{Level, Opponent};

use super::SittingError;

const MAX_SEATS: usize = 8;
const MAX_NAME_CHARS: usize = 40;
/// The name of a player who gave none.
const YOU: &str = "You";

/// One player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// A person, by name.
    Person(String),
    /// A computer.
    Computer {
        /// How well it plays.
        level: Level,
        /// Fixes its random choices.
        seed: u64,
    },
}

impl Seat {
    /// The person who gave no name.
    pub fn you() -> Self {
        Self::Person(YOU.to_owned())
    }

    /// The name and a verb that agrees with it: `You win`, `Ann wins`.
    pub(crate) fn does(&self, verb: &str) -> String {
        format!("{self} {verb}{}", if *self == Self::you() { "" } else { "s" })
    }

    /// `Your turn`, or `Ann's turn`.
    pub fn turn_text(&self) -> String {
        if *self == Self::you() { "Your turn".to_owned() } else { format!("{self}'s turn") }
    }

    pub(super) fn opponent(&self, shape: &Shape) -> Option<Opponent> {
        match *self {
            Self::Person(_) => None,
            Self::Computer { level, seed } => Some(Opponent::new(level, shape, seed)),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => f.write_str(name),
            Self::Computer { .. } => f.write_str("Computer"),
        }
    }
}

/// One to eight players with different names, in the order of their turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(Vec<Seat>);

/// Why some seats are not [`Players`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayersError {
    /// There is no person, or there are too many players.
    #[error("a game takes 1 to {MAX_SEATS} players, at least one of them a person")]
    Count,
    /// A name is empty, too long, or holds a control character.
    #[error("`{}` is not a name: use 1 to {MAX_NAME_CHARS} printable characters", printable(.0))]
    BadName(String),
    /// Two players could not be told apart.
    #[error("two players are called `{0}`: give each a different name")]
    SameName(String),
}

impl Players {
    /// One person, with no name.
    pub fn solo() -> Self {
        Self(vec![Seat::you()])
    }

    /// Checks `seats`.
    ///
    /// # Errors
    ///
    /// If there is no person or there are too many, or a name is unfit or repeated.
    pub fn new(seats: Vec<Seat>) -> Result<Self, PlayersError> {
        if seats.len() > MAX_SEATS || !seats.iter().any(|seat| matches!(seat, Seat::Person(_))) {
            return Err(PlayersError::Count);
        }
        let mut names = Vec::new();
        for name in seats.iter().map(Seat::to_string) {
            let too_long = name.chars().nth(MAX_NAME_CHARS).is_some();
            if name.trim().is_empty() || too_long || name.chars().any(is_control) {
                return Err(PlayersError::BadName(name.chars().take(2 * MAX_NAME_CHARS).collect()));
            }
            if names.contains(&name) {
                return Err(PlayersError::SameName(name));
            }
            names.push(name);
        }
        Ok(Self(seats))
    }

    /// The seats, in the order of their turns.
    pub fn seats(&self) -> &[Seat] {
        &self.0
    }

    /// The same players, with the second to start. A computer's choices now follow `seed`.
    pub(crate) fn rotated(&self, seed: u64) -> Self {
        let mut seats = self.0.clone();
        seats.rotate_left(1);
        for seat in &mut seats {
            if let Seat::Computer { seed: old, .. } = seat {
                *old = seed;
            }
        }
        Self(seats)
    }

    /// Whether one person plays alone.
    pub fn is_solo(&self) -> bool {
        self.0.len() == 1
    }

    /// Checks that these players can play by `rules`.
    ///
    /// # Errors
    ///
    /// If the rules are `ioi`, or are `classic` and there are several players.
    pub fn admit(&self, rules: Rules) -> Result<(), SittingError> {
        match rules {
            Rules::Classic if !self.is_solo() => Err(SittingError::ClassicForOne),
            Rules::Classic | Rules::Table => Ok(()),
            _ => Err(SittingError::IoiRules),
        }
    }
}
