//! Runs the stages, from bytes to the cards as they are written.

mod notes;
mod offers;
mod reading;

pub use reading::{Entry, Reading};

use self::offers::Trials;
use crate::cards::{Pile, gather};
use crate::options::{Encoding, Format, ReadOptions, Remedy};
use crate::report::{Plan, Problem, ReadError};
use crate::{formats, plan};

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
    let document = formats::open(bytes, name, options.encoding).map_err(|mut error| {
        // UTF-16 with no byte-order mark has a zero beside each Latin letter.
        if let Problem::Control('\0') = *error.problem {
            let start = &bytes[..bytes.len().min(1 << 16)];
            let web = if start.first() == Some(&0) {
                encoding_rs::UTF_16BE
            } else {
                encoding_rs::UTF_16LE
            };
            let head = formats::open(start, name, Some(Encoding::web(web))).ok();
            let remedy = Remedy::Encoding(Encoding::web(web));
            error
                .offers
                .extend(head.and_then(|head| Trials::new(&head, options, &[]).offer(remedy)));
        }
        error.in_file(name)
    })?;
    let plans = plan::make(&document, options).map_err(ReadError::from);
    let gathered =
        plans.and_then(|plans| gather(&document, &plans, options)).map_err(|mut error| {
            if let Problem::LongLabel(_) = *error.problem {
                error.offers = Trials::new(&document.head(), options, &[]).alternatives(&[]);
            }
            error.in_file(name)
        })?;
    let mut notes = document.notes.clone();
    notes.extend(notes::of(&document, &gathered, options));
    Ok(Reading::new(name, gathered.pile, gathered.plan, gathered.unused, options.case, notes))
}

/// Takes `rows` as the pairs of a deck, with nothing to infer. A row with an empty side is odd.
///
/// # Errors
///
/// If there are too many, or a side holds a control character.
pub fn read_pairs(name: &str, rows: &[[String; 2]]) -> Result<Reading, ReadError> {
    let mut pile = Pile::new(Format::Pairs, false);
    for (line, [front, back]) in (1..).zip(rows) {
        pile.add_pair([(line, front), (line, back)]).map_err(|error| error.in_file(name))?;
    }
    Ok(Reading::new(name, pile, Plan::bare(Format::Pairs), Vec::new(), None, Vec::new()))
}
