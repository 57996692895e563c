//! Everything that a screen may show, and nothing more.

use std::time::Duration;

use memo_core::{Flip, Label, Outcome, Position, Slot};

use super::{Ending, Pair, Phase, Presenter, Progress};
use crate::{Message, Seat};

/// One moment of a game. It holds no face that the players cannot see.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// What is in front of the board.
    pub stage: Stage,
    /// Each position in turn.
    pub cards: Vec<CardScene>,
    /// The columns that the widest label takes in a terminal. Sizing every card by it gives
    /// nothing away.
    pub widest_label: usize,
    /// The players, in an order that stays the same from game to game.
    pub players: Vec<PlayerScene>,
    /// The card that was turned last, and the outcome if it completed a guess.
    pub last_flip: Option<(Position, Option<Outcome>)>,
    /// What has just happened, or what to do.
    pub message: Message,
    /// The deck's name.
    pub deck: String,
    /// The guesses so far, by all players.
    pub guesses: u64,
    /// The time played.
    pub time: Duration,
    /// How much of a list that is longer than the board has been learned.
    pub progress: Option<Progress>,
    /// Whether [`Action::Study`](super::Action::Study) would open the pairs.
    pub can_study: bool,
}

/// What the players' attention is on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Warnings about how the deck's file was read.
    Warnings(Vec<String>),
    /// The pairs that are about to be dealt.
    Study(Vec<Pair>),
    /// The board.
    Playing,
    /// Nothing: the clock is stopped, and no unmatched card shows.
    Paused,
    /// The result.
    Ending(Ending),
    /// The finished board, with the result put aside.
    Finished,
}

/// One card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardScene {
    /// What it shows, unless that is its back.
    pub label: Option<Label>,
    /// Its part in the game.
    pub state: CardState,
    /// Whether a hint points at it.
    pub is_hinted: bool,
}

/// A card's part in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardState {
    /// It can be chosen. In a face-up game it has a label.
    Waiting,
    /// It is the first of a guess. Under `classic` it has no label yet.
    Chosen,
    /// It is one of two that did not match, and are still up.
    Missed,
    /// It was taken by this one of [`Scene::players`].
    Matched(usize),
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerScene {
    /// Who it is. Its name is what it displays as.
    pub seat: Seat,
    /// The pairs taken.
    pub pairs: usize,
    /// Whether the next card is theirs to turn.
    pub is_to_move: bool,
}

impl Presenter {
    /// What to show now.
    pub fn scene(&self) -> Scene {
        let sitting = &self.sitting;
        let stage = match &self.phase {
            _ if !self.warnings.is_empty() => Stage::Warnings(self.warnings.clone()),
            Phase::Study => Stage::Study(self.pairs()),
            Phase::Playing(_) => Stage::Playing,
            Phase::Paused(_) => Stage::Paused,
            Phase::Over { is_aside: true, .. } => Stage::Finished,
            Phase::Over { ending, .. } => Stage::Ending(ending.clone()),
        };
        let seats = self.series.listed_seats(sitting);
        let player = |&seat: &usize| PlayerScene {
            seat: sitting.players().seats()[seat].clone(),
            pairs: sitting.scores()[seat],
            is_to_move: seat == sitting.turn() && !sitting.is_finished(),
        };
        let last_flip = sitting.flips().last().map(|(_, flip)| match flip {
            Flip::Second(guess) => (flip.position(), Some(guess.outcome)),
            Flip::Blind(_) | Flip::First(_) => (flip.position(), None),
        });
        let is_playing = stage == Stage::Playing;
        let is_covered = !is_playing && !sitting.is_finished();
        Scene {
            cards: self.cards(&seats, is_covered),
            widest_label: sitting.view().widest_label(),
            players: seats.iter().map(player).collect(),
            last_flip,
            message: if is_covered { Message::Nothing } else { self.message.clone() },
            deck: sitting.deck_name().to_owned(),
            guesses: sitting.guesses(),
            time: sitting.elapsed(),
            progress: self.series.progress(),
            can_study: is_playing && !sitting.has_begun(),
            stage,
        }
    }

    /// The most that `measure` gives for any label on the board. A screen with its own idea of
    /// width, or of wrapping, can size every card by it and give nothing away.
    pub fn largest_label(&self, measure: impl Fn(&str) -> usize) -> usize {
        let cards = self.sitting.board().cards();
        cards.iter().map(|card| measure(card.label.as_str())).max().unwrap_or(0)
    }

    /// `seats` are the players' seats, as the scene lists them.
    fn cards(&self, seats: &[usize], is_covered: bool) -> Vec<CardScene> {
        let miss = if let Phase::Playing(miss) = self.phase { miss } else { None };
        let view = if miss.is_some() { self.sitting.view_with_miss() } else { self.sitting.view() };
        let card = |slot: &Slot<'_>| {
            let label = match *slot {
                Slot::Up(label) if !is_covered => Some(label.clone()),
                Slot::Matched(label) => Some(label.clone()),
                Slot::Up(_) | Slot::Down => None,
            };
            CardScene { label, state: CardState::Waiting, is_hinted: false }
        };
        let mut cards: Vec<CardScene> = view.slots().iter().map(card).collect();
        let mut mark = |card: Position, state| cards[card.index()].state = state;
        for (seat, flip) in self.sitting.flips() {
            if let Flip::Second(guess) = flip
                && guess.outcome == Outcome::Match
            {
                let taker = CardState::Matched(seats.iter().position(|it| it == seat).unwrap_or(0));
                [guess.first, guess.second].into_iter().for_each(|it| mark(it.position, taker));
            }
        }
        for guess in miss.iter().map(|miss| miss.guess) {
            [guess.first, guess.second]
                .into_iter()
                .for_each(|it| mark(it.position, CardState::Missed));
        }
        self.sitting.first_card().into_iter().for_each(|card| mark(card, CardState::Chosen));
        self.hinted.iter().for_each(|card| cards[card.index()].is_hinted = true);
        cards
    }
}
