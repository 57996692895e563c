//! A class as course sites lay it out, zipped and not.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::languages::{C, JAVA, PASCAL, PYTHON, RUST};
use super::support::{
    RIGHT, SMALL, column, expect, files, judge_line, lines, replay, with_tool, write_nested,
};
use crate::support::{Ran, Sandbox};

const WRONG: &str = "void play(void) { faceup(3); }";
const TURN: &str = "#define TURN faceup(1); faceup(2);";

type File = (String, Vec<u8>);

fn file(name: &str, contents: impl AsRef<[u8]>) -> File {
    (name.to_owned(), contents.as_ref().to_vec())
}

/// Nothing is compressed, so that a test can find a file's text and damage it.
fn zip(files: &[File]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, contents) in files {
        zip.start_file(name.as_str(), stored).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `zip`, with each of its files said to unpack to `size` bytes.
fn declaring(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

/// Writes `files` in the folder `name`, and in `name.zip`.
fn write_both(sandbox: &Sandbox, name: &str, files: &[File]) {
    for (path, contents) in files {
        write_nested(sandbox, &format!("{name}/{path}"), contents);
    }
    sandbox.write(&format!("{name}.zip"), zip(files));
}

/// One board is enough to tell which file was built, and a suite starts a program 200 times.
fn judge_json(sandbox: &Sandbox, paths: &str) -> Ran {
    judge_line(sandbox, &format!("--size 2 --board AA --json {paths}"))
}

/// Each row's student and verdict.
fn verdicts(ran: &Ran) -> String {
    let rows = lines(ran);
    let rows = rows.iter().map(|row| format!("{} {}", row["student"], row["verdict"]));
    rows.collect::<Vec<_>>().join(", ").replace('"', "")
}

#[test]
fn one_class_gives_one_gradebook_in_every_layout_zipped_and_not() {
    let Some(sandbox) = with_tool("gcc").and(with_tool("python3")) else { return };
    let project = zip(&[
        file("work/src/memory.c", "#include \"../include/turn.h\"\nvoid play(void) { TURN }"),
        file("work/include/turn.h", TURN),
        file("__MACOSX/work/src/._memory.c", ""),
    ]);
    let repository = zip(&[
        file("memory.py", "def play(): faceup(1); faceup(2); faceup(1); faceup(2); faceup(1)"),
        file("tests/test_memory.py", "def play(): pass"),
        file("venv/lib/game.py", "def play(): pass"),
    ]);
    let class = [
        ("ada", file("memory.c", "#include \"turn.h\"\nvoid play(void) { TURN }")),
        ("ada", file("turn.h", TURN)),
        ("bo", file("helper.py", "def turn(): faceup(1); faceup(2)")),
        ("bo", file("sol.py", "import helper\ndef play(): helper.turn()")),
        ("cy", file("memory.c.txt", WRONG)),
        ("di", file("report.pdf", "%PDF")),
        ("ed", file("work.zip", project)),
        ("flo", file("work.zip", repository)),
        ("gus", file("memory.c", "#include \"turn.h\"\nvoid play(void) { TURN }")),
        ("hal", file("memory.py", "def Play(): faceup(1)")),
        ("hal", file("plot.py", "print(1)")),
    ];
    type Place = fn(&str, usize, &str) -> String;
    let layouts: [(&str, Place); 6] = [
        ("plain", |who, _, name| format!("{who}/{name}")),
        ("wrapped", |who, _, name| format!("memory/{who}/{name}")),
        ("moodle", |who, id, name| format!("{who}_{id}_assignsubmission_file/{name}")),
        ("moodle-flat", |who, id, name| format!("{who}_{id}_assignsubmission_file_{name}")),
        ("canvas", |who, id, name| format!("{who}_LATE_{id}_{}_{name}", 100 + name.len())),
        ("classroom", |who, _, name| format!("memory-submissions/memory-{who}/{name}")),
    ];
    for (layout, path) in layouts {
        let laid_out = class.each_ref().map(|(who, (name, contents))| {
            file(&path(who, who.as_bytes()[0].into(), name), contents)
        });
        write_both(&sandbox, layout, &laid_out);
        for download in [layout.to_owned(), format!("{layout}.zip")] {
            let ran = judge_json(&sandbox, &download);
            assert_eq!(
                verdicts(&ran),
                "ada accepted, bo accepted, cy out-of-range, di no-solution, ed accepted, \
                 flo too-many-calls, gus compile-error, hal compile-error",
                "{download}"
            );
            assert_eq!(column(&ran, "score"), json!([100, 100, 0, 0, 100, 50, 0, 0]));
            assert_eq!((ran.code, ran.stderr.contains("warning")), (1, false), "{ran:?}");
            assert!(!ran.stdout.contains("memo-judge-") && !ran.stdout.contains("restored"));
            for row in lines(&ran).iter().filter(|row| row["replay"].is_string()) {
                let again = replay(&sandbox, row["replay"].as_str().unwrap());
                expect(&again, row["verdict"].as_str().unwrap(), "");
            }
        }
    }
}

#[test]
fn canvas_renames_a_helper_in_every_language_and_it_is_found() {
    for (language, solution, helper) in [
        (C, ("memory-2.c", "#include \"turn.h\"\nvoid play(void) { TURN }"), ("turn-1.h", TURN)),
        (
            PYTHON,
            ("memory-1.py.txt", "from turn import play as go\ndef play(): go()"),
            ("turn-1.py", "def play(): faceup(1); faceup(2)"),
        ),
        (
            JAVA,
            ("Memory-1.java", "public class Memory { void play() { faceup(1); faceup(Turn.N); } }"),
            ("Turn.java", "public class Turn { static int N = 2; }"),
        ),
        (
            RUST,
            ("memory.rs", "mod turn; fn play() { faceup(1); faceup(turn::N); }"),
            ("turn.rs", "pub const N: u8 = 2;"),
        ),
        (
            PASCAL,
            (
                "memory.pas",
                "unit memory; interface procedure play; implementation uses graderlib, turn;
                procedure play; begin faceup(1); faceup(N) end; end.",
            ),
            ("turn.pas", "unit turn; interface const N = 2; implementation end."),
        ),
    ] {
        let Some(sandbox) = with_tool(language.tool) else { continue };
        let named = |(name, text): (&str, &str)| file(&format!("ada_1_20_{name}"), text);
        let others = file(&format!("bo_2_30_{}", helper.0), "not code");
        write_both(&sandbox, "class", &[named(solution), named(helper), others]);
        for download in ["class", "class.zip"] {
            let ran = judge_json(&sandbox, download);
            assert_eq!(column(&ran, "student"), json!(["ada", "bo"]), "{ran:?}");
            assert_eq!(column(&ran, "score"), json!([100, 0]), "{ran:?}");
        }
    }
}

#[test]
fn the_last_try_is_judged_and_namesakes_stay_apart() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let class = [
        file("ada_1_10_memory.c", WRONG),
        file("ada_1_11_memory-2.c", WRONG),
        file("ada_1_12_turn.h", "#error old"),
        file("ada_LATE_1_13_memory-10.c", "#include \"turn.h\"\nvoid play(void) { TURN }"),
        file("ada_LATE_1_14_turn-1.h", TURN),
        file("ada_2_15_work.zip", zip(&[file("memory.c", RIGHT)])),
        file("ada_2_16_work-1.zip", zip(&[file("memory.c", WRONG)])),
        file("bo_3_text.html", RIGHT),
    ];
    write_both(&sandbox, "class", &class);
    let globbed = class.map(|(name, _)| format!("class/{name}")).join(" ");
    for paths in ["class", "class.zip", &globbed] {
        let ran = judge_json(&sandbox, paths);
        assert_eq!(verdicts(&ran), "ada (1) accepted, ada (2) out-of-range, bo no-solution");
        assert!(ran.stderr.contains("ada_2_15_work.zip: an earlier try"), "{ran:?}");
    }
}

#[test]
fn a_student_with_no_solution_is_shown_with_what_was_found() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let class = [
        file("Ada L_1_assignsubmission_file/memory.c", RIGHT),
        file("Ada L_1_assignsubmission_onlinetext/onlinetext.html", ""),
        file("=Bo_2_assignsubmission_file/report.pdf", ""),
        file("=Bo_2_assignsubmission_onlinetext/onlinetext.html", ""),
        file("Cy_3_assignsubmission_file/.keep", ""),
    ];
    write_both(&sandbox, "class", &class);
    let ran = judge_json(&sandbox, "class.zip");
    let messages = json!([
        "There is no solution, only report.pdf and onlinetext.html.",
        null,
        "Nothing was handed in."
    ]);
    assert_eq!((column(&ran, "message"), ran.code), (messages, 1));
    assert!(!ran.stderr.contains("warning"), "{ran:?}");
    let csv = judge_line(&sandbox, &format!("{SMALL} --csv class")).stdout;
    let row = "class/=Bo_2_assignsubmission_file/report.pdf,0,no-solution,,,,,,'=Bo";
    assert_eq!(csv.lines().nth(1), Some(row));
    let table = judge_line(&sandbox, &format!("{SMALL} class")).stdout;
    assert!(table.ends_with("\nCy: no-solution\n  Nothing was handed in.\n"), "{table}");
}

#[test]
fn plain_folders_are_divided_as_a_teacher_would() {
    let Some(sandbox) = with_tool("gcc") else { return };
    for (names, paths, expected) in [
        ("c/ada.c c/ada.pdf c/bo.pdf c/cy.tar.gz c/grades.csv", "c", "ada bo cy"),
        ("d/ada/a.c d/bo.smith/a.pdf d/task.pdf", "d", "ada bo.smith"),
        ("e/ada/fast.c e/ada/slow.cpp e/ada/old/fast.c e/bo/a.c", "e", "ada ada bo"),
        ("f/memory.c f/task.pdf f/data/boards.txt f/tests/run.py", "f", "f"),
        ("g/ada/a.c g/bo/src/memory.c g/cy/a.pdf", "g/ada g/bo g/cy", "ada bo cy"),
        ("", "g/bo/src/memory.c g/ada/a.c", "bo a"),
        ("", "g g g/ada/a.c", "ada bo cy"),
        ("h/1/ed/a.c h/1/flo/a.c h/2/ada/a.c h/2/bo/a.c h/2/cy/a.pdf", "h", "ed flo ada bo cy"),
        ("i/hw-submissions/hw-ada/a.c i/hw-submissions/hw-bo/.git/HEAD", "i", "ada bo"),
        ("j/ada/memory.c j/ada/run_1_2_in.txt j/bo/memory.c", "j", "ada bo"),
        ("k/hw-submissions/hw-ada/a.pdf", "k", "ada"),
        ("l/work/ada/a.c l/work/bo/a.c l/docs/task.pdf", "l", "ada bo"),
    ] {
        for name in names.split_whitespace() {
            let text = if name.ends_with(".cpp") { WRONG } else { RIGHT };
            write_nested(&sandbox, name, text);
        }
        let students: Vec<_> = expected.split(' ').collect();
        assert_eq!(column(&judge_json(&sandbox, paths), "student"), json!(students), "{paths}");
    }
}

#[test]
fn a_zip_that_is_damaged_or_past_a_limit_is_one_students_row() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let right = || file("memory.c", RIGHT);
    let many = |count| (0..count).map(|at| file(&format!("{at}.h"), "")).collect::<Vec<_>>();
    let nested = zip(&[file("a.zip", zip(&[file("b.zip", zip(&[right()]))]))]);
    let mut download = zip(&[
        file("a/memory.c", RIGHT),
        file("b/work.zip", &zip(&[right()])[..60]),
        file("c/memory.c", "#include \"turn.h\"\nvoid play(void) { TURN }"),
        file("c/turn.h", "DAMAGE"),
        file("d/work.zip", nested),
        file("e/work.zip", declaring(17 << 20, zip(&[right()]))),
        file("f/work.zip", declaring(16 << 20, zip(&many(17)))),
        file("g/work.zip", declaring(5, zip(&[right()]))),
        file("h/work.zip", zip(&many(100_001))),
        file(&format!("i/{}memory.c", "in/".repeat(40)), RIGHT),
        file("j/data.zip", ""),
        file("j/memory.c", RIGHT),
    ]);
    let at = download.windows(6).position(|bytes| bytes == b"DAMAGE").unwrap();
    download[at] = b'?';
    sandbox.write("class.zip", download);
    let ran = judge_json(&sandbox, "class.zip");
    let scores = json!([100, null, null, null, null, null, null, null, null, 100]);
    assert_eq!((column(&ran, "score"), ran.code), (scores, 2), "{ran:?}");
    for words in [
        "b/work.zip: the zip is damaged",
        "c/turn.h: the zip is damaged",
        "a.zip/b.zip: at most 3 zips may lie one inside another",
        "e/work.zip/memory.c: a file of its kind holds at most 16 MB",
        "f/work.zip: at most 256 MB is unpacked",
        "g/work.zip/memory.c: the zip is damaged",
        "h/work.zip: a zip holds at most 100,000 entries",
        "in/in: a zip is read to a depth of 32 folders",
        "warning: passed over class.zip/j/data.zip: it cannot be read",
    ] {
        assert!(ran.stderr.contains(words), "no {words:?} in {}", ran.stderr);
    }
    judge_line(&sandbox, "class.zip/j/data.zip").is_trouble("the zip is damaged");
    judge_line(&sandbox, "missing.zip").is_trouble("cannot read missing.zip");
}

#[test]
fn no_name_in_a_zip_leads_out_of_the_temporary_folder() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let absolute = sandbox.path("absolute.h");
    let work = [
        file("memory.c", "#include \"own/turn.h\"\nvoid play(void) { TURN }"),
        file("own\\turn.h", TURN),
        file("../../../escaped.h", ""),
        file(absolute.to_str().unwrap(), ""),
        file(&"long".repeat(70), ""),
    ];
    sandbox.write("ada.zip", zip(&work));
    assert_eq!(verdicts(&judge_json(&sandbox, "ada.zip")), "ada accepted");
    assert_eq!(files(&sandbox, "."), ["ada.zip", "tmp"]);
}

#[test]
fn messages_name_the_file_as_it_was_given_and_its_helper_as_the_student_did() {
    let Some(sandbox) = with_tool("python3") else { return };
    let class = [
        file("ada_1_2_memory.py", "import turn\ndef play(): turn.go()"),
        file("ada_1_3_turn.py", "def go(): raise ValueError"),
    ];
    write_both(&sandbox, "class", &class);
    let ran = judge_line(&sandbox, &format!("{SMALL} class.zip/ada_1_2_memory.py"));
    expect(&ran, "crashed", "File \"class.zip/ada_1_2_memory.py\", line 2, in play");
    expect(&ran, "crashed", "File \"turn.py\", line 1, in go");
    judge_line(&sandbox, "class.zip/bo.py").is_trouble("cannot read class.zip/bo.py");
}
