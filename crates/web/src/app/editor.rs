//! Edits to a deck, and taking them back.

use std::rc::Rc;

use memo_deckio::{Format, ReadError, Separator};

use super::message::{Edit, Field, Place};
use super::source::Source;
use crate::model::{Deck, List, Row, RowId, Side, Topic};

/// The edits that can be taken back.
const MOST_UNDONE: usize = 200;
/// The separators that are offered for unused lines, the likeliest first.
const SEPARATORS: [&str; 10] = ["tab", " - ", "=", ":", "：", ";", ",", "/", "-", "space"];

pub(crate) struct Editor {
    /// The deck's.
    pub(crate) id: String,
    /// The topic whose rows show, and which part of them.
    pub(crate) topic: usize,
    pub(crate) part: usize,
    /// The field of a row or a topic that has just been added, which takes the focus.
    pub(crate) added: Option<Field>,
    pub(crate) source: Option<Rc<Source>>,
    /// The deck's pairs, and the cards of its largest board. Counting waits for a pause in typing.
    pub(crate) counts: (usize, usize),
    /// A word that is in more than one pair, which is why a board may not hold them all.
    pub(crate) shared: Option<String>,
    pub(super) is_counted: bool,
    pub(super) typed_at: u64,
    earlier: Vec<(Rc<Deck>, Option<Rc<Source>>)>,
    /// The field that was last typed in. All that is typed into it at a stretch is one edit.
    typing: Option<Field>,
}

impl Editor {
    /// The rows that show at once, so that a long deck is as quick as a short one.
    pub(crate) const ROWS: usize = 25;

    pub(super) fn new(deck: &Deck) -> Self {
        let (added, source, counts, earlier, typing) = Default::default();
        let (id, topic) = (deck.id.clone(), deck.rows.values().next().map_or(0, |row| row.topic));
        let mut editor = Self {
            id,
            topic,
            part: 0,
            added,
            source,
            counts,
            shared: None,
            is_counted: false,
            typed_at: 0,
            earlier,
            typing,
        };
        editor.count(deck);
        editor
    }

    pub(super) fn count(&mut self, deck: &Deck) {
        let list = List::of(deck).ok();
        self.counts = list.as_ref().map_or((0, 0), |list| (list.pairs.len(), list.most_cards()));
        self.shared = list.and_then(|list| list.shared);
        self.is_counted = true;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Notes that `old` has been changed, by typing in `field` if there is one.
    pub(super) fn remember(
        &mut self,
        old: Rc<Deck>,
        source: Option<Rc<Source>>,
        field: Option<Field>,
    ) {
        if std::mem::replace(&mut self.typing, field) != field || field.is_none() {
            self.earlier.push((old, source));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        }
    }

    /// The deck as it was before the last edit.
    pub(super) fn undo(&mut self) -> Option<Deck> {
        let deck;
        ((deck, self.source), self.typing) = (self.earlier.pop()?, None);
        Some(Deck { id: self.id.clone(), ..Deck::clone(&deck) })
    }

    /// Another tab has edited the deck, and an undo would take that back too.
    pub(super) fn forget_earlier(&mut self) {
        (self.earlier, self.typing, self.is_counted) = Default::default();
    }

    /// Adds a file's rows to `deck`.
    pub(super) fn import(
        &mut self,
        deck: &mut Deck,
        name: &str,
        bytes: &[u8],
    ) -> Result<(), ReadError> {
        let (mut source, last) =
            (Source::new(name, bytes, self.topic), deck.rows.keys().last().copied());
        let mut read = source.read_into(deck);
        // A line that is too long for a card may be several, and the reader knows how.
        if let Some(offer) = read.as_ref().err().and_then(|error| error.offers.first()) {
            offer.remedy.apply(&mut source.options);
            read = source.read_into(deck);
        }
        read?;
        self.source = Some(source.into());
        if let Some(&id) = deck.rows.keys().find(|&&id| Some(id) > last) {
            self.show(deck, id);
        }
        Ok(())
    }

    /// Turns to the topic and the part that have this row.
    pub(super) fn show(&mut self, deck: &Deck, id: RowId) {
        self.topic = deck.rows.get(&id).map_or(0, |row| row.topic);
        self.part =
            deck.rows.range(..id).filter(|own| own.1.topic == self.topic).count() / Self::ROWS;
    }

    pub(super) fn reread(
        &mut self,
        deck: &mut Deck,
        change: impl FnOnce(&mut Source),
    ) -> Result<(), ReadError> {
        let Some(mut source) = self.source.as_deref().cloned() else { return Ok(()) };
        change(&mut source);
        if matches!(source.options.format, Some(Format::Cards | Format::Rows)) {
            source.options.sides = None;
        }
        source.read_into(deck)?;
        self.source = Some(source.into());
        Ok(())
    }

    /// `typed` is the separator in its field, and `random` any fresh number.
    pub(super) fn apply(
        &mut self,
        deck: &mut Deck,
        edit: Edit,
        typed: &str,
        random: u64,
    ) -> Result<(), ReadError> {
        let gap = random as u32 % 64;
        match edit {
            Edit::ShowTopic(topic) => (self.topic, self.part) = (topic, 0),
            Edit::ShowPart(part) => self.part = part,
            Edit::AddTopic => {
                (self.topic, self.part) = (deck.head.topics.len(), 0);
                deck.head.topics.push(Topic::default());
                self.added = Some(Field::TopicName);
            }
            Edit::ToggleTopic(topic) => {
                deck.head.topics.get_mut(topic).into_iter().for_each(|own| own.is_left_out ^= true)
            }
            Edit::AddRow => {
                let id = deck.add(Row::of(Default::default(), self.topic), gap);
                self.added = Some(Field::Side((id, 0)));
                self.show(deck, id);
            }
            Edit::ToggleRow(id) => {
                deck.row_mut(id).into_iter().for_each(|row| row.is_left_out ^= true)
            }
            Edit::DeleteRow(id) => _ = deck.rows.remove(&id),
            Edit::Swap => {
                deck.rows.values_mut().for_each(|row| Rc::make_mut(row).sides.reverse());
                deck.head.languages.reverse();
                deck.head.read_aloud.reverse();
                self.source.iter_mut().for_each(|source| Rc::make_mut(source).swap());
            }
            Edit::ToggleTwins => deck.head.is_twins ^= true,
            Edit::ToggleAloud(side) => {
                deck.head.read_aloud[side] ^= true;
                deck.head.languages[side].get_or_insert_with(|| "en".to_owned());
            }
            Edit::ToggleSameDeal => {
                deck.head.choices.seed =
                    deck.head.choices.seed.take().xor(Some((random >> 32).to_string()));
            }
            Edit::RemovePicture(place) => change_side(deck, place, |side| side.picture = None),
            Edit::RemoveSound(place) => {
                change_side(deck, place, |side| (side.sound, side.is_by_ear) = (None, false))
            }
            Edit::ToggleByEar(place) => change_side(deck, place, |side| side.is_by_ear ^= true),
            Edit::Reread(remedy) => {
                return self.reread(deck, |source| remedy.apply(&mut source.options));
            }
            Edit::UseLine(index) if index < deck.head.unused.len() => {
                let line = deck.head.unused.remove(index);
                let mut splits = [typed]
                    .into_iter()
                    .chain(SEPARATORS)
                    .filter(|own| *own != "space")
                    .filter_map(|own| split(&line, own));
                let id = deck.add(
                    Row::of(splits.next().unwrap_or([line.clone(), String::new()]), self.topic),
                    gap,
                );
                self.show(deck, id);
            }
            Edit::SplitLines(separator) => {
                self.use_lines(deck, |line| split(line, separator.as_deref().unwrap_or(typed)))
            }
            Edit::DoubleLines => {
                deck.head.is_twins |= deck.rows.is_empty();
                self.use_lines(deck, |line| Some([line.to_owned(), line.to_owned()]));
            }
            Edit::DeleteLines => deck.head.unused.clear(),
            Edit::UseLine(_) | Edit::Undo => {}
        }
        Ok(())
    }

    fn use_lines(&self, deck: &mut Deck, sides: impl Fn(&str) -> Option<[String; 2]>) {
        for line in std::mem::take(&mut deck.head.unused) {
            match sides(&line) {
                Some(texts) => {
                    _ = deck.add(Row::of(texts.map(|text| text.replace('\t', " ")), self.topic), 0)
                }
                None => deck.head.unused.push(line),
            }
        }
    }

    pub(super) fn set(
        &mut self,
        deck: &mut Deck,
        field: Field,
        text: String,
    ) -> Result<(), ReadError> {
        let chosen = Some(text.clone()).filter(|text| !text.is_empty());
        match field {
            Field::Title => deck.head.title = text,
            Field::Side(place) => change_side(deck, place, |side| side.text = text),
            Field::TopicName if let Some(topic) = deck.head.topics.get_mut(self.topic) => {
                topic.name = text
            }
            Field::Team(index) if let Some(name) = deck.head.choices.teams.get_mut(index) => {
                *name = text
            }
            Field::Language(side) => {
                deck.head.read_aloud[side] &= chosen.is_some();
                deck.head.languages[side] = chosen;
            }
            Field::Interface => deck.head.interface = chosen,
            Field::Layout => self.reread(deck, |own| {
                own.options.format = Format::ALL.iter().copied().find(|own| own.name() == text)
            })?,
            Field::Encoding => self.reread(deck, |own| own.options.encoding = text.parse().ok())?,
            Field::Column(side) => self.reread(deck, |source| {
                let (Some(mut columns), Ok(number)) = (source.columns(), text.parse()) else {
                    return;
                };
                if columns[1 - side] == number {
                    columns.reverse();
                }
                columns[side] = number;
                source.choose_columns(columns);
            })?,
            _ => {}
        }
        Ok(())
    }

    /// The separators that would split some of the unused lines, and how many each.
    pub(crate) fn separators(deck: &Deck) -> impl Iterator<Item = (&'static str, usize)> {
        let count = |own| {
            deck.head.unused.iter().take(500).filter(|line| split(line, own).is_some()).count()
        };
        SEPARATORS.map(|own| (own, count(own))).into_iter().filter(|own| own.1 > 0).take(5)
    }
}

pub(super) fn change_side(deck: &mut Deck, (id, side): Place, change: impl FnOnce(&mut Side)) {
    deck.row_mut(id).and_then(|row| row.sides.get_mut(side)).map(change);
}

fn split(line: &str, separator: &str) -> Option<[String; 2]> {
    let at = separator.parse::<Separator>().ok()?.find(line)?;
    Some([&line[..at.start], &line[at.end..]].map(|text| text.trim().to_owned()))
        .filter(|own| !own.contains(&String::new()))
}
