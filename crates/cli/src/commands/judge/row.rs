//! One line of a class, in every format.

use std::path::{Path, PathBuf};

use memo_judge::{Error, Judged, Solution};
use serde::Serialize;

use super::args::Request;
use super::paths::some_of;
use super::replay;
use super::summary::Summary;
use crate::status::Status;

#[derive(Serialize)]
pub(super) struct Row<'a> {
    pub(super) student: &'a str,
    pub(super) file: String,
    #[serde(flatten)]
    pub(super) summary: Summary<'a>,
    pub(super) seconds: Option<f64>,
    pub(super) megabytes: Option<f64>,
}

impl<'a> Row<'a> {
    pub(super) fn of(
        student: &'a str,
        file: &Path,
        result: &'a Result<Judged, Error>,
        request: &Request<'_>,
    ) -> Self {
        let solution = Solution::Source(file.to_owned());
        let (summary, usage) = match result {
            Ok(Judged { report, usage, .. }) => {
                let mut summary = Summary::of(report, &solution, request);
                // With no board to play, the replay shows what the compiler said.
                summary
                    .replay
                    .get_or_insert_with(|| replay::command(request.args, &solution, None));
                (summary, *usage)
            }
            Err(error) => (Summary::not_judged(error, request), None),
        };
        Self {
            student,
            file: file.to_string_lossy().into_owned(),
            summary,
            seconds: usage.map(|usage| usage.time.as_millis() as f64 / 1000.0),
            megabytes: usage.map(|usage| (usage.bytes as f64 / 104_857.6).round() / 10.0),
        }
    }

    /// Its file is the first that was found, so that even the CSV shows what that was.
    pub(super) fn no_solution(
        student: &'a str,
        place: &Path,
        found: &[PathBuf],
        request: &Request<'_>,
    ) -> Self {
        let names = found.iter().map(|path| path.file_name().map_or(&**path, Path::new));
        let message = match found {
            [] => "Nothing was handed in.".to_owned(),
            _ => format!("There is no solution, only {}.", some_of(names)),
        };
        Self {
            student,
            file: found.first().map_or(place, PathBuf::as_path).to_string_lossy().into_owned(),
            summary: Summary::no_solution(message, request),
            seconds: None,
            megabytes: None,
        }
    }

    pub(super) fn status(&self) -> Status {
        self.summary.score.map_or(Status::Trouble, |score| Status::yes_if(score == 100))
    }
}
