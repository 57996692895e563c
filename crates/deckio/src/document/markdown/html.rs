//! The tables and the text that a Markdown file writes in HTML.

use super::source::line_feeds;

/// `html` with its comments emptied of all but their line feeds, and how far down each long one is.
/// A short one is a mark for a program, such as `<!-- toc -->`.
pub(super) fn without_comments(html: &str) -> (String, Vec<u32>) {
    const FEWEST_LINES: usize = 3;
    let parts = html.split_inclusive("-->").map(|it| it.split_once("<!--").unwrap_or((it, "")));
    let (mut shown, mut long, mut lines_down) = (String::new(), Vec::new(), 0);
    for (before, comment) in parts {
        lines_down += line_feeds(before.as_bytes());
        if comment.lines().filter(|it| it.contains(char::is_alphabetic)).count() >= FEWEST_LINES {
            long.push(lines_down);
        }
        lines_down += line_feeds(comment.as_bytes());
        shown.push_str(before);
        shown.extend(comment.matches('\n'));
    }
    (shown, long)
}

pub(super) struct HtmlRow {
    /// How far below the start of the HTML it is.
    pub(super) lines_down: u32,
    pub(super) is_first: bool,
    pub(super) is_header: bool,
    /// They keep their inner markup, which comes off with that of any other cell.
    pub(super) cells: Vec<String>,
}

pub(super) fn rows(html: &str) -> impl Iterator<Item = HtmlRow> {
    after_each(html, "<tr").enumerate().map(|(index, (lines_down, row))| {
        let cells = split(row, "<t").skip(1).filter_map(|it| cell(it, ['d', 'h', 'D', 'H'], "</t"));
        let is_header = split(row, "<td").nth(1).is_none();
        let cells = cells.map(str::to_owned).collect();
        HtmlRow { lines_down, is_first: index == 0, is_header, cells }
    })
}

/// A cell of a definition list.
pub(super) struct Definition<'h> {
    pub(super) lines_down: u32,
    /// Whether it is a `<dt>` rather than a `<dd>`.
    pub(super) is_term: bool,
    pub(super) text: &'h str,
}

/// Each ends at the list's next tag, since its own end tag may be left out.
pub(super) fn definitions(html: &str) -> impl Iterator<Item = Definition<'_>> {
    after_each(html, "<d").filter_map(|(lines_down, part)| {
        let text = cell(part, ['t', 'd', 'T', 'D'], "</d")?;
        Some(Definition { lines_down, is_term: part.starts_with(['t', 'T']), text })
    })
}

/// The summary of each `<details>`, and as much of the text after it as is in `html`.
pub(super) fn folded(html: &str) -> impl Iterator<Item = (&str, &str)> {
    split(html, "<summary").skip(1).filter_map(|part| {
        let mut parts = split(part.split_once('>')?.1, "</summary>");
        Some((parts.next()?, split(parts.next()?, "</details").next()?))
    })
}

/// `html` up to the end of its last `</details>`, and the rest.
pub(super) fn split_after_folds(html: &str) -> (&str, &str) {
    let rest = split(html, "</details>").last().unwrap_or_default();
    html.split_at(html.len() - rest.len())
}

/// The lines that have no tag but a final `<br>`, and how far down each is. A tag on the line above
/// makes them HTML, but people mean them as text.
pub(super) fn bare_lines(html: &str) -> impl Iterator<Item = (u32, &str)> {
    let holders = ["<script", "<style", "<pre", "<t", "<dt", "<dd", "<summary", "<svg"];
    let is_text = holders.iter().all(|tag| split(html, tag).nth(1).is_none());
    let lines = html.lines().filter(move |_| is_text).map(|line| {
        let ends = ["<br>", "<br/>", "<br />"];
        ends.iter().find_map(|end| line.trim_end().strip_suffix(end)).unwrap_or(line)
    });
    (0..).zip(lines).filter(|(_, line)| !line.contains(['<', '"']))
}

pub(super) fn preformatted(html: &str) -> impl Iterator<Item = &str> {
    split(html, "<pre>").skip(1).filter_map(|part| split(part, "</pre").next())
}

/// The text up to `end`, if `part` starts by finishing a tag's name with one of `last_letters`.
fn cell<'h>(part: &'h str, last_letters: [char; 4], end: &'h str) -> Option<&'h str> {
    let inside = part.strip_prefix(last_letters).filter(|it| it.starts_with(['>', ' ']))?;
    split(inside.split_once('>')?.1, end).next()
}

/// How far down each `start` of a tag is, and what follows it up to the next.
fn after_each<'h>(html: &'h str, start: &'h str) -> impl Iterator<Item = (u32, &'h str)> {
    let mut lines_down = 0;
    let parts = split(html, start).map(move |part| {
        let here = lines_down;
        lines_down += line_feeds(part.as_bytes());
        (here, part)
    });
    parts.skip(1)
}

/// Splits at the start of a tag, in either case.
fn split<'h>(html: &'h str, start: &'h str) -> impl Iterator<Item = &'h str> {
    let is_start = move |&index: &usize| {
        html.get(index..index + start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
    };
    let ends = memchr::memchr_iter(b'<', html.as_bytes()).filter(is_start).chain([html.len()]);
    let mut from = 0;
    ends.map(move |end| &html[std::mem::replace(&mut from, end + start.len())..end])
}
