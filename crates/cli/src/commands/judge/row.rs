//! One line of a class, in every format.

use std::path::Path;

use memo_judge::{Error, Judged, Solution};
use serde::Serialize;

use super::{Request, Summary, replay};
use crate::status::Status;

#[derive(Serialize)]
pub(super) struct Row<'a> {
    pub(super) file: String,
    #[serde(flatten)]
    pub(super) summary: Summary<'a>,
    pub(super) seconds: Option<f64>,
    pub(super) megabytes: Option<f64>,
}

impl<'a> Row<'a> {
    pub(super) fn of(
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
            file: file.to_string_lossy().into_owned(),
            summary,
            seconds: usage.map(|usage| usage.time.as_millis() as f64 / 1000.0),
            megabytes: usage.map(|usage| (usage.bytes as f64 / 104_857.6).round() / 10.0),
        }
    }

    pub(super) fn status(&self) -> Status {
        self.summary.score.map_or(Status::Trouble, |score| Status::yes_if(score == 100))
    }
}
