//! What the page keeps: decks, which belong to a teacher; and results, from which a player's
//! progress is worked out. Nothing here knows of screens or of the browser.

mod deck;
pub(crate) mod languages;
mod library;
mod list;
mod media;
mod results;

pub use deck::{Attachment, BuiltInRef, Choices, Deck, Head, Row, RowId, Side, Topic};
pub(crate) use deck::{texts_of, topic_of};
pub use library::{Library, Write};
pub use list::{List, Unplayable};
pub use media::{Media, MediaKind};
pub use results::{Board, GameResult, HandIn, Player, Progress, ResultKind, Score};
