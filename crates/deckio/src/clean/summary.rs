//! A cleaned deck in a few words, however large it is.

use memo_core::text::{count, grouped};

use super::cleaned::{Cleaned, Reason, Removed};
use crate::english::quoting::{lines, quote, some_of};
use crate::report::Sample;

/// A face of a pair deck may have any number of labels. This many are enough to find it.
const LABELS_A_FACE: usize = 3;

impl Cleaned {
    /// What went and why, as one line, or `None` if nothing did. For example:
    /// ``removed 3 cards: 2 stars (lines 1 and 4); 1 odd card: `C` (line 7)``.
    pub fn summary(&self) -> Option<String> {
        let with = |reason| self.removed.iter().filter(move |card| card.reason() == reason);
        let (all, odd) = (self.removed.len(), with(Reason::Odd).count());
        let stars = || {
            let mut places: Vec<_> = with(Reason::Star).map(|card| card.place.clone()).collect();
            places.dedup();
            format!("{} ({})", count(all - odd, "star"), lines(&places.into_iter().collect()))
        };
        let odd_cards = || {
            let place = |card: &&Removed| format!("{} ({})", quote(card.text()), card.place);
            format!("{}: {}", count(odd, "odd card"), some_of(&with(Reason::Odd).collect(), place))
        };
        Some(match (all - odd, odd) {
            (0, 0) => return None,
            (_, 0) => format!("removed {}", stars()),
            (0, _) => format!("removed {}", odd_cards()),
            _ => format!("removed {}: {}; {}", count(all, "card"), stars(), odd_cards()),
        })
    }

    /// The faces that appear more than twice, as one line, or `None` if the deck is rigorous.
    /// For example: `` `A` appears 4 times and `D` 6 times ``.
    pub fn repeats(&self) -> Option<String> {
        let copies = self.deck.shape().copies();
        let repeated: Sample<_> =
            self.deck.shape().faces().filter(|face| copies[face.index()] > 2).collect();
        let described = some_of(&repeated, |&face| {
            let mut labels = Vec::new();
            let cards = self.deck.cards().iter().filter(|card| card.face == face);
            for card in cards {
                if labels.len() < LABELS_A_FACE && !labels.contains(&&card.label) {
                    labels.push(&card.label);
                }
            }
            let labels: Vec<String> = labels.iter().map(|label| quote(label.as_str())).collect();
            let verb = if face == repeated.first[0] { " appears" } else { "" };
            format!("{}{verb} {} times", labels.join("/"), grouped(copies[face.index()]))
        });
        (repeated.total > 0).then_some(described)
    }
}
