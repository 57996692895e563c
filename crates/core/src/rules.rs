//! The three rule sets.

use std::fmt;
use std::str::FromStr;

use crate::Shape;
use crate::text::printable;

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The console game: both cards are named before either shows.
    Classic,
    /// The game at a table: the first card shows before the second is named.
    Table,
    /// IOI 2010, task Memory: like `Table`, but a match turns back and earns a candy, and an
    /// illegal call ends the game.
    Ioi,
}

/// The `ioi` rules were asked for on a deck that is not rigorous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the ioi rules need a rigorous deck, with every face exactly twice")]
pub struct NotRigorous;

/// A name that no rule set has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a rule set: choose classic, table or ioi", printable(.0))]
pub struct UnknownRules(String);

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Table, Self::Ioi];

    /// The name used in flags and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Table => "table",
            Self::Ioi => "ioi",
        }
    }

    /// Whether the first card of a guess shows before the second is named.
    #[inline]
    pub fn shows_first_card(self) -> bool {
        self != Self::Classic
    }

    /// Whether matched cards stay up and cannot be named again.
    #[inline]
    pub fn removes_matches(self) -> bool {
        self != Self::Ioi
    }

    /// Checks that a deck of this shape can be played by these rules.
    ///
    /// # Errors
    ///
    /// If the rules are `ioi` and the deck is not rigorous.
    pub fn admit(self, shape: &Shape) -> Result<(), NotRigorous> {
        if self == Self::Ioi && !shape.is_rigorous() { Err(NotRigorous) } else { Ok(()) }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        let known = Self::ALL.iter().copied().find(|rules| rules.name() == name);
        known.ok_or_else(|| UnknownRules(name.to_owned()))
    }
}
