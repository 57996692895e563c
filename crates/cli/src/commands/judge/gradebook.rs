//! The table of a class, for people and for spreadsheets.

use std::io::{self, Write};

use memo_core::text::{count, grouped, printable};
use memo_judge::Verdict;

use super::Request;
use super::class::Row;
use crate::output::table::{self, Align};
use crate::output::{Output, style};
use crate::status::Status;

/// The figures of a row that are fair to show.
struct Figures {
    score: Option<u8>,
    worst: Option<u64>,
    mean: Option<f64>,
}

impl Figures {
    fn of(Row { summary, .. }: &Row<'_>, request: &Request<'_>) -> Self {
        // The boards before a failure are the easy ones, so their calls would flatter it.
        let finished = summary.score.is_some_and(|score| score > 0);
        Self {
            // One board gives no score.
            score: request.seed.and(summary.score),
            worst: finished.then_some(summary.max_calls),
            mean: if finished { summary.mean_calls } else { None },
        }
    }
}

fn cell<T>(figure: Option<T>, show: impl FnOnce(T) -> String) -> String {
    figure.map(show).unwrap_or_default()
}

pub(super) fn print_table(
    out: &mut Output,
    rows: &[Row<'_>],
    request: &Request<'_>,
) -> io::Result<()> {
    let cells = |row: &Row<'_>| {
        let Figures { score, worst, mean } = Figures::of(row, request);
        [
            printable(&row.file).into_owned(),
            cell(score, grouped),
            row.summary.verdict.clone(),
            cell(worst, grouped),
            cell(mean, |mean| grouped(format_args!("{mean:.2}"))),
            cell(row.seconds, |seconds| format!("{seconds:.2} s")),
            cell(row.megabytes, |megabytes| format!("{megabytes:.1} MB")),
        ]
    };
    let columns = [
        ("file", Align::Left),
        ("score", Align::Right),
        ("verdict", Align::Left),
        ("worst", Align::Right),
        ("mean", Align::Right),
        ("time", Align::Right),
        ("memory", Align::Right),
    ];
    table::print(out, columns, &rows.iter().map(cells).collect::<Vec<_>>())?;

    let passed = rows.iter().filter(|row| row.status() == Status::Yes).count();
    let share = format!("{} of {}", grouped(passed), count(rows.len(), "solution"));
    match request.seed {
        Some(seed) => {
            let boards = count(request.boards.count(), "board");
            writeln!(out, "\n{share} scored 100, on {boards} with --seed {seed}.")?;
        }
        None => writeln!(out, "\n{share} passed this one board, which gives no score.")?,
    }
    for row in rows.iter().filter(|row| row.status() == Status::No) {
        let title = format!("{}: {}", printable(&row.file), row.summary.verdict);
        let title = out.paint(style::STRONG, title);
        writeln!(out, "\n{title}")?;
        let lines =
            [cause(row), row.summary.replay_warning.as_deref(), row.summary.replay.as_deref()];
        lines.into_iter().flatten().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(())
}

/// One line on what went wrong.
fn cause<'a>(Row { summary, .. }: &'a Row<'_>) -> Option<&'a str> {
    let message = summary.message.as_deref()?;
    let is_error = |line: &&str| {
        let line = line.to_ascii_lowercase();
        ["error", "exception", "panicked", "what():", "assert"].iter().any(|it| line.contains(it))
    };
    let telling = if summary.games == 0 {
        summary.hint.as_deref().or_else(|| message.lines().find(is_error))
    } else if summary.verdict == Verdict::Crashed.to_string() {
        // Indented lines quote the source or the stack.
        summary
            .stderr
            .iter()
            .map(String::as_str)
            .filter(|it| !it.starts_with("   "))
            .rfind(is_error)
    } else {
        None
    };
    telling.or_else(|| message.lines().next()).map(str::trim)
}

pub(super) fn print_csv(
    out: &mut Output,
    rows: &[Row<'_>],
    request: &Request<'_>,
) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let headings =
        ["file", "score", "verdict", "max_calls", "mean_calls", "seconds", "megabytes", "replay"];
    csv.write_record(headings)?;
    for row in rows {
        let Figures { score, worst, mean } = Figures::of(row, request);
        // The guard would spoil a command, so one that needs it is left to the other formats.
        let replay = match &row.summary.replay {
            Some(replay) if row.status() == Status::No && as_text(replay) == *replay => replay,
            _ => "",
        };
        csv.write_record([
            &as_text(&printable(&row.file)),
            &cell(score, |score| score.to_string()),
            &row.summary.verdict,
            &cell(worst, |worst| worst.to_string()),
            &cell(mean, |mean| format!("{mean:.2}")),
            &cell(row.seconds, |seconds| format!("{seconds:.2}")),
            &cell(row.megabytes, |megabytes| format!("{megabytes:.1}")),
            replay,
        ])?;
    }
    out.write_all(&csv.into_inner().map_err(|error| error.into_error())?)
}

/// `cell`, with an apostrophe wherever a spreadsheet could start a formula: at the start, and
/// after whatever it may take for the end of a cell, such as a semicolon in much of Europe.
fn as_text(cell: &str) -> String {
    const SIGNS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];
    let is_passed_over = |c: char| c == '"' || (c.is_whitespace() && !SIGNS.contains(&c));
    let guard = |part: &str| {
        let could_run = part.trim_start_matches(is_passed_over).starts_with(SIGNS);
        format!("{}{part}", if could_run { "'" } else { "" })
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_cell_can_start_a_formula() {
        for sign in "=+-@＝＋－＠".chars() {
            assert_eq!(as_text(&format!("{sign}1")), format!("'{sign}1"));
        }
        for (cell, guarded) in [
            ("\t=1", "'\t'=1"),
            ("\r1", "'\r1"),
            ("b;=1+1;c", "b;'=1+1;c"),
            ("b;\" @a\n+1", "b;'\" @a\n'+1"),
            ("a-b=c; d", "a-b=c; d"),
            ("", ""),
        ] {
            assert_eq!(as_text(cell), guarded);
        }
    }
}
