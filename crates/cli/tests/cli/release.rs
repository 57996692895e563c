//! Programs keep working: what the latest release printed and wrote, against what memo does now.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::support::{Ran, Sandbox, labels};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release").join(name)
}

fn run(args: &[impl AsRef<str>]) -> Ran {
    let (sandbox, args) = (Sandbox::new(), args.iter().map(AsRef::as_ref).collect::<Vec<_>>());
    let mut command = sandbox.command(&args);
    command.current_dir(fixture(""));
    Ran::of(command, "")
}

/// Whether `now` has every field of `then`, with the same value.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(then, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now,
    }
}

#[test]
fn its_statuses_fields_and_deals_stay() {
    let runs: Vec<Value> =
        serde_json::from_slice(&fs::read(fixture("runs.json")).unwrap()).unwrap();
    for then in runs {
        let ran = run(&labels(&then["args"]));
        assert_eq!(then["status"], ran.code, "{}: {ran:?}", then["args"]);
        let now: Vec<Value> =
            ran.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        for line in then["lines"].as_array().unwrap() {
            assert!(
                now.iter().any(|now| keeps(line, now)),
                "{}: no {line} in {ran:?}",
                then["args"]
            );
        }
    }
}

#[test]
fn its_commands_and_flags_stay() {
    let completions = run(&["completions", "fish"]).stdout;
    for line in fs::read_to_string(fixture("flags.txt")).unwrap().lines() {
        let (command, flag) = line.split_once(" --").unwrap();
        let offers = |it: &str| {
            it.contains(&format!("subcommand {command}\"")) && it.contains(&format!(" -l {flag} "))
        };
        assert!(completions.lines().any(offers), "memo {line} has gone");
    }
}

#[test]
fn the_flag_values_in_its_docs_still_parse() {
    for flag in [
        "--columns 1,3",
        "--columns Spanish,English",
        "--columns Article+Noun,English",
        "--columns Week 2",
        "--only Week 2=dog",
        "--separator  means ",
        "--separator tab",
        "--markup keep",
        "--markup strip",
        "--encoding windows-1251",
        "--encoding shift_jis",
        "--encoding cp437",
        "--encoding cp850",
        "--encoding cp852",
        "--format cards",
        "--format rows",
        "--format pairs",
        "--format list",
        "--format alternating",
        "--format across",
    ] {
        let (name, value) = flag.split_once(' ').unwrap();
        let file =
            "Spanish,English,Article,Noun,Week 2\nel sol,sun,el,sol,dog\nla luz,light,la,luz,cat\n";
        let ran = Sandbox::new().feed(&["clean", "-", name, value], file);
        assert_eq!(ran.code, 0, "{flag}: {ran:?}");
    }
}

#[test]
fn the_decks_that_any_release_wrote_read_back_unchanged() {
    for list in ["written.json", "written-458069a.json"] {
        let written: Map<String, Value> =
            serde_json::from_slice(&fs::read(fixture(list)).unwrap()).unwrap();
        for (name, cards) in &written {
            assert_eq!(&run(&["clean", name, "--json"]).json()["cards"], cards, "{name}");
        }
    }
}
