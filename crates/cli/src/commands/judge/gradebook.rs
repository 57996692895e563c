//! The table of a class, for people and for spreadsheets.

use std::io::{self, Write};

use memo_core::text::{count, grouped, printable};
use memo_deckio::spreadsheet_cell;

use super::args::Request;
use super::row::Row;
use super::section::section;
use super::summary::Summary;
use crate::output::Output;
use crate::output::table::{self, Align};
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
            printable(row.student).into_owned(),
            cell(score, grouped),
            row.summary.verdict.clone(),
            cell(worst, grouped),
            cell(mean, |mean| grouped(format_args!("{mean:.2}"))),
            cell(row.seconds, |seconds| format!("{seconds:.2} s")),
            cell(row.megabytes, |megabytes| format!("{megabytes:.1} MB")),
            printable(&row.file).into_owned(),
        ]
    };
    let columns = [
        ("student", Align::Left),
        ("score", Align::Right),
        ("verdict", Align::Left),
        ("worst", Align::Right),
        ("mean", Align::Right),
        ("time", Align::Right),
        ("memory", Align::Right),
        ("file", Align::Left),
    ];
    table::print(out, columns, &rows.iter().map(cells).collect::<Vec<_>>())?;

    let passed = rows.iter().filter(|row| row.status() == Status::Yes).count();
    let share = format!("{} of {}", grouped(passed), grouped(rows.len()));
    match request.seed {
        Some(seed) => {
            let boards = count(request.boards.count(), "board");
            writeln!(out, "\n{share} scored 100, on {boards} with --seed {seed}.")?;
        }
        None => writeln!(out, "\n{share} passed this one board, which gives no score.")?,
    }
    for row in rows.iter().filter(|row| row.status() == Status::No) {
        let Summary { verdict, cause, replay_warning, replay, .. } = &row.summary;
        let title = format!("{}: {verdict}", printable(row.student));
        section(out, &title, [cause, replay_warning, replay].into_iter().flatten())?;
    }
    Ok(())
}

pub(super) fn print_csv(
    out: &mut Output,
    rows: &[Row<'_>],
    request: &Request<'_>,
) -> io::Result<()> {
    // New columns go last, for programs that count them.
    writeln!(out, "file,score,verdict,max_calls,mean_calls,seconds,megabytes,replay,student")?;
    for row in rows {
        let Figures { score, worst, mean } = Figures::of(row, request);
        let replay = row.summary.replay.as_deref().filter(|_| row.status() == Status::No);
        let cells = [
            spreadsheet_cell(&printable(&row.file)).into_owned(),
            cell(score, |score| score.to_string()),
            row.summary.verdict.clone(),
            cell(worst, |worst| worst.to_string()),
            cell(mean, |mean| format!("{mean:.2}")),
            cell(row.seconds, |seconds| format!("{seconds:.2}")),
            cell(row.megabytes, |megabytes| format!("{megabytes:.1}")),
            cell(replay, command_cell),
            spreadsheet_cell(&printable(row.student)).into_owned(),
        ];
        writeln!(out, "{}", cells.join(","))?;
    }
    Ok(())
}

/// The guard would spoil a command, so one that needs more than quotes is left to other formats.
fn command_cell(command: &str) -> String {
    let cell = spreadsheet_cell(command);
    let is_intact = cell.replace('"', "") == command.replace('"', "");
    if is_intact { cell.into_owned() } else { String::new() }
}
