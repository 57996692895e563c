//! Text that is not the value of an option.

/// Why some text cannot be parsed as an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    /// It names no encoding.
    #[error(
        "not a known encoding; try utf-8, utf-16le, windows-1250, windows-1251, macintosh, cp850, \
         shift_jis, gbk, big5 or euc-kr"
    )]
    Encoding,
    /// It names no columns, or impossible ones.
    #[error("give two different columns, counting from 1, as in 1,3")]
    Columns,
    /// It is empty.
    #[error("give the text that stands between a front and its back")]
    Separator,
}
