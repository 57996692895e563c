//! A game of Memory between people and computers, with no input or output.
//!
//! A [`Sitting`] is one game, with its turns and hints, and a [`Review`] prices its guesses. A
//! [`Presenter`] puts one game after another on any screen: it takes [`Action`]s and time, and
//! gives a [`Scene`] to draw. What a scene has to say is plain data, such as a [`Message`], which
//! displays in English and which a screen may put into other words.
//!
//! `memo-play` has all of this too, and adds the console and saved games.

mod lesson;
mod presenter;
mod review;
mod scores;
mod sitting;

pub use lesson::{Lesson, LessonCall, LessonCard};
pub use memo_core::digest;
pub use presenter::{
    Action, CardScene, CardState, Change, Ending, Learned, Pair, PlayerScene, Presenter, Progress,
    Scene, Settings, Stage,
};
pub use review::{Comment, LazyReview, Move, NoPrices, Review, Totals};
pub use scores::{Group, Scoreboard, Scores, Trend};
pub use sitting::{
    CallError, Hint, Message, Players, PlayersError, RecordError, Seat, Sitting, SittingError, Why,
    clock,
};
