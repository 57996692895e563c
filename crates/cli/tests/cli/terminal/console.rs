use rustix::process::Signal;

use super::{EARLIER, Terminal};
use crate::support::Sandbox;

const PAUSE: &str = "Press enter to continue.";

/// A game on `pairs` pairs, labelled `face1`, `face2` and so on twice over, at its first guess.
fn start(sandbox: &Sandbox, pairs: usize, rules: &str, size: (u16, u16)) -> Terminal {
    let half: String = (1..=pairs).map(|pair| format!("face{pair}\n")).collect();
    sandbox.write("deck.txt", half.repeat(2));
    let args = ["play", "deck.txt", "--no-shuffle", "--rules", rules];
    let mut terminal = Terminal::run(sandbox, &args, size);
    terminal.answer(PAUSE, "");
    terminal.answer(PAUSE, "");
    terminal
}

#[test]
fn a_miss_is_erased_and_nothing_else_is() {
    let long = " ".repeat(150) + "\t\t";
    let typed = ["", &long, "\npasted\nlines"].map(|typed| ((80, 24), typed));
    for (size, at_the_pause) in typed.into_iter().chain([((40, 12), ""), ((30, 7), "")]) {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, 26, "classic", size);
        terminal.answer("Position 1:", "2 51");
        terminal.wait_for_question(PAUSE);
        assert!(terminal.screen().contains("face25"), "{}", terminal.screen());
        terminal.answer(PAUSE, at_the_pause);
        terminal.answer("Position 1:", "q");
        assert_eq!(terminal.finish(), 1);
        let all = terminal.scrollback();
        assert!(!all.contains("face"), "{size:?}:\n{all}");
        assert!(all.starts_with(EARLIER) && all.contains("Position 1: 2 51"), "{all}");
    }
}

#[test]
fn under_table_the_first_card_is_erased_however_often_the_second_is_refused() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, 8, "table", (60, 14));
    terminal.answer("Position 1:", "3");
    for wrong in ["3", "99", "x", "?"].repeat(4) {
        terminal.wait_for_question("Position 2:");
        assert!(terminal.screen().contains("face3"));
        terminal.answer("Position 2:", wrong);
    }
    terminal.answer("Position 2:", "4");
    terminal.answer(PAUSE, "");
    terminal.wait_for_question("Position 1:");
    let all = terminal.scrollback();
    assert!(!all.contains("face") && all.contains("Position 1: 3"), "{all}");
}

#[test]
fn a_52_card_game_wraps_finishes_and_is_recorded() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::run(&sandbox, &["play", "--size", "52", "--no-shuffle"], (80, 24));
    terminal.answer(PAUSE, "");
    for card in 1..=26 {
        terminal.answer("Position 1:", &format!("{card} {}", card + 26));
        terminal.answer(PAUSE, "");
    }
    assert_eq!(terminal.finish(), 0);
    insta::assert_snapshot!(terminal.screen());
    let stats = sandbox.run(&["stats", "--json"]).json();
    assert_eq!([&stats["size"], &stats["games"], &stats["best"]], [52, 1, 26]);
    assert_eq!(sandbox.run(&["review", "--json"]).json()["guesses"], 26);
    sandbox.run(&["play", "--resume"]).is_trouble("no unfinished game");
}

#[test]
fn a_terminal_is_asked_about_a_word_list_and_a_long_deck() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", (1..=300).map(|word| format!("word{word}\n")).collect::<String>());
    let mut terminal = Terminal::run(&sandbox, &["play", "words.txt"], (80, 24));
    terminal.answer("[Y/n]", "");
    terminal.wait_for("600 cards");
    terminal.answer(PAUSE, "");
    terminal.answer("[16]", "7");
    terminal.answer("[16]", "6");
    terminal.answer(PAUSE, "");
    terminal.wait_for_question("Position 1:");
    let screen = terminal.screen();
    let positions = screen.lines().find(|line| line.starts_with("1 ")).unwrap();
    assert_eq!(positions.split_whitespace().count(), 6);
}

#[test]
fn a_killed_game_resumes_in_either_front_end() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, 3, "table", (80, 24));
    terminal.answer("Position 1:", "1 4");
    terminal.wait_for_question(PAUSE);
    terminal.signal(Signal::KILL);
    terminal.finish();
    std::fs::remove_file(sandbox.path("deck.txt")).unwrap();

    let mut terminal = Terminal::run(&sandbox, &["play", "--resume", "--tui"], (80, 24));
    terminal.wait_for("Pairs 1/3");
    terminal.send("l ");
    terminal.wait_for("face2");
    terminal.signal(Signal::KILL);
    terminal.finish();

    let mut terminal = Terminal::run(&sandbox, &["play", "--resume"], (80, 24));
    for (question, answer) in
        [(PAUSE, ""), ("Position 2:", "5"), (PAUSE, ""), ("Position 1:", "3 6"), (PAUSE, "")]
    {
        terminal.answer(question, answer);
    }
    terminal.wait_for("with 3 guesses");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_data_folder_that_cannot_be_written_costs_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file is in the way");
    let mut terminal = start(&sandbox, 1, "classic", (200, 24));
    terminal.answer("Position 1:", "1 2");
    terminal.answer(PAUSE, "");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(terminal.screen().matches("warning:").count(), 1);
}
