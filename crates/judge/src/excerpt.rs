//! Other programs' output, cut to size and made safe to show.

use memo_core::text::{count, printable};

const WIDEST: usize = 300;

/// One line of at most `most` characters, with `…` for any more.
pub(crate) fn line(text: &str, most: usize) -> String {
    let text = text.replace('\t', "    ");
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(&text).into_owned(),
    }
}

/// Each line of `text`, but for blank ones at the end.
pub(crate) fn lines(text: &str) -> Vec<String> {
    text.trim_end().lines().map(|text| line(text.trim_end(), WIDEST)).collect()
}

/// Those of `lines` that report an error. Indented ones only quote the source or the stack.
pub(crate) fn errors(lines: &[String]) -> impl DoubleEndedIterator<Item = &String> {
    const SIGNS: [&str; 5] = ["error", "exception", "panicked", "what():", "assert"];
    lines.iter().filter(|line| {
        let line = line.to_ascii_lowercase();
        !line.starts_with("   ") && SIGNS.iter().any(|sign| line.contains(sign))
    })
}

/// The few lines of a program's output that say most about how it ended. They are the last,
/// unless a long crash report is there, which gives its cause first. `file` names the source.
pub(crate) fn telling_lines(text: &str, file: Option<&str>) -> Vec<String> {
    const SHOWN: usize = 10;
    const REPORT_STARTS: [&str; 6] = [
        "Sanitizer: ",
        ": runtime error: ",
        "Exception in thread ",
        " panicked at ",
        "Runtime error ",
        "An unhandled exception occurred",
    ];
    let all: Vec<&str> = text.trim_end().lines().collect();
    let last = all.len().saturating_sub(SHOWN);
    let start = all[..last].iter().position(|it| REPORT_STARTS.iter().any(|at| it.contains(at)));
    let Some(start) = start else { return lines(&all[last..].join("\n")) };

    // The stack's first frames may be a library's, and a later line may sum it all up.
    let (opening, rest) = all[start..].split_at(SHOWN - 3);
    let is_users = |line: &&&str| file.is_some_and(|file| line.contains(file));
    let is_summary =
        |line: &&&str| line.starts_with("SUMMARY: ") || line.starts_with("Caused by: ");
    let mut shown = opening.to_vec();
    if !opening.iter().any(|line| is_users(&line)) {
        shown.extend(rest.iter().filter(|line| !is_summary(line)).find(is_users));
    }
    shown.extend(rest.iter().rfind(is_summary));
    let more = format!("… and {}", count(all.len() - start - shown.len(), "more line"));
    shown.push(&more);
    lines(&shown.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_between_characters_and_cannot_drive_a_terminal() {
        assert_eq!(line("é\x1b[2Jéé", 6), "é\\u{1b}[2Jé…");
        assert_eq!(lines("a\tb\r\n\nc\rd\n\n"), ["a    b", "", "c\\rd"]);
    }

    fn numbered(from: usize, to: usize) -> String {
        (from..=to).map(|number| format!("{number}\n")).collect()
    }

    #[test]
    fn without_a_crash_report_the_last_lines_tell_most() {
        assert_eq!(telling_lines(&numbered(1, 5000), None), lines(&numbered(4991, 5000)));
    }

    #[test]
    fn a_crash_report_gives_its_start_the_users_line_and_its_summary() {
        let [debugging, frames, legend] = [numbered(1, 30), numbered(31, 50), numbered(51, 70)];
        let text = format!("{debugging}A Sanitizer: bad\n{frames}in a.c:7\nSUMMARY: so\n{legend}");
        assert_eq!(
            telling_lines(&text, Some("a.c")).join("|"),
            "A Sanitizer: bad|31|32|33|34|35|36|in a.c:7|SUMMARY: so|… and 34 more lines"
        );
    }
}
