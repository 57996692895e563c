//! Where games come from.

use std::io;

use memo_core::Stock;
use memo_deckio::Note;
use memo_play::{Keeper, Presenter, Scoreboard, Sitting};

use crate::choices::{Chance, Choices, Opening};

/// Gives the game after a finished one, or `None` to stop.
pub(crate) type Again<'a> = &'a mut dyn FnMut(&Sitting) -> Option<Sitting>;

pub(crate) enum Supply<'a> {
    /// The presenter deals again, and the start screen begins another series.
    Factory(Box<GameFactory>),
    /// The caller deals each game, so there is no start screen.
    Caller(Again<'a>),
}

pub(crate) struct GameFactory {
    pub(crate) choices: Choices,
    /// The games before this session's first. After that, the presenter has them.
    scores: Scoreboard,
    chance: Chance,
}

impl GameFactory {
    pub(crate) fn new(choices: Choices, scores: Scoreboard, entropy: u64) -> Self {
        Self { choices, scores, chance: Chance::new(entropy) }
    }

    /// The first game, unless the start screen is to choose it.
    pub(crate) fn open(
        &mut self,
        opening: Opening,
        keeper: &mut Keeper,
    ) -> io::Result<Option<Presenter>> {
        match opening {
            Opening::StartScreen => Ok(None),
            Opening::Deal { stock, notes } => {
                self.choices.size = stock.size();
                self.deal(self.choices.clone(), stock, &notes, None, keeper, true).map(Some)
            }
            Opening::Resume(sitting) => {
                keeper.begin(&sitting).map_err(io::Error::other)?;
                let presenter = Presenter::resume(*sitting, None, self.chance.entropy());
                Ok(Some(
                    presenter.with_scores(self.scores.clone()).with_warnings(warnings(keeper, 0)),
                ))
            }
        }
    }

    /// Begins a series in place of `last`. It gets the keeper's file if it `is_first` to be played.
    pub(crate) fn deal(
        &mut self,
        choices: Choices,
        stock: Stock,
        notes: &[Note],
        last: Option<&Presenter>,
        keeper: &mut Keeper,
        is_first: bool,
    ) -> io::Result<Presenter> {
        let seed = choices.seed.unwrap_or_else(|| self.chance.seed());
        let (mut presenter, mut opening_warnings) =
            choices.deal(stock, notes, seed, self.chance.entropy()).map_err(io::Error::other)?;
        let warned = keeper.warnings().len();
        if is_first {
            keeper.begin(presenter.sitting()).map_err(io::Error::other)?;
        } else {
            keeper.next_game(presenter.sitting());
        }
        opening_warnings.extend(warnings(keeper, warned));
        if let Some(last) = last
            && self.is_same_task(&choices)
            && last.scene().progress.is_some_and(|it| it.learned < it.pairs)
        {
            presenter = presenter.with_learned(last.learned().clone());
        }
        self.choices = Choices { seed: None, ..choices };
        let scores = last.map_or(&self.scores, Presenter::scores).clone();
        Ok(presenter.with_scores(scores).with_warnings(opening_warnings))
    }

    /// Whether only the size or the like has changed, so that what was learned still holds.
    fn is_same_task(&self, next: &Choices) -> bool {
        let task = |it: &Choices| {
            let names: Vec<_> = it.players.seats().iter().map(ToString::to_string).collect();
            (it.deck.clone(), it.face_up, names)
        };
        task(&self.choices) == task(next)
    }
}

/// The keeper's warnings after the first `shown`.
pub(crate) fn warnings(keeper: &Keeper, shown: usize) -> Vec<String> {
    keeper.warnings().iter().skip(shown).map(|warning| format!("Warning: {warning}")).collect()
}
