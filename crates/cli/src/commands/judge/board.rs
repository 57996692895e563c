//! `--board`: the letters, or a file that holds them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use memo_judge::{Layout, LayoutError, Size};

const LARGEST_FILE: u64 = 4096;

pub(super) fn read(given: &Path, size: Size) -> Result<Layout> {
    let text = given.to_string_lossy();
    let error = match Layout::parse(&text, size) {
        Ok(board) => return Ok(board),
        Err(error) => error,
    };
    let is_a_path = given.exists() || text.contains(['.', '/']);
    ensure!(is_a_path, "--board: {}", explained(&error, &text));
    let name = given.display();
    let text = contents(given).with_context(|| format!("--board: cannot read {name}"))?;
    Layout::parse(&text, size).map_err(|error| {
        let line = match error {
            LayoutError::NotALetter(c) | LayoutError::NotALetterAt(c, _) => {
                text.lines().position(|line| line.contains(c))
            }
            _ => None,
        };
        let line = line.map(|index| format!(", line {}", index + 1)).unwrap_or_default();
        anyhow!("--board: {name}{line}: {}", explained(&error, &text))
    })
}

fn contents(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let length = File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    ensure!(length as u64 <= LARGEST_FILE, "it is too long; it should hold only a board's letters");
    // Windows may write a byte-order mark, and UTF-16 has a zero byte beside each letter.
    let marks = [&b"\xEF\xBB\xBF"[..], b"\xFF\xFE", b"\xFE\xFF"];
    let bytes = marks.iter().find_map(|&mark| bytes.strip_prefix(mark)).unwrap_or(&bytes);
    Ok(String::from_utf8_lossy(bytes).replace('\0', ""))
}

/// `error`, with the remedy if `text` is a good board of another size.
fn explained(error: &LayoutError, text: &str) -> String {
    let size = Size::new(text.chars().filter(char::is_ascii_alphabetic).count());
    match size.and_then(|size| Layout::parse(text, size).ok()) {
        Some(board) => format!("{error}; to play it, give --size {}", board.size()),
        None => error.to_string(),
    }
}
