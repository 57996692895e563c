use insta::assert_snapshot;
use memo_core::text::width;
use memo_core::{Board, Deck, Position, Referee, Rules, View};

use crate::board;

#[test]
fn each_cell_is_four_columns_and_a_space() {
    let mut referee = Referee::new(board("C C B A B A"), Rules::Classic).unwrap();
    for number in [1, 2, 3, 5, 4] {
        referee.call(number).unwrap();
    }
    let expected = "C    C    B    *    B    *    \n1    2    3    4    5    6    \n";
    assert_eq!(referee.view().text(None).to_string(), expected);
}

#[test]
fn a_miss_shows_only_when_asked_for() {
    let mut referee = Referee::new(board("C C B A B A"), Rules::Classic).unwrap();
    referee.call(3).unwrap();
    referee.call(4).unwrap();
    assert_snapshot!(format!(
        "{}{}",
        referee.view_with_miss().text(None),
        referee.view().text(None)
    ));
}

#[test]
fn a_long_board_wraps() {
    let board = Board::deal(Deck::generated(52).unwrap(), 1);
    assert_snapshot!(View::exposed(&board).text(Some(80)).to_string());
}

#[test]
fn wide_labels_stay_aligned() {
    let board = board("猫 🐶 elephant 👨‍👩‍👧 é 猫 🐶 elephant 👨‍👩‍👧 é");
    assert_snapshot!(View::exposed(&board).text(Some(40)).to_string());
}

#[test]
fn no_line_is_wider_than_the_terminal() {
    let board = board("猫猫猫 elephant A 猫猫猫 elephant A");
    for columns in 8..60 {
        let text = View::exposed(&board).text(Some(columns)).to_string();
        assert!(text.lines().all(|line| width(line) <= columns), "{columns}:\n{text}");
    }
}

#[test]
fn a_board_can_be_cut_to_the_bands_that_matter() {
    let board = board("A B C A B C");
    let text = View::exposed(&board).text_around(&[Position::from_index(4)], Some(10)).to_string();
    assert_eq!(text, "B    C\n5    6\n");
}

#[test]
fn long_labels_make_a_list_where_bands_would_not_fit_a_screen() {
    let long = "x".repeat(40);
    let board = board(&format!("{long} B C D E {long} B C D E"));
    let text = View::exposed(&board).text(Some(80)).to_string();
    assert_eq!(
        text,
        format!(" 1  {long}\n 2  B\n 3  C\n 4  D\n 5  E\n 6  {long}\n 7  B\n 8  C\n 9  D\n10  E\n")
    );
    let around = [Position::from_index(9)];
    assert_eq!(View::exposed(&board).text_around(&around, Some(80)).to_string(), "10  E\n");
}
