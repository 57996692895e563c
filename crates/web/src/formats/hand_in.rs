//! A pupil's result as one short code: `MEMO1-`, and then its fields packed.

use super::packing::{OpenError, from_steps, pack, steps, unpack};
use crate::model::{HandIn, Player};

const START: &str = "MEMO";
const VERSION: u32 = 1;
const MOST_PIECES: usize = 4;

pub(crate) fn write(hand_in: &HandIn) -> String {
    let fields = HandIn { hard: steps(hand_in.hard.iter().copied()), ..hand_in.clone() };
    format!("{START}{VERSION}-{}", pack(&postcard::to_allocvec(&fields).unwrap_or_default()))
}

/// Each code in `text`, as it is written and as it reads.
pub fn find_all(text: &str) -> Vec<(&str, Result<HandIn, OpenError>)> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let codes = words.iter().enumerate().filter_map(|(index, word)| {
        let code = &word[word.find(START)?..];
        let (version, packed) = code[START.len()..].split_once('-')?;
        if version.parse::<u32>().ok()? > VERSION {
            return Some((code, Err(OpenError::Newer)));
        }
        // Mail may break a code over lines. Its checksum shows how many words belong to it.
        let mut joined = (index..words.len())
            .take(MOST_PIECES)
            .map(|last| packed.to_owned() + &words[index + 1..=last].concat());
        Some((code, joined.find_map(|own| read(&own).ok()).ok_or(OpenError::Damaged)))
    });
    codes.collect()
}

fn read(packed: &str) -> Result<HandIn, OpenError> {
    let fields: HandIn = postcard::from_bytes(&unpack(packed)?).or(Err(OpenError::Damaged))?;
    let mut hard = from_steps(fields.hard);
    hard.sort_unstable();
    hard.dedup();
    Ok(HandIn { name: Player::named(&fields.name).name, hard, ..fields })
}
