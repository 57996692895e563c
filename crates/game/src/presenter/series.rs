//! What the next game is: its cards, and who starts.

use memo_core::{Card, Purpose, Random, Rules, Stock};

use super::learning::{Learned, Progress};
use crate::{Players, Sitting, SittingError};

/// What the players have chosen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The deck, and how much of it is dealt.
    pub stock: Stock,
    /// The seed of the first deal. Those of later deals follow from it.
    pub seed: u64,
    /// [`Rules::Table`] unless changed.
    pub rules: Rules,
    /// One person with no name, unless changed.
    pub players: Players,
    /// Whether every card is dealt face up, to be matched by meaning alone.
    pub face_up: bool,
    /// Whether each game opens on its pairs, to be looked through.
    pub study_first: bool,
}

impl Settings {
    /// One person, face down, by the table rules.
    pub fn new(stock: Stock, seed: u64) -> Self {
        let (rules, players) = (Rules::Table, Players::solo());
        Self { stock, seed, rules, players, face_up: false, study_first: false }
    }
}

pub(super) struct Series {
    /// A resumed game may have none.
    settings: Option<Settings>,
    pub(super) learned: Learned,
    ids: Random,
}

impl Series {
    pub(super) fn new(settings: Option<Settings>, ids: Random) -> Self {
        Self { settings, learned: Learned::default(), ids }
    }

    pub(super) fn first(&mut self) -> Result<Sitting, SittingError> {
        let settings = self.settings.as_ref().ok_or(SittingError::EmptyDeck)?;
        let Settings { stock, seed, rules, players, face_up, .. } = settings;
        let sitting = Sitting::new(stock, *seed, *rules, players.clone())?;
        Ok(sitting.face_up(*face_up).with_id(self.ids.word()))
    }

    /// The game after `last`, which the next player starts.
    pub(super) fn after(&mut self, last: &Sitting) -> Result<Sitting, SittingError> {
        let round = self.learned.next_round();
        let base = self.settings.as_ref().map_or_else(|| self.ids.word(), |it| it.seed);
        // Short enough to copy by hand.
        let seed = Random::new(base, Purpose::Batch(round)).word() >> 32;
        let players = last.players().rotated(seed);
        let next = match &self.settings {
            None => last.rematch_between(seed, players)?,
            Some(Settings { stock, .. }) => match self.progress() {
                None => Sitting::new(stock, seed, last.rules(), players)?,
                Some(progress) => {
                    if progress.learned == progress.pairs {
                        self.learned.start_over();
                    }
                    let board =
                        stock.ranked_board(seed, |row| self.learned.rank(&stock.rows()[row]));
                    Sitting::at(board, stock.name(), last.rules(), players)?
                        .shuffled(stock.is_shuffled())
                }
            },
        };
        Ok(next.face_up(last.is_face_up()).with_id(self.ids.word()))
    }

    /// How much of the list is learned, if it is a pair deck that one board cannot hold.
    pub(super) fn progress(&self) -> Option<Progress> {
        let stock = &self.settings.as_ref()?.stock;
        let is_longer = 2 * stock.rows().len() > stock.size() || stock.shares_labels();
        is_longer.then(|| self.learned.progress(stock.rows()))
    }

    pub(super) fn rows(&self) -> &[[Card; 2]] {
        self.settings.as_ref().map_or(&[], |settings| settings.stock.rows())
    }

    pub(super) fn studies_first(&self) -> bool {
        self.settings.as_ref().is_some_and(|settings| settings.study_first)
    }

    /// The order in which a scene lists the players, which stays when another starts.
    pub(super) fn listed_seats(&self, sitting: &Sitting) -> Vec<usize> {
        let seats = sitting.players().seats();
        let mut order: Vec<usize> = (0..seats.len()).collect();
        let first = self.settings.as_ref().map(|it| it.players.seats()[0].to_string());
        let first = first.or_else(|| seats.iter().map(ToString::to_string).max());
        order.rotate_left(seats.iter().position(|it| Some(it.to_string()) == first).unwrap_or(0));
        order
    }
}
