//! The command that plays one board again.

use std::env;
use std::ffi::OsStr;

use memo_core::text::shell_word;
use memo_judge::{Language, Layout, Solution};

use super::args::Args;

/// Without a board, it is the command that builds the solution again.
pub(super) fn command(args: &Args, solution: &Solution, board: Option<Layout>) -> String {
    let (language, solution): (_, Vec<&OsStr>) = match solution {
        Solution::Source(path) => (Language::of(path), vec![path.as_ref()]),
        _ => {
            (None, ["--".as_ref()].into_iter().chain(args.command.iter().map(|it| &**it)).collect())
        }
    };
    let setting = |name| Some(format!("{name}={}", shell_word(env::var_os(name)?)));
    let variables = language.map_or(&[][..], Language::variables);
    let mut words: Vec<_> = variables.iter().filter_map(setting).collect();
    words.push("memo judge".into());
    words.extend(board.map(|board| format!("--board {board} --trace")));
    words.extend(args.size.map(|size| format!("--size {size}")));
    words.extend(args.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64())));
    words.extend(args.memory_limit.map(|megabytes| format!("--memory-limit {megabytes}")));
    words.extend(solution.into_iter().map(shell_word));
    words.join(" ")
}
