//! `--size`, and the statistics of a strategy.

use serde_json::json;

use super::support::{expect, judge_line, with_player, with_tool};

#[test]
fn perfect_play_scores_100_at_every_size_and_meets_its_worst_case() {
    let Some(sandbox) = with_player() else { return };
    for size in (2..=52).step_by(2) {
        let report =
            judge_line(&sandbox, &format!("--json --games 5 --size {size} -- ./player")).json();
        let fields = ["score", "size", "min_calls", "max_calls"].map(|field| &report[field]);
        assert_eq!(json!(fields), json!([100, size, size, 2 * size - 2]));
    }
}

#[test]
fn the_limit_is_two_calls_a_card() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let text = "void play(void) { for (int i = 0; i < CALLS; i++) faceup(1 + i % 2); }";
    sandbox.write("a.c", text.replace("CALLS", "4")).write("b.c", text.replace("CALLS", "5"));
    expect(&judge_line(&sandbox, "--size 2 a.c"), "accepted", "Played 202 boards");
    expect(&judge_line(&sandbox, "--size 2 b.c"), "too-many-calls", "the full score allows 4.");
    expect(&judge_line(&sandbox, "--size 4 a.c"), "stopped-early", "1 of the 2 candies");
}

#[test]
fn a_solution_for_fifty_cards_is_told_where_the_size_is() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", judge_line(&sandbox, "--template c").stdout);
    expect(
        &judge_line(&sandbox, "--size 10 a.c"),
        "out-of-range",
        "Hint: read the number of cards",
    );
}

#[test]
fn the_histogram_gives_the_mean_and_its_standard_error() {
    let Some(sandbox) = with_player() else { return };
    let report = judge_line(&sandbox, "--json --seed 1 --games 300 --size 4 -- ./player").json();
    let [quick, slow] = ["4", "6"].map(|calls| report["histogram"][calls].as_f64().unwrap());
    assert_eq!(quick + slow, 300.0);
    let error = (4.0 * quick * slow / 300.0 / 299.0 / 300.0).sqrt();
    assert_eq!(report["mean_calls"], (4.0 * quick + 6.0 * slow) / 300.0);
    assert!((report["std_error"].as_f64().unwrap() - error).abs() < 1e-12, "{report}");

    let report = judge_line(&sandbox, "--json --games 1 --size 2 -- ./player").json();
    assert_eq!(json!([report["histogram"], report["std_error"]]), json!([{"2": 1}, null]));
}

#[test]
fn a_wide_spread_over_the_limit_is_grouped() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let text = "#include <stdlib.h>
        void play(void) {
            int cards = atoi(getenv(\"MEMO_CARDS\")), taken[53] = {0};
            for (int a = 1; a <= cards; a++)
                for (int b = a + 1; !taken[a]; b++)
                    if (!taken[b]) { char first = faceup(a); taken[a] = taken[b] = first == faceup(b); }
        }";
    sandbox.write("a.c", text);
    insta::assert_snapshot!(judge_line(&sandbox, "--seed 1 --size 12 a.c").stdout);
}
