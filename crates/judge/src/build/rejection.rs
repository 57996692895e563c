//! Why a build gave no program.

use memo_core::text::count;

use super::USE_THE_PROTOCOL;
use crate::source::SourceFile;
use crate::{CompileError, Error};

const MESSAGE_LINES: usize = 40;

pub(crate) enum BuildError {
    /// It is the solution's fault.
    Rejected(Rejection),
    Trouble(Error),
}

impl BuildError {
    /// The same, after `edit` if it is a rejection.
    pub(crate) fn edited(mut self, edit: impl FnOnce(&mut Rejection)) -> Self {
        if let Self::Rejected(rejection) = &mut self {
            edit(rejection);
        }
        self
    }
}

impl From<Error> for BuildError {
    fn from(error: Error) -> Self {
        Self::Trouble(error)
    }
}

/// What a compiler said against a solution.
pub(crate) struct Rejection {
    pub(crate) lines: Vec<String>,
    /// From the language, where it can tell more than the source does.
    pub(crate) advice: Option<&'static str>,
    /// Whether it was stopped at a limit or crashed, so that another try would be no use.
    pub(super) broke_down: bool,
}

impl Rejection {
    pub(crate) fn saying(line: String) -> Self {
        Self { lines: vec![line], advice: None, broke_down: false }
    }

    pub(crate) fn says(&self, words: &str) -> bool {
        self.lines.iter().any(|line| line.contains(words))
    }

    /// Takes `added`, which the judge put into the copy, out of the lines that quote it.
    pub(crate) fn hide(&mut self, added: &str) {
        let mut was_there = false;
        for line in &mut self.lines {
            // The line below a quotation points into it.
            let extra = if was_there { " ".repeat(added.len()) } else { added.to_owned() };
            was_there = line.contains(added);
            *line = line.replacen(&extra, "", 1);
        }
    }

    pub(super) fn explained(self, source: &SourceFile) -> CompileError {
        let tokens = source.tokens();
        let advice = if source.speaks_protocol() {
            Some(USE_THE_PROTOCOL)
        } else if !tokens.defines("play") {
            Some(source.language.definition().how_to_define_play)
        } else if tokens.defines("faceup") && self.says("faceup") {
            Some("the judge supplies faceup, so take your own out")
        } else {
            self.advice
        };
        let mut lines = self.lines;
        if lines.len() > MESSAGE_LINES {
            let rest = count(lines.len() - MESSAGE_LINES, "more line");
            lines.truncate(MESSAGE_LINES);
            lines.push(format!("… and {rest}"));
        }
        CompileError { lines, advice }
    }
}
