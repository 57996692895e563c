//! The text that some HTML shows.

use html_escape::decode_html_entities;

use crate::text::{is_among, position::Position};

/// Whether `text` uses HTML, and does not only speak of it: it has a closed element, such as
/// `<b>x</b>`, or a picture.
pub(crate) fn has_element(text: &str) -> bool {
    let is_closed = |(before, after): (&str, &str)| {
        let name = after.split_once('>').map_or("/", |(name, _)| name);
        let is_opened = |end| before.contains(&format!("<{name}{end}"));
        (is_opened('>') || is_opened(' ')) && !to_text(text).trim().is_empty()
    };
    text.contains('<')
        && (text.contains("<img src") || text.split_once("</").is_some_and(is_closed))
}

pub(crate) fn to_text(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some((before, after)) = rest.split_once('<') {
        if !after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!') {
            text.extend([before, "<"]);
            rest = after;
            continue;
        }
        let end = if after.starts_with("!--") { "-->" } else { ">" };
        let Some((tag, after)) = after.split_once(end) else { break };
        text.push_str(before);
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default();
        match name {
            // Anki shows a card's front again above this rule.
            "hr" if tag.replace(['"', '\''], "").contains("id=answer") => text.clear(),
            "td" | "th" | "dd" if !tag.starts_with('/') && text.len() > 1 => text.push('\t'),
            _ if is_among("br div p li tr hr h1 h2 h3 img", name) => text.push(' '),
            _ => {}
        }
        let (inside, later) = after.split_at(after.find('<').unwrap_or(after.len()));
        rest = match name {
            _ if tag.starts_with('/') => after,
            // The last two give a word's reading.
            "style" | "script" | "rt" | "rp" => after.find("</").map_or("", |end| &after[end..]),
            _ => {
                text += &Position::named(name).show(&inside.replace("&minus;", "−"));
                later
            }
        };
    }
    decode_html_entities(&(text + rest)).into_owned()
}
