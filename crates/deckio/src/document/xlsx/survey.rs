//! A quick pass over a workbook before calamine sees it. calamine has no limits of its own and does
//! not read as far as a part's checksum. The pass also finds which further passes are worth making.

use std::collections::HashSet;
use std::io::BufRead;

use memchr::memmem::Finder;

use crate::document::budget::{MAX_CELLS, MAX_SHEETS, within};
use crate::document::error::damaged;
use crate::document::package::Package;
use crate::document::xml::{Node, Step};
use crate::document::{DocumentError, Result};

/// Excel stops at 65,490 cell formats. This leaves room for named styles, fonts and fills.
const MAX_STYLES: usize = 200_000;
/// calamine copies a font's name and a format's code into every style that uses them.
const MAX_STYLE_TAG: usize = 1024;

const MERGE: &str = "mergeCell ";
const SCRIPT: &str = "vertAlign ";
/// The starts of shared strings, which calamine keeps whether or not a cell uses them.
const STRINGS: [&str; 2] = ["<si", ":si"];
const UNSAVED_FORMULAS: [&str; 4] = ["f><v/>", "f><v />", "f><v></v>", "f></c>"];

#[derive(Default)]
pub(super) struct Survey {
    pub(super) has_merges: bool,
    pub(super) may_have_unsaved_formulas: bool,
    pub(super) parts_with_scripts: Vec<usize>,
}

impl Survey {
    pub(super) fn of(package: &mut Package<'_>) -> Result<Self> {
        let mut survey = Self::default();
        let names = package.names().to_vec();
        for (index, name) in names.iter().enumerate() {
            match package.unpack(index, |part| survey.scan(index, name, part)) {
                // A damaged picture does no harm.
                Err(DocumentError::Damaged) if !name.contains(".xml") => {}
                outcome => outcome?,
            }
        }
        package.reset_count();
        for (index, name) in names.iter().enumerate() {
            match name.strip_prefix("xl/") {
                Some("styles.xml") => check_styles(package, index)?,
                Some("workbook.xml") => check_sheets(package, index, "sheet", "id")?,
                Some("_rels/workbook.xml.rels") => {
                    check_sheets(package, index, "Relationship", "Target")?;
                }
                _ => {}
            }
        }
        package.reset_count();
        Ok(survey)
    }

    fn scan(&mut self, index: usize, name: &str, part: &mut dyn BufRead) -> Result<()> {
        let holds_strings = name.ends_with("sharedstrings.xml");
        let mut marks = vec![SCRIPT];
        if holds_strings {
            marks.extend(STRINGS);
        } else {
            marks.push(MERGE);
            marks.extend(UNSAVED_FORMULAS);
        }
        let counts = count(&marks, part)?;
        let total = |wanted: &[&str]| -> usize {
            marks.iter().zip(&counts).filter(|(it, _)| wanted.contains(it)).map(|(_, n)| n).sum()
        };
        if total(&[SCRIPT]) > 0 && name.starts_with("xl/") && name.ends_with(".xml") {
            self.parts_with_scripts.push(index);
        }
        self.has_merges |= total(&[MERGE]) > 0;
        self.may_have_unsaved_formulas |= total(&UNSAVED_FORMULAS) > 0;
        within(total(&STRINGS) <= MAX_CELLS && total(&[MERGE]) <= MAX_CELLS)
    }
}

/// How often each of `marks` occurs in `part`.
fn count(marks: &[&str], part: &mut dyn BufRead) -> Result<Vec<usize>> {
    let finders: Vec<_> = marks.iter().map(Finder::new).collect();
    let overlap = marks.iter().map(|mark| mark.len()).max().unwrap_or(0);
    let mut counts = vec![0; marks.len()];
    let mut window = Vec::new();
    loop {
        let block = part.fill_buf().map_err(damaged)?;
        let (old, new) = (window.len(), block.len());
        if new == 0 {
            return Ok(counts);
        }
        window.extend_from_slice(block);
        part.consume(new);
        for (finder, count) in finders.iter().zip(&mut counts) {
            let start = (old + 1).saturating_sub(finder.needle().len());
            *count += finder.find_iter(&window[start..]).count();
        }
        window.drain(..window.len().saturating_sub(overlap));
    }
}

fn check_styles(package: &mut Package<'_>, index: usize) -> Result<()> {
    let mut styles = 0;
    package.walk_at(index, |node| {
        if let Node::Open(tag) = node {
            styles += usize::from(matches!(tag.name(), "xf" | "font" | "fill" | "border"));
            let is_copied = matches!(tag.name(), "name" | "family" | "scheme" | "numFmt");
            if styles > MAX_STYLES || is_copied && tag.size() > MAX_STYLE_TAG {
                return Err(DocumentError::Damaged);
            }
        }
        Ok(Step::Next)
    })
}

/// Sheets that shared a part would unpack it again and again, past the limit.
fn check_sheets(package: &mut Package<'_>, index: usize, element: &str, key: &str) -> Result<()> {
    let mut seen = HashSet::new();
    package.walk_at(index, |node| {
        if let Node::Open(tag) = node
            && tag.name() == element
            && tag.get("Type").is_none_or(|kind| kind.ends_with("/worksheet"))
            && let Some(value) = tag.get(key)
        {
            if !seen.insert(value.into_owned()) {
                return Err(DocumentError::Damaged);
            }
            within(seen.len() <= MAX_SHEETS)?;
        }
        Ok(Step::Next)
    })
}
