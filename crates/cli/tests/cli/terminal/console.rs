use rustix::process::Signal;

use super::{EARLIER, Terminal};
use crate::support::{Ran, Sandbox};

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
    assert_eq!([&stats["size"], &stats["games"]], [52, 1]);
    assert!(stats["best"].is_null(), "a deck that is not shuffled sets no best");
    assert_eq!(sandbox.run(&["review", "--json"]).json()["guesses"], 26);
    sandbox.run(&["play", "--resume"]).is_trouble("no unfinished game");
}

#[test]
fn a_terminal_is_asked_about_a_word_list_and_a_long_deck() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", (1..=300).map(|word| format!("word{word}\n")).collect::<String>());
    let mut terminal = Terminal::run(&sandbox, &["play", "words.txt"], (80, 24));
    terminal.wait_for("(1) --format list deals `word1` twice");
    terminal.answer("[1]", "");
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

/// Quits, and gives the file that the last words name for this game.
fn quit(mut terminal: Terminal) -> String {
    terminal.answer("Position 1:", "q");
    assert_eq!(terminal.finish(), 1);
    let screen = terminal.screen();
    let note = screen.lines().find(|line| line.contains("the game is saved")).expect(&screen);
    let command = note.split('`').rfind(|part| part.starts_with("memo play --resume ")).unwrap();
    command["memo play --resume ".len()..].trim_matches('\'').to_owned()
}

fn guess(terminal: &mut Terminal, positions: &str) {
    terminal.answer("Position 1:", positions);
    terminal.answer(PAUSE, "");
}

fn at_first_guess(sandbox: &Sandbox, args: &[&str]) -> Terminal {
    let mut terminal = Terminal::run(sandbox, &[&["play"], args].concat(), (400, 50));
    terminal.answer(PAUSE, "");
    terminal
}

#[test]
fn two_games_at_once_each_say_how_to_resume_that_very_game() {
    for save in [&[][..], &["--save", "game.json"]] {
        let sandbox = Sandbox::new();
        let mut games = ["6", "8"].map(|size| {
            at_first_guess(&sandbox, &[&["--no-shuffle", "--size", size], save].concat())
        });
        for (game, positions) in [(0, "1 2"), (1, "1 2"), (0, "1 4"), (1, "1 5"), (1, "2 6")] {
            guess(&mut games[game], positions);
        }
        let standings = ["1 of 3 pairs found in 2", "2 of 4 pairs found in 3"];
        for (file, standing) in games.map(quit).iter().zip(standings) {
            let resumed = sandbox.run(&["play", "--resume", file]);
            assert!(resumed.stdout.contains(standing), "{file}: {resumed:?}");
        }
    }
}

#[test]
fn a_game_that_is_finished_from_each_of_its_copies_counts_once() {
    let sandbox = Sandbox::new();
    // As the first release saved it, with no id.
    let record = r#"{"format":"memo-game","version":1,"deck":"generated","seed":"1",
        "rules":"classic","players":[{"name":"You"}],"board":["A","B","A","B"],
        "faces":[0,1,0,1],"flips":[1,2],"hints":0,"milliseconds":5}"#;
    sandbox.write("one.json", record).write("two.json", record);
    let mut terminal = at_first_guess(&sandbox, &["--resume", "one.json"]);
    guess(&mut terminal, "1 3");
    assert_eq!(quit(terminal), "one.json");

    let endings: [(&[&str], &[&str]); 4] = [
        (&["--resume"], &["2 4"]),
        (&["--resume", "one.json"], &["4 2"]),
        (&["--resume", "two.json"], &["3 4", "1 3", "2 4"]),
        (&["--resume", "one.json", "--save", "three.json"], &[]),
    ];
    for (args, guesses) in endings {
        let mut terminal = at_first_guess(&sandbox, args);
        guesses.iter().for_each(|positions| guess(&mut terminal, positions));
        assert_eq!(terminal.finish(), 0);
        assert_eq!(sandbox.run(&["stats", "--json"]).json()["games"], 1, "{args:?}");
    }
    sandbox.run(&["play", "--resume"]).is_trouble("no unfinished game");
}

#[test]
fn a_game_resumed_from_its_own_file_is_cleared_away_when_it_ends() {
    let sandbox = Sandbox::new();
    let mut terminal = at_first_guess(&sandbox, &["--size", "4", "--no-shuffle"]);
    guess(&mut terminal, "1 3");
    let file = quit(terminal);
    assert_eq!(sandbox.feed(&["play", "--resume", &file], "\n2 4\n\n").code, 0);
    assert!(!std::path::Path::new(&file).exists());
    sandbox.run(&["play", "--resume"]).is_trouble("no unfinished game");
}

#[test]
fn the_data_folder_is_private() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let mode = |folder| fs::metadata(folder).unwrap().permissions().mode() & 0o777;
    let sandbox = Sandbox::new();
    let mut terminal = at_first_guess(&sandbox, &["--size", "4", "--no-shuffle"]);
    guess(&mut terminal, "1 2");
    assert_eq!(mode(sandbox.path("data")), 0o700);

    // The default folder, as the first release left it.
    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    let old = sandbox.path(data).join("memo");
    fs::create_dir_all(&old).unwrap();
    fs::set_permissions(&old, Permissions::from_mode(0o755)).unwrap();
    fs::copy(sandbox.path("data/autosave.json"), old.join("autosave.json")).unwrap();
    let mut command = sandbox.command(&["play", "--resume"]);
    command.env_remove("MEMO_DATA_DIR").env_remove("XDG_DATA_HOME").env("HOME", sandbox.dir());
    Ran::of(command, "\n1 3\n");
    assert_eq!(mode(old), 0o700);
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
