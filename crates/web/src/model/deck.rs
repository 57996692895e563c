//! A deck as its maker left it, unfinished rows included. A board is only a selection from it.

use std::collections::BTreeMap;
use std::rc::Rc;

use memo_core::Stock;
use memo_deckio::{BuiltIn, ReadOptions};
use serde::{Deserialize, Serialize};

/// Stays with a row through every edit, so that progress and results do too.
pub type RowId = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// Its name on this device and in an address.
    pub id: String,
    pub head: Head,
    pub rows: BTreeMap<RowId, Rc<Row>>,
}

/// All of a deck but its rows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Head {
    /// What every version and every part of one deck share, on any device. Results belong to it.
    pub family: String,
    pub title: String,
    /// The language tags of the fronts and the backs.
    pub languages: [Option<String>; 2],
    pub read_aloud: [bool; 2],
    /// The language that the page speaks during its games, if the teacher has fixed one.
    pub interface: Option<String>,
    pub topics: Vec<Topic>,
    /// Whether each front is dealt twice. The backs stay, in case they are wanted again.
    pub is_twins: bool,
    pub choices: Choices,
    /// The highest id of a deleted row. A new row with that id would inherit its results.
    pub last_removed: RowId,
    /// The lines of its files that gave no row.
    pub unused: Vec<String>,
    /// While it has this, it is dealt just as `memo play` deals that deck.
    pub built_in: Option<BuiltInRef>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Topic {
    pub name: String,
    pub is_left_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuiltInRef {
    /// The first letters, as `memo play --size` deals them.
    Generated,
    Named {
        deck: String,
        only: Vec<String>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The most cards on a board. With none, all of a short deck.
    pub size: Option<usize>,
    pub face_up: bool,
    pub study_first: bool,
    pub hide_clock: bool,
    /// Their names. With none, one person plays.
    pub teams: Vec<String>,
    /// Its level, if it plays.
    pub computer: Option<String>,
    /// What gives everyone the same deal. It is text, since JSON readers lose a long number's digits.
    pub seed: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// An index into the deck's topics.
    #[serde(skip_serializing_if = "is_default")]
    pub topic: usize,
    pub sides: [Side; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub is_left_out: bool,
}

/// With a picture, or with a sound that is alone, its text is the text alternative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Side {
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub picture: Option<Attachment>,
    #[serde(skip_serializing_if = "is_default")]
    pub sound: Option<Attachment>,
    /// Whether a sound, if it has one, is all that the card gives.
    #[serde(skip_serializing_if = "is_default")]
    pub is_by_ear: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attachment {
    /// The key of its [`Media`](super::Media).
    pub key: String,
    /// Its file's name, which describes it where the side has no text. It is never spoken.
    pub name: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Side {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.attachments().next().is_none()
    }

    pub fn is_sound_only(&self) -> bool {
        self.sound.is_some()
            && (self.is_by_ear || self.picture.is_none() && self.text.trim().is_empty())
    }

    /// Its text, or else the name of its file.
    pub fn description(&self) -> &str {
        let named = self.attachments().next().filter(|_| self.text.trim().is_empty());
        named.map_or(self.text.trim(), |file| &file.name)
    }

    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.picture.iter().chain(&self.sound)
    }
}

impl Row {
    pub fn of(texts: [String; 2], topic: usize) -> Self {
        Self {
            topic,
            sides: texts.map(|text| Side { text, ..Side::default() }),
            is_left_out: false,
        }
    }

    pub fn texts(&self) -> [&str; 2] {
        self.sides.each_ref().map(|side| side.text.as_str())
    }

    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.sides.iter().flat_map(Side::attachments)
    }
}

impl Deck {
    pub const MOST_ROWS: usize = 20_000;
    /// The most cards on a board.
    pub const MOST_CARDS: usize = 200;
    pub const USUAL_CARDS: usize = 16;
    /// The sizes that a built-in deck's tile goes through, as far as the deck has cards.
    pub const LEVELS: [usize; 6] = [6, 8, 12, 16, 20, 24];

    /// An empty deck of the user's own. `random` tells it from all others.
    pub fn new(title: &str, random: u64) -> Self {
        let (id, mut head) = (format!("d{random:x}"), Head::default());
        (head.family, head.title, head.topics) =
            (id.clone(), title.to_owned(), vec![Topic::default()]);
        head.choices.size = Some(Self::USUAL_CARDS);
        Self { id, head, rows: BTreeMap::new() }
    }

    /// A built-in deck with its rows, unless there is no such deck or topic.
    pub fn built_in(id: &str, source: BuiltInRef, choices: Choices) -> Option<Self> {
        let (name, rows): (&str, Vec<_>) = match &source {
            BuiltInRef::Generated => {
                let size = choices.size.unwrap_or(Self::USUAL_CARDS).min(Self::MOST_CARDS);
                let cards = Stock::generated(size.max(2) & !1).ok()?.cards(0);
                let labels: std::collections::BTreeSet<_> =
                    cards.cards().iter().map(|card| card.label.to_string()).collect();
                (
                    "generated",
                    labels.into_iter().map(|label| ([label.clone(), label], None)).collect(),
                )
            }
            BuiltInRef::Named { deck, only } => {
                let (deck, mut options) = (BuiltIn::named(deck)?, ReadOptions::default());
                options.only.clone_from(only);
                let entries = deck.read(&options).ok()?.entries().into_iter();
                (deck.name(), entries.map(|entry| (texts_of(&entry), topic_of(&entry))).collect())
            }
        };
        let mut deck = Self { id: id.to_owned(), ..Self::new(name, 0) };
        for (texts, topic) in rows {
            let topic = topic.map_or(0, |name| deck.topic_named(&name));
            deck.add(Row::of(texts, topic), 0);
        }
        deck.head.is_twins = deck.rows.values().all(|row| row.sides[0] == row.sides[1]);
        deck.head.languages = match name {
            "spanish" => ["en", "es"].map(|tag| Some(tag.to_owned())),
            "capitals" | "elements" => ["en"; 2].map(|tag| Some(tag.to_owned())),
            _ => [None, None],
        };
        // The ids of a part of the deck are not those of the whole.
        let only = if let BuiltInRef::Named { only, .. } = &source {
            only.join(",")
        } else {
            String::new()
        };
        (deck.head.family, deck.head.choices) = (format!("built-in:{name}:{only}"), choices);
        deck.head.built_in = Some(source);
        Some(deck)
    }

    /// Whether it came in a link or a file. It never changes, so that they always lead to it.
    pub fn is_received(&self) -> bool {
        self.id.starts_with('r') && self.id.len() == 17
    }

    /// Whether it is a built-in deck as its tile opens it, with levels.
    pub fn has_levels(&self) -> bool {
        BuiltIn::named(&self.id).is_some()
    }

    /// Adds a row at the end. A `gap` keeps two tabs that have not heard from each other apart.
    pub fn add(&mut self, row: Row, gap: RowId) -> RowId {
        let last = self.rows.last_key_value().map_or(0, |(&id, _)| id);
        let id = last.max(self.head.last_removed).saturating_add(gap).saturating_add(1);
        self.rows.insert(id, Rc::new(row));
        id
    }

    /// Keeps the ids of the rows that only `earlier` has from being used again.
    pub fn retire_rows_of(&mut self, earlier: &Self) {
        let gone = earlier.rows.keys().rfind(|id| !self.rows.contains_key(id));
        self.head.last_removed = earlier.head.last_removed.max(gone.map_or(0, |&id| id));
    }

    pub fn row_mut(&mut self, id: RowId) -> Option<&mut Row> {
        self.rows.get_mut(&id).map(Rc::make_mut)
    }

    /// The index of the topic with this name, which is added if need be.
    pub fn topic_named(&mut self, name: &str) -> usize {
        let topics = &mut self.head.topics;
        if self.rows.is_empty() && *topics == [Topic::default()] {
            topics.clear();
        }
        topics.iter().position(|topic| topic.name == name).unwrap_or_else(|| {
            topics.push(Topic { name: name.to_owned(), is_left_out: false });
            topics.len() - 1
        })
    }

    /// Moves a row to the topic with this name, unless its own topic has one.
    pub fn offer_topic(&mut self, id: RowId, name: &str) {
        let own = self.rows.get(&id).and_then(|row| self.head.topics.get(row.topic));
        if own == Some(&Topic::default()) {
            let topic = self.topic_named(name);
            self.row_mut(id).into_iter().for_each(|row| row.topic = topic);
        }
    }

    /// The two sides that `row` puts on the table.
    pub fn dealt_sides<'r>(&self, row: &'r Row) -> [&'r Side; 2] {
        [&row.sides[0], &row.sides[usize::from(!self.head.is_twins)]]
    }

    /// The rows that are finished, and neither they nor their topic left out.
    pub fn chosen(&self) -> impl Iterator<Item = (RowId, &Row)> {
        let is_chosen = |row: &Row| {
            let is_left_out =
                self.head.topics.get(row.topic).is_some_and(|topic| topic.is_left_out);
            !is_left_out
                && !row.is_left_out
                && !self.dealt_sides(row).iter().any(|side| side.is_empty())
        };
        self.rows.iter().map(|(&id, row)| (id, &**row)).filter(move |(_, row)| is_chosen(row))
    }

    /// The names of the topics that are dealt, or none if they all are.
    pub fn chosen_topics(&self) -> Vec<String> {
        let is_part = self.head.topics.iter().any(|topic| topic.is_left_out);
        let chosen = self.head.topics.iter().filter(|topic| is_part && !topic.is_left_out);
        chosen.map(|topic| topic.name.clone()).collect()
    }

    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.rows.values().flat_map(|row| row.attachments())
    }
}

pub(crate) fn texts_of(entry: &memo_deckio::Entry) -> [String; 2] {
    entry.sides.each_ref().map(|side| side.as_ref().map(ToString::to_string).unwrap_or_default())
}

/// A row has one topic: its nearest heading, or else a cell such as `Food`, or else `Week 3`.
pub(crate) fn topic_of(entry: &memo_deckio::Entry) -> Option<String> {
    let rank =
        |name: &str| name.split_once('=').map_or(2, |own| own.1.parse::<f64>().is_err().into());
    let name = entry.topics.iter().max_by_key(|name| rank(name))?;
    Some(match name.split_once('=') {
        Some((column, value)) if value.parse::<f64>().is_ok() => format!("{column} {value}"),
        named => named.map_or(&**name, |(_, value)| value).to_owned(),
    })
}
