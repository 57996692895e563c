//! Versions, and bytes as short text that survives an address or a chat.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

/// Nothing that the page packs is longer.
pub(super) const MOST_UNPACKED: usize = 1 << 20;

/// Why a link or a file does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// It is cut short or altered.
    Damaged,
    /// It is past a limit.
    TooLarge,
    /// A later release wrote it.
    Newer,
    /// It names a deck or a topic that is not here.
    Unknown,
}

pub(super) fn parse<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, OpenError> {
    serde_json::from_str(json).or(Err(OpenError::Damaged))
}

/// The `version` of some JSON, unless it is later than `latest`.
pub(super) fn version(json: &str, latest: u64) -> Result<u64, OpenError> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }
    Some(parse::<Header>(json)?.version).filter(|&own| own <= latest).ok_or(OpenError::Newer)
}

/// zlib, whose checksum shows any damage, and then base64url.
pub(super) fn pack(bytes: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory does not fail.
    URL_SAFE_NO_PAD
        .encode(packer.write_all(bytes).and_then(|()| packer.finish()).unwrap_or_default())
}

pub(super) fn unpack(text: &str) -> Result<Vec<u8>, OpenError> {
    let (packed, mut bytes) =
        (URL_SAFE_NO_PAD.decode(text).or(Err(OpenError::Damaged))?, Vec::new());
    let read = ZlibDecoder::new(&packed[..]).take(MOST_UNPACKED as u64 + 1).read_to_end(&mut bytes);
    if read.or(Err(OpenError::Damaged))? > MOST_UNPACKED {
        Err(OpenError::TooLarge)
    } else {
        Ok(bytes)
    }
}

/// Rising ids as the steps between them, which are small and pack well.
pub(super) fn steps(ids: impl IntoIterator<Item = u32>) -> Vec<u32> {
    ids.into_iter().scan(0, |last, id| Some(id.wrapping_sub(std::mem::replace(last, id)))).collect()
}

pub(super) fn from_steps(steps: Vec<u32>) -> Vec<u32> {
    let add = |id: &mut u32, step| {
        *id = id.wrapping_add(step);
        Some(*id)
    };
    steps.into_iter().scan(0, add).collect()
}
