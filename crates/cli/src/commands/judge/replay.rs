//! The command that plays one board again.

use std::env;
use std::ffi::OsStr;

use memo_core::text::is_control;
use memo_judge::{Language, Layout, Solution};

use super::Args;

/// Without a board, it is the command that builds the solution again.
pub(super) fn command(args: &Args, solution: &Solution, board: Option<Layout>) -> String {
    let (language, solution): (_, Vec<&OsStr>) = match solution {
        Solution::Source(path) => (Language::of(path), vec![path.as_ref()]),
        _ => {
            (None, ["--".as_ref()].into_iter().chain(args.command.iter().map(|it| &**it)).collect())
        }
    };
    let setting = |name| Some(format!("{name}={}", quoted(&env::var_os(name)?)));
    let variables = language.map_or(&[][..], Language::variables);
    let mut words: Vec<_> = variables.iter().filter_map(setting).collect();
    words.push("memo judge".into());
    words.extend(board.map(|board| format!("--board {board} --trace")));
    words.extend(args.size.map(|size| format!("--size {size}")));
    words.extend(args.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64())));
    words.extend(args.memory_limit.map(|megabytes| format!("--memory-limit {megabytes}")));
    words.extend(solution.into_iter().map(quoted));
    words.join(" ")
}

/// `word` as a shell reads it back, in characters that are safe to print.
fn quoted(word: &OsStr) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:,@".contains(c);
    match word.to_str().filter(|text| !text.chars().any(is_control)) {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.to_owned(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => format!("$'{}'", word.as_encoded_bytes().iter().map(escaped).collect::<String>()),
    }
}

fn escaped(&byte: &u8) -> String {
    match byte {
        b'\n' => r"\n".to_owned(),
        b'\'' | b'\\' => format!(r"\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!(r"\{byte:03o}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_words_go_unquoted() {
        let quote = |word: &str| quoted(word.as_ref());
        assert_eq!(quote("./sol_2-é.c++"), "./sol_2-é.c++");
        assert_eq!(quote(""), "''");
        assert_eq!(quote("~/*.c"), "'~/*.c'");
        assert_eq!(quote("it's $HOME"), r"'it'\''s $HOME'");
        assert_eq!(quote("a\n\x1b1'\\"), r"$'a\n\0331\'\\'");
    }
}
