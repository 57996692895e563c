//! A board: the first letters of the alphabet, twice each.

use std::array;
use std::fmt::{self, Write};
use std::str::FromStr;

use memo_core::text::{count, printable};
use memo_core::{Dealer, Face, Flip, Guess, Outcome, Position, Referee, Rules, Shape};

use crate::Size;

/// A board, which is read and printed as its letters. That of the IOI task has 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    /// Those past the size are 0.
    faces: [u8; Size::MOST_CARDS],
}

/// Why some text is not a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// This character is not on any card of the task's board.
    #[error("`{}` is not a letter from A to Y", printable(&.0.to_string()))]
    NotALetter(char),
    /// There are this many letters, and not the task's 50.
    #[error("a board has 50 letters, A to Y twice, and this has {0}")]
    Length(usize),
    /// This letter appears this many times.
    #[error("each letter must appear twice, and {} appears {}", .0, count(.1, "time"))]
    Copies(char, usize),
    /// This character is not on any card, at a size other than the task's.
    #[error("`{}` is not on a board of {} cards, which has {}", printable(&.0.to_string()), .1, .1.letters())]
    NotALetterAt(char, Size),
    /// There are this many letters, at a size other than the task's.
    #[error("a board has {} letters, {} twice, and this has {}", .1, .1.letters(), .0)]
    LengthAt(usize, Size),
}

impl Layout {
    /// How many cards the task's board has.
    pub const CARDS: usize = Size::IOI.cards();

    /// Reads a board of this size. It takes either case, and passes over spaces and commas.
    ///
    /// # Errors
    ///
    /// If `text` holds anything but each of the size's letters twice.
    pub fn parse(text: &str, size: Size) -> Result<Self, LayoutError> {
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let faces = letters.map(|c| match u32::from(c.to_ascii_uppercase()).checked_sub(65) {
            Some(face) if face < size.pairs() as u32 => Ok(face as usize),
            _ if size == Size::IOI => Err(LayoutError::NotALetter(c)),
            _ => Err(LayoutError::NotALetterAt(c, size)),
        });
        let faces = faces.collect::<Result<Vec<_>, _>>()?;
        match faces.len() {
            length if length == size.cards() => {}
            length if size == Size::IOI => return Err(LayoutError::Length(length)),
            length => return Err(LayoutError::LengthAt(length, size)),
        }
        for &face in &faces {
            let copies = faces.iter().filter(|&&other| other == face).count();
            if copies != 2 {
                return Err(LayoutError::Copies(letter(Face(face as u32)), copies));
            }
        }
        Ok(Self::from_fn(size, |at| faces[at]))
    }

    /// How many cards this board has.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The board with `face(index)` at each index. The caller sees that each face comes twice.
    pub(crate) fn from_fn(size: Size, mut face: impl FnMut(usize) -> usize) -> Self {
        Self {
            size,
            faces: array::from_fn(|at| if at < size.cards() { face(at) as u8 } else { 0 }),
        }
    }

    pub(crate) fn face(&self, index: usize) -> usize {
        self.faces[index].into()
    }

    /// For putting the cards in another order.
    pub(crate) fn faces_mut(&mut self) -> &mut [u8] {
        &mut self.faces[..self.size.cards()]
    }

    pub(crate) fn referee(self) -> Option<Referee<Fixed>> {
        Referee::new(Fixed(self), Rules::Ioi).ok()
    }

    /// The letters for which the referee gives `calls` no candy, and where their cards are.
    /// A turn that it would refuse is passed over.
    pub(crate) fn never_taken(&self, calls: &[u8]) -> Vec<(char, [usize; 2])> {
        let Some(mut referee) = self.referee() else { return Vec::new() };
        let mut left: Vec<Face> = self.size.deck().shape().faces().collect();
        for [one, other] in calls.as_chunks().0.iter().map(|turn| turn.map(i64::from)) {
            if referee.objections(one, other).is_empty()
                && let Ok(Flip::Second(Guess { first, outcome: Outcome::Match, .. })) =
                    referee.call(one).and_then(|_| referee.call(other))
            {
                left.retain(|&face| face != first.face);
            }
        }
        let placed = |face: Face| {
            let mut cards = (1..=self.size.cards()).filter(|at| self.face(at - 1) == face.index());
            Some((letter(face), [cards.next()?, cards.next()?]))
        };
        left.into_iter().filter_map(placed).collect()
    }
}

pub(crate) fn letter(face: Face) -> char {
    char::from(b'A' + face.0 as u8)
}

impl FromStr for Layout {
    type Err = LayoutError;

    /// Reads a board of the task's 50 cards, as [`Layout::parse`] does.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        Self::parse(text, Size::IOI)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.size.cards()).try_for_each(|at| f.write_char(letter(Face(self.faces[at].into()))))
    }
}

/// Deals a [`Layout`]. A `Board` would renumber the faces, and here a face is its letter.
pub(crate) struct Fixed(pub(crate) Layout);

impl Dealer for Fixed {
    fn shape(&self) -> &Shape {
        self.0.size.deck().shape()
    }

    fn reveal(&mut self, position: Position, _first: Option<Face>) -> Face {
        Face(self.0.faces[position.index()].into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HALF: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

    #[test]
    fn a_board_may_be_typed_loosely() {
        let typed = format!(" {}, {HALF}\n", HALF.to_lowercase());
        assert_eq!(typed.parse::<Layout>().unwrap().to_string(), HALF.repeat(2));
    }

    #[test]
    fn each_mistake_is_named() {
        let error = |text: &str| text.parse::<Layout>().unwrap_err().to_string();
        assert_eq!(error("ABZ"), "`Z` is not a letter from A to Y");
        assert_eq!(error("A\x1b"), "`\\u{1b}` is not a letter from A to Y");
        assert_eq!(error(HALF), "a board has 50 letters, A to Y twice, and this has 25");
        assert_eq!(
            error(&HALF.repeat(2).replacen('Y', "B", 1)),
            "each letter must appear twice, and B appears 3 times"
        );
        let error = |text| Layout::parse(text, Size::new(4).unwrap()).unwrap_err().to_string();
        assert_eq!(error("ABCA"), "`C` is not on a board of 4 cards, which has A to B");
        assert_eq!(error("AA"), "a board has 4 letters, A to B twice, and this has 2");
    }

    #[test]
    fn only_a_legal_turn_takes_a_pair() {
        let board = Layout::parse("ABCABC", Size::new(6).unwrap()).unwrap();
        assert_eq!(board.never_taken(&[1, 1, 5, 2, 1, 3, 6]), [('A', [1, 4]), ('C', [3, 6])]);
    }
}
