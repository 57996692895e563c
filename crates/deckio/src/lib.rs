//! Reads Memory decks as people save them, cleans them up, and writes them back.
//!
//! ```
//! use memo_deckio::{Format, ReadOptions, read};
//!
//! let file = "English;Spanish\r\ncat;gato\r\nfish;\r\ndog;perro\r\n";
//! let cleaned = read(file.as_bytes(), "pets.csv", &ReadOptions::default())?.clean();
//!
//! assert_eq!(cleaned.format(), Format::Pairs);
//! assert_eq!(cleaned.deck().shape().pairs(), 2);
//! assert_eq!(cleaned.removed()[0].text(), "fish");
//! assert_eq!(cleaned.to_text(), "front,back\ncat,gato\ndog,perro\n");
//! # Ok::<(), memo_deckio::ReadError>(())
//! ```
//!
//! [`load`] and [`read`] give a [`Reading`], which may hold stars and odd cards.
//! [`Reading::clean`] removes them, and gives a playable [`Deck`](memo_core::Deck) with a [`Note`]
//! for whatever had to be guessed.

// The steps, in order.
mod source;

mod decode;

mod syntax;

mod layout;

mod label;
mod pile;

mod faces;
mod reading;

mod clean;

mod atomic;
mod write;

// What they share.
mod built_in;
mod error;
mod note;
mod options;

pub use atomic::write_atomically;
pub use built_in::BuiltIn;
pub use clean::{Cleaned, Reason, Removed};
pub use decode::Encoding;
pub use error::{OptionError, ReadError};
pub use note::Note;
pub use options::{Case, Columns, Format, ReadOptions};
pub use reading::{Reading, read};
pub use source::{is_source, load};

/// The most bytes in a deck file: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
