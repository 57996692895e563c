//! The deck and the rules of `solve`, `simulate` and `analyze`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use memo_core::text::count;
use memo_core::{Deck, Rules, Stock};
use memo_judge::Layout;
use memo_solver::{Plan, Strategy};

use super::choice::one_of;
use super::reading::ReadingFlags;
use crate::output::notice;

// Not a doc comment, which clap would take for the description of a command.
#[derive(clap::Args)]
pub(crate) struct GameFlags {
    /// A file, a built-in deck, or - for standard input
    deck: Option<PathBuf>,
    /// Cards to generate [default: 50], or to draw from DECK
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// classic, table or ioi [default: ioi; table on a DECK]
    #[arg(long, value_name = "R", hide_possible_values = true)]
    #[arg(value_parser = one_of(Rules::ALL, Rules::name))]
    pub(crate) rules: Option<Rules>,
}

/// The flags, resolved.
pub(crate) struct Game {
    pub(crate) stock: Stock,
    pub(crate) rules: Rules,
    /// The cards on the board. Shared labels make that depend on the seed.
    dealt: usize,
}

impl GameFlags {
    pub(crate) fn resolve(&self, reading: &ReadingFlags) -> Result<Game> {
        let Some(path) = &self.deck else {
            reading.forbid()?;
            let stock = Stock::generated(self.size.unwrap_or(Layout::CARDS)).context("--size")?;
            return Ok(Game {
                dealt: stock.size(),
                stock,
                rules: self.rules.unwrap_or(Rules::Ioi),
            });
        };
        let cleaned = reading.load(path)?;
        let name = cleaned.name().to_owned();
        if let Some(summary) = cleaned.summary() {
            notice::note(format_args!("{name}: {summary}"));
        }
        let mut stock = cleaned.stock(&name);
        if let Some(size) = self.size {
            stock = stock.drawing(size).with_context(|| format!("{name}: --size {size}"))?;
        }
        Ok(Game { dealt: stock.size(), stock, rules: self.rules.unwrap_or(Rules::Table) })
    }
}

impl Game {
    /// The cards that `seed` gives, which are the ones that `play` deals for it.
    pub(crate) fn deck(&mut self, seed: u64) -> Result<Deck> {
        let deck = self.stock.cards(seed);
        let name = self.stock.name();
        (self.rules.admit(deck.shape()))
            .map_err(|error| anyhow!("{name}: {error}; use --rules table or classic"))?;
        if let Some(why) = self.stock.shortfall(deck.cards().len()) {
            notice::note(format_args!("{name}: {why}"));
        }
        self.dealt = deck.cards().len();
        Ok(deck)
    }

    /// `generated, 50 cards`.
    pub(crate) fn deck_text(&self) -> String {
        format!("{}, {}", self.stock.name(), count(self.dealt, "card"))
    }
}

/// Says so if `plan` is not the strategy that was asked for.
pub(crate) fn note_stand_in(asked: Strategy, plan: &Plan) {
    if let Some(why) = plan.stands_in_because() {
        notice::note(format_args!("{why}, so {} plays instead of {asked}", plan.strategy()));
    }
}
