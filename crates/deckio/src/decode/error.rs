//! Why bytes are not a deck's text.

use super::{Encoding, Foreign};
use crate::MAX_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DecodeError {
    pub(crate) line: Option<u32>,
    pub(crate) problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("this is {}, which memo cannot read; {}", .0.what, .0.remedy)]
    Foreign(Foreign),
    #[error("larger than {} MiB, the limit for a deck; split it up", MAX_BYTES >> 20)]
    TooLarge,
    #[error("this is not valid {0}; save the file as UTF-8, or name its encoding")]
    Undecodable(Encoding),
    #[error(
        "the file is UTF-8, but this line is damaged, cut short or in another encoding; type the \
         line again, or get a fresh copy"
    )]
    DamagedUtf8,
    #[error(
        "this is neither UTF-8 nor Windows-1252, and its encoding cannot be told; save it again as \
         CSV UTF-8, or name its encoding"
    )]
    UnknownEncoding { likeliest: Encoding },
    #[error(
        "holds the control character U+{:04X}; delete it, or name the file's encoding",
        u32::from(*.0)
    )]
    Control(char),
}

impl Problem {
    /// An encoding that may well read the file.
    pub(crate) fn encoding_to_try(&self) -> Option<Encoding> {
        match self {
            Self::UnknownEncoding { likeliest } => Some(*likeliest),
            _ => None,
        }
    }

    pub(super) fn at(self, line: u32) -> DecodeError {
        DecodeError { line: Some(line), problem: self }
    }
}

impl From<Problem> for DecodeError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}
