//! A picture or a sound, as a `data:` address that is known to be safe to show or play.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Media {
    pub kind: MediaKind,
    /// Made from its contents, so that equal files are stored once.
    pub key: String,
    address: Rc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaKind {
    Picture,
    Sound,
}

impl Media {
    /// The most pixels along either side of a picture.
    const LONGEST_SIDE: usize = 640;
    /// The characters of the longest address: a recording of ten seconds, with room to spare.
    const LONGEST: usize = 450_000;
    /// The characters of all that one deck may hold, so that its game file can be opened again.
    pub const MOST_IN_A_DECK: usize = 40_000_000;

    /// A file may come from anyone, and a small picture can claim to be gigabytes of pixels.
    pub fn new(address: &str) -> Option<Self> {
        let (kind, data) = address.strip_prefix("data:")?.split_once(";base64,")?;
        let bytes = STANDARD.decode(Some(data).filter(|data| data.len() <= Self::LONGEST)?).ok()?;
        let kind = match kind {
            "audio/wav" | "audio/mpeg" => MediaKind::Sound,
            "image/jpeg" | "image/png" => {
                let size = imagesize::blob_size(&bytes).ok()?;
                (size.width.max(size.height) <= Self::LONGEST_SIDE).then_some(MediaKind::Picture)?
            }
            _ => return None,
        };
        Some(Self {
            kind,
            key: format!("{:016x}", memo_game::digest(bytes)),
            address: address.into(),
        })
    }

    pub fn address(&self) -> &str {
        &self.address
    }
}
