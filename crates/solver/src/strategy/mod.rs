//! The strategies by name. Each is one file here, and one line in `ALL`.

pub(crate) mod forgetful;
mod greedy;
mod naive;
pub(crate) mod optimal;
mod random;
mod two_pass;

use std::fmt;
use std::str::FromStr;

use memo_core::text::{listed, printable};

use crate::exact::AnalysisError;
use crate::player::{Method, Terms};

const ALL: &[Definition] = &[
    optimal::DEFINITION,
    greedy::DEFINITION,
    two_pass::DEFINITION,
    naive::DEFINITION,
    forgetful::DEFINITION,
    random::DEFINITION,
];

/// What a strategy's file tells the rest of the crate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    /// The name that users type. One that ends in `:K` takes a number there.
    name: &'static str,
    /// Whether a game's length grows with the square of the cards, which limits the deck.
    pub(crate) quadratic: bool,
    /// Does the work that all games share. If it cannot, `greedy` plays instead.
    pub(crate) prepare: fn(&Terms) -> Prepared,
}

type Prepared = Result<Box<dyn Method>, AnalysisError>;

/// A way to play alone, parsed from its name: `optimal`, `greedy`, `two-pass`, `naive`,
/// `forgetful:K` or `random`.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub(crate) definition: Definition,
    pub(crate) parameter: usize,
}

/// A name that no [`Strategy`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{}` is not a strategy: choose {} (K is a number of cards, as in forgetful:6)",
    printable(.0),
    listed(Strategy::names(), "or")
)]
pub struct UnknownStrategy(String);

impl Strategy {
    pub(crate) const GREEDY: Self = Self { definition: greedy::DEFINITION, parameter: 0 };

    /// The name of every strategy, with `K` where a number goes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        ALL.iter().map(|definition| definition.name)
    }
}

impl Default for Strategy {
    /// `optimal`.
    fn default() -> Self {
        Self { definition: optimal::DEFINITION, parameter: 0 }
    }
}

impl PartialEq for Strategy {
    fn eq(&self, other: &Self) -> bool {
        (self.definition.name, self.parameter) == (other.definition.name, other.parameter)
    }
}

impl Eq for Strategy {}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.definition.name.replace(":K", &format!(":{}", self.parameter)))
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(text: &str) -> Result<Self, UnknownStrategy> {
        let parse = |&definition: &Definition| {
            let parameter = match definition.name.strip_suffix('K') {
                Some(stem) => text.strip_prefix(stem)?.parse().ok()?,
                None => (text == definition.name).then_some(0)?,
            };
            Some(Self { definition, parameter })
        };
        ALL.iter().find_map(parse).ok_or_else(|| UnknownStrategy(text.to_owned()))
    }
}
