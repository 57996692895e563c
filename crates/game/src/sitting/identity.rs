//! Tells whether two records are of one game.

use memo_core::digest;

use super::Sitting;
use super::record::faces_in_order;

impl Sitting {
    /// Gives a game that was saved with no id one that is made from its record. Every copy of that
    /// record is then the same game, however each of them goes on.
    pub fn identified(self) -> Self {
        let id = self.identity();
        self.with_id(id)
    }

    /// What two records of one game share. Without an id, that is the whole record.
    pub fn identity(&self) -> u64 {
        self.id.unwrap_or_else(|| digest(self.to_json().bytes()))
    }

    /// What every stage of one game shares, with an id or without.
    pub fn deal_digest(&self) -> u64 {
        let labels = self.board().cards().iter().map(|card| card.label.as_str());
        digest(labels.flat_map(|label| label.bytes().chain([0])))
    }

    /// Whether this is `earlier`, or was played on from it.
    pub fn continues(&self, earlier: &Self) -> bool {
        let labels = |game| Self::board(game).cards().iter().map(|card| &card.label);
        let calls = |game| Self::flips(game).iter().map(|(seat, flip)| (seat, flip.position()));
        let terms = |game: &Self| (game.rules(), game.is_face_up, game.is_shuffled);
        self.id.zip(earlier.id).is_none_or(|(ours, theirs)| ours == theirs)
            && (&self.deck_name, &self.players) == (&earlier.deck_name, &earlier.players)
            && terms(self) == terms(earlier)
            && labels(self).eq(labels(earlier))
            && faces_in_order(self.board().cards()) == faces_in_order(earlier.board().cards())
            && calls(self).take(earlier.flips.len()).eq(calls(earlier))
    }
}
