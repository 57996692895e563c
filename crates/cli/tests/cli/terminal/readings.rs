//! The question that `memo play` asks about a file in which most lines have no twin.

use super::Terminal;
use crate::support::Sandbox;

const QUESTION: &str = "[1]";

fn start(sandbox: &Sandbox, flags: &[&str]) -> Terminal {
    sandbox.write("words.txt", include_bytes!("../../fixtures/labels/blocks.txt"));
    let args = [&["play", "words.txt", "--no-shuffle"], flags].concat();
    let mut terminal = Terminal::run(sandbox, &args, (100, 50));
    terminal.wait_for("(1) --format blocks pairs `nube` with `cloud`");
    terminal
}

#[test]
fn the_console_deals_the_reading_that_is_chosen() {
    for (choice, verdict) in [("", "with 20 cards"), ("2", "with 60 cards")] {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &[]);
        terminal.answer(QUESTION, choice);
        terminal.wait_for_question("Press enter to continue.");
        assert!(terminal.screen().contains(verdict), "{}", terminal.screen());
    }
}

#[test]
fn the_full_screen_deals_the_reading_that_is_chosen() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &["--tui"]);
    terminal.answer(QUESTION, "1");
    terminal.wait_for("q quit");
    assert!(terminal.screen().contains("Pairs 0/10"), "{}", terminal.screen());
}

#[test]
fn a_pipe_is_asked_nothing_and_gets_the_flags_in_a_note() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", include_bytes!("../../fixtures/labels/blocks.txt"));
    let ran = sandbox.feed(&["play", "words.txt"], "\n");
    assert!(
        ran.stderr.contains("--format blocks") && !ran.stdout.contains("Your choice"),
        "{ran:?}"
    );
}
