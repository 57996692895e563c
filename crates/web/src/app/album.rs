//! The pictures of a deck in the editor, and which side each goes on.

use super::{Editor, Refusal, Row};
use crate::formats::{Picture, Pictures};

#[derive(Default)]
pub(crate) struct Album {
    /// Every picture by its file's name, for the cells of another reading to find.
    files: Vec<(String, Picture)>,
    /// What the latest delivery left out.
    pub(crate) refused: Vec<(String, Refusal)>,
}

impl Editor {
    pub(super) fn add_pictures(
        &mut self,
        mut files: Vec<(String, Picture)>,
        place: Option<(usize, usize)>,
        came_with_deck: bool,
    ) {
        let mut held: Vec<Picture> =
            self.rows.iter().filter(|it| !it.is_left_out).flat_map(Row::held).cloned().collect();
        files.retain(|(name, picture)| {
            held.push(picture.clone());
            let has_room = Picture::fit(held.iter());
            if !has_room {
                held.pop();
                self.album.refused.push((name.clone(), Refusal::NoRoom));
            }
            has_room
        });
        if let (Some((index, side)), [(name, picture)]) = (place, &files[..]) {
            return self.change_row(index, |row| row.give(side, name, picture));
        }
        if came_with_deck && self.missing_pictures().is_empty() {
            self.read_the_column_of_pictures();
        }
        let wanted = self.missing_pictures();
        for (name, picture) in files {
            let is_wanted = wanted.iter().any(|cell| names(cell, &name));
            if !is_wanted && came_with_deck {
                self.album.refused.push((name.clone(), Refusal::Unnamed));
            } else if !is_wanted {
                let mut row = Row::default();
                row.give(0, &name, &picture);
                row.sides[1] = row.sides[0].clone();
                self.rows.insert(self.listed.min(self.rows.len()), row);
                self.listed += 1;
            }
            self.album.files.push((name, picture));
        }
        self.find_named_pictures();
    }

    /// Given the choice, the reader takes two columns of words over one of files.
    fn read_the_column_of_pictures(&mut self) {
        let Some(plan) = &self.plan else { return };
        let column = plan.columns.iter().find(|it| Picture::is_file_name(&it.example));
        let sides = plan.sides.as_ref().map(ToString::to_string).unwrap_or_default();
        if let Some((column, (words, _))) = column.zip(sides.split_once(',')) {
            let sides = format!("{},{words}", column.number);
            self.read_with(|options| options.sides = sides.parse().ok());
        }
    }

    /// Gives each cell that names a file its picture.
    pub(super) fn find_named_pictures(&mut self) {
        for row in &mut self.rows {
            for side in 0..2 {
                if row.lacks_picture(side)
                    && let Some((name, picture)) =
                        self.album.files.iter().rfind(|it| names(&row.sides[side], &it.0))
                {
                    row.give(side, name, picture);
                    if self.is_twins {
                        row.sides[1] = row.sides[0].clone();
                    }
                }
            }
        }
    }

    /// The files that cells name and nobody has given.
    pub(crate) fn missing_pictures(&self) -> Vec<String> {
        let mut missing = Vec::new();
        for row in self.rows.iter().filter(|row| !row.is_left_out) {
            for (side, cell) in row.sides.iter().enumerate() {
                if row.lacks_picture(side) && missing.last() != Some(cell) {
                    missing.push(cell.clone());
                }
            }
        }
        missing
    }

    pub(crate) fn has_pictures(&self) -> bool {
        self.rows.iter().any(|row| row.held().next().is_some())
    }

    /// Whether its pictures can be dealt either twice or with a word.
    pub(crate) fn can_choose_partners(&self) -> bool {
        let is_one = |row: &Row| matches!(row.pictures, [Some(_), None]);
        self.has_pictures() && (self.is_twins || self.kept().all(is_one))
    }

    /// The words stay while pictures are dealt twice, in case they are wanted again.
    pub(crate) fn set_twins(&mut self, is_twins: bool) {
        self.is_twins = is_twins;
        for row in self.rows.iter_mut().filter(|row| row.sides[1].trim().is_empty()) {
            row.sides[1] = row.sides[0].clone();
        }
    }

    /// The labels of `row`. Its pictures go into `pictures`.
    pub(super) fn labels(&self, row: &Row, pictures: &mut Pictures) -> [String; 2] {
        [0, usize::from(!self.is_twins)].map(|side| match &row.pictures[side] {
            Some(picture) => picture.enter(&row.sides[side], pictures),
            None => row.sides[side].clone(),
        })
    }

    /// Parts each label that has one of `pictures` into that picture and its description.
    pub(super) fn unpack_pictures(&mut self, pictures: &Pictures) {
        for row in &mut self.rows {
            for (text, held) in row.sides.iter_mut().zip(&mut row.pictures) {
                if let Some((picture, said)) = pictures.get(text).zip(Picture::description(text)) {
                    (*text, *held) = (said.to_owned(), Some(picture.clone()));
                }
            }
            if self.is_twins {
                row.pictures[1] = None;
            }
        }
    }
}

impl Row {
    pub(super) fn held(&self) -> impl Iterator<Item = &Picture> {
        self.pictures.iter().flatten()
    }

    pub(crate) fn lacks_picture(&self, side: usize) -> bool {
        self.pictures[side].is_none() && Picture::is_file_name(&self.sides[side])
    }

    /// A word that was on that side becomes the description. Otherwise the file's name does.
    fn give(&mut self, side: usize, file: &str, picture: &Picture) {
        let Some((text, held)) = self.sides.iter_mut().zip(&mut self.pictures).nth(side) else {
            return;
        };
        if text.trim().is_empty() || Picture::is_file_name(text) {
            *text = file.rsplit_once('.').map_or(file, |it| it.0).replace('_', " ");
        }
        *held = Some(picture.clone());
    }
}

/// A browser gives no folder, and most systems ignore capitals in a file's name.
fn names(cell: &str, file: &str) -> bool {
    cell.trim()
        .rsplit(['/', '\\'])
        .next()
        .is_some_and(|it| it.to_lowercase() == file.to_lowercase())
}
