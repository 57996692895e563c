//! One of Word's equations as a line of text with the same value.
//!
//! Brackets and fraction bars are elements there, and not text. Whether a fraction needs brackets
//! depends on what stands beside it, even outside the equation, so it is first only marked.

use super::inline::UNREADABLE;
use super::xml::{Node, Result, Xml};
use crate::text::{is_among, position::Position};

/// These enclose a fraction, a root or a function. Unicode keeps them for a program's own use.
const START: char = '\u{FDD0}';
const END: char = '\u{FDD1}';

/// The element `name`, which has just been opened, and may have a `value`.
pub(super) fn read(xml: &mut Xml<'_>, name: &str, value: &str) -> Result<String> {
    // Its arguments, such as `num` and `den`, and its settings, such as `begChr`.
    let mut parts = Vec::new();
    loop {
        match xml.next()? {
            Some(Node::Open(tag)) if matches!(tag.name(), "del" | "rPr" | "ctrlPr") => {
                xml.skip(&tag)?
            }
            Some(Node::Open(tag)) if tag.name().ends_with("Pr") => {}
            Some(Node::Open(tag)) => {
                parts.push((tag.name().to_owned(), read(xml, tag.name(), &tag.get("val"))?))
            }
            Some(Node::Text(text)) if name == "t" => parts.push((String::new(), text.into_owned())),
            Some(Node::Close(closed)) if !closed.ends_with("Pr") => break,
            None => break,
            _ => {}
        }
    }
    let all = |name: &'static str| parts.iter().filter(move |own| own.0 == name).map(|own| &*own.1);
    let part = |name, usual| all(name).next().unwrap_or(usual);
    let term = |name| grouped(part(name, "").trim());
    let moved = |position: Position, name| position.show(&with_brackets(part(name, "")));
    Ok(match name {
        "f" if part("type", "") != "noBar" => {
            format!("{START}{}/{}{END}", term("num"), term("den"))
        }
        "d" => {
            let inside = all("e").collect::<Vec<_>>().join(part("sepChr", "|"));
            [part("begChr", "("), &inside, part("endChr", ")")].concat()
        }
        "sSup" | "sSub" | "sSubSup" => {
            // A chemical's formula and `sin²` are not grouped as a product would be.
            let base =
                Some(part("e", "").to_owned()).filter(|own| own.chars().all(char::is_alphanumeric));
            base.unwrap_or_else(|| term("e"))
                + &moved(Position::Lowered, "sub")
                + &moved(Position::Raised, "sup")
        }
        "rad"
            if let Some(sign) =
                [("", '√'), ("2", '√'), ("3", '∛')].iter().find(|own| own.0 == part("deg", "")) =>
        {
            format!("{START}{}{}{END}", sign.1, term("e"))
        }
        "func" => format!("{START}{} {}{END}", part("fName", ""), term("e")),
        "box" | "borderBox" => part("e", "").to_owned(),
        _ if is_among("oMath e num den sup sub deg fName r t ins", name) => {
            parts.iter().filter(|own| own.0 != "argSz").map(|own| &*own.1).collect()
        }
        _ if parts.is_empty() => value.to_owned(),
        // A matrix, a sum with limits, an accent and the like.
        _ => UNREADABLE.to_string(),
    })
}

/// `text` as one term: a number, a letter, or something in brackets.
fn grouped(text: &str) -> String {
    let text = with_brackets(text);
    let inside = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let is_one = text.chars().count() == 1 || text.chars().all(|c| c.is_ascii_digit() || c == '.');
    if is_one || inside.is_some_and(|own| !own.contains('(')) { text } else { format!("({text})") }
}

/// `text` with each marked part in brackets, unless signs or the ends of the text set it off.
pub(super) fn with_brackets(text: &str) -> String {
    let (mut shown, mut rest) = (String::new(), text);
    let is_sign = |c: char| "+-−±=≠≈<>≤≥,;\t\n".contains(c);
    while let Some((before, marked)) = rest.split_once(START) {
        shown += before;
        let part;
        (part, rest) = marked.split_once(END).unwrap_or((marked, ""));
        let last = shown.trim_end_matches(' ').chars().next_back().unwrap_or('(');
        let next = rest.trim_start_matches(' ').chars().next().unwrap_or(')');
        let is_factor = !part.contains('/') && !"/÷".contains(last);
        let is_mixed =
            last.is_ascii_digit() && part.split('/').all(|own| own.parse::<u64>().is_ok());
        shown += &match (is_mixed, is_sign(next) || next == ')') {
            (true, true) => format!(" {part}"),
            (true, false) => UNREADABLE.to_string(),
            (false, true) if is_factor || is_sign(last) || last == '(' => part.to_owned(),
            (false, _) => format!("({part})"),
        };
    }
    shown + rest
}
