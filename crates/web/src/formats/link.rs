//! A game in the fragment of an address, which a browser never sends to a server.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::{Cards, Choices, Game, OpenError};

/// No link that the page makes unpacks to more.
const MOST_UNPACKED: usize = 1 << 20;

impl Game {
    /// Chat and mail programs cut longer links.
    pub(crate) const LONGEST_LINK: usize = 8000;

    /// The part after `#`, unless the game has pictures or would be too long for a link.
    pub fn to_fragment(&self) -> Option<String> {
        if !self.pictures.is_empty() {
            return None;
        }
        let json = Some(self.to_json()).filter(|json| json.len() <= MOST_UNPACKED)?;
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        packer.write_all(json.as_bytes()).ok()?;
        let fragment = format!("game={}", URL_SAFE_NO_PAD.encode(packer.finish().ok()?));
        (fragment.len() <= Self::LONGEST_LINK).then_some(fragment)
    }

    /// Opens `game=…`, or the kind that people type: `deck=capitals&size=16&seed=7`. It is `None`
    /// if the fragment names no game.
    pub fn from_fragment(fragment: &str) -> Option<Result<Self, OpenError>> {
        let fields: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).collect();
        let all = |name: &'static str| {
            fields.iter().filter(move |it| it.0 == name).map(|it| it.1.to_string())
        };
        let get = |name| all(name).next();
        if let Some(packed) = get("game") {
            return Some(unpack(&packed).and_then(|json| Self::from_json(&json)));
        }
        let (name, cards) = match get("deck") {
            Some(deck) => (deck.clone(), Cards::BuiltIn { deck, topics: all("only").collect() }),
            None => get("size").map(|_| ("generated".to_owned(), Cards::Generated))?,
        };
        let Ok(size) = get("size").map(|size| size.parse()).transpose() else {
            return Some(Err(OpenError::Impossible(
                "A size is an even number of cards.".to_owned(),
            )));
        };
        let choices = Choices {
            size,
            seed: get("seed"),
            computer: get("vs"),
            face_up: get("face-up").is_some(),
            teams: all("players")
                .flat_map(|it| it.split(',').map(str::to_owned).collect::<Vec<_>>())
                .collect(),
            ..Choices::default()
        };
        Some(Ok(Self::new(&name, cards, choices)))
    }
}

fn unpack(packed: &str) -> Result<String, OpenError> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| OpenError::Damaged)?;
    let mut json = Vec::new();
    let read = ZlibDecoder::new(&bytes[..]).take(MOST_UNPACKED as u64 + 1).read_to_end(&mut json);
    if read.map_err(|_| OpenError::Damaged)? > MOST_UNPACKED {
        return Err(OpenError::TooLarge);
    }
    String::from_utf8(json).map_err(|_| OpenError::Damaged)
}
