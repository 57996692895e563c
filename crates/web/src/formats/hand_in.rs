//! A pupil's result as one short code: `MEMO1-`, and then its fields packed.

use super::packing::{OpenError, from_steps, pack, steps, unpack};
use crate::model::{HandIn, Player};

const START: &str = "MEMO";
const VERSION: u32 = 1;

pub(crate) fn write(hand_in: &HandIn) -> String {
    let fields = HandIn { hard: steps(hand_in.hard.iter().copied()), ..hand_in.clone() };
    format!("{START}{VERSION}-{}", pack(&postcard::to_allocvec(&fields).unwrap_or_default()))
}

/// Each code in `text`, as it is written and as it reads.
pub fn find_all(text: &str) -> Vec<(&str, Result<HandIn, OpenError>)> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    let codes = words.filter_map(|word| {
        let code = &word[word.find(START)?..];
        let (version, packed) = code[START.len()..].split_once('-')?;
        Some((
            code,
            if version.parse::<u32>().ok()? > VERSION {
                Err(OpenError::Newer)
            } else {
                read(packed)
            },
        ))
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
