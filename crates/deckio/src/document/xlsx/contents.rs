//! Which parts of the package hold a workbook's sheets, strings and styles.

use std::collections::HashMap;

use crate::document::budget::Budget;
use crate::document::package::{Package, plain};
use crate::document::xml::{Node, Step};
use crate::document::{DocumentError, Result};

pub(super) struct Contents {
    /// The name and the part of each visible worksheet.
    pub(super) sheets: Vec<(String, String)>,
    pub(super) hidden_sheets: Vec<String>,
    pub(super) strings: String,
    pub(super) styles: String,
    pub(super) counts_from_1904: bool,
}

impl Contents {
    pub(super) fn read(package: &mut Package<'_>, main_part: &str) -> Result<Self> {
        let (folder, file) = main_part.rsplit_once('/').ok_or(DocumentError::Damaged)?;
        let mut contents = Self {
            sheets: Vec::new(),
            hidden_sheets: Vec::new(),
            strings: format!("{folder}/sharedstrings.xml"),
            styles: format!("{folder}/styles.xml"),
            counts_from_1904: false,
        };
        let mut budget = Budget::default();
        // A sheet that is only a chart has an id but no worksheet.
        let mut worksheets = HashMap::new();
        package.walk(&format!("{folder}/_rels/{file}.rels"), |node| {
            if let Node::Open(tag) = node
                && let [Some(id), Some(kind), Some(target)] = tag.pick(["Id", "Type", "Target"])
            {
                budget.spend(1, id.len() + target.len())?;
                let part = resolve(folder, &target);
                let mut worksheet = None;
                match kind.rsplit('/').next() {
                    Some("worksheet") => worksheet = Some(part),
                    Some("sharedStrings") => contents.strings = part,
                    Some("styles") => contents.styles = part,
                    _ => {}
                }
                worksheets.insert(id.into_owned(), worksheet);
            }
            Ok(Step::Next)
        })?;

        let mut has_sheets = false;
        package.walk(main_part, |node| {
            let Node::Open(tag) = node else { return Ok(Step::Next) };
            match tag.name() {
                "extLst" => return Ok(Step::Skip),
                "workbookPr" => {
                    contents.counts_from_1904 =
                        matches!(tag.get("date1904").as_deref(), Some("1" | "true"));
                }
                "sheet" => {
                    has_sheets = true;
                    budget.spend_sheet()?;
                    let [name, id, state] = tag.pick(["name", "id", "state"]);
                    let part = id.and_then(|id| worksheets.remove(&*id));
                    let name = name.unwrap_or_default().into_owned();
                    match state.as_deref() {
                        None | Some("visible") => {
                            let part = part.ok_or(DocumentError::Damaged)?;
                            contents.sheets.extend(part.map(|part| (name, part)));
                        }
                        Some("hidden") => contents.hidden_sheets.push(name),
                        // Only a macro can show a sheet that is `veryHidden`.
                        Some(_) => {}
                    }
                }
                _ => {}
            }
            Ok(Step::Next)
        })?;
        if has_sheets { Ok(contents) } else { Err(DocumentError::Damaged) }
    }
}

/// The part that `target` names from inside `folder`.
fn resolve(folder: &str, target: &str) -> String {
    let from_root = target.strip_prefix("../").or(target.strip_prefix('/'));
    plain(&from_root.map_or_else(|| format!("{folder}/{target}"), str::to_owned))
}
