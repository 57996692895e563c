//! Every deck of a device in one file, with its results.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::packing::{OpenError, parse, version};
use crate::model::Library;

const VERSION: u64 = 1;
const START: &str = r#"{"format":"memo-backup""#;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u64,
    /// As the browser stores them. In the order of their keys, a deck comes before its rows.
    records: BTreeMap<String, Option<String>>,
}

pub(crate) fn write(library: &Library) -> String {
    let mut copy = Library::default();
    copy.merge(library);
    let records = copy.take_writes().into_iter().collect();
    let backup = Backup { format: "memo-backup".to_owned(), version: VERSION, records };
    serde_json::to_string(&backup).unwrap_or_default()
}

/// `None` if `text` is some other file.
pub(crate) fn read(text: &str) -> Option<Result<Library, OpenError>> {
    let backup =
        text.starts_with(START).then(|| version(text, VERSION).and(parse::<Backup>(text)))?;
    Some(backup.map(|backup| {
        let mut library = Library::default();
        backup.records.iter().for_each(|(key, text)| library.load(key, text.as_deref()));
        library
    }))
}
