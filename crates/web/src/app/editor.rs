//! A deck being made into a game: how its file is read, the teacher's corrections, and the choices.

use std::collections::HashMap;

use memo_core::Face;
use memo_core::text::sentence;
use memo_deckio::{
    BuiltIn, Cleaned, Format, Note, NoteKind, Plan, ReadError, ReadOptions, Reason, Remedy, read,
};

use super::album::Album;
use super::read_problem;
use crate::formats::{Cards, Choices, Game, Picture, Pictures};

/// The rows that are listed at first, and with each request for more.
const ROWS_A_PAGE: usize = 50;

pub(crate) struct Editor {
    pub(crate) name: String,
    pub(crate) choices: Choices,
    pub(crate) rows: Vec<Row>,
    /// Whether each row is one word, to be dealt twice.
    pub(crate) is_twins: bool,
    /// How its file was read, if it has one.
    pub(crate) plan: Option<Plan>,
    pub(crate) notes: Vec<Remark>,
    pub(crate) options: ReadOptions,
    pub(crate) panel: EditorPanel,
    pub(crate) listed: usize,
    pub(crate) is_unsaved: bool,
    pub(crate) album: Album,
    pub(super) source: Option<Source>,
    /// The rows that were changed, by what they were, so that another reading keeps the changes.
    pub(super) corrections: HashMap<[String; 2], Row>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EditorPanel {
    Rows,
    Link,
    Print,
}

pub(crate) enum Source {
    File { name: String, bytes: Vec<u8> },
    BuiltIn(&'static BuiltIn),
}

#[derive(Clone, Default)]
pub(crate) struct Row {
    /// The word on each side, or the description of its picture.
    pub(crate) sides: [String; 2],
    pub(crate) pictures: [Option<Picture>; 2],
    pub(crate) is_left_out: bool,
    /// What it was read as. One that the teacher added has nothing.
    read_as: Option<[String; 2]>,
}

/// A note or an error, as the page words it.
pub(crate) struct Remark {
    pub(crate) text: String,
    pub(crate) is_doubt: bool,
    pub(crate) remedies: Vec<Remedy>,
}

impl Source {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::File { name, .. } => name.rsplit_once('.').map_or(name, |it| it.0),
            Self::BuiltIn(deck) => deck.name(),
        }
    }
}

impl Row {
    fn read(sides: [String; 2]) -> Self {
        Self { read_as: Some(sides.clone()), sides, ..Self::default() }
    }

    pub(crate) fn is_whole(&self) -> bool {
        (0..2).all(|side| self.pictures[side].is_some() || !self.sides[side].trim().is_empty())
    }
}

impl Editor {
    pub(super) fn new(name: &str, source: Option<Source>) -> Self {
        let (rows, is_twins, plan, notes, options, is_unsaved, corrections) = Default::default();
        let choices = Choices { size: Some(Game::USUAL_CARDS), ..Choices::default() };
        let (name, panel, listed) = (name.to_owned(), EditorPanel::Rows, ROWS_A_PAGE);
        Self {
            name,
            choices,
            rows,
            is_twins,
            plan,
            notes,
            options,
            panel,
            listed,
            is_unsaved,
            album: Album::default(),
            source,
            corrections,
        }
    }

    /// The error is why the source cannot be read in any way.
    pub(crate) fn of_source(source: Source) -> Result<Self, String> {
        let name = source.name().to_owned();
        let mut editor = Self::new(&name, Some(source));
        match editor.read() {
            Err(error) if error.remedies().is_empty() => return Err(read_problem(&error)),
            Err(error) => editor.notes = vec![Remark::of_error(&error)],
            Ok(()) => {}
        }
        Ok(editor)
    }

    pub(crate) fn of_game(Game { name, cards, choices, pictures, .. }: Game) -> Self {
        let built_in = |name: &str| BuiltIn::named(name).map(Source::BuiltIn);
        let mut editor = Self { choices, ..Self::new(&name, None) };
        match cards {
            Cards::Generated => editor.source = built_in("letters"),
            Cards::BuiltIn { deck, topics } => {
                (editor.source, editor.options.only) = (built_in(&deck), topics)
            }
            Cards::Rows(rows) => {
                editor.is_twins =
                    !rows.is_empty() && rows.iter().all(|[front, back]| front == back);
                editor.rows = rows.into_iter().map(Row::read).collect();
                editor.unpack_pictures(&pictures);
            }
        }
        editor.read_with(|_| {});
        editor
    }

    /// The game as it stands.
    pub(crate) fn game(&self) -> Game {
        let mut plain = ReadOptions::default();
        plain.only.clone_from(&self.options.only);
        let is_as_read =
            self.corrections.is_empty() && self.rows.iter().all(|row| row.read_as.is_some());
        let mut pictures = Pictures::new();
        let cards = match &self.source {
            Some(Source::BuiltIn(deck)) if is_as_read && self.options == plain => {
                Cards::BuiltIn { deck: deck.name().to_owned(), topics: plain.only }
            }
            _ => Cards::Rows(self.kept().map(|row| self.labels(row, &mut pictures)).collect()),
        };
        let name = if self.name.trim().is_empty() { "Memory" } else { self.name.trim() };
        Game::new(name, cards, self.choices.clone()).with_pictures(pictures)
    }

    /// The rows that will be dealt. In a deck with no picture, `cat.png` may be meant as a word.
    pub(crate) fn kept(&self) -> impl Iterator<Item = &Row> {
        let has_pictures = self.has_pictures();
        let waits = move |row: &Row| has_pictures && (0..2).any(|side| row.lacks_picture(side));
        self.rows.iter().filter(move |row| !row.is_left_out && row.is_whole() && !waits(row))
    }

    pub(crate) fn is_built_in(&self) -> bool {
        matches!(self.source, Some(Source::BuiltIn(_)))
    }

    /// Reads the file again with changed options. If that fails, everything stays as it was.
    pub(crate) fn read_with(&mut self, change: impl FnOnce(&mut ReadOptions)) {
        let before = self.options.clone();
        change(&mut self.options);
        if let Err(error) = self.read() {
            self.options = before;
            self.notes = vec![Remark::of_error(&error)];
        }
    }

    fn read(&mut self) -> Result<(), ReadError> {
        let Some(source) = &self.source else { return Ok(()) };
        let clean = |options: &ReadOptions| match source {
            Source::File { name, bytes } => read(bytes, name, options).map(|it| it.clean()),
            Source::BuiltIn(deck) => deck.read(options).map(|it| it.clean()),
        };
        let mut cleaned = clean(&self.options)?;
        self.notes = cleaned.notes().iter().filter_map(Remark::of_note).collect();
        if cleaned.looks_like_word_list() && self.options.format.is_none() {
            let mut as_list = self.options.clone();
            as_list.format = Some(Format::List);
            cleaned = clean(&as_list)?;
        }
        self.is_twins = cleaned.format() != Format::Pairs;
        self.follow_header(cleaned.plan());
        self.plan = Some(cleaned.plan().clone());
        let added = self.rows.drain(..).filter(|row| row.read_as.is_none()).collect::<Vec<_>>();
        let corrected = |sides: [String; 2]| {
            self.corrections.get(&sides).cloned().unwrap_or_else(|| Row::read(sides))
        };
        self.rows = rows_of(&cleaned).map(corrected).chain(added).collect();
        self.find_named_pictures();
        Ok(())
    }

    pub(crate) fn change_row(&mut self, index: usize, change: impl FnOnce(&mut Row)) {
        let Some(row) = self.rows.get_mut(index) else { return };
        change(row);
        let is_undescribed = row.pictures[0].is_some() && row.sides[0].trim().is_empty();
        if self.is_twins && !is_undescribed {
            row.sides[1] = row.sides[0].clone();
        }
        if let Some(read_as) = &row.read_as {
            self.corrections.insert(read_as.clone(), row.clone());
        }
    }

    pub(crate) fn add_row(&mut self) {
        self.rows.insert(self.listed.min(self.rows.len()), Row::default());
        self.listed += 1;
    }

    pub(crate) fn list_more(&mut self) {
        self.listed += 4 * ROWS_A_PAGE;
    }
}

/// Each pair of the deck, and then each card that lacks a partner, for the teacher to give it one.
fn rows_of(cleaned: &Cleaned) -> impl Iterator<Item = [String; 2]> {
    let mut waiting = HashMap::<Face, &str>::new();
    let pairs =
        cleaned.deck().cards().iter().filter_map(move |card| match waiting.remove(&card.face) {
            Some(front) => Some([front.to_owned(), card.label.to_string()]),
            None => waiting.insert(card.face, card.label.as_str()).and(None),
        });
    let odd = cleaned.removed().iter().filter(|it| it.reason() == Reason::Odd);
    pairs.chain(odd.map(|card| [card.text().to_owned(), String::new()]))
}

impl Remark {
    /// The preview itself shows what a note on the layout would say.
    fn of_note(note: &Note) -> Option<Self> {
        let mut remedies = note.remedies().to_vec();
        let text = match note.kind() {
            NoteKind::Layout
                if !note.is_doubt()
                    && note.remedies().iter().all(|it| matches!(it, Remedy::Header(_))) =>
            {
                return None;
            }
            NoteKind::WordList => {
                remedies.retain(|it| *it != Remedy::Format(Format::List));
                "This looks like a list of words, so each is dealt twice.".to_owned()
            }
            _ => sentence(note.message()),
        };
        Some(Self { text, is_doubt: note.is_doubt(), remedies })
    }

    fn of_error(error: &ReadError) -> Self {
        Self { text: read_problem(error), is_doubt: true, remedies: error.remedies().to_vec() }
    }
}
