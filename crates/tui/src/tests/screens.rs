use insta::assert_snapshot;
use memo_core::{Rules, Stock};
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::{Bench, SCREEN, built_in, letters, pairs, two_people};
use crate::Choices;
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
    let mut bench = Bench::new(letters(16), two_people(), (40, 12));
    bench.click(&[1, 2]);
    bench.press(Input::Other);
    bench.click(&[3, 9]);
    bench.type_in("?");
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
    bench.press(Input::Enter);
    assert_snapshot!(bench.text());
}

#[test]
fn a_tiny_window_says_so() {
    assert_snapshot!(Bench::solo(letters(16), (18, 5)).text());
}

#[test]
fn the_ending_has_stars_and_marks_trouble_and_can_be_put_aside() {
    let deck = pairs(&["cat", "gato", "dog", "perro", "hen", "gallina"]);
    let mut bench = Bench::face_up(Stock::of_pairs("pets", deck).unshuffled(), (60, 18));
    bench.click(&[1, 3, 1, 2, 3, 4, 5, 6]);
    let ending = bench.text();
    bench.type_in("b");
    assert_snapshot!(ending.clone() + &bench.text());
    bench.type_in("b");
    assert_eq!(bench.text(), ending);
}

#[test]
fn the_pairs_can_be_looked_through_and_scroll_to_their_end() {
    let mut bench = Bench::solo(built_in("spanish"), SCREEN);
    bench.type_in("s");
    let whole = bench.text();
    bench.resize((40, 12));
    for _ in 0..9 {
        bench.press(Input::Page(Direction::Down));
    }
    bench.press(Input::Move(Direction::Up));
    assert_snapshot!(whole + &bench.text());
}

#[test]
fn each_player_has_a_mark_and_a_colour() {
    let mut bench = Bench::new(letters(8), two_people(), (72, 14));
    bench.type_in("1\n5\n2\n3\n2\n6\n");
    let colours = |mark| {
        let cells = bench.cells().into_iter().filter(|(.., cell)| cell.symbol() == mark);
        cells.map(|(.., cell)| cell.fg).collect::<Vec<_>>()
    };
    assert_eq!([colours("●"), colours("▲")], [[Color::Green; 3], [Color::Yellow; 3]]);
    assert_snapshot!(bench.text());
}

#[test]
fn spanish_fits_80_by_24_face_up() {
    assert_snapshot!(Bench::face_up(built_in("spanish"), SCREEN).text());
}

#[test]
fn every_card_shows_its_number_and_all_its_label_at_every_size() {
    let long = "the process by which green plants use sunlight to make food from water and air";
    let labels: Vec<_> = ('a'..='h').flat_map(|it| [it.into(), format!("{long} {it}")]).collect();
    let definitions = Stock::new("", pairs(&labels.iter().map(String::as_str).collect::<Vec<_>>()));
    for (stock, keeps_border) in
        [(letters(52), false), (built_in("spanish"), false), (definitions, true)]
    {
        for size in [(40, 12), (60, 15), SCREEN, (200, 60)] {
            let bench = Bench::face_up(stock.clone(), size);
            for (index, place) in bench.app.targets.grid.as_ref().unwrap().places() {
                let shown: String = place.positions().map(|it| bench.buffer[it].symbol()).collect();
                let number = shown.split(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty());
                assert_eq!(number, Some((index + 1).to_string().as_str()), "{}", bench.text());
                let letters = |text: &str| text.matches(char::is_alphabetic).collect::<String>();
                let label = bench.scene().cards[index].label.as_ref().unwrap();
                assert_eq!(letters(&shown), letters(label.as_str()), "{}", bench.text());
                assert!(!keeps_border || shown.contains(['│', '║']), "{}", bench.text());
            }
        }
    }
}

#[test]
fn cards_grow_with_the_window() {
    let card = |size| {
        let bench = Bench::solo(letters(16), size);
        let (_, place) = bench.app.targets.grid.as_ref().unwrap().places().next().unwrap();
        (place.width, place.height)
    };
    assert_eq!([SCREEN, (120, 40), (200, 60)].map(card), [(13, 5), (25, 9), (37, 13)]);
}

#[test]
fn ligatures_and_voicing_marks_lose_no_letter_anywhere() {
    for word in ["الاتصالات", "ｶﾞｲﾄﾞﾌﾞｯｸ", "لالالالالالا", "ﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟﾊﾟ"]
    {
        for size in [(40, 7), (40, 12), SCREEN] {
            let stock = Stock::of_pairs("", pairs(&[word, "x", "y", "z"])).unshuffled();
            let mut bench = Bench::face_up(stock, size);
            for (keys, times) in [("", 1), ("s", 1), ("s1\n", 2)] {
                bench.type_in(keys);
                assert_eq!(bench.text().matches(word).count(), times, "{}", bench.text());
            }
        }
    }
}

#[test]
fn under_classic_the_first_card_is_marked_and_not_shown() {
    let deck = pairs(&["xq", "xq", "zj", "zj"]);
    let choices = Choices { rules: Rules::Classic, ..Choices::default() };
    let mut bench = Bench::deal(Stock::new("", deck).unshuffled(), choices, SCREEN);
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
    assert_eq!(
        [2, 4, 6, 8, 12, 16, 20, 24, 36, 48, 52].map(columns),
        [2, 2, 3, 4, 4, 4, 5, 6, 6, 8, 9]
    );
}

#[test]
fn without_colour_no_cell_has_any() {
    let mut bench = Bench::solo(letters(16), (80, 24));
    bench.click(&[1, 9, 2, 7]);
    let is_plain = |buffer: &Buffer| buffer.content.iter().all(|cell| cell.fg == Color::Reset);
    let mut buffer = Buffer::empty(bench.buffer.area);
    draw::screen(&mut bench.app, Palette { colour: false }, &mut buffer);
    assert!(is_plain(&buffer) && !is_plain(&bench.buffer));
}
