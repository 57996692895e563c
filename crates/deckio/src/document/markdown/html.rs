//! The tables and the text that a Markdown file writes in HTML.

/// `html` with its comments emptied of all but their line feeds, and how far down each long one is.
/// A short one is a mark for a program, such as `<!-- toc -->`.
pub(super) fn without_comments(html: &str) -> (String, Vec<u32>) {
    const FEWEST_LINES: usize = 3;
    let parts = html.split_inclusive("-->").map(|it| it.split_once("<!--").unwrap_or((it, "")));
    let (mut shown, mut long, mut lines_down) = (String::new(), Vec::new(), 0);
    for (before, comment) in parts {
        lines_down += before.matches('\n').count() as u32;
        if comment.lines().filter(|it| it.contains(char::is_alphabetic)).count() >= FEWEST_LINES {
            long.push(lines_down);
        }
        lines_down += comment.matches('\n').count() as u32;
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
    let mut lines_down = 0;
    split(html, "<tr").enumerate().filter_map(move |(index, row)| {
        let here = lines_down;
        lines_down += row.matches('\n').count() as u32;
        let cell = |part: &str| {
            let inside = part.strip_prefix(['d', 'h', 'D', 'H']);
            let inside = inside.filter(|it| it.starts_with(['>', ' ']))?;
            Some(split(inside.split_once('>')?.1, "</t").next()?.to_owned())
        };
        let cells = split(row, "<t").skip(1).filter_map(cell).collect();
        let is_header = split(row, "<td").nth(1).is_none();
        (index > 0).then_some(HtmlRow { lines_down: here, is_first: index == 1, is_header, cells })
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
    let mut lines_down = 0;
    split(html, "<d").enumerate().filter_map(move |(index, part)| {
        let here = lines_down;
        lines_down += part.matches('\n').count() as u32;
        let inside = part.strip_prefix(['t', 'd', 'T', 'D']);
        let inside = inside.filter(|it| index > 0 && it.starts_with(['>', ' ']))?;
        let text = split(inside.split_once('>')?.1, "</d").next()?;
        Some(Definition { lines_down: here, is_term: part.starts_with(['t', 'T']), text })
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

/// Splits at the start of a tag, in either case.
fn split<'h>(html: &'h str, start: &'h str) -> impl Iterator<Item = &'h str> {
    let is_start = move |&index: &usize| {
        html.get(index..index + start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
    };
    let ends = memchr::memchr_iter(b'<', html.as_bytes()).filter(is_start).chain([html.len()]);
    let mut from = 0;
    ends.map(move |end| &html[std::mem::replace(&mut from, end + start.len())..end])
}
