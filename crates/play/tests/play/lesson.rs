//! The lesson on the IOI task.

use memo_core::{Rules, Stock};
use memo_play::{Lesson, LessonCard};
use memo_solver::Strategy;

#[test]
fn it_makes_the_calls_of_best_play() {
    for seed in 0..20 {
        let board = Stock::generated(50).unwrap().board(seed);
        let plan = Strategy::default().plan(board.shape(), Rules::Ioi).unwrap();
        let mut lesson = Lesson::new(seed).unwrap();
        let calls: Vec<_> = std::iter::from_fn(|| lesson.call()?.up.pop()).collect();
        assert_eq!(calls, plan.play(board, seed).unwrap().flips);
        assert!(lesson.calls() <= Lesson::CALL_LIMIT && lesson.candies() == 25);
        assert!(lesson.cards().iter().all(|card| matches!(card, LessonCard::Paid(_))));
    }
}
