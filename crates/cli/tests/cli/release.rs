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
fn the_decks_that_it_wrote_read_back_unchanged() {
    let written: Map<String, Value> =
        serde_json::from_slice(&fs::read(fixture("written.json")).unwrap()).unwrap();
    for (name, cards) in &written {
        assert_eq!(&run(&["clean", name, "--json"]).json()["cards"], cards, "{name}");
    }
}
