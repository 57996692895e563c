//! The flags of `memo play`, and what they settle.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use memo_core::Rules;
use memo_play::{Order, Players, Seat, Source};
use memo_solver::Level;
use memo_tui::Choices;

use crate::flags::choice::one_of;
use crate::flags::reading::ReadingFlags;
use crate::flags::seed;

const EXAMPLES: &str = "\
Examples:
  memo play capitals --size 16 --tui --vs easy";

/// Play in the console, or on the full screen
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file or a built-in deck
    deck: Option<PathBuf>,
    /// Cards to generate (2 to 52), or to draw from DECK
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Fix the deal
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deal in the deck's own order
    #[arg(long)]
    no_shuffle: bool,
    /// classic (name both cards blind) or table
    #[arg(long, value_name = "R", hide_possible_values = true)]
    #[arg(value_parser = one_of(&[Rules::Classic, Rules::Table], Rules::name))]
    rules: Option<Rules>,
    /// Use the full screen, with arrow keys and the mouse
    #[arg(long)]
    pub(super) tui: bool,
    /// Show every card, to match by meaning alone
    #[arg(long)]
    pub(super) face_up: bool,
    /// Take turns, as in Ann,Bo
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    players: Vec<String>,
    /// Add a computer: easy, medium, hard or perfect
    #[arg(long, value_name = "LEVEL", hide_possible_values = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    vs: Option<Level>,
    /// Save the game to this file as it goes
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Go on with a saved game [default: the last one left]
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["deck", "size", "seed", "no_shuffle", "rules", "players", "vs"])]
    #[arg(conflicts_with = "face_up")]
    pub(super) resume: Option<Option<PathBuf>>,
    #[command(flatten)]
    pub(super) reading: ReadingFlags,
}

/// A new game, as far as the flags settle it.
pub(super) struct NewGame {
    pub(super) order: Order,
    pub(super) rules: Rules,
    pub(super) players: Players,
}

impl Args {
    pub(super) fn new_game(&self) -> Result<NewGame> {
        let source = self.source()?;
        let draws = self.deck.is_some() && self.size.is_some();
        if self.no_shuffle && !draws && self.vs.is_none_or(|level| level == Level::Perfect) {
            seed::warn_if_given(self.seed, "in a deck that is not shuffled");
        }
        let seed = seed::given_or_drawn(self.seed)?;
        let players = self.players(seed)?;
        let is_classic = players.is_solo() && !self.tui && !self.face_up;
        let rules = self.rules.unwrap_or(if is_classic { Rules::Classic } else { Rules::Table });
        ensure!(
            !self.face_up || rules == Rules::Table,
            "--face-up always plays by the table rules, not {rules}"
        );
        players.admit(rules)?;
        let order = Order::new(source, self.reading.options(), seed);
        Ok(NewGame {
            order: if self.no_shuffle { order.unshuffled() } else { order },
            rules,
            players,
        })
    }

    /// What the full screen deals by, and what its start screen opens with.
    pub(super) fn choices(&self, players: Players, seed: Option<u64>) -> Choices {
        let mut choices = Choices::default();
        choices.deck = self.deck.clone();
        choices.reading = self.reading.options();
        choices.players = players;
        choices.rules = self.rules.unwrap_or(Rules::Table);
        choices.face_up = self.face_up;
        choices.shuffle = !self.no_shuffle;
        choices.seed = seed;
        choices
    }

    fn source(&self) -> Result<Source> {
        if let Some(path) = &self.deck {
            ensure!(
                path.as_os_str() != "-",
                "`play` reads its answers from standard input, so DECK cannot be `-`; name a file"
            );
            return Ok(Source::Deck(path.clone(), self.size));
        }
        if self.size.is_none() && !self.tui && self.players.is_empty() && self.vs.is_none() {
            return Ok(Source::Menu);
        }
        self.reading.forbid()?;
        Ok(Source::Generated(self.size))
    }

    fn players(&self, seed: u64) -> Result<Players> {
        ensure!(
            !matches!(&self.players[..], [only] if only.trim().parse::<u32>().is_ok()),
            "--players takes names, not a number, as in --players Ann,Bo"
        );
        let mut seats: Vec<Seat> =
            self.players.iter().map(|name| Seat::Person(name.trim().to_owned())).collect();
        if seats.is_empty() {
            seats.push(Seat::you());
        }
        seats.extend(self.vs.map(|level| Seat::Computer { level, seed }));
        Ok(Players::new(seats)?)
    }
}
