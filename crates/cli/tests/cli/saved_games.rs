//! `--save`, `--resume`, `memo review` and `memo stats`, through pipes.

use crate::support::{Sandbox, answers};

const SAVED: [&str; 8] =
    ["play", "--size", "6", "--no-shuffle", "--rules", "table", "--save", "game.json"];

#[test]
fn a_saved_game_resumes_where_it_stopped_and_goes_on_saving() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.feed(&SAVED, "\n1 2\n\n4\n").code, 1);
    let ran =
        sandbox.feed(&["play", "--resume", "game.json"], "\n2\n\n1 4\n\n2 3\n\n2 5\n\n3 6\n\n");
    assert!(ran.stdout.contains("You turn 4 (A).") && ran.stdout.contains("with 6 guesses"));
    assert_eq!(ran.code, 0);

    let review = sandbox.run(&["review", "game.json"]);
    assert_eq!(review.code, 0);
    // The time played is the one thing that varies.
    let (start, end) = review.stdout.split_once("0 hints, ").unwrap();
    insta::assert_snapshot!(format!("{start}0 hints, TIME\n{}", end.split_once('\n').unwrap().1));
}

#[test]
fn a_file_that_is_not_a_good_game_is_left_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.feed(&SAVED, "\n1 2\n");
    let good = sandbox.read("game.json");
    let cases = [
        ("A\nA\n".to_owned(), "not a saved game"),
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("[1,2]", "[1,1]"), "impossible"),
        (good.replace("\"version\":1", "\"version\":9"), "newer"),
    ];
    for (contents, words) in cases {
        sandbox.write("game.json", &contents);
        sandbox.run(&["play", "--resume", "game.json"]).is_trouble(words);
        sandbox.run(&["review", "game.json"]).is_trouble(words);
        sandbox.run(&SAVED).is_trouble("will not save over game.json");
        assert_eq!(sandbox.read("game.json"), contents);
    }
}

#[test]
fn a_save_that_cannot_work_is_trouble_before_the_dialogue() {
    Sandbox::new().run(&["play", "--save", "no/game.json"]).is_trouble("no/game.json");
}

#[test]
fn the_review_of_optimal_play_loses_nothing_and_adds_up() {
    let sandbox = Sandbox::new();
    for rules in ["classic", "table"] {
        let flags = ["playing-cards", "--seed", "4", "--rules", rules];
        let solved = sandbox.run(&[&["solve", "--json"], &flags[..]].concat()).json();
        let play = [&["play", "--save", "game.json"], &flags[..]].concat();
        sandbox.feed(&play, "\n\n".to_owned() + &answers(&solved["flips"]));
        let review = sandbox.run(&["review", "game.json", "--json"]).json();
        let [guesses, expected, lost, luck, remaining] =
            ["guesses", "expected", "lost", "luck", "remaining"]
                .map(|it| review[it].as_f64().unwrap());
        assert_eq!((lost, remaining), (0.0, 0.0));
        assert!((guesses - (expected - luck)).abs() < 1e-6);
        assert_eq!(review["moves"].as_array().unwrap().len() as f64, guesses);
        assert_eq!(review["moves"][0]["positions"], serde_json::json!([1, 2]));
    }
}

#[test]
fn several_players_get_a_replay_without_prices() {
    let sandbox = Sandbox::new();
    sandbox.feed(&[&SAVED[..], &["--players", "Ann,Bo"]].concat(), "\n1 2\n\n1 4\n");
    let review = sandbox.run(&["review", "game.json", "--json"]).json();
    assert_eq!(review["guesses"], 2);
    assert!(["expected", "lost", "luck", "remaining"].iter().all(|it| review[it].is_null()));
    assert!(review["moves"][1]["lost"].is_null());
    assert!(sandbox.run(&["review", "game.json"]).stdout.contains("no prices, since several"));
}

#[test]
fn with_no_games_review_and_stats_say_so() {
    let sandbox = Sandbox::new();
    sandbox.run(&["review"]).is_trouble("no game has been finished");
    assert!(sandbox.run(&["stats"]).stdout.starts_with("No games yet"));
    let json = sandbox.run(&["stats", "--json"]);
    assert_eq!((json.code, json.stdout.as_str()), (0, ""));
}

#[test]
fn stats_reads_a_history_of_format_version_1() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.write("data/history.jsonl", include_bytes!("../fixtures/history-version-1.jsonl"));
    let ran = sandbox.run(&["stats"]);
    assert!(ran.stderr.contains("skipped 1 entry") && ran.stderr.contains("line 2"), "{ran:?}");
    insta::assert_snapshot!(ran.stdout + &sandbox.run(&["stats", "--json"]).stdout);
}

/// A finished game of two pairs after `misses`, with `extra` fields.
fn record(player: &str, misses: usize, extra: &str) -> String {
    let version = if extra.contains("face_up") { 2 } else { 1 };
    let flips = "1,2,".repeat(misses) + "1,3,2,4";
    format!(
        "{{\"format\":\"memo-game\",\"version\":{version},\"deck\":\"pets\",\"seed\":null,\
         \"rules\":\"table\",\"players\":[{{\"name\":\"{player}\"}}],\
         \"board\":[\"cat\",\"dog\",\"gato\",\"perro\"],\"faces\":[0,1,0,1],\
         \"flips\":[{flips}],\"hints\":0,\"milliseconds\":9000{extra}}}\n"
    )
}

#[test]
fn stats_keeps_names_and_face_up_games_apart() {
    let sandbox = Sandbox::new();
    let mut games = vec![
        record("Leo", 1, r#","id":"1""#),
        record("Leo", 2, r#","id":"1""#),
        record("Leo", 0, r#","face_up":true"#),
        record("You", 0, r#","unshuffled":true"#),
    ];
    games.extend((1..=6).rev().map(|misses| record("Mia", misses, "")));
    std::fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.write("data/history.jsonl", games.concat());
    let json = sandbox.run(&["stats", "--json"]).stdout;
    insta::assert_snapshot!(sandbox.run(&["stats"]).stdout + &json);
}

#[test]
fn a_face_up_game_gets_a_replay_without_prices() {
    let sandbox = Sandbox::new();
    sandbox.write("game.json", record("Leo", 1, r#","face_up":true"#));
    insta::assert_snapshot!(sandbox.run(&["review", "game.json"]).stdout);
    let review = sandbox.run(&["review", "game.json", "--json"]).json();
    assert!(review["face_up"] == true && review["lost"].is_null(), "{review}");
    assert_eq!(review["moves"][1]["labels"], serde_json::json!(["cat", "gato"]));
}

#[test]
fn a_record_longer_than_any_game_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("game.json", record("Leo", 2_000_000, ""));
    sandbox.run(&["review", "game.json"]).is_trouble("more than 4,000,000 flips");
}

#[test]
fn saving_over_an_unfinished_game_says_where_it_went() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.feed(&SAVED, "\n1 4\n\n").stderr, "");
    let told = sandbox.feed(&SAVED, "\n2 3\n\n").stderr;
    let command = told.split('`').nth(1).expect(&told);
    let args: Vec<_> = command.split(' ').skip(1).collect();
    assert!(sandbox.run(&args).stdout.contains("1 of 3 pairs"));
    assert!(sandbox.run(&["play", "--resume", "game.json"]).stdout.contains("0 of 3 pairs"));
}
