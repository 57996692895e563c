//! One TeX formula as a line of text, if each of its signs has a character. A fraction or a root
//! inside it would need brackets that the writer never typed, and a wrong guess changes its value.

use super::symbols::{self, FONTS, FUNCTIONS};
use crate::text::position::Position;

/// Nothing, if it is malformed or a line of text cannot show it.
pub(super) fn to_text(source: &str) -> Option<String> {
    let mut formula = Formula { rest: source };
    let text = formula.sequence()?;
    (formula.rest.is_empty() && !text.is_empty()).then_some(text)
}

/// `3/4`, if `source` is `\frac{3}{4}` and no more.
pub(super) fn bare_fraction(source: &str) -> Option<String> {
    let mut formula = Formula { rest: source.trim().strip_prefix(r"\frac")? };
    let terms = [formula.argument()?, formula.argument()?];
    let is_number = |term: &String| term.parse::<u32>().is_ok();
    (formula.rest.is_empty() && terms.iter().all(is_number)).then(|| terms.join("/"))
}

struct Formula<'s> {
    rest: &'s str,
}

impl Formula<'_> {
    /// Everything up to the end of the group.
    fn sequence(&mut self) -> Option<String> {
        let mut text = String::new();
        while !self.rest.is_empty() && !self.rest.starts_with('}') {
            text += &self.atom(&text)?;
        }
        Some(text.trim().to_owned())
    }

    fn argument(&mut self) -> Option<String> {
        self.rest = self.rest.trim_start();
        let Some(inside) = self.rest.strip_prefix('{') else { return self.atom("") };
        self.rest = inside;
        let text = self.sequence()?;
        self.rest = self.rest.strip_prefix('}')?;
        Some(text)
    }

    fn atom(&mut self, before: &str) -> Option<String> {
        let first = self.rest.chars().next()?;
        self.rest = &self.rest[first.len_utf8()..];
        match first {
            '^' => Position::Raised.exactly(&self.argument()?),
            '_' => Position::Lowered.exactly(&self.argument()?),
            '\\' => self.command(before),
            '~' => Some(" ".to_owned()),
            '{' | '}' | '&' | '$' => None,
            _ => Some(first.to_string()),
        }
    }

    fn command(&mut self, before: &str) -> Option<String> {
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = self.rest.split_at_checked(letters.max(1))?;
        self.rest = rest;
        Some(match name {
            "mathbb" => symbols::named(&format!("mathbb{}", self.argument()?))?.to_owned(),
            "," | ";" | ":" | " " | "quad" | "qquad" => " ".to_owned(),
            "{" | "}" | "%" | "#" | "&" | "_" | "$" => name.to_owned(),
            // The spaces at its ends part it from the rest, so they stay.
            "text" | "textrm" | "mbox" => {
                let (words, rest) = rest.strip_prefix('{')?.split_once('}')?;
                self.rest = rest;
                (!words.contains(['\\', '{'])).then(|| words.to_owned())?
            }
            _ if symbols::is_among(FONTS, name) => self.argument()?,
            _ if symbols::is_among(FUNCTIONS, name) => {
                let gap = |is_needed| if is_needed { " " } else { "" };
                let is_applied = rest.starts_with(|c: char| c == '\\' || c.is_numeric());
                format!("{}{name}{}", gap(before.ends_with(char::is_alphanumeric)), gap(is_applied))
            }
            _ => {
                let symbol = symbols::named(name)?;
                // The space in `\mu g` only ends the name.
                let after = rest.strip_prefix(' ').filter(|it| it.starts_with(char::is_alphabetic));
                self.rest =
                    after.filter(|_| symbol.starts_with(char::is_alphabetic)).unwrap_or(rest);
                symbol.to_owned()
            }
        })
    }
}
