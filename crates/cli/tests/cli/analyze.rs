//! `memo analyze`.

use insta::assert_snapshot;

use crate::support::Sandbox;

fn analyze(args: &[&str]) -> serde_json::Value {
    Sandbox::new().run(&[&["analyze", "--json"], args].concat()).json()
}

#[test]
fn the_ioi_task_has_its_exact_answers() {
    assert_snapshot!(Sandbox::new().run(&["analyze"]).stdout);
}

#[test]
fn the_duel_has_its_lead_and_best_moves() {
    assert_snapshot!(Sandbox::new().run(&["analyze", "--size", "16", "--duel"]).stdout);
    let duel = analyze(&["--size", "4", "--duel"]);
    assert_eq!((&duel["size"], &duel["lead_exact"]), (&4.into(), &"-2/3".into()));
    assert_eq!(duel["lead"], -2.0 / 3.0);
}

#[test]
fn json_has_the_promised_fields() {
    let small = analyze(&["--size", "6"]);
    assert_eq!((&small["size"], &small["rules"]), (&6.into(), &"ioi".into()));
    assert_eq!((&small["mean"], &small["mean_exact"]), (&(13.0 / 3.0).into(), &"13/3".into()));
    assert!((small["distribution"]["3"].as_f64().unwrap() - 1.0 / 15.0).abs() < 1e-12);
    assert_eq!(analyze(&["--rules", "classic"])["mean_exact"], "49");
    let large = analyze(&["--size", "1002"]);
    assert!(large["mean_exact"].is_null() && large["distribution"].is_null());
}

#[test]
fn a_deck_is_analysed_under_table_for_either_strategy() {
    let mean = |args: &[&str]| format!("{:.9}", analyze(args)["mean"].as_f64().unwrap());
    assert_eq!(mean(&["playing-cards"]), "39.917183346");
    assert_eq!(mean(&["playing-cards", "--strategy", "greedy"]), "41.699799481");
}

#[test]
fn what_cannot_be_answered_is_refused_with_a_remedy() {
    let sandbox = Sandbox::new();
    sandbox.write("big.txt", "A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL\nM\n".repeat(8));
    let cases: [(&[&str], &str); 4] = [
        (&["big.txt"], "2,000,000 states; use a smaller --size"),
        (&["--size", "20002"], "10,000 pairs"),
        (&["playing-cards", "--duel"], "rigorous"),
        (&["--duel", "--rules", "classic"], "table rules"),
    ];
    for (args, words) in cases {
        sandbox.run(&[&["analyze"], args].concat()).is_trouble(words);
    }
}
