//! What clean-up gives.

use memo_core::{Deck, Label, Stock};

use crate::options::Format;
use crate::report::{Note, NoteKind, Offer, Place, Plan, Unused};

/// A playable deck, with an account of how it came from its file.
#[derive(Clone, Debug)]
pub struct Cleaned {
    pub(super) name: String,
    pub(super) plan: Plan,
    pub(super) deck: Deck,
    pub(super) removed: Vec<Removed>,
    pub(super) notes: Vec<Note>,
    pub(super) unused: Vec<Unused>,
}

impl Cleaned {
    /// The name of the file or built-in deck, safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The layout that the file was read in. It is [`Format::Pairs`] for every pair deck.
    pub fn format(&self) -> Format {
        if self.plan.format.gives_pairs() { Format::Pairs } else { self.plan.format }
    }

    /// How the file was read.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The deck to deal boards from, under `name`. On those, only a row's own two cards match.
    pub fn stock(&self, name: &str) -> Stock {
        let stock = if self.plan.format.gives_pairs() { Stock::of_pairs } else { Stock::new };
        stock(name, self.deck.clone())
    }

    /// The cards that were kept. In a pair deck they run front, back, front, back, and rows that
    /// share a label share a face; to play it, deal from its [`stock`](Self::stock).
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The cards that went, in the file's order. With none, the file was playable as written.
    pub fn removed(&self) -> &[Removed] {
        &self.removed
    }

    /// What was inferred or noticed. A plain, clean file has no notes.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The other readings that give pairs, if most of the cards of this one have no twin.
    pub fn alternatives(&self) -> &[Offer] {
        let note = self.notes.iter().find(|note| note.kind == NoteKind::FewTwins);
        note.map_or(&[], |note| &note.offers)
    }

    /// The lines that have text, and gave no card, header or topic.
    pub fn unused(&self) -> &[Unused] {
        &self.unused
    }
}

/// A card that clean-up took out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removed {
    pub(super) place: Place,
    /// A star has none.
    pub(super) label: Option<Label>,
}

/// Why a card was [`Removed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is `*`, which is the back of a card.
    Star,
    /// It has no partner.
    Odd,
}

impl Removed {
    /// Where it was.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// What it showed, safe to print.
    pub fn text(&self) -> &str {
        self.label.as_ref().map_or(Label::BACK, Label::as_str)
    }

    /// Why it went.
    pub fn reason(&self) -> Reason {
        if self.label.is_some() { Reason::Odd } else { Reason::Star }
    }
}
