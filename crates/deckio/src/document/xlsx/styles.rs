//! The number formats that a workbook's cells refer to.

use std::collections::HashMap;

use crate::document::Result;
use crate::document::budget::Budget;
use crate::document::formats::Formats;
use crate::document::package::Package;
use crate::document::xml::{Node, Step};

pub(super) fn read(
    package: &mut Package<'_>,
    part: &str,
    counts_from_1904: bool,
) -> Result<Formats> {
    let mut codes: HashMap<u32, String> = HashMap::new();
    let mut styles: Vec<u32> = Vec::new();
    let mut budget = Budget::default();
    package.walk_if_there(part, |node| {
        let Node::Open(tag) = node else { return Ok(Step::Next) };
        match tag.name() {
            // Named and conditional styles have formats too, which no cell refers to.
            "cellStyleXfs" | "dxfs" | "extLst" => return Ok(Step::Skip),
            "numFmt" => {
                if let (Some(id), Some(code)) = (tag.number("numFmtId"), tag.get("formatCode")) {
                    budget.spend(1, code.len())?;
                    codes.insert(id, code.into_owned());
                }
            }
            "xf" => {
                budget.spend(1, 0)?;
                styles.push(tag.number("numFmtId").unwrap_or(0));
            }
            _ => {}
        }
        Ok(Step::Next)
    })?;
    let styles = styles.iter().map(|id| (*id, codes.get(id).map(String::as_str)));
    Ok(Formats::new(styles, counts_from_1904))
}
