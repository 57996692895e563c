//! Several solutions at once.

use std::os::unix::fs::symlink;

use serde_json::json;

use super::languages::{C, CPP, JAVA, PASCAL, PYTHON, RUST};
use super::support::{
    RIGHT, SMALL, column, expect, files, judge, judge_line, judge_with, lines, replay, with_tool,
    write_nested,
};
use crate::support::{Ran, Sandbox};

/// A class with every kind of result.
fn mixed_class() -> Option<Sandbox> {
    let sandbox = with_tool("gcc")?;
    for (name, text) in [
        ("Ada L_12_assignsubmission_file/memory.c", RIGHT),
        ("bo/memory.c", "void play(void) { for (int i = 0; i < 6; i++) faceup(1 + i % 2); }"),
        ("cy/src/memory.c", "void play(void) { faceup(3); }"),
        ("di/memory.c", "void play(void) { for (;;) pause(); }"),
        ("ed/memory.c", "void play(void) {\n#error unfinished\n}"),
        ("eve/memory.c", "void play(void) { puts(\"Error: lost\"); puts(\"bye\"); exit(3); }"),
        ("flo/memory.pas", "unit memory; interface procedure play;"),
    ] {
        write_nested(&sandbox, &format!("class/{name}"), text);
    }
    Some(sandbox)
}

fn without_pascal(sandbox: &Sandbox, flags: &str) -> Ran {
    judge_with(sandbox, ("FPC", "no-such-fpc"), &format!("{SMALL} --time-limit 0.2 {flags} class"))
}

#[test]
fn the_table_has_everyone_whatever_went_wrong_and_each_failure_its_replay() {
    let Some(sandbox) = mixed_class() else { return };
    let ran = without_pascal(&sandbox, "");
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.contains("class/flo/memory.pas was not judged: cannot run `no-such-fpc`"));
    let (table, rest) = ran.stdout.split_once("\n\n").unwrap();
    assert!(table.lines().nth(1).unwrap().contains(" MB  class/Ada L_12_"), "{table}");
    // Time and memory differ from run to run.
    let steady = table.find("mean").unwrap() + "mean".len();
    let table: Vec<_> =
        table.lines().map(|line| line.get(..steady).unwrap_or(line).trim_end()).collect();
    insta::assert_snapshot!(format!("{}\n\n{rest}", table.join("\n")));
}

#[test]
fn json_has_a_line_each_which_is_that_of_the_file_alone_and_replays() {
    let Some(sandbox) = mixed_class() else { return };
    let ran = without_pascal(&sandbox, "--json");
    assert_eq!(column(&ran, "score"), json!([100, 50, 0, 0, 0, 0, null]));
    for line in &lines(&ran)[1..6] {
        let verdict = line["verdict"].as_str().unwrap();
        expect(&replay(&sandbox, line["replay"].as_str().unwrap()), verdict, "");
    }
    let mut line = lines(&ran).remove(1);
    let added = ["file", "seconds", "megabytes", "student"]
        .map(|it| line.as_object_mut().unwrap().remove(it).unwrap());
    assert_eq!(added[0], "class/bo/memory.c");
    assert!((0.1..32.0).contains(&added[2].as_f64().unwrap()), "{added:?}");
    let alone = judge_line(&sandbox, &format!("{SMALL} --time-limit 0.2 --json class/bo/memory.c"));
    assert_eq!(line, alone.json());
}

#[test]
fn the_status_is_0_only_if_all_score_100() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", RIGHT).write("b.c", RIGHT).write("c.c", "void play(void) {}");
    let status = |files| judge_line(&sandbox, &format!("{SMALL} {files}")).code;
    assert_eq!(["a.c b.c", "a.c c.c b.c", "a.c missing.c c.c"].map(status), [0, 1, 2]);
}

#[test]
fn everyone_plays_the_same_boards_though_the_seed_is_drawn() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let text = "void play(void) { char first = faceup(1); int n = 2;
        while (faceup(n) != first) n++, faceup(1);
        faceup(n == 2 ? 3 : 2); faceup(n == 4 ? 3 : 4); }";
    sandbox.write("a.c", text).write("b.c", text).write("c.c", text);
    let lines = lines(&judge_line(&sandbox, "--json --size 4 a.c b.c ./a.c c.c"));
    assert_eq!((lines.len(), lines[0]["histogram"].as_object().unwrap().len()), (3, 3));
    assert!(lines.iter().all(|line| line["histogram"] == lines[0]["histogram"]));
}

#[test]
fn a_name_stays_text_in_the_gradebook_and_in_the_terminal() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let names = ["=1+1.c", "b;=1+1;c.c", "say \"a,b\".c", "x\x1b[2J\n@y.c"];
    for name in names {
        sandbox.write(name, "void play(void) { oops; }");
    }
    let ran = judge(&sandbox, &[&["--csv", "--seed", "1"][..], &names].concat());
    insta::assert_snapshot!(ran.stdout);
    let ran = judge(&sandbox, &names);
    assert!(!ran.stdout.contains('\x1b') && ran.stdout.contains(r"x\u{1b}[2J\n@y.c"), "{ran:?}");
}

#[test]
fn csv_is_a_table_even_of_one_file_and_one_board_gives_no_score() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", RIGHT);
    let ran = judge_line(&sandbox, "--size 2 --csv a.c");
    assert!(ran.stdout.contains("student\na.c,100,accepted,2,2.00,0."), "{ran:?}");
    assert!(ran.stderr.contains("deals the same boards again"), "{ran:?}");
    let ran = judge_line(&sandbox, "--size 2 --board AA --csv a.c");
    assert!(ran.stdout.contains("student\na.c,,accepted,2,,0."), "{ran:?}");
}

#[test]
fn what_is_no_solution_is_passed_over_but_no_student_goes_missing() {
    let Some(sandbox) = with_tool("gcc") else { return };
    for (name, text) in [
        (".git/hook.py", "def play(): pass"),
        ("__MACOSX/ada/._memory.c", ""),
        ("ada/grader.c", "char faceup(int c) { return 0; } int main() { play(); }"),
        ("ada/memory.c", RIGHT),
        ("ada/notes.pdf", ""),
        ("ada/tests/plot.py", "print(1)"),
        ("bo/memory.c", "void Play(void) {}"),
        ("cy/work.zip", ""),
        ("di_1_memory.c", "#include \"turn.c\"\nvoid play(void) { turn(); }"),
        ("ed_2_memory.c", ""),
        ("index.html", ""),
        ("turn.c", "void turn(void) { faceup(1); faceup(2); }"),
    ] {
        write_nested(&sandbox, &format!("class/{name}"), text);
    }
    symlink("..", sandbox.path("class/ada/up")).unwrap();
    symlink("nowhere", sandbox.path("class/flo.c")).unwrap();
    let ran = judge_line(&sandbox, &format!("{SMALL} --json class"));
    let judged = lines(&ran).into_iter().map(|it| format!("{} {}\n", it["file"], it["verdict"]));
    insta::assert_snapshot!(judged.collect::<String>() + &ran.stderr);
}

#[test]
fn all_six_languages_share_a_folder_and_find_the_size() {
    let sandbox = Sandbox::new();
    let c = "int atoi(const char *); char *getenv(const char *);";
    let mut expected = Vec::new();
    for (language, text) in [
        (JAVA, "class A { void play() { faceup(1); faceup(Integer.valueOf(System.getenv(N))); } }"),
        (C, &format!("{c} void play() {{ faceup(1); faceup(atoi(getenv(N))); }}")),
        (CPP, "#include <cstdlib>\nvoid play() { faceup(1); faceup(atoi(getenv(N))); }"),
        (PASCAL, "unit a; interface procedure play; implementation uses graderlib, sysutils;
            procedure play; begin faceup(1); faceup(StrToInt(GetEnvironmentVariable('MEMO_CARDS'))) end; end."),
        (PYTHON, "import os\ndef play(): faceup(1); faceup(int(os.environ[N]))"),
        (RUST, "fn play() { faceup(1); faceup(std::env::var(N).unwrap().parse::<u8>().unwrap()); }"),
    ] {
        if with_tool(language.tool).is_some() {
            let text = text.replace("(N)", "(\"MEMO_CARDS\")").replace("[N]", "['MEMO_CARDS']");
            write_nested(&sandbox, &format!("class/{}", language.file), text);
            expected.push("accepted");
        }
    }
    let ran = judge_line(&sandbox, &format!("{SMALL} --json class"));
    assert_eq!((column(&ran, "verdict"), ran.code), (json!(expected), 0), "{ran:?}");
}

#[test]
fn the_whole_cpp_library_is_compiled_once_for_those_that_start_with_it() {
    let Some(sandbox) = with_tool("g++") else { return };
    // A small stand-in, which a macro before it changes.
    write_nested(&sandbox, "bits/stdc++.h", "#ifndef LAST\n#define LAST 2\n#endif");
    sandbox.write("cxx", "echo \"$*\" >> log; exec g++ -isystem . \"$@\"");
    let right = "#include <bits/stdc++.h>\nvoid play() { faceup(1); faceup(LAST); }";
    for student in 0..6 {
        write_nested(&sandbox, &format!("class/{student}.cpp"), right);
    }
    sandbox.write("class/7.cpp", format!("#define LAST 3\n{right}"));
    sandbox.write("class/8.cpp", format!("{right} oops"));
    sandbox.write("class/9.cpp", format!("{right} template <class T> concept New = true;"));
    let ran = judge_with(&sandbox, ("CXX", "sh cxx"), &format!("{SMALL} --json class"));
    assert_eq!(column(&ran, "score"), json!([100, 100, 100, 100, 100, 100, 0, 0, 100]));
    let log = sandbox.read("log");
    assert_eq!(log.matches("c++-header").count(), 1, "{log}");
    assert!(log.contains("library.h -c"), "{log}");
    assert_eq!(files(&sandbox, "tmp"), [""; 0]);
}
