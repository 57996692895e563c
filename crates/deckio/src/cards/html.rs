//! The text that some HTML shows.

/// The tags that part the words on either side of them.
const BREAKS: &[&str] = &["br", "div", "p", "li", "tr", "td", "hr", "h1", "h2", "h3", "img"];
/// The tags that hold nothing which a card should show. `rt` and `rp` give a word's reading.
const HIDDEN: &[&str] = &["style", "script", "rt", "rp"];

/// Whether `text` uses HTML, and does not only speak of it: it closes a tag, breaks a line, shows a
/// picture, or has an entity among other text.
pub(super) fn is_markup(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let has_tag = ["</", "/>", "<br", "<img "].iter().any(|it| lower.contains(it));
    let shown = || to_text(text);
    let has_entity = || {
        (text.contains(';') || text.contains("&#"))
            && text.contains('&')
            && shown().chars().count() > 1
            && shown() != text
    };
    has_tag && (lower.contains("<img ") || !shown().trim().is_empty())
        || !text.contains('<') && has_entity()
}

pub(super) fn to_text(html: &str) -> String {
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
        let is = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        // Anki shows a card's front again above this rule.
        if is(&["hr"]) && tag.replace(['"', '\''], "").contains("id=answer") {
            text.clear();
        } else if is(BREAKS) {
            text.push(' ');
        }
        let (inside, after_inside) = after.split_at(after.find('<').unwrap_or(after.len()));
        rest = match name {
            _ if tag.starts_with('/') => after,
            _ if is(HIDDEN) => after.find("</").map_or("", |end| &after[end..]),
            "sup" | "sub" => {
                text.push_str(&shifted(inside, name == "sup"));
                after_inside
            }
            _ => after,
        };
    }
    text.push_str(rest);
    html_escape::decode_html_entities(&with_semicolons(&text)).into_owned()
}

/// HTML lets a number do without its semicolon, so lists with commas write `&#44`.
fn with_semicolons(text: &str) -> String {
    let mut parts = text.split("&#");
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &part[..part.len() - rest.len()];
        let end = if digits.is_empty() || rest.starts_with(';') { "" } else { ";" };
        whole.extend(["&#", digits, end, rest]);
    }
    whole
}

/// `text` raised or lowered. Without that, 10² would read as 102.
fn shifted(text: &str, is_raised: bool) -> String {
    const PLAIN: &str = "0123456789+-−=()n";
    let forms = if is_raised {
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"
    } else {
        "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ"
    };
    let form = |c| PLAIN.chars().zip(forms.chars()).find(|it| it.0 == c).map(|it| it.1);
    // `1<sup>st</sup>` reads well as it is.
    let is_suffix = text.len() > 1 && text.chars().all(char::is_alphabetic) || text == "e";
    let mark = match (is_suffix, is_raised) {
        (true, _) => "",
        (_, true) => "^",
        (_, false) => "_",
    };
    text.chars().map(form).collect::<Option<String>>().unwrap_or_else(|| format!("{mark}{text}"))
}
