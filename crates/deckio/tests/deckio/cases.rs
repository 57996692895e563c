//! The files in `tests/cases`, each against its entry in `expected.json`.

use std::fs;
use std::path::Path;

use memo_deckio::{ReadOptions, load};
use serde_json::{Map, Value, json};

use crate::support::{assert_has, assert_reads_back, labels, notes};

#[test]
fn every_case_gives_its_expected_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let expected = fs::read(folder.join("expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(&folder).unwrap().count());

    for (name, expected) in &expected {
        let result = load(&folder.join(name), &ReadOptions::default());
        if let Some(words) = expected["error"].as_str() {
            assert_has(&result.unwrap_err().to_string(), words);
            continue;
        }
        let cleaned = result.unwrap().clean();
        assert_eq!(json!(labels(&cleaned)), expected["cards"], "{name}");
        assert_eq!(cleaned.deck().shape().is_rigorous(), expected["rigorous"], "{name}");
        if let Some(format) = expected["format"].as_str() {
            assert_eq!(cleaned.format().name(), format, "{name}");
        }
        if let Some(words) = expected["note"].as_str() {
            assert_has(&notes(&cleaned).replace(name, ""), words);
        }
        assert_reads_back(&cleaned);
    }
}
