//! One of Word's equations as a line of text with the same value.
//!
//! Brackets and fraction bars are elements there, and not text. Whether a fraction needs brackets
//! depends on what stands beside it, even outside the equation, so fractions, roots and
//! functions are first only marked.

use crate::formats::inline::Inline;
use crate::formats::xml::{Node, Xml};
use crate::report::Problem;
use crate::text::position::Position;

/// These enclose a marked part. Unicode keeps them for a program's own use.
const START: char = '\u{FDD0}';
const END: char = '\u{FDD1}';

/// An element that is being read.
#[derive(Default)]
struct Element {
    text: String,
    /// Its arguments, such as `num` and `den`, and its settings, such as `begChr`.
    parts: Vec<(String, String)>,
}

/// Writes the equation that has just been opened.
pub(super) fn read(xml: &mut Xml<'_>, inline: &mut Inline) -> Result<(), Problem> {
    let mut open = vec![Element::default()];
    while let (Some(node), Some(element)) = (xml.next()?, open.last_mut()) {
        match node {
            Node::Open(tag) if matches!(tag.name(), "del" | "rPr" | "ctrlPr") => xml.skip(&tag)?,
            Node::Open(tag) => {
                open.push(Element { text: tag.value().into_owned(), parts: Vec::new() })
            }
            Node::Text(text) if !text.contains('\n') => element.text += &text,
            Node::Text(_) => {}
            Node::Close(name) => {
                let element = open.pop().unwrap_or_default();
                let Some(parent) = open.last_mut() else {
                    inline.text().push_str(&element.text);
                    break;
                };
                match name.as_str() {
                    "e" | "num" | "den" | "sup" | "sub" | "deg" | "fName" | "type" | "begChr"
                    | "endChr" | "sepChr" => parent.parts.push((name, element.text)),
                    _ if name.ends_with("Pr") => parent.parts.extend(element.parts),
                    // Settings that do not change a value are dropped with their `Pr`.
                    "degHide" | "grow" | "shp" | "argSz" | "alnScr" => {}
                    _ => match element.show(&name) {
                        Some(text) => parent.text += &text,
                        None => inline.add_unreadable(),
                    },
                }
            }
        }
    }
    Ok(())
}

impl Element {
    fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.parts.iter().filter(move |part| part.0 == name).map(|part| part.1.as_str())
    }

    fn part(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default().trim()
    }

    /// `None` for what a line cannot show, such as a matrix or a sum with limits.
    fn show(&self, name: &str) -> Option<String> {
        let term = |name| grouped(self.part(name));
        let moved = |position: Position, name| position.show(&with_brackets(self.part(name)));
        let setting = |name, usual| self.all(name).next().unwrap_or(usual);
        Some(match name {
            "t" | "r" | "ins" | "bookmarkStart" | "bookmarkEnd" | "proofErr" => self.text.clone(),
            "box" | "borderBox" => self.part("e").to_owned(),
            "f" if self.part("type") != "noBar" => {
                format!("{START}{}/{}{END}", term("num"), term("den"))
            }
            "d" => {
                let inside = self.all("e").collect::<Vec<_>>().join(setting("sepChr", "|"));
                format!("{}{inside}{}", setting("begChr", "("), setting("endChr", ")"))
            }
            "sSup" | "sSub" | "sSubSup" => {
                // A chemical's formula and `sin²` are not grouped as a product would be.
                let is_name = self.part("e").chars().all(char::is_alphanumeric);
                let base = if is_name { self.part("e").to_owned() } else { term("e") };
                base + &moved(Position::Lowered, "sub") + &moved(Position::Raised, "sup")
            }
            "rad" => {
                let sign = match self.part("deg") {
                    "" | "2" => '√',
                    "3" => '∛',
                    "4" => '∜',
                    _ => return None,
                };
                format!("{START}{sign}{}{END}", term("e"))
            }
            "func" => format!("{START}{} {}{END}", self.part("fName"), term("e")),
            _ => return None,
        })
    }
}

/// `text` as one term: a number, a letter, or something in brackets.
fn grouped(text: &str) -> String {
    let text = with_brackets(text);
    let inside = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let is_one = text.chars().count() == 1
        || text.chars().all(|c| c.is_ascii_digit() || c == '.')
        || inside.is_some_and(|inside| !inside.contains(['(', ')']));
    if is_one { text } else { format!("({text})") }
}

/// `text` with each marked part in brackets, unless signs or the ends of the text set it off.
pub(super) fn with_brackets(text: &str) -> String {
    let (mut shown, mut rest) = (String::new(), text);
    while let Some((before, (part, after))) =
        rest.split_once(START).and_then(|(before, rest)| Some((before, rest.split_once(END)?)))
    {
        shown += before;
        let is_sign = |c: char| "+-−±=≠≈<>≤≥,;\t\n".contains(c);
        let last = shown.trim_end_matches(' ').chars().next_back();
        let next = after.trim_start_matches(' ').chars().next();
        let ends_well = next.is_none_or(|c| is_sign(c) || c == ')');
        let is_mixed_number = last.is_some_and(|c| c.is_ascii_digit())
            && part.split('/').all(|number| number.parse::<u64>().is_ok());
        let is_factor = !part.contains('/') && last != Some('/') && last != Some('÷');
        let part = match (ends_well, is_mixed_number) {
            (true, true) => format!(" {part}"),
            (false, true) => {
                let whole = shown.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()).len();
                shown.insert(whole, '(');
                format!(" {part})")
            }
            (true, _) if is_factor || last.is_none_or(|c| is_sign(c) || c == '(') => {
                part.to_owned()
            }
            _ => format!("({part})"),
        };
        shown += &part;
        rest = after;
    }
    shown + rest
}
