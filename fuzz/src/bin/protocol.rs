//! The lines that a judged program prints. The parser is private, so its source is compiled here.
#![no_main]
#![allow(dead_code, reason = "only part of the judge is used")]

#[path = "../../../crates/judge/src/excerpt.rs"]
mod excerpt;
#[path = "../../../crates/judge/src/engine/play/protocol.rs"]
mod protocol;

use memo_judge::Fault;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parser = protocol::Parser::default();
    if let Some(fault) = bytes.iter().find_map(|&byte| parser.push(byte).err()) {
        memo_fuzz::assert_printable(&fault.to_string());
    }
});
