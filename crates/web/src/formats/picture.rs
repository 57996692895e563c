//! A picture on a card. To the rules it is one more label: a mark, and then its description.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use memo_deckio::read_pairs;
use serde::{Deserialize, Serialize, Serializer};

use super::OpenError;
use super::image_file::longest_side;

/// A keyboard puts a variation selector after this emoji, so no typed word starts like this.
const MARK: &str = "\u{1F5BC} ";
const SCHEME: &str = "data:image/jpeg;base64,";
const LONGEST_DESCRIPTION: usize = 120;
const EXTENSIONS: &str = "jpg jpeg jfif png gif webp avif svg bmp heic heif tif tiff";

/// The picture of each label that has one.
pub(crate) type Pictures = BTreeMap<String, Picture>;

/// A JPEG of card size, as a `data:` address. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Picture {
    key: u64,
    address: Arc<str>,
}

impl Picture {
    /// The most pixels along either side.
    pub const LONGEST_SIDE: u32 = 640;
    /// Thirty of these and the page make a file of under 4 MB.
    const LONGEST_ADDRESS: usize = 60_000;
    /// The most pictures in a game.
    pub const MOST: usize = 200;
    /// A game's pictures and a megabyte of history fit a browser's five million characters.
    const MOST_CHARACTERS: usize = 60 * Self::LONGEST_ADDRESS;
    /// The largest file that is made into a picture.
    pub const MOST_MEGABYTES: u32 = 40;
    /// The most that such a file may unpack to.
    pub const MOST_MEGAPIXELS: u32 = 80;

    /// Stands for its contents while the page is open. It is never stored.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The JPEG.
    pub fn bytes(&self) -> Vec<u8> {
        decode(&self.address).unwrap_or_default()
    }

    /// Whether a file of this name is a picture, even if of a kind that few browsers open.
    pub fn is_file_name(name: &str) -> bool {
        name.trim().rsplit_once('.').is_some_and(|(stem, extension)| {
            !stem.is_empty() && EXTENSIONS.split(' ').any(|it| it.eq_ignore_ascii_case(extension))
        })
    }

    pub(crate) fn address(&self) -> &str {
        &self.address
    }

    /// What `label` says of its picture, or `None` if it is a word.
    pub(crate) fn description(label: &str) -> Option<&str> {
        label.strip_prefix(MARK)
    }

    /// Stands for `label` in markup.
    pub(crate) fn key_of_label(label: &str) -> u64 {
        hash(label)
    }

    /// Whether one game may hold all of `pictures`.
    pub(crate) fn fit<'a>(pictures: impl Iterator<Item = &'a Self>) -> bool {
        let (count, characters) =
            pictures.fold((0, 0), |(count, sum), it| (count + 1, sum + it.address.len()));
        count <= Self::MOST && characters <= Self::MOST_CHARACTERS
    }

    /// What [`fit`](Self::fit) allows, for a message.
    pub(crate) fn limit() -> String {
        format!("a game holds about 60 photos, or up to {} simple pictures", Self::MOST)
    }

    /// Puts it among `pictures`, under a label that no other picture has, and gives that label.
    pub(crate) fn enter(&self, description: &str, pictures: &mut Pictures) -> String {
        let plain = label(description).unwrap_or_else(|| format!("{MARK}no description"));
        let (mut label, mut number) = (plain.clone(), 1);
        while pictures.get(&label).is_some_and(|it| it.key != self.key) {
            number += 1;
            label = format!("{plain} {number}");
        }
        pictures.insert(label.clone(), self.clone());
        label
    }
}

impl TryFrom<String> for Picture {
    type Error = OpenError;

    /// A game file may come from anyone, and a small JPEG can claim to be gigabytes of pixels.
    fn try_from(address: String) -> Result<Self, OpenError> {
        if address.len() > Self::LONGEST_ADDRESS {
            return Err(OpenError::TooLarge);
        }
        match decode(&address).and_then(|jpeg| longest_side(&jpeg)) {
            Some(1..=Self::LONGEST_SIDE) => {
                Ok(Self { key: hash(&address), address: address.into() })
            }
            _ => Err(OpenError::Damaged),
        }
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.address)
    }
}

/// The label as the reader will spell it, since the picture is looked up by that spelling.
fn label(description: &str) -> Option<String> {
    let is_kept =
        |&c: &char| !memo_core::text::is_control(c) && !matches!(c, '\u{FE0E}' | '\u{FE0F}');
    let kept = description.chars().filter(is_kept).take(LONGEST_DESCRIPTION);
    let label: String = MARK.chars().chain(kept).collect();
    let cleaned = read_pairs("", &[[label.clone(), label]]).ok()?.clean();
    let label = cleaned.deck().cards().first()?.label.to_string();
    label.starts_with(MARK).then_some(label)
}

fn decode(address: &str) -> Option<Vec<u8>> {
    STANDARD.decode(address.strip_prefix(SCHEME)?).ok()
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
