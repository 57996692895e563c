//! A file is read once, into rows. While the editor is open it can be read another way, which
//! replaces only the rows that the teacher has not touched.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use memo_deckio::{ColumnRef, Format, Note, Plan, ReadError, ReadOptions, read};

use crate::model::{Deck, Row, RowId, languages, texts_of, topic_of};

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) name: String,
    bytes: Rc<[u8]>,
    pub(crate) options: ReadOptions,
    pub(crate) plan: Plan,
    pub(crate) notes: Vec<Note>,
    /// Where rows go that have no topic of their own.
    topic: usize,
    /// What the last reading put in each row, and the lines that it left unused.
    rows: Vec<(RowId, [String; 2])>,
    unused: Vec<String>,
    is_swapped: bool,
}

impl Source {
    pub(super) fn new(name: &str, bytes: &[u8], topic: usize) -> Self {
        let (options, plan, notes, rows, unused) = Default::default();
        Self {
            name: name.into(),
            bytes: bytes.into(),
            options,
            plan,
            notes,
            topic,
            rows,
            unused,
            is_swapped: false,
        }
    }

    pub(super) fn swap(&mut self) {
        self.is_swapped ^= true;
        self.rows.iter_mut().for_each(|row| row.1.reverse());
    }

    /// The numbers of the columns that the front and the back came from.
    pub(crate) fn columns(&self) -> Option<[usize; 2]> {
        let sides = self.plan.sides.as_ref()?;
        let (ColumnRef::Number(front), ColumnRef::Number(back)) =
            (sides.front.first()?, sides.back.first()?)
        else {
            return None;
        };
        Some(if self.is_swapped { [*back, *front] } else { [*front, *back] })
    }

    pub(super) fn choose_columns(&mut self, mut columns: [usize; 2]) {
        columns.rotate_left(self.is_swapped.into());
        self.options.sides = Some(memo_deckio::Sides::numbered(&columns[..1], &columns[1..]));
    }

    pub(super) fn read_into(&mut self, deck: &mut Deck) -> Result<(), ReadError> {
        let reading = read(&self.bytes, &self.name, &self.options)?;
        let (entries, cleaned, old_languages) =
            (reading.entries(), reading.clean(), self.languages());
        (self.plan, self.notes) = (cleaned.plan().clone(), cleaned.notes().to_vec());
        let has_pairs = cleaned.format() == Format::Pairs;
        // Where the cards are one a line, one with no twin is a line that may yet be split.
        let (entries, singles): (Vec<_>, Vec<_>) =
            entries.iter().partition(|own| has_pairs || own.sides[1].is_some());
        let lines = cleaned
            .unused()
            .iter()
            .map(|line| line.text.replace(|c| c != '\t' && memo_core::text::is_control(c), " "));
        self.replace_unused(
            deck,
            lines.chain(singles.iter().map(|own| texts_of(own).concat())).collect(),
        );

        let old: HashMap<_, _> = std::mem::take(&mut self.rows).into_iter().collect();
        let has_others = deck.rows.keys().any(|id| !old.contains_key(id));
        let others = deck.rows.iter().filter(|own| !old.contains_key(own.0));
        let others: HashSet<_> = others.map(|own| own.1.texts().map(str::to_owned)).collect();
        let mut by_text = HashMap::<&str, std::collections::BTreeSet<RowId>>::new();
        old.iter().flat_map(|(id, texts)| texts.iter().map(move |text| (text, id))).for_each(
            |(text, &id)| {
                by_text.entry(text).or_default().insert(id);
            },
        );
        let mut left = old.clone();
        for entry in entries {
            let mut texts = texts_of(entry);
            texts.rotate_left(self.is_swapped.into());
            let kin = texts
                .iter()
                .filter(|text| !text.is_empty())
                .filter_map(|text| by_text.get(&**text));
            let kin = kin.flatten().find_map(|id| left.remove_entry(id));
            if let Some(((id, _), name)) = kin.as_ref().zip(topic_of(entry)) {
                deck.offer_topic(*id, &name);
            }
            match kin {
                Some((id, was)) => match deck.row_mut(id).filter(|row| row.texts() == was) {
                    Some(row) => {
                        row.sides
                            .iter_mut()
                            .zip(&texts)
                            .for_each(|(side, text)| side.text.clone_from(text));
                        self.rows.push((id, texts));
                    }
                    None => self.rows.push((id, was)),
                },
                None if others.contains(&texts) => {}
                None => {
                    let topic = topic_of(entry).map_or(self.topic, |name| deck.topic_named(&name));
                    self.rows.push((deck.add(Row::of(texts.clone(), topic), 0), texts));
                }
            }
        }
        for (id, was) in left {
            if deck.rows.get(&id).is_some_and(|row| **row == Row::of(was.clone(), row.topic)) {
                deck.rows.remove(&id);
            } else {
                self.rows.push((id, was));
            }
        }
        deck.head.is_twins =
            !has_pairs && !self.rows.is_empty() && (deck.head.is_twins || !has_others);
        for (side, (new, old)) in self.languages().into_iter().zip(old_languages).enumerate() {
            if new != old && new.is_some() && (!has_others || deck.head.languages[side].is_none()) {
                deck.head.languages[side] = new.map(str::to_owned);
            }
        }
        Ok(())
    }

    /// Lines that she has made into rows, or deleted, do not come back.
    fn replace_unused(&mut self, deck: &mut Deck, lines: Vec<String>) {
        let (old, listed) = (
            HashSet::<_>::from_iter(&self.unused),
            HashSet::<_>::from_iter(deck.head.unused.clone()),
        );
        deck.head.unused.retain(|line| !old.contains(line));
        let is_due = |line: &&String| {
            !line.trim().is_empty() && old.contains(line) == listed.contains(*line)
        };
        deck.head.unused.extend(lines.iter().filter(is_due).cloned());
        self.unused = lines;
    }

    /// The languages that the header names for the two sides.
    fn languages(&self) -> [Option<&'static str>; 2] {
        let name =
            |number| self.plan.columns.iter().find(|own| own.number == number)?.name.as_deref();
        self.columns()
            .map_or([None; 2], |columns| columns.map(|own| languages::named_in(name(own)?)))
    }
}
