//! Solutions as people really write and save them, and compilers as they really set them up.

use std::fs;

use super::languages::{C, JAVA, PASCAL, PYTHON, RUST};
use super::support::{
    TWICE, command, expect, files, judge, judge_file, judge_line, judge_with, with_tool,
};
use crate::support::{Ran, Sandbox};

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
    expect(&ran, "accepted", "faceup(49) shows X\n       | 49\n       | 49\n   50  faceup(50)");
    let expected = ["-my \"best\" one.CPP", "grader.h", "memory.h", "own header.h", "tmp"];
    assert_eq!(files(&sandbox, "."), expected);
}

#[test]
fn c_with_any_header_or_none() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("own.h", "int y1;");
    for start in [
        "int read, write, open, close, dup, dup2, exit, index, y1; main() {}",
        "#include <math.h>\n#include \"own.h\"",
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
    for (file, words) in [
        ("a.c", "gcc"),
        ("a.cc", "g++"),
        ("a.pas", "fp-compiler"),
        ("a.py", "install Python 3"),
        ("a.java", "install a JDK"),
        ("a.rs", "install Rust"),
    ] {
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
    expect(&judge_file(&sandbox, "try 2.PAS", from_windows(&text)), "accepted", "| debug\n");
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
import sys, grader, own, random
def deep(depth): return depth and deep(depth - 1)
def play():
    assert sys.stdin.read() == '' and deep(10000) == 0
    print(random.choice([own.WORD]))
    letter = {card: faceup(card) for card in range(1, 51)}
    for card in sorted(letter, key=letter.get): grader.faceup(card)
play()
if __name__ == '__main__':
    raise Exception
";
    expect(&judge_file(&sandbox, "random.py", from_windows(text)), "accepted", "| debug\n");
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

#[test]
fn a_pascal_file_may_be_named_after_a_unit_that_it_or_its_neighbour_uses() {
    let Some(sandbox) = with_tool("fpc") else { return };
    let text = PASCAL.filled(&sandbox, &format!("writeln(max(6, 7)); {}", PASCAL.take_pairs));
    let text = text.replace("uses graderlib", "uses graderlib, math");
    for unit in ["unit memory", "unit Math"] {
        expect(
            &judge_file(&sandbox, "math.pas", text.replace("unit memory", unit)),
            "accepted",
            "| 7\n",
        );
        expect(&judge_file(&sandbox, "other.pas", &text), "accepted", "| 7\n");
    }
}

#[test]
fn endless_recursion_in_python_is_named_whichever_limit_it_nears() {
    let Some(sandbox) = with_tool("python3") else { return };
    for (flags, body, limit) in [
        ("", "pass", "memory"),
        ("--time-limit 1", "sum(range(2000))", "time"),
        ("--memory-limit 200", "held = str(sum(range(2000))) * 3000", "memory"),
        ("--time-limit 200", "for card in range(1, 51): faceup(card)", "calls"),
    ] {
        sandbox.write("a.py", format!("def play():\n    {body}\n    play()"));
        let ran = judge_line(&sandbox, &format!("--board {TWICE} {flags} a.py"));
        let words = format!("RecursionError: over 1000 calls deep, and near the limit on {limit}");
        expect(&ran, "crashed", &words);
        assert!(ran.stdout.contains("a.py\", line 3, in play"), "{ran:?}");
    }
    sandbox.write("a.py", "def play():\n    faceup(1), faceup(2), play()");
    let report = judge_line(&sandbox, "--json --time-limit 1 a.py").json();
    assert_eq!(
        (report["verdict"].as_str(), report["replay_warning"].as_str()),
        (Some("crashed"), None)
    );
}

#[test]
fn java_with_every_habit_at_once() {
    let Some(sandbox) = with_tool("javac") else { return };
    let own = "package my.work; class Own { static String WORD = \"debug\"; }";
    sandbox.write("Own.java", own).write("Grader.java", "package my.work; class Grader {}");
    let text = from_windows(include_str!("../../fixtures/judge/Unruly.java"));
    let latin_1 = [text.as_bytes(), b"// caf\xE9"].concat();
    expect(&judge_file(&sandbox, "Math.java", latin_1), "accepted", "shows A\n       | debug 1\n");
    assert_eq!(files(&sandbox, "."), ["Grader.java", "Math.java", "Own.java", "tmp"]);
}

#[test]
fn java_mistakes_name_the_file_and_show_none_of_the_glue() {
    let Some(sandbox) = with_tool("javac") else { return };
    let judged = |text: &str| judge_file(&sandbox, "b c/a-1.java", text);
    let said = "b c/a-1.java:1: error: ';' expected\n  class A { int a }\n                 ^\n";
    expect(&judged("class A { int a }"), "compile-error", said);
    expect(
        &judged("class A { void solve() {} }"),
        "compile-error",
        "Hint: give the class a method",
    );
    let trace = "by zero\n      |     at Memory.play(b c/a-1.java:18)\n\nTo replay";
    let ran = judged(&JAVA.filled(&sandbox, "faceup(1 / letter[0]);"));
    expect(&ran, "crashed", trace);
    sandbox.write("a.java", "class A { static void play() { play(); } }");
    let words = "StackOverflowError\n      at A.play(a.java:1)";
    expect(&judge_line(&sandbox, "a.java"), "crashed", words);
}

#[test]
fn rust_with_every_habit_at_once() {
    let Some(sandbox) = with_tool("rustc") else { return };
    sandbox.write("own.rs", "pub const WORD: &str = \"debug\";").write("grader.rs", "stale");
    let text = from_windows(include_str!("../../fixtures/judge/unruly.rs"));
    expect(&judge_file(&sandbox, "my try.rs", text), "accepted", "shows A\n       | debug 1\n");
    assert_eq!(files(&sandbox, "."), ["grader.rs", "my try.rs", "own.rs", "tmp"]);
    let panics = RUST.filled(&sandbox, "None::<u8>.unwrap();").replace("use grader::faceup;", "");
    expect(&judge_file(&sandbox, "b c/a.rs", panics), "crashed", "panicked at b c/a.rs:19:");
    sandbox.write("b.rs", RUST.filled(&sandbox, RUST.take_pairs));
    sandbox.write("a.rs", "fn play() { let gen = 0; faceup(gen); }");
    for (rustc, verdict) in
        [("rustc --edition 2018", "out-of-range"), ("rustc --edition=2024", "compile-error")]
    {
        expect(&judge_with(&sandbox, ("RUSTC", rustc), "a.rs"), verdict, "");
    }
    expect(
        &judge_with(&sandbox, ("RUSTC", "rustc --edition=2024"), &format!("--board {TWICE} b.rs")),
        "accepted",
        "",
    );
    expect(&judge_file(&sandbox, "a.rs", "fn main() {}"), "compile-error", "define `fn play()`");
}

#[test]
fn a_whole_program_is_pointed_to_the_line_protocol() {
    let c = "#include <stdio.h>
        char faceup(int c) { printf(\"%d\\n\", c); fflush(stdout); return getchar(); }
        void play() { faceup(1); } int main() { play(); }";
    let java =
        "class A { static char faceup(int c) throws Exception { return (char) System.in.read(); }
        static void play() throws Exception { faceup(1); } }";
    for (tool, name, text, verdict) in [
        ("gcc", "a.c", c, "compile-error"),
        ("g++", "a.cpp", &c.replace("char faceup", "static int faceup"), "compile-error"),
        ("fpc", "a.pas", "program a; begin writeln(1); readln end.", "compile-error"),
        ("python3", "a.py", "def faceup(c): return input(c)\ndef play(): faceup(1)", "crashed"),
        ("javac", "a.java", java, "stopped-early"),
        ("rustc", "a.rs", "fn main() { std::io::stdin().lines(); }", "compile-error"),
    ] {
        let Some(sandbox) = with_tool(tool) else { continue };
        expect(&judge_file(&sandbox, name, text), verdict, "with `memo judge -- COMMAND`.\n");
    }
}

#[test]
fn a_hint_in_json_leaves_the_name_of_play_as_it_is() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", "void play(void) {}");
    assert_eq!(
        judge_line(&sandbox, "--json a.c").json()["hint"],
        "The judge's faceup was never called: play() must call it, and not one of its own."
    );
}
