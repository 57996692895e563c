//! What the judge's tests share.

use std::io::{self, Write};
use std::process::Command;
use std::{env, fs, thread};

use memo_judge::Language;
use serde_json::Value;

use crate::support::{Ran, Sandbox};

pub(super) const TWICE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYABCDEFGHIJKLMNOPQRSTUVWXY";
pub(super) const STAIRCASE: &str = "ABCADBECFDGEHFIGJHKILJMKNLOMPNQORPSQTRUSVTWUXVYWXY";

/// Right on two cards.
pub(super) const RIGHT: &str = "void play(void) { faceup(1); faceup(2); }";
pub(super) const SMALL: &str = "--seed 1 --size 2 --games 3";

pub(super) fn lines(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(super) fn column(ran: &Ran, field: &str) -> Value {
    lines(ran).iter().map(|line| line[field].clone()).collect()
}

/// A sandbox, if `tool` is installed. If not, the test is skipped and says so, or fails where
/// `MEMO_REQUIRE_TOOLS` is set.
pub(super) fn with_tool(tool: &str) -> Option<Sandbox> {
    if env::split_paths(&env::var_os("PATH").unwrap()).any(|folder| folder.join(tool).is_file()) {
        return Some(Sandbox::new());
    }
    assert!(env::var_os("MEMO_REQUIRE_TOOLS").is_none(), "{tool} is not installed");
    say_skipped(&format!("{tool} is not installed"));
    None
}

pub(super) fn say_skipped(why: &str) {
    // The print macros would be captured, and so never seen in a test that passes.
    let test = thread::current();
    let notice = format!("SKIPPED {}: {why}\n", test.name().unwrap());
    io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// A sandbox that holds `./player`, built from `fixtures/judge/player.c`.
pub(super) fn with_player() -> Option<Sandbox> {
    let sandbox = with_tool("gcc")?;
    sandbox.write("player.c", include_str!("../../fixtures/judge/player.c"));
    let mut gcc = Command::new("gcc");
    gcc.args(["-w", "player.c", "-o", "player"]).current_dir(sandbox.dir());
    assert!(gcc.status().unwrap().success());
    Some(sandbox)
}

/// `memo judge` with the usual compilers, and `tmp` in the sandbox for temporary files.
pub(super) fn command(sandbox: &Sandbox, args: &[&str]) -> Command {
    fs::create_dir_all(sandbox.path("tmp")).unwrap();
    let mut command = sandbox.command(&[&["judge"], args].concat());
    command.env("TMPDIR", sandbox.path("tmp"));
    for variable in Language::ALL.iter().flat_map(|language| language.variables()) {
        command.env_remove(variable);
    }
    command
}

/// Runs `memo judge` with the words of `line` as arguments, and a variable set.
pub(super) fn judge_with(sandbox: &Sandbox, (name, value): (&str, &str), line: &str) -> Ran {
    let mut command = command(sandbox, &line.split_whitespace().collect::<Vec<_>>());
    command.env(name, value);
    Ran::of(command, "")
}

/// Writes a file, and traces it on one board.
pub(super) fn judge_file(sandbox: &Sandbox, name: &str, text: impl AsRef<[u8]>) -> Ran {
    write_nested(sandbox, name, text);
    judge(sandbox, &["--board", TWICE, "--trace", name])
}

/// Writes a file, and any folders that it lies in.
pub(super) fn write_nested(sandbox: &Sandbox, name: &str, text: impl AsRef<[u8]>) {
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    sandbox.write(name, text);
}

/// Gives the last line of `text` to a shell.
pub(super) fn replay(sandbox: &Sandbox, text: &str) -> Ran {
    let script = format!("memo() {{ \"$MEMO\" \"$@\"; }}; {}", text.lines().last().unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-c", &script]).env("MEMO", env!("CARGO_BIN_EXE_memo")).current_dir(sandbox.dir());
    shell.env("NO_COLOR", "1");
    Ran::of(shell, "")
}

/// Runs `memo judge`, and checks that it leaves no temporary file.
pub(super) fn judge(sandbox: &Sandbox, args: &[&str]) -> Ran {
    let ran = Ran::of(command(sandbox, args), "");
    assert_eq!(files(sandbox, "tmp"), [""; 0]);
    ran
}

/// The same, with the words of `line` as arguments.
pub(super) fn judge_line(sandbox: &Sandbox, line: &str) -> Ran {
    judge(sandbox, &line.split_whitespace().collect::<Vec<_>>())
}

pub(super) fn files(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Checks the first line of a report, the exit status, and that it holds `words`.
#[track_caller]
pub(super) fn expect(ran: &Ran, verdict: &str, words: &str) {
    let (result, code) = match (verdict, ran.stdout.contains("\nThe board:\n")) {
        ("accepted", true) => ("This one board passed", 0),
        ("accepted", false) => ("Score 100 of 100", 0),
        ("too-many-calls", true) => ("At most 50 of 100", 1),
        ("too-many-calls", false) => ("Score 50 of 100", 1),
        _ => ("Score 0 of 100", 1),
    };
    let headline = format!("{result}: {verdict}\n");
    assert!(ran.stdout.starts_with(&headline), "not {verdict}:\n{}{}", ran.stdout, ran.stderr);
    assert!(ran.stdout.contains(words), "no {words:?} in:\n{}", ran.stdout);
    assert_eq!((ran.code, ran.stderr.as_str()), (code, ""));
}
