//! What the user may say about a file, so that it need not be inferred.

mod encoding;
mod error;
mod read_options;
mod remedy;
mod separator;
mod sides;

pub use encoding::Encoding;
pub use error::OptionError;
pub use read_options::{Case, Format, ReadOptions};
pub use remedy::Remedy;
pub use separator::Separator;
pub use sides::{ColumnRef, Sides};
