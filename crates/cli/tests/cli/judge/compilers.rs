//! C and C++ of every age, on more than one compiler.

use super::languages::{C, CPP};
use super::support::{TWICE, expect, judge_with, with_tool};
use crate::support::{Ran, Sandbox};

fn built_by(sandbox: &Sandbox, compiler: &str, file: &str, text: &str) -> Ran {
    sandbox.write(file, text);
    let variable = if file.ends_with(".c") { "CC" } else { "CXX" };
    judge_with(sandbox, (variable, compiler), &format!("--board {TWICE} --trace {file}"))
}

#[test]
fn c_of_the_contests_day_and_of_ours_builds() {
    for compiler in ["gcc", "clang"] {
        let Some(sandbox) = with_tool(compiler) else { continue };
        let old = include_str!("../../fixtures/judge/old_style.c");
        expect(&built_by(&sandbox, compiler, "old.c", old), "accepted", "");
        let new = "#if __STDC_VERSION__ <= 201710\n#error too old\n#endif\n";
        let new = C.filled(&sandbox, &format!("\n{new}{}", C.take_pairs));
        expect(&built_by(&sandbox, compiler, "new.c", &new), "accepted", "");
    }
}

#[test]
fn cpp_gets_the_standard_that_it_was_written_for() {
    for compiler in ["g++", "clang++"] {
        let Some(sandbox) = with_tool(compiler) else { continue };
        for (start, code) in [
            ("#include <bit>", "static_assert(std::popcount(7u) == 3);"),
            ("int concept, requires;", "auto [a, b] = *new int[1][2]{}; char c{concept};"),
            ("#include <array>\nusing namespace std; int data, size;", "data = size;"),
        ] {
            let text =
                format!("{start}\n{}", CPP.filled(&sandbox, &(code.to_owned() + CPP.take_pairs)));
            expect(&built_by(&sandbox, compiler, "a.cpp", &text), "accepted", "");
        }
    }
}

#[test]
fn the_users_standard_wins_and_an_error_is_that_of_the_standard_meant() {
    let Some(sandbox) = with_tool("g++") else { return };
    let text = "void play() { faceup(__cplusplus); }";
    expect(&built_by(&sandbox, "g++ -std=c++11", "a.cpp", text), "out-of-range", "card 201103");
    let text = "#include <bit>\nvoid play() { std::popcount(7u);\noops; }";
    let ran = built_by(&sandbox, "g++", "a.cpp", text);
    expect(&ran, "compile-error", "a.cpp:3:1");
    assert!(!ran.stdout.contains("popcount"), "{ran:?}");
}

#[test]
fn an_error_says_nothing_of_the_judges_own_options() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let ran = built_by(&sandbox, "gcc", "a.c", "void play(void) {\n#error unfinished\n}");
    expect(&ran, "compile-error", "a.c:2:2: error: #error unfinished");
    assert!(!ran.stdout.contains("-Wno-") && !ran.stdout.contains("top level"), "{ran:?}");
}

#[test]
fn the_glue_comes_before_constructors_without_a_priority() {
    let Some(sandbox) = with_tool("g++") else { return };
    let early = "#include <cstdio>\nint early = puts(\"early\") + fflush(stdout) + getchar();";
    let text = format!("{early}\n{}", CPP.filled(&sandbox, CPP.take_pairs));
    // As on macOS, where GCC has none.
    let compiler = "g++ -Dconstructor(priority)=constructor(not_supported)";
    expect(&built_by(&sandbox, compiler, "a.cpp", &text), "accepted", "| early\n");
}
