//! `memo simulate`.

use crate::support::Sandbox;

const RUN: [&str; 9] =
    ["simulate", "--size", "12", "--games", "5000", "--seed", "1", "--strategy", "optimal"];

#[test]
fn strategies_stand_side_by_side() {
    let more = ["--strategy", "two-pass,forgetful:2"];
    let ran = Sandbox::new().run(&[&RUN[..], &more].concat());
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn one_seed_gives_one_output_on_any_threads() {
    let output = |threads| {
        Sandbox::new().run(&[&RUN[..], &["--strategy", "random", "--threads", threads]].concat())
    };
    assert_eq!(output("1").stdout, output("5").stdout);
}

#[test]
fn json_has_the_promised_fields() {
    let run = Sandbox::new().run(&[&RUN[..], &["--json"]].concat()).json();
    assert_eq!([&run["seed"], &run["rules"], &run["strategy"]], ["1", "ioi", "optimal"]);
    let histogram = run["histogram"].as_object().unwrap();
    let games =
        |guesses: u64| histogram.get(&guesses.to_string()).map_or(0, |it| it.as_u64().unwrap());
    let range = run["min"].as_u64().unwrap()..=run["max"].as_u64().unwrap();
    assert_eq!((range.clone().map(games).sum::<u64>(), &run["games"]), (5000, &5000.into()));
    let total: u64 = range.map(|guesses| guesses * games(guesses)).sum();
    assert!((run["mean"].as_f64().unwrap() - total as f64 / 5000.0).abs() < 1e-9);
    assert!((0.5..0.8).contains(&run["std_dev"].as_f64().unwrap()));
}

#[test]
fn long_games_are_fewer_by_default() {
    let games =
        |size| Sandbox::new().run(&["simulate", "--json", "--size", size]).json()["games"].take();
    assert_eq!([games("50"), games("4000")], [100_000, 10_000]);
}

#[test]
fn bad_usage_is_trouble() {
    for flag in ["--games", "--threads"] {
        Sandbox::new().run(&["simulate", flag, "0"]).is_trouble(flag);
    }
}
