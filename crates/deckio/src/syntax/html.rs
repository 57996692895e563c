//! The text that an Anki field shows, when the field is HTML.

/// The tags that part the words on either side of them.
const BREAKS: &[&str] = &["br", "div", "p", "li", "tr", "td", "hr", "h1", "h2", "h3", "img"];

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
        let Some((tag, after)) = after.split_once('>') else {
            rest = &rest[before.len()..];
            break;
        };
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default();
        if BREAKS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            text.push(' ');
        }
        let is_code = !tag.starts_with('/') && matches!(name, "style" | "script");
        rest = if is_code { after.find("</").map_or("", |end| &after[end..]) } else { after };
    }
    text.push_str(rest);
    html_escape::decode_html_entities(&without_sounds(&text)).into_owned()
}

/// Anki writes a recording as `[sound:cat.mp3]`.
fn without_sounds(text: &str) -> String {
    let mut parts = text.split("[sound:");
    let first = parts.next();
    first
        .into_iter()
        .chain(parts.map(|part| part.split_once(']').map_or(part, |it| it.1)))
        .collect()
}
