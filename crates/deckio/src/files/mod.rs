//! Where decks come from and go to: the disk, standard input, and the program itself.

mod atomic;
mod built_in;
mod source;

pub use atomic::{would_replace, write_atomically};
pub use built_in::BuiltIn;
pub use source::load;
