//! A deck as it is written, before clean-up.

use memo_core::text::printable;
use memo_core::{Face, Label};

use crate::error::Fault;
use crate::note::Remark;
use crate::pile::Entry;
use crate::syntax::formula;
use crate::{Format, ReadError, ReadOptions, decode, faces, layout};

/// The cards of a file, stars and odd ones included. [`Reading::clean`] makes them playable.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) labels: Vec<Label>,
    /// The face of each label.
    pub(crate) faces: Vec<Face>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) remarks: Vec<Remark>,
}

/// Reads the contents of a file, with no input or output.
///
/// `name` is for messages. If it ends in `.csv`, the apostrophe that
/// [`Cleaned::to_text_for`](crate::Cleaned::to_text_for) puts before a formula is taken off.
pub fn read(bytes: &[u8], name: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let named = |fault: Fault| fault.in_file(name);
    let mut remarks = Vec::new();
    let decode::Decoded { text, guess } =
        decode::decode(bytes, options.encoding).map_err(|error| named(error.into()))?;
    remarks.extend(guess.map(|guess| match guess {
        decode::Guess::Utf16(it) => Remark::Utf16 { name: it.to_string() },
        decode::Guess::MarkOutranksOption(it) => Remark::MarkOutranksFlag { name: it.to_string() },
        decode::Guess::Legacy { line, text, .. } => {
            Remark::Windows1252 { line, text: crate::note::quote(text.trim()) }
        }
    }));
    let pile =
        layout::find_cards(&text, formula::is_csv(name), options, &mut remarks).map_err(named)?;
    drop(text);
    let (format, labels, mut entries) = (pile.format, pile.labels.into_labels(), pile.entries);
    let faces = faces::assign(&labels, &mut entries, format, options.case, &mut remarks);
    Ok(Reading { name: printable(name).into_owned(), format, labels, faces, entries, remarks })
}
