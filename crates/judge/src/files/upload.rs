//! How each course site names a student's work. This is the only file that knows the sites.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use super::has_extension;

/// A student, or a team.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Owner {
    pub(crate) name: String,
    /// The site's own, which tells namesakes apart.
    pub(crate) id: Option<String>,
}

/// What the name of a file or a folder says.
#[derive(Debug, Default)]
pub(crate) struct Upload {
    /// Whose it is, if a site named it.
    pub(crate) owner: Option<Owner>,
    /// Its name, then what is left as each addition is taken off. The student's code may use any,
    /// since `part-1.h` need not be a second try at `part.h`.
    pub(crate) names: Vec<OsString>,
    /// Greater for a later try, if the site numbers them.
    pub(crate) version: Option<(u64, u64)>,
}

impl Upload {
    pub(crate) fn of(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default();
        let text = name.to_string_lossy();
        let upload = moodle(&text).or_else(|| canvas(&text)).or_else(|| classroom(path, &text));
        let mut upload = upload.unwrap_or_default();
        // What is left may be `..`, or nothing.
        upload.names.retain(|name| Path::new(name).file_name() == Some(name));
        upload.names.insert(0, name.to_owned());
        // Some editors add this, and some students do, for a site that takes only text.
        let last = upload.original();
        let bare = Path::new(last.file_stem().unwrap_or_default());
        if has_extension(last, &["txt"]) && bare.extension().is_some_and(|end| !end.is_empty()) {
            upload.names.push(bare.into());
        }
        upload
    }

    /// The name that the student gave it.
    pub(crate) fn original(&self) -> &Path {
        Path::new(self.names.last().map_or(OsStr::new(""), OsString::as_os_str))
    }

    pub(crate) fn is_renamed(&self) -> bool {
        self.names.len() > 1
    }

    fn by(name: &str, id: Option<&str>, names: &[&str]) -> Self {
        let owner = Owner { name: name.to_owned(), id: id.map(str::to_owned) };
        Self {
            owner: Some(owner),
            names: names.iter().map(OsString::from).collect(),
            version: None,
        }
    }
}

/// A folder `Ada Lovelace_12_assignsubmission_file`, and another for `onlinetext`. In a download
/// without folders, `_memory.c` follows that. The default team has no id.
fn moodle(name: &str) -> Option<Upload> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (who, id) = who.rsplit_once('_').map_or((who, None), |(who, id)| (who, Some(id)));
    Some(Upload::by(who, id, &[rest.split_once('_').unwrap_or_default().1]))
}

/// A file `lovelaceada_12_345_memory.c`, with the ids of the student and of the file, or for what
/// was typed in, `lovelaceada_12_text.html` or `…_link.html`. `LATE` may follow the name. Under
/// anonymous grading there is no name, and `anon_Ab3dE` stands for the student.
fn canvas(name: &str) -> Option<Upload> {
    // An id never starts with 0, as part of a date may.
    let id = |word: &str| word.parse::<u64>().ok().filter(|_| word.starts_with(|c| c > '0'));
    let words: Vec<_> = name.split('_').collect();
    (1..words.len()).find_map(|at| {
        let (who, user, file, rest) = match words.split_at(at) {
            (who, [user, "text.html" | "link.html"]) => (who, *user, 0, &[][..]),
            (who, [user, file, rest @ ..]) if !rest.is_empty() => (who, *user, id(file)?, rest),
            _ => return None,
        };
        let who = match (who, id(user)) {
            (["anon"] | ["LATE", "anon"], _) => format!("anon_{user}"),
            ([who @ .., "LATE" | "late"] | who, Some(_)) => who.join("_"),
            (_, None) => return None,
        };
        let given = rest.join("_");
        let (number, original) = canvas_try(&given).unwrap_or((0, given.clone()));
        let upload = Upload::by(&who, Some(user), &[&given, &original]);
        Some(Upload { version: Some((number, file)), ..upload })
    })
}

/// `memory.c` becomes `memory-1.c` when it is handed in again. After `-7`, a UUID is the number.
fn canvas_try(name: &str) -> Option<(u64, String)> {
    const UUID: [usize; 5] = [8, 4, 4, 4, 12];
    let ends = name.match_indices('.').map(|(at, _)| at).chain([name.len()]);
    ends.map(|end| name.split_at(end)).find_map(|(stem, extension)| {
        let parts: Vec<_> = stem.split('-').collect();
        let (number, kept) = match parts.split_last_chunk::<5>() {
            Some((kept, last)) if last.map(str::len) == UUID => (u64::MAX, kept),
            _ => parts.split_last().and_then(|(last, kept)| Some((last.parse().ok()?, kept)))?,
        };
        (!kept.is_empty()).then(|| (number, kept.join("-") + extension))
    })
}

/// A repository `memory-submissions/memory-ada`, where `memory` is the assignment.
fn classroom(path: &Path, name: &str) -> Option<Upload> {
    let path = path::absolute(path).ok()?;
    let wrapper = path.parent()?.file_name()?.to_str()?;
    let assignment = wrapper.trim_end_matches(".zip").strip_suffix("-submissions")?;
    Some(Upload::by(name.strip_prefix(assignment)?.strip_prefix('-')?, None, &[]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_owner_and_its_original() {
        let uuid = "0a1b2c3d-0a1b-4c2d-8e3f-0a1b2c3d4e5f";
        for (path, owner, original) in [
            ("Ada L_12_assignsubmission_file_my_1_2_a.c", Some("Ada L 12"), "my_1_2_a.c"),
            ("Default group_assignsubmission_file_a.c", Some("Default group "), "a.c"),
            ("ada_12_345_my_6_7_a.c", Some("ada 12"), "my_6_7_a.c"),
            ("team_7_LATE_12_345_a-b-2.c.txt", Some("team_7 12"), "a-b.c"),
            (&format!("ada_12_345_a.b-{uuid}.c"), Some("ada 12"), "a.b.c"),
            ("LATE_anon_Ab3dE_345_a.c", Some("anon_Ab3dE Ab3dE"), "a.c"),
            ("ada_LATE_12_link.html", Some("ada 12"), "ada_LATE_12_link.html"),
            ("ada_12_345_..", Some("ada 12"), "ada_12_345_.."),
            ("hw-1-submissions/hw-1-ada-l", Some("ada-l "), "hw-1-ada-l"),
            ("hw/hw-ada", None, "hw-ada"),
            ("ada_2024_01_a-1.c", None, "ada_2024_01_a-1.c"),
            ("a.py.TXT", None, "a.py"),
            ("...txt", None, "...txt"),
        ] {
            let upload = Upload::of(path.as_ref());
            assert_eq!(upload.original(), Path::new(original));
            let found = upload.owner.map(|Owner { name, id }| name + " " + &id.unwrap_or_default());
            assert_eq!(found.as_deref(), owner, "{path}");
        }
    }
}
