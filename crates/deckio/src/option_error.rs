//! Text that is not the value of an option.

/// Text that does not name an encoding, or the columns of a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(&'static str);

impl OptionError {
    pub(crate) fn encoding() -> Self {
        Self(
            "not a known encoding; try utf-8, utf-16le, windows-1250, windows-1251, macintosh, \
             cp850, shift_jis, gbk, big5 or euc-kr",
        )
    }

    pub(crate) fn columns() -> Self {
        Self("give two different columns, counting from 1, as in 1,3")
    }
}
