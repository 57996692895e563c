use super::Terminal;
use super::full_screen::assert_restored;
use crate::support::Sandbox;

#[test]
fn the_menu_leads_to_the_start_screen_and_on_to_a_recorded_game() {
    let sandbox = Sandbox::new();
    sandbox.write("pets.csv", "front,back\ncat,gato\ndog,perro\n");
    let args = ["play", "--no-shuffle", "--face-up", "--save", "game.json"];
    let mut terminal = Terminal::run(&sandbox, &args, (80, 24));
    terminal.answer("Your choice (1, 2 or 3):", "3");
    terminal.wait_for("pets.csv");
    terminal.send("\x1b[C\r");
    terminal.wait_for("perro");
    terminal.send("1\r2\r3\r4\r");
    terminal.wait_for("dog = perro");
    terminal.send("n");
    terminal.wait_for("‹ pets.csv ›");
    terminal.send("\x03");
    assert_eq!(terminal.finish(), 0);
    assert_restored(&terminal);
    assert_eq!(sandbox.run(&["review", "game.json", "--json"]).json()["guesses"], 2);
    assert_eq!(sandbox.run(&["stats", "--json"]).json()["deck"], "pets.csv");
}

#[test]
fn a_script_has_no_third_choice() {
    let ran = Sandbox::new().feed(&["play"], "3\n");
    assert!(ran.stdout.contains("Type 1 or 2, or q") && !ran.stdout.contains("(3)"));
}

#[test]
fn a_warning_about_the_file_comes_before_the_board() {
    let sandbox = Sandbox::new();
    sandbox.write("alike.txt", "A\nA\n\u{410}\n\u{410}\n");
    let mut terminal = Terminal::run(&sandbox, &["play", "alike.txt", "--tui"], (80, 24));
    terminal.wait_for("Enter play");
    assert!(terminal.screen().contains("Before you play") && !terminal.screen().contains('░'));
    terminal.send("\r");
    terminal.wait_for("░");
}

#[test]
fn face_up_in_the_console_shows_every_card_and_plays_by_the_table_rules() {
    let sandbox = Sandbox::new();
    let args = ["play", "--size", "4", "--no-shuffle", "--face-up", "--save", "game.json"];
    let ran = sandbox.feed(&args, "\n1\n3\n\n2\n4\n\n");
    assert!(ran.code == 0 && ran.stdout.contains("A    B    A    B"), "{}", ran.stdout);
    assert_eq!(sandbox.run(&["review", "game.json", "--json"]).json()["rules"], "table");
    for other in [["--rules", "classic"], ["--resume", "game.json"]] {
        let ran = sandbox.run(&[&["play", "--face-up"][..], &other].concat());
        assert!(ran.code == 2 && ran.stderr.contains("--face-up"), "{}", ran.stderr);
    }
}
