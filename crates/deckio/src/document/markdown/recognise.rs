//! Telling Markdown from other text, by its contents.

/// How much of the text is searched for signs.
const SAMPLE_BYTES: usize = 256 << 10;

const ANKI_HEADERS: [&str; 4] = ["#separator:", "#html:", "#columns:", "#notetype"];

/// Whether `text` has a table, or else headings and lists, and is not mostly something else.
pub(crate) fn is_markdown(text: &str) -> bool {
    if ANKI_HEADERS.iter().any(|it| text.starts_with(it)) {
        return false;
    }
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let line_end = if sample.contains('\n') { '\n' } else { '\r' };
    let (mut headings, mut items, mut records) = (0, 0, 0);
    let mut above = "";
    for line in sample.split(line_end).map(str::trim) {
        if is_rule_under(line, above) {
            return true;
        }
        if is_heading(line) {
            headings += 1;
        } else if is_item(line) {
            items += 1;
        } else if is_record(line) {
            records += 1;
        }
        above = line;
    }
    headings > 0 && items > 1 && items > records
}

fn is_rule_under(line: &str, above: &str) -> bool {
    let is_dashes = |cell: &str| {
        let dashes = cell.trim().trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    line.contains('|')
        && above.contains('|')
        && cells(line).all(is_dashes)
        && cells(line).count() == cells(&above.replace("\\|", "_")).count()
        // `-|-` alone could be a pair of minus signs.
        && (line.contains("--") || line.contains(':') || line.starts_with('|'))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).split('|')
}

fn is_heading(line: &str) -> bool {
    let title = line.trim_start_matches('#');
    (1..=6).contains(&(line.len() - title.len())) && follows_a_mark(title) && !is_record(title)
}

fn is_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match line.len() - after_number.len() {
        0 => line.strip_prefix(['-', '*', '+']),
        1..=9 => after_number.strip_prefix(['.', ')']),
        _ => None,
    };
    rest.is_some_and(follows_a_mark)
}

/// In `# = hash` and `* = star`, the mark is a card.
fn follows_a_mark(rest: &str) -> bool {
    rest.starts_with(' ') && ![" = ", " - ", " : "].iter().any(|sign| rest.starts_with(sign))
}

/// Whether `line` looks like a row of CSV or of tab-separated text. Prose has a space after a comma.
fn is_record(line: &str) -> bool {
    line.contains('\t')
        || line.as_bytes().windows(2).any(|pair| matches!(pair[0], b',' | b';') && pair[1] != b' ')
}
