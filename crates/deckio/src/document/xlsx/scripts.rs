//! Superscripts and subscripts, which calamine flattens.

use std::collections::HashMap;

use crate::document::Result;
use crate::document::budget::Budget;
use crate::document::package::Package;
use crate::document::text::Script;
use crate::document::workbook::Value;
use crate::document::xml::{Node, Step};
use crate::label::trim;

/// From flat text to what the sheet shows. `None` marks text that is shown in more than one way.
pub(super) struct Scripts(HashMap<String, Option<String>>);

impl Scripts {
    pub(super) fn read(package: &mut Package<'_>, parts: &[usize]) -> Result<Self> {
        let mut forms: HashMap<String, Option<String>> = HashMap::new();
        let mut budget = Budget::default();
        let (mut flat, mut shown) = (String::new(), String::new());
        let (mut script, mut in_text) = (Script::Normal, false);
        for &part in parts {
            package.walk_at(part, |node| {
                match node {
                    Node::Open(tag) => match tag.name() {
                        "rPh" | "styleSheet" | "comments" => return Ok(Step::Skip),
                        "si" | "is" => {
                            flat.clear();
                            shown.clear();
                            script = Script::Normal;
                        }
                        "vertAlign" => script = Script::named(tag.get("val").as_deref()),
                        "t" => in_text = true,
                        _ => {}
                    },
                    Node::Text(run) if in_text => {
                        budget.spend(0, run.len())?;
                        flat.push_str(run);
                        script.write(run, &mut shown);
                    }
                    Node::Close("t") => in_text = false,
                    Node::Close("r") => script = Script::Normal,
                    Node::Close("si" | "is") if flat.contains(can_move) => {
                        let shown = trim(&shown);
                        let form = forms.entry(trim(&flat).to_owned());
                        let form = form.or_insert_with(|| Some(shown.to_owned()));
                        form.take_if(|earlier| earlier != shown);
                        budget.spend(1, 0)?;
                    }
                    _ => {}
                }
                Ok(Step::Next)
            })?;
        }
        Ok(Self(forms))
    }

    pub(super) fn restore<'a>(&'a self, flat: &'a str) -> Value<'a> {
        if self.0.is_empty() {
            return Value::Text(flat);
        }
        match self.0.get(trim(flat)) {
            None => Value::Text(flat),
            Some(Some(shown)) => Value::Text(shown),
            Some(None) => Value::Unformatted(flat),
        }
    }
}

fn can_move(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, '+' | '-' | '−')
}
