//! What clean-up removes, and how it says so.

use memo_deckio::Reason;

use crate::support::*;

#[test]
fn stars_and_the_last_of_each_odd_face_go() {
    let cleaned = clean("A\n*\nB\nA\nA\nB\nC");
    assert_eq!(labels(&cleaned), ["A", "B", "A", "B"]);
    let removed: Vec<_> =
        cleaned.removed().iter().map(|it| (it.place().line, it.text(), it.reason())).collect();
    assert_eq!(removed, [(2, "*", Reason::Star), (5, "A", Reason::Odd), (7, "C", Reason::Odd)]);
}

#[test]
fn the_summary_says_what_went_and_why() {
    let summary = |file| clean(file).summary();
    assert_eq!(summary("A\nA"), None);
    assert_eq!(summary("* A A *").unwrap(), "removed 2 stars (line 1)");
    assert_eq!(summary("A").unwrap(), "removed 1 odd card: `A` (line 1)");
    assert_eq!(
        summary("*\nA\nA\n*\nC").unwrap(),
        "removed 3 cards: 2 stars (lines 1 and 4); 1 odd card: `C` (line 5)"
    );
}

#[test]
fn repeated_faces_are_named() {
    assert_eq!(clean("A\nA").repeats(), None);
    assert_eq!(clean("AAAABBCCCCCC").repeats().unwrap(), "`A` appears 4 times and `C` 6 times");
    assert_eq!(clean("2×3,6\n3×2,6").repeats().unwrap(), "`2×3`/`6`/`3×2` appears 4 times");
}

#[test]
fn messages_stay_short_however_many_cards_they_are_about() {
    let file: String = (0..2000).map(|n| format!("{n:x<200}\n").repeat(5) + "*\n").collect();
    let cleaned = clean(file);
    for message in [cleaned.summary().unwrap(), cleaned.repeats().unwrap()] {
        assert!(message.len() < 700 && message.ends_with("and 1,992 more"), "{message}");
    }
}
