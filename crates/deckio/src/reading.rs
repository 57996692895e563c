//! A deck as it is written, before clean-up.

use memo_core::text::printable;
use memo_core::{Face, Label};

use crate::cards::{Entry, Gathered, Pile};
use crate::note::Note;
use crate::note::account;
use crate::plan::{Context, Plan, parts};
use crate::spot::SheetStarts;
use crate::table::{Separator, SheetKind};
use crate::{Case, Format, ReadError, ReadOptions, faces, formula, open};

/// The cards of a file, stars and odd ones included. [`Reading::clean`] makes them playable.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) name: String,
    pub(crate) plan: Plan,
    pub(crate) labels: Vec<Label>,
    /// The face of each label.
    pub(crate) faces: Vec<Face>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) sheets: SheetStarts,
    pub(crate) notes: Vec<Note>,
}

/// Reads the contents of a file, with no input or output.
///
/// `name` is for messages. If it ends in `.csv`, the apostrophe that
/// [`Cleaned::to_text_for`](crate::Cleaned::to_text_for) puts before a formula is taken off.
///
/// # Errors
///
/// If it is not a kind of file that holds a deck, is damaged or past a limit, or lacks a column or
/// a topic that `options` name.
pub fn read(bytes: &[u8], name: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    read_stages(bytes, name, options).map_err(|error| error.in_file(name))
}

/// Takes `rows` as the pairs of a deck, with nothing to guess. A row with an empty side is odd.
///
/// # Errors
///
/// If there are too many, or a side holds a control character.
pub fn read_pairs(name: &str, rows: &[[String; 2]]) -> Result<Reading, ReadError> {
    let mut pile = Pile::unguarded(Format::Pairs);
    for (line, [front, back]) in (1..).zip(rows) {
        pile.add_pair(line, [front, back]).map_err(|error| error.in_file(name))?;
    }
    Ok(Reading::of(name, pile, Plan::of_bare_pairs(), None, Vec::new()))
}

impl Reading {
    fn of(name: &str, pile: Pile, plan: Plan, case: Option<Case>, mut notes: Vec<Note>) -> Self {
        let (labels, mut entries, sheets) = (pile.labels.into_labels(), pile.entries, pile.sheets);
        let faces = faces::assign(&labels, &mut entries, &sheets, plan.format, case, &mut notes);
        Self { name: printable(name).into_owned(), plan, labels, faces, entries, sheets, notes }
    }
}

fn read_stages(bytes: &[u8], name: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut notes = Vec::new();
    let mut opened = open::open(bytes, options.encoding, &mut notes)?;
    let (tables, preamble) = opened.tables(name, options, &mut notes)?;
    let context = Context {
        options,
        sides: options.chosen_sides(),
        separator: options.separator.as_deref().and_then(Separator::named).or(preamble.separator),
        anki: preamble.anki,
        is_csv: formula::is_csv(name),
        has_several_tables: tables.len() > 1,
        has_outline: tables.iter().any(|table| table.kind() == Some(SheetKind::Outline)),
    };
    let (plans, left_out) = parts::plan(tables, &context)?;
    let format = plans[0].format;

    let mut gathered = Gathered::new(Pile::new(format, context.is_csv), &options.only);
    let (mut chosen, mut passed_over) = (Vec::new(), Vec::new());
    for plan in plans {
        let cards = gathered.pile.entries.len();
        gathered.add(&plan)?;
        let is_chosen = options.only.is_empty() || gathered.pile.entries.len() > cards;
        if is_chosen { &mut chosen } else { &mut passed_over }.push(plan);
    }
    // The notes and the plan describe only the tables that the cards came from.
    let plans = if chosen.is_empty() { passed_over } else { chosen };
    if format == Format::List {
        gathered.pile.double()?;
    }
    notes.extend(account::of(&plans, &left_out, &gathered, options, &notes));
    let plan = Plan::of(&plans[0], gathered.topics.finish(gathered.rows)?);
    Ok(Reading::of(name, gathered.pile, plan, options.case, notes))
}
