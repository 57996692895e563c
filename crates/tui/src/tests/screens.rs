use insta::assert_snapshot;
use memo_core::{Rules, Stock};
use memo_play::Players;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::{Bench, letters, pairs, two_people};
use crate::draw::{self, Palette};
use crate::input::{Direction, Input};

#[test]
fn a_match_and_a_miss_at_80_by_24() {
    let mut bench = Bench::solo(letters(16), (80, 24));
    bench.click(&[1, 9, 2, 7]);
    bench.wait(83_000);
    assert_snapshot!(bench.text());
}

#[test]
fn fifty_two_cards_at_40_by_12() {
    let mut bench = Bench::solo(letters(52), (40, 12));
    bench.click(&[1, 27, 2]);
    assert_snapshot!(bench.text());
}

#[test]
fn two_players_and_a_hint_at_40_by_12() {
    let mut bench = Bench::new(letters(16), Rules::Table, two_people(), (40, 12));
    bench.click(&[1, 2]);
    bench.press(Input::Other);
    bench.click(&[3, 9]);
    bench.press(Input::Hint);
    assert_snapshot!(bench.text());
}

#[test]
fn wide_and_long_labels_stay_in_their_cards() {
    let long = "a small furry animal that is kept as a pet and purrs";
    let deck = pairs(&["猫", long, "👨‍👩‍👧", "家族", "❤️", "cœur"]);
    let mut bench = Bench::solo(Stock::new("words", deck).unshuffled(), (60, 20));
    bench.click(&[1, 2, 3, 4, 5]);
    assert_snapshot!(bench.text());
}

#[test]
fn a_board_that_does_not_fit_scrolls_to_the_cursor() {
    let mut bench = Bench::solo(letters(200), (40, 12));
    for _ in 0..12 {
        bench.press(Input::Move(Direction::Down));
    }
    bench.press(Input::Turn);
    assert_snapshot!(bench.text());
}

#[test]
fn a_tiny_window_says_so() {
    assert_snapshot!(Bench::solo(letters(16), (18, 5)).text());
}

#[test]
fn the_end_screen_gives_the_score_and_the_comparison() {
    let mut bench = Bench::solo(letters(4), (80, 24));
    bench.click(&[1, 2, 3, 1, 2, 4]);
    let large = bench.text();
    bench.resize((40, 12));
    assert_snapshot!(large + &bench.text());
}

#[test]
fn under_classic_the_first_card_is_marked_and_not_shown() {
    let deck = pairs(&["xq", "xq", "zj", "zj"]);
    let mut bench =
        Bench::new(Stock::new("", deck).unshuffled(), Rules::Classic, Players::solo(), (80, 24));
    bench.click(&[1]);
    assert!(bench.text().contains("···") && !bench.text().contains("xq"));
}

#[test]
fn a_grid_is_square_and_full() {
    let columns = |size| {
        let bench = Bench::solo(letters(size), (200, 60));
        let places: Vec<_> = bench.app.targets.grid.as_ref().unwrap().places().collect();
        places.iter().filter(|(_, place)| place.y == places[0].1.y).count()
    };
    assert_eq!([2, 4, 6, 8, 12, 16, 20, 24, 36, 48].map(columns), [2, 2, 3, 4, 4, 4, 5, 6, 6, 8]);
}

#[test]
fn without_colour_no_cell_has_any() {
    let mut bench = Bench::solo(letters(16), (80, 24));
    bench.click(&[1, 9, 2, 7]);
    let is_plain = |buffer: &Buffer| buffer.content.iter().all(|cell| cell.fg == Color::Reset);
    let mut buffer = Buffer::empty(bench.buffer.area);
    draw::screen(&bench.app, Palette { colour: false }, &mut buffer);
    assert!(is_plain(&buffer) && !is_plain(&bench.buffer));
}
