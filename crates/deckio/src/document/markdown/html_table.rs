//! The rows of a table that a Markdown file writes in HTML.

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
    html.split("<tr").enumerate().filter_map(move |(index, row)| {
        let here = lines_down;
        lines_down += row.matches('\n').count() as u32;
        let cell = |part: &str| {
            let inside = part.strip_prefix(['d', 'h']).filter(|it| it.starts_with(['>', ' ']))?;
            Some(inside.split_once('>')?.1.split("</t").next()?.to_owned())
        };
        let cells = row.split("<t").skip(1).filter_map(cell).collect();
        let is_header = !row.contains("<td");
        (index > 0).then_some(HtmlRow { lines_down: here, is_first: index == 1, is_header, cells })
    })
}
