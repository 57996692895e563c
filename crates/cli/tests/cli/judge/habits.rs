//! Solutions as people really write and save them, and compilers as they really set them up.

use std::fs;

use super::languages::{C, PASCAL, PYTHON};
use super::support::{TWICE, command, expect, files, judge, with_tool};
use crate::support::{Ran, Sandbox};

fn judge_file(sandbox: &Sandbox, name: &str, text: impl AsRef<[u8]>) -> Ran {
    sandbox.write(name, text);
    judge(sandbox, &["--board", TWICE, "--trace", name])
}

fn from_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

#[test]
fn cpp_with_every_habit_at_once() {
    let Some(sandbox) = with_tool("g++") else { return };
    sandbox.write("grader.h", "#error stale").write("memory.h", "#error stale");
    sandbox.write("own header.h", "const int CARDS = 50;");
    let text = from_windows(include_str!("../../fixtures/judge/unruly.cpp"));
    let ran = judge_file(&sandbox, "./-my \"best\" one.CPP", text);
    expect(&ran, "accepted", "  50\n  50\n");
    let expected = ["-my \"best\" one.CPP", "grader.h", "memory.h", "own header.h", "tmp"];
    assert_eq!(files(&sandbox, "."), expected);
}

#[test]
fn c_with_any_header_or_none() {
    let Some(sandbox) = with_tool("gcc") else { return };
    for start in [
        "int read, write, open, close, dup, dup2, exit, index, y1; main() {}",
        "#include \"memory.h\"\nint index; char faceup(int);",
        "#include <memory.h>\n#include <math.h>\nint y1; void *(*clear)(void *, int, size_t) = memset;",
    ] {
        let text = C.filled(&sandbox, C.take_pairs).replace("#include \"grader.h\"", start);
        expect(&judge_file(&sandbox, "a.c", text), "accepted", "");
    }
}

#[test]
fn c_errors_name_the_file_and_line_and_say_what_is_missing() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let rejected =
        |text, words| expect(&judge_file(&sandbox, "é b.c", text), "compile-error", words);
    rejected("\nvoid play(void) { oops; }", "é b.c:2:");
    rejected("int main(void) { int display; }", "Hint: define `void play()`");
    rejected("char faceup(int c) { return 0; } void play(void) {}", "take your own out");
}

#[test]
fn endless_recursion_runs_out_of_memory() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", "void play(void) { volatile char a[999]; a[0] = 1; play(); a[1] = 1; }");
    expect(&judge(&sandbox, &["a.c", "--memory-limit", "32"]), "memory-limit", "");
}

#[test]
fn cc_may_be_several_words_or_one_with_spaces() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", "void play(void) { faceup(CARD); }").write("b.c", "void play(void) {}");
    std::os::unix::fs::symlink("/usr/bin/env", sandbox.path("env")).unwrap();
    let with = |compiler: &str, file| {
        let mut command = command(&sandbox, &["--board", TWICE, file]);
        command.env("CC", compiler);
        Ran::of(command, "")
    };
    expect(&with("./env gcc '-DCARD=(70 + 7)'", "a.c"), "out-of-range", "no card 77");
    with("./env no-such-cc", "a.c").is_trouble("install a C compiler");
    fs::create_dir(sandbox.path("my tools")).unwrap();
    std::os::unix::fs::symlink("/bin/false", sandbox.path("my tools/false")).unwrap();
    expect(&with("my tools/false", "b.c"), "compile-error", "compiler ended with exit status 1");
}

#[test]
fn a_missing_compiler_is_trouble_and_says_what_to_install() {
    let sandbox = Sandbox::new();
    for (file, words) in
        [("a.c", "gcc"), ("a.cc", "g++"), ("a.pas", "fp-compiler"), ("a.py", "install Python 3")]
    {
        sandbox.write(file, "");
        let mut command = command(&sandbox, &[file]);
        command.env("PATH", sandbox.dir());
        Ran::of(command, "").is_trouble(words);
    }
}

#[test]
fn pascal_whatever_the_file_and_unit_are_called() {
    let Some(sandbox) = with_tool("fpc") else { return };
    sandbox.write("graderlib.pas", "stale").write("memory.pas", "stale");
    sandbox.write("own.pas", "unit own; interface const word = 'debug'; implementation end.");
    let text = PASCAL.filled(&sandbox, &format!("readln; writeln(word); {}", PASCAL.take_pairs));
    let text =
        text.replace("unit memory", "unit Mine").replace("uses graderlib", "uses graderlib, own");
    expect(&judge_file(&sandbox, "try 2.PAS", from_windows(&text)), "accepted", "  debug\n");
    assert_eq!(
        files(&sandbox, "."),
        ["graderlib.pas", "memory.pas", "own.pas", "tmp", "try 2.PAS"]
    );
    expect(&judge_file(&sandbox, "p.pp", "program p; begin end."), "compile-error", "is a unit");
}

#[test]
fn python_with_every_habit_at_once() {
    let Some(sandbox) = with_tool("python3") else { return };
    sandbox.write("grader.py", "stale!").write("own.py", "WORD = 'debug'");
    let text = "\
import sys, grader, own
def deep(depth): return depth and deep(depth - 1)
def play():
    assert sys.stdin.read() == '' and deep(10000) == 0
    print(own.WORD)
    letter = {card: faceup(card) for card in range(1, 51)}
    for card in sorted(letter, key=letter.get): grader.faceup(card)
play()
if __name__ == '__main__':
    raise Exception
";
    expect(&judge_file(&sandbox, "random.py", from_windows(text)), "accepted", "  debug\n");
    assert_eq!(files(&sandbox, "."), ["grader.py", "own.py", "random.py", "tmp"]);
    let leaves = PYTHON.filled(&sandbox, &format!("{} exit(0)", PYTHON.take_pairs));
    expect(&judge_file(&sandbox, "a.py", leaves), "accepted", "");
}

#[test]
fn python_mistakes_are_explained() {
    let Some(sandbox) = with_tool("python3") else { return };
    let judged = |text| judge_file(&sandbox, "a.py", text);
    expect(&judged("def solve(): pass"), "compile-error", "a.py has no `def play():`");
    expect(&judged("def play():\n  faceup(3 / 2)"), "crashed", "a whole number, not 1.5");
    expect(&judged("def play():\n  faceup(10 ** 30)"), "out-of-range", "no card 1000000000000");
}
