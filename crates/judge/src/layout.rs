//! The task's board: the letters A to Y, twice each.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::LazyLock;

use memo_core::text::{count, printable};
use memo_core::{Dealer, Deck, Face, Position, Shape};

pub(crate) const CARDS: usize = 50;
pub(crate) const PAIRS: usize = CARDS / 2;

/// The task's deck, in which face 0 is `A`.
pub(crate) static DECK: LazyLock<Deck> =
    LazyLock::new(|| Deck::generated(CARDS).unwrap_or_default());

/// A board of the IOI task. It is read and printed as its 50 letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout(pub(crate) [u8; CARDS]);

impl Layout {
    /// How many cards the task's board has.
    pub const CARDS: usize = CARDS;

    /// The letters whose cards no turn of `calls` showed together, and where those cards are.
    pub(crate) fn never_taken(&self, calls: &[u8]) -> Vec<(char, [u8; 2])> {
        let pairs = (0..PAIRS as u8).filter_map(|face| {
            let mut cards = (1..).zip(self.0).filter(|it| it.1 == face).map(|it| it.0);
            Some((letter(Face(face.into())), [cards.next()?, cards.next()?]))
        });
        pairs.filter(|&(_, pair)| !has_turn(calls, pair)).collect()
    }
}

/// Why some text is not a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// This character is not on any card.
    #[error("`{}` is not a letter from A to Y", printable(&.0.to_string()))]
    NotALetter(char),
    /// There are this many letters.
    #[error("a board has 50 letters, A to Y twice, and this has {0}")]
    Length(usize),
    /// This letter appears this many times.
    #[error("each letter must appear twice, and {} appears {}", .0, count(.1, "time"))]
    Copies(char, usize),
}

/// Whether `calls`, taken in twos, hold both cards of `pair` together.
pub(crate) fn has_turn(calls: &[u8], [one, other]: [u8; 2]) -> bool {
    calls.as_chunks().0.iter().any(|&turn| turn == [one, other] || turn == [other, one])
}

pub(crate) fn letter(face: Face) -> char {
    char::from(b'A' + face.0 as u8)
}

impl FromStr for Layout {
    type Err = LayoutError;

    /// Takes either case, and passes over spaces and commas.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let faces = letters.map(|c| match c.to_ascii_uppercase() {
            capital @ 'A'..='Y' => Ok(capital as u8 - b'A'),
            _ => Err(LayoutError::NotALetter(c)),
        });
        let faces = faces.collect::<Result<Vec<u8>, _>>()?;
        let faces = <[u8; CARDS]>::try_from(faces).map_err(|all| LayoutError::Length(all.len()))?;
        for face in faces {
            let copies = faces.iter().filter(|&&other| other == face).count();
            if copies != 2 {
                return Err(LayoutError::Copies(letter(Face(face.into())), copies));
            }
        }
        Ok(Self(faces))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&face| f.write_char(letter(Face(face.into()))))
    }
}

/// Deals a [`Layout`]. A `Board` would renumber the faces, and here a face is its letter.
pub(crate) struct Fixed(pub(crate) Layout);

impl Dealer for Fixed {
    fn shape(&self) -> &Shape {
        DECK.shape()
    }

    fn reveal(&mut self, position: Position, _first: Option<Face>) -> Face {
        Face(self.0.0[position.index()].into())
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
    }
}
