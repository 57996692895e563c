//! SCORM 1.2: the package that a course site hosts, and the progress that the site keeps.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::packing::{from_steps, pack, steps, unpack};
use crate::model::{Progress, RowId};

/// Moodle, and the standard, keep no more `cmi.suspend_data` than this.
const LONGEST_DATA: usize = 4096;
const DATA_START: &str = "memo1:";

/// A zip of `page`, which has its game inside.
pub fn package(page: &str, title: &str) -> Option<Vec<u8>> {
    let title: String = title
        .chars()
        .filter(|&c| !c.is_control() && c < '\u{FFFE}' || c > '\u{FFFF}')
        .take(200)
        .collect();
    let title =
        maud::html! { (if title.trim().is_empty() { "memo" } else { &title }) }.into_string();
    let manifest = include_str!("imsmanifest.xml").replace("{title}", &title);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("imsmanifest.xml", manifest.as_str()), ("index.html", page)] {
        zip.start_file(name, SimpleFileOptions::default()).ok()?;
        zip.write_all(text.as_bytes()).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}

/// The deck's family, the games and seconds, the rows that have been met, and for each of those
/// whether it is learned (1) and whether it gave trouble (2).
type Data = (u32, u32, u32, Vec<u32>, Vec<u8>);

/// `progress` as `cmi.suspend_data`. If it is too long, the last rows are left to this device.
pub(crate) fn write_progress(deck: u32, progress: &Progress) -> String {
    let met: Vec<RowId> = progress.learned.union(&progress.hard).copied().collect();
    let state =
        |id| u8::from(progress.learned.contains(id)) | u8::from(progress.hard.contains(id)) << 1;
    let packed = |rows: usize| {
        // Four rows to a byte.
        let states = met[..rows]
            .chunks(4)
            .map(|four| four.iter().rfold(0, |byte, id| byte << 2 | state(id)));
        let data: Data = (
            deck,
            progress.games,
            progress.seconds,
            steps(met[..rows].iter().copied()),
            states.collect(),
        );
        format!("{DATA_START}{}", pack(&postcard::to_allocvec(&data).unwrap_or_default()))
    };
    let mut lengths = (0..=10).rev().map(|tenths| packed(met.len() * tenths / 10));
    lengths.find(|text| text.len() <= LONGEST_DATA).unwrap_or_default()
}

/// What [`write_progress`] wrote, unless it is damaged or of another deck.
pub(crate) fn read_progress(deck: u32, text: &str) -> Option<Progress> {
    let data: Data = postcard::from_bytes(&unpack(text.strip_prefix(DATA_START)?).ok()?).ok()?;
    let (own, games, seconds, ids, states) = data;
    let states = states.into_iter().flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift));
    let rows: Vec<_> = from_steps(ids).into_iter().zip(states).collect();
    let with = |bit: u8| rows.iter().filter(|row| row.1 & bit != 0).map(|row| row.0).collect();
    (own == deck).then(|| Progress {
        learned: with(1),
        hard: with(2),
        games,
        seconds,
        ..Progress::default()
    })
}
