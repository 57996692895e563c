use vt100::MouseProtocolMode;

use super::{EARLIER, Terminal};
use crate::support::Sandbox;

/// `ox yak emu ox yak emu`, in two rows of three.
pub(super) fn start(sandbox: &Sandbox, more: &[&str], size: (u16, u16)) -> Terminal {
    sandbox.write("deck.txt", "ox\nyak\nemu\n".repeat(2));
    let args = [&["play", "deck.txt", "--tui", "--no-shuffle"], more].concat();
    let mut terminal = Terminal::run(sandbox, &args, size);
    terminal.wait_for("q quit");
    terminal
}

/// Clicks where `text` is.
fn click(terminal: &mut Terminal, texts: &[&str]) {
    let screen = terminal.screen();
    let find = |(row, line): (usize, &str)| {
        let at = texts.iter().find_map(|text| line.find(text))?;
        Some((line[..at].chars().count() + 1, row + 1))
    };
    let (x, y) = screen.lines().enumerate().find_map(find).unwrap();
    terminal.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
}

fn click_card(terminal: &mut Terminal, number: usize) {
    click(terminal, &[&format!("╭{number}"), &format!("╔{number}")]);
}

#[track_caller]
pub(super) fn assert_restored(terminal: &Terminal) {
    let screen = terminal.emulator.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    assert!(terminal.screen().starts_with(EARLIER));
    let modes = format!("{:?}", terminal.master.get_termios().unwrap().local_flags);
    assert!(modes.contains("ICANON"), "{modes}");
}

#[test]
fn a_whole_game_by_keys() {
    for size in [(80, 24), (40, 12)] {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &[], size);
        terminal.send("\rl ");
        terminal.wait_for("no match");
        let sent = String::from_utf8_lossy(&terminal.received).into_owned();
        assert!(sent.contains("yak") && !sent.contains("emu"), "a hidden face was sent");
        terminal.send("h\rj\r\x1b[C\r\x1b[A\rl\r\x1b[B\r");
        terminal.wait_for("play again");
        terminal.send("q");
        assert_eq!(terminal.finish(), 0);
        assert!(terminal.screen().contains("You completed the game with 4 guesses."));
        assert_restored(&terminal);
    }
}

#[test]
fn two_whole_games_by_mouse() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &["--save", "first.json"], (80, 24));
    for game in [&[1, 2, 4, 1, 2, 5, 3, 6][..], &[1, 4, 2, 5, 3, 6]] {
        terminal.wait_for("? hint  q quit");
        game.iter().for_each(|&card| click_card(&mut terminal, card));
        terminal.wait_until(|screen| screen.contains("play again") && !screen.contains("hint"));
        terminal.send("r");
    }
    terminal.wait_for("? hint  q quit");
    click(&mut terminal, &["q quit"]);
    assert_eq!(terminal.finish(), 0);
    assert_eq!(sandbox.run(&["stats", "--json"]).json()["games"], 2);
    assert_eq!(sandbox.run(&["review", "--json"]).json()["guesses"], 3);
    assert_eq!(sandbox.run(&["review", "first.json", "--json"]).json()["guesses"], 4);
}

#[test]
fn the_computer_plays_its_turn_to_the_end() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &["--vs", "perfect"], (80, 24));
    terminal.send("\rj\rkl\rl\r");
    terminal.wait_for("Computer's turn");
    terminal.send("x");
    terminal.wait_for("Computer wins!");
}

#[test]
fn resizing_works_at_any_moment() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &[], (80, 24));
    terminal.send("\r");
    terminal.wait_for("ox");
    terminal.resize((19, 4));
    terminal.wait_for("too small");
    terminal.resize((40, 12));
    terminal.wait_for("You turn 1 (ox)");
    terminal.send("j\r");
    terminal.wait_for("Pairs 1/3");
}

#[test]
fn input_of_any_length_is_taken_without_another_key() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &[], (40, 12));
    terminal.send(&("\x1b[D".repeat(800) + "3\r"));
    terminal.wait_for("You turn 3 (emu)");
}

#[test]
fn colour_follows_the_environment() {
    for (setting, has_colour) in [("", true), ("CLICOLOR=0", false), ("NO_COLOR=1", false)] {
        let sandbox = Sandbox::new();
        let mut terminal =
            Terminal::run_in_shell(&sandbox, &format!("{setting} \"$0\" play --tui"));
        terminal.wait_for("q quit");
        let sent = String::from_utf8_lossy(&terminal.received).into_owned();
        assert_eq!(sent.contains("38;5;"), has_colour, "{setting}");
        assert!(terminal.screen().contains("Pairs 0/8"), "16 cards are dealt at once");
        terminal.send("q");
        assert_eq!(terminal.finish(), 1);
    }
}

#[test]
fn a_second_run_knows_the_best_to_beat() {
    let sandbox = Sandbox::new();
    for (misses, is_best) in [(1, false), (0, true)] {
        let args = ["play", "--size", "4", "--tui", "--face-up"];
        let mut terminal = Terminal::run(&sandbox, &args, (80, 24));
        terminal.wait_for("q quit");
        let screen = terminal.screen();
        let faces = screen.split_whitespace().filter(|word| ["A", "B"].contains(word));
        let mut cards: Vec<_> = faces.zip(1..).collect();
        cards.sort_unstable();
        let guesses = [[0, 2]].repeat(misses).into_iter().chain([[0, 1], [2, 3]]);
        guesses.flatten().for_each(|card| terminal.send(&format!("{}\r", cards[card].1)));
        terminal.wait_for("r play again");
        assert_eq!(terminal.screen().matches("A new best!").count(), usize::from(is_best));
        terminal.send("q");
        assert_eq!(terminal.finish(), 0);
    }
}
