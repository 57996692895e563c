//! The board as players see it.

use std::fmt::Display;

use crate::board_text::BoardText;
use crate::text::width;
use crate::{Board, Label, Position};

/// What can be seen at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot<'a> {
    /// The back of a card.
    Down,
    /// A card that is up for now.
    Up(&'a Label),
    /// A card that is matched, and stays up.
    Matched(&'a Label),
}

impl<'a> Slot<'a> {
    /// The label, or the back of a card.
    pub fn text(self) -> &'a str {
        match self {
            Self::Down => Label::BACK,
            Self::Up(label) | Self::Matched(label) => label.as_str(),
        }
    }
}

/// A board without its hidden faces. Whatever draws a game gets only this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    slots: Vec<Slot<'a>>,
    widest: usize,
}

impl<'a> View<'a> {
    pub(crate) fn new(board: &'a Board, slot: impl Fn(Position, &'a Label) -> Slot<'a>) -> Self {
        let labels = || board.cards().iter().map(|card| &card.label);
        let slots = labels().enumerate().map(|(i, label)| slot(Position::from_index(i), label));
        let widest = labels().map(|label| width(label.as_str())).max().unwrap_or(0);
        Self { slots: slots.collect(), widest }
    }

    /// `board` with every card up.
    pub fn exposed(board: &'a Board) -> Self {
        Self::new(board, |_, label| Slot::Up(label))
    }

    /// This view of `board`, with every card that is down turned up.
    pub fn face_up(mut self, board: &'a Board) -> Self {
        for (slot, card) in self.slots.iter_mut().zip(board.cards()) {
            if *slot == Slot::Down {
                *slot = Slot::Up(&card.label);
            }
        }
        self
    }

    /// This view with every matched card turned down. Where the rest are up, that tells them apart.
    pub fn without_matched(mut self) -> Self {
        for slot in &mut self.slots {
            if matches!(slot, Slot::Matched(_)) {
                *slot = Slot::Down;
            }
        }
        self
    }

    /// Each position in turn.
    pub fn slots(&self) -> &[Slot<'a>] {
        &self.slots
    }

    /// The columns that the deck's widest label takes. Every cell is sized by it, so that a
    /// cell's width gives nothing away.
    pub fn widest_label(&self) -> usize {
        self.widest
    }

    /// A row of faces over a row of positions. Given the `columns` of a terminal, a long board
    /// wraps into several such bands, with an empty line between them. Where long labels would
    /// make those overflow a screen, each card has a line instead.
    pub fn text(&self, columns: Option<usize>) -> impl Display {
        BoardText { view: self, columns, around: None }
    }

    /// Like [`text`](Self::text), but only the bands in which one of `positions` lies.
    pub fn text_around<'v>(
        &'v self,
        positions: &'v [Position],
        columns: Option<usize>,
    ) -> impl Display {
        BoardText { view: self, columns, around: Some(positions) }
    }
}
