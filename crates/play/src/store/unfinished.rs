//! A folder of unfinished games, each in a file of its own.

use std::fs;
use std::path::{Path, PathBuf};

use super::StoreError;
use super::save_file::SaveFile;
use crate::Sitting;

/// Its files are named `DEAL-N.json`, so that a game is found without opening all the others.
pub(super) struct Unfinished {
    folder: PathBuf,
}

impl Unfinished {
    pub(super) fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// For the games that had to give way in the file at `path`.
    pub(super) fn beside(path: &Path) -> Self {
        Self::at(path.with_added_extension("unfinished"))
    }

    /// The file from which `game` can be resumed.
    pub(super) fn find(&self, game: &Sitting) -> Option<PathBuf> {
        self.same_deal(game).find(|(_, saved)| saved.continues(game)).map(|(path, _)| path)
    }

    /// Where to write `game`: over an earlier stage of it, or else in a new file.
    pub(super) fn place_for(&self, game: &Sitting) -> Result<SaveFile, StoreError> {
        if let Some(path) = self.earlier_stages(game).next() {
            return Ok(SaveFile::at(path));
        }
        fs::create_dir_all(&self.folder)
            .map_err(|cause| StoreError::Write { path: self.folder.clone(), cause })?;
        let files = self.newest_first();
        let deal = deal_name(game);
        let numbers = files.iter().filter_map(|path| parse_name(path));
        let last = numbers.filter(|(other, _)| *other == deal).map(|(_, number)| number).max();
        let number = last.map_or(1, |last| u64::from(last) + 1);
        Ok(SaveFile::at(self.folder.join(format!("{deal}-{number}.json"))))
    }

    /// Makes sure that `game` is here, and says where.
    pub(super) fn set_aside(&self, game: &Sitting) -> Result<PathBuf, StoreError> {
        if let Some(path) = self.find(game) {
            return Ok(path);
        }
        let mut file = self.place_for(game)?;
        file.write(&game.to_json())?;
        Ok(file.path().to_owned())
    }

    /// Removes the stages that led to `game`. One that stays is only out of date.
    pub(super) fn clear(&self, game: &Sitting) {
        self.earlier_stages(game).for_each(|path| _ = fs::remove_file(path));
    }

    /// The game that was saved last.
    pub(super) fn newest(&self) -> Option<Sitting> {
        let games = self.newest_first().into_iter().filter_map(open);
        games.map(|(_, game)| game).find(|game| !game.is_finished())
    }

    fn earlier_stages(&self, game: &Sitting) -> impl Iterator<Item = PathBuf> {
        self.same_deal(game).filter(|(_, saved)| game.continues(saved)).map(|(path, _)| path)
    }

    fn same_deal(&self, game: &Sitting) -> impl Iterator<Item = (PathBuf, Sitting)> {
        let deal = deal_name(game);
        let is_alike = move |path: &PathBuf| parse_name(path).is_some_and(|(it, _)| it == deal);
        self.newest_first().into_iter().filter(is_alike).filter_map(open)
    }

    /// Leaves out any file that memo did not name.
    fn newest_first(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let path = entry.path();
            let (_, number) = parse_name(&path)?;
            Some((entry.metadata().ok()?.modified().ok()?, number, path))
        });
        let mut dated: Vec<_> = dated.collect();
        dated.sort();
        dated.into_iter().rev().map(|(_, _, path)| path).collect()
    }
}

fn open(path: PathBuf) -> Option<(PathBuf, Sitting)> {
    SaveFile::at(path.clone()).open().ok()?.map(|game| (path, game))
}

fn deal_name(game: &Sitting) -> String {
    format!("{:06x}", game.deal_digest() >> 40)
}

fn parse_name(path: &Path) -> Option<(&str, u32)> {
    let (deal, number) = path.file_name()?.to_str()?.strip_suffix(".json")?.split_once('-')?;
    let is_deal = deal.len() == 6 && deal.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_deal.then_some((deal, number.parse().ok()?))
}
