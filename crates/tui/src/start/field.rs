//! The lines of the start screen, and what each can be set to.

use memo_core::text::grouped;
use memo_solver::Level;

use super::{Start, decks};

const SIZES: [usize; 11] = [4, 6, 8, 12, 16, 20, 24, 30, 36, 48, 52];
const COMPANIES: [&str; 4] = ["You", "Owl, Fox", "Owl, Fox, Bear", "Owl, Fox, Bear, Hare"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Deck,
    Topic,
    Size,
    Players,
    Opponent,
    FaceUp,
    Study,
}

impl Field {
    pub(crate) const ALL: [Self; 7] = [
        Self::Deck,
        Self::Topic,
        Self::Size,
        Self::Players,
        Self::Opponent,
        Self::FaceUp,
        Self::Study,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Deck => "Deck",
            Self::Topic => "Topic",
            Self::Size => "Cards",
            Self::Players => "Players",
            Self::Opponent => "Computer",
            Self::FaceUp => "Face up",
            Self::Study => "Look first",
        }
    }

    pub(crate) fn takes_text(self) -> bool {
        matches!(self, Self::Deck | Self::Players)
    }
}

impl Start {
    /// What `field` is set to.
    pub(crate) fn value(&self, field: Field) -> String {
        let (options, chosen) = self.options(field);
        match (field, chosen) {
            (_, Some(index)) => options[index].clone(),
            (Field::Topic, None) => self.choices.reading.only.join(", "),
            (_, None) => self.names.clone(),
        }
    }

    /// What `field` offers, and which of those it is set to, if any.
    pub(crate) fn options(&self, field: Field) -> (Vec<String>, Option<usize>) {
        let no_or_yes = |is_yes| (vec!["no".into(), "yes".into()], Some(usize::from(is_yes)));
        match field {
            Field::Deck => (
                self.decks.iter().map(|deck| decks::name(deck.as_deref())).collect(),
                self.decks.iter().position(|deck| *deck == self.choices.deck),
            ),
            Field::Topic => (
                ["all".to_owned()].into_iter().chain(self.topics.iter().cloned()).collect(),
                match &self.choices.reading.only[..] {
                    [] => Some(0),
                    [only] => self.topics.iter().position(|it| it == only).map(|index| index + 1),
                    _ => None,
                },
            ),
            Field::Size => {
                let (sizes, all) = (self.sizes(), self.cards());
                let name =
                    |&it| if it == all { format!("all {}", grouped(it)) } else { grouped(it) };
                let chosen = sizes.iter().position(|&it| it == self.choices.size.min(all));
                (sizes.iter().map(name).collect(), chosen)
            }
            Field::Players => (
                COMPANIES.map(str::to_owned).into(),
                COMPANIES.iter().position(|it| *it == self.names),
            ),
            Field::Opponent => (
                opponents().map(|it| it.map_or("none", Level::name).to_owned()).collect(),
                opponents().position(|it| it == self.opponent),
            ),
            Field::FaceUp => no_or_yes(self.choices.face_up),
            Field::Study => no_or_yes(self.choices.study_first),
        }
    }

    /// Sets the field in focus to the option at `index`, if it has one.
    pub(super) fn choose(&mut self, index: usize) {
        if index >= self.options(self.focus).0.len() {
            return;
        }
        match self.focus {
            Field::Deck => self.choose_deck(self.decks[index].clone()),
            Field::Topic => {
                let topic = index.checked_sub(1).map(|index| self.topics[index].clone());
                self.choices.reading.only = topic.into_iter().collect();
                self.read_topic();
            }
            Field::Size => self.choices.size = self.sizes()[index],
            Field::Players => self.names = COMPANIES[index].to_owned(),
            Field::Opponent => self.opponent = opponents().nth(index).flatten(),
            Field::FaceUp => self.choices.face_up = index == 1,
            Field::Study => self.choices.study_first = index == 1,
        }
    }

    /// A sentence or two about the field in focus.
    pub(crate) fn help(&self) -> String {
        let deck = self.deck.as_ref().map(decks::Deck::description).unwrap_or_default();
        match self.focus {
            Field::Deck if self.typed.is_some() => "Type the name of a file or a deck.".to_owned(),
            Field::Deck => format!("{deck} Or type the name of a file.").trim().to_owned(),
            Field::Topic if self.topics.is_empty() => "This deck has no topics.".to_owned(),
            Field::Topic => deck,
            Field::Size => "With fewer than all, each new game goes on through a list.".to_owned(),
            Field::Players => "Pick how many, or type names with commas between them.".to_owned(),
            Field::Opponent => "A computer player, and how well it remembers.".to_owned(),
            Field::FaceUp => "Every card shows, and you match them by meaning.".to_owned(),
            Field::Study => "See the pairs before each deal.".to_owned(),
        }
    }

    fn cards(&self) -> usize {
        self.deck.as_ref().map_or(self.choices.size, decks::Deck::cards)
    }

    fn sizes(&self) -> Vec<usize> {
        let all = self.cards();
        let sizes = SIZES.into_iter().chain([self.choices.size, all]);
        let mut sizes: Vec<usize> = sizes.filter(|&size| size <= all).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }
}

fn opponents() -> impl Iterator<Item = Option<Level>> {
    [None].into_iter().chain(Level::ALL.iter().copied().map(Some))
}
