//! The README's picture is a snapshot too: the real screen, written as SVG.

use std::fmt::Write;
use std::path::Path;

use memo_core::Stock;
use memo_solver::Level;
use ratatui::style::{Color, Modifier};

use super::{Bench, against, pairs};

const CELL: (u16, u16) = (9, 18);
const PAPER: &str = "#1c1e26";
const INK: &str = "#e4e6ee";

#[test]
fn the_readme_shows_the_real_screen() {
    let deck = pairs(&[
        "France", "Paris", "Japan", "Tokyo", "Peru", "Lima", "Kenya", "Nairobi", "Canada",
        "Ottawa", "Egypt", "Cairo", "Norway", "Oslo", "Chile", "Santiago",
    ]);
    let stock = Stock::new("capitals", deck);
    let mut bench = Bench::new(stock, against(Level::Hard), (72, 17));
    while bench.sitting().scores().contains(&0) || !bench.text().contains("no match") {
        assert!(!bench.is_at_ending());
        bench.type_in("?\n");
        bench.wait(2000);
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/game.svg");
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        std::fs::write(&path, svg(&bench)).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == svg(&bench);
    assert!(is_current, "docs/game.svg is out of date; run `cargo xtask snapshots`");
}

fn svg(bench: &Bench) -> String {
    let (width, height) = (bench.buffer.area.width * CELL.0, bench.buffer.area.height * CELL.1);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='15'>\n\
         <rect width='{width}' height='{height}' fill='{PAPER}'/>\n"
    );
    let cells = bench.cells();
    for run in cells.chunk_by(|a, b| a.1 == b.1 && a.2.style() == b.2.style()) {
        let (x, y, look) = (run[0].0 * CELL.0, run[0].1 * CELL.1, run[0].2);
        let mut ink = match look.fg {
            Color::Blue => "#5b8dee",
            Color::Green => "#58c777",
            Color::Yellow => "#e5c463",
            Color::Red => "#f0626d",
            Color::Magenta => "#d287f0",
            _ => INK,
        };
        if look.modifier.contains(Modifier::REVERSED) {
            let size = format!("width='{}' height='{}'", run.len() as u16 * CELL.0, CELL.1);
            writeln!(svg, "<rect x='{x}' y='{y}' {size} fill='{ink}'/>").unwrap();
            ink = PAPER;
        }
        let bold = if look.modifier.contains(Modifier::BOLD) { " font-weight='bold'" } else { "" };
        // A font's own spacing varies, so each word is stretched over exactly its cells.
        for word in run.split(|(.., cell)| cell.symbol() == " ").filter(|word| !word.is_empty()) {
            let text: String = word.iter().map(|(.., cell)| cell.symbol()).collect();
            let (x, length) = (word[0].0 * CELL.0, word.len() as u16 * CELL.0);
            let place = format!("x='{x}' y='{}' textLength='{length}'", y + CELL.1 - 4);
            writeln!(svg, "<text {place} fill='{ink}'{bold}>{text}</text>").unwrap();
        }
    }
    svg + "</svg>\n"
}
