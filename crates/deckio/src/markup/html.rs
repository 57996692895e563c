//! The text that some HTML shows.

use crate::text::position::Position;

/// The tags that part the words on either side of them.
const BREAKS: &[&str] = &["br", "div", "p", "li", "tr", "hr", "h1", "h2", "h3", "img"];
/// The tags that hold nothing which a card should show. `rt` and `rp` give a word's reading.
const HIDDEN: &[&str] = &["style", "script", "rt", "rp"];

/// Whether `text` uses HTML, and does not only speak of it: it has a closed element, such as
/// `<b>x</b>`, or a picture.
pub(crate) fn has_element(text: &str) -> bool {
    let Some((before, after)) = text.split_once("</") else { return text.contains("<img src") };
    let name = after.split_once('>').map_or("", |(name, _)| name);
    let is_opened = |end| before.contains(&format!("<{name}{end}"));
    !name.is_empty() && (is_opened('>') || is_opened(' ')) && !to_text(text).trim().is_empty()
        || text.contains("<img src")
}

pub(crate) fn to_text(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some((before, after)) = rest.split_once('<') {
        text.push_str(before);
        if !after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!') {
            text.push('<');
            rest = after;
            continue;
        }
        let end = if after.starts_with("!--") { "-->" } else { ">" };
        let Some((tag, after)) = after.split_once(end) else {
            rest = &rest[before.len()..];
            break;
        };
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default();
        let is = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        // Anki shows a card's front again above this rule.
        if is(&["hr"]) && tag.replace(['"', '\''], "").contains("id=answer") {
            text.clear();
        } else if is(&["td", "th", "dd"]) && !tag.starts_with('/') && text.len() > 1 {
            text.push('\t');
        } else if is(BREAKS) {
            text.push(' ');
        }
        let (inside, after_inside) = after.split_at(after.find('<').unwrap_or(after.len()));
        rest = match name {
            _ if tag.starts_with('/') => after,
            _ if is(HIDDEN) => after.find("</").map_or("", |end| &after[end..]),
            "sup" | "sub" => {
                let position = if name == "sup" { Position::Raised } else { Position::Lowered };
                text += &position.show(&html_escape::decode_html_entities(inside));
                after_inside
            }
            _ => after,
        };
    }
    text.push_str(rest);
    html_escape::decode_html_entities(&text).into_owned()
}
