//! Finds the students among files, folders and zips, and then what to judge for each.

mod roster;
mod survey;

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{self, Path, PathBuf};

use self::roster::Roster;
use self::survey::{Kind, Node, Role, stem, survey};
use crate::Language;
use crate::files::{Entry, Owner};

/// The students in some files, folders and zips. Its paths may lead into a zip.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// In the order given, and by name within a folder.
    pub students: Vec<Student>,
    /// The files to judge: those of each student in turn. Any that cannot be read is here too, so
    /// that judging it says why.
    pub solutions: Vec<PathBuf>,
    /// Everything else.
    pub passed_over: Vec<(PathBuf, NotASolution)>,
}

/// One person or team in a [`Class`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Student {
    /// As the course site or the folder has it, with the site's id if another has the same.
    pub name: String,
    /// What was handed in.
    pub work: Work,
}

/// What a [`Student`] handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    /// One or more files to judge.
    Solutions(Vec<PathBuf>),
    /// Nothing that can be judged.
    NoSolution {
        /// The student's folder, zip or first file.
        place: PathBuf,
        /// The files that are there instead, but for hidden ones.
        found: Vec<PathBuf>,
    },
}

/// Why a file or a folder is not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum NotASolution {
    /// Its extension is that of no [`Language`].
    OtherKind,
    /// A dot hides it, or a tool left it behind.
    Hidden,
    /// It is source code that goes with a solution, or tests one.
    Helper,
    /// The same student handed it in again, or has a copy that is judged.
    Superseded,
    /// It is an archive other than a zip, which may hold a solution.
    Archive,
    /// It cannot be read, and its student has a solution elsewhere.
    Unreadable,
}

impl Class {
    /// Searches each folder and zip of `paths`, and writes nothing. A source file that is named is
    /// always judged, unless a course site named it: then it is one of its student's files.
    pub fn find(paths: &[PathBuf]) -> Self {
        let entry = |path: &PathBuf| Entry::at(path).unwrap_or_else(|_| Entry::on_disk(path));
        let entries: Vec<_> = paths.iter().map(entry).collect();
        let mut named = survey(&entries, &[]);
        for (Node { path, upload, kind }, entry) in named.iter_mut().zip(&entries) {
            let is_source = upload.owner.is_none() && Language::of(path).is_some();
            if matches!(kind, Kind::File(..))
                && (is_source || !(entry.is_zipped() || path.exists()))
            {
                *kind = Kind::File(Role::Solution, None);
            }
        }
        let Roster { students, rest } = Roster::of(&named);
        let mut namesakes = HashMap::<_, HashSet<_>>::new();
        for (Owner { name, id }, _) in &students {
            namesakes.entry(name).or_default().insert(id);
        }
        let (mut class, mut seen) = (Self::default(), HashSet::new());
        for (Owner { name, id }, nodes) in &students {
            let name = match id {
                Some(id) if namesakes[name].len() > 1 => format!("{name} ({id})"),
                _ => name.clone(),
            };
            let work = class.choose(nodes, |path| seen.insert(path::absolute(path).ok()));
            class.students.extend(work.map(|work| Student { name, work }));
        }
        class.pass_over(rest.into_iter().flat_map(files));
        class
    }

    /// Whether `path` is a folder, or a zip that opens, which [`find`](Self::find) would search.
    pub fn searches(path: &Path) -> bool {
        Entry::at(path)
            .is_ok_and(|entry| entry.is_dir() || (entry.has_children() && entry.children().is_ok()))
    }

    /// What to judge of one student's `nodes`. There is nothing if it was all named before.
    fn choose(&mut self, nodes: &[&Node], mut is_new: impl FnMut(&Path) -> bool) -> Option<Work> {
        let is_last_try = |node: &&Node| {
            let mut tries = nodes.iter().map(|other| &other.upload);
            tries.all(|other| {
                other.original() != node.upload.original() || other.version <= node.upload.version
            })
        };
        let (last, earlier): (Vec<_>, Vec<_>) = nodes.iter().copied().partition(is_last_try);
        let earlier = earlier.into_iter().map(|node| (node.path.clone(), NotASolution::Superseded));
        self.passed_over.extend(earlier);

        let files: Vec<_> = last.into_iter().flat_map(files).collect();
        let best = files.iter().map(|file| file.role).max().filter(|&role| role >= Role::Stray);
        let mut hashes = HashSet::new();
        let (judged, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| {
            // Without a `play` anywhere, one row is enough to say so.
            let hash = if file.role <= Role::Attempt { Some(0) } else { file.hash };
            Some(file.role) == best && hash.is_none_or(|hash| hashes.insert(hash))
        });
        self.pass_over(others.into_iter().copied());
        if best.is_none() {
            let shown = files.iter().filter(|file| file.role != Role::Never(NotASolution::Hidden));
            let found = shown.map(|file| file.path.to_owned()).collect();
            let place = nodes.first()?.path.clone();
            return is_new(&place).then_some(Work::NoSolution { place, found });
        }
        let judged = judged.iter().map(|file| file.path.to_owned());
        let solutions: Vec<_> = judged.filter(|path| is_new(path)).collect();
        self.solutions.extend_from_slice(&solutions);
        (!solutions.is_empty()).then_some(Work::Solutions(solutions))
    }

    fn pass_over<'a>(&mut self, files: impl Iterator<Item = File<'a>>) {
        self.passed_over.extend(files.map(|File { path, role, .. }| {
            let reason = match role {
                Role::Never(reason) => reason,
                Role::Stray | Role::Attempt | Role::Imported => NotASolution::Helper,
                Role::Unreadable => NotASolution::Unreadable,
                Role::Solution => NotASolution::Superseded,
            };
            (path.to_owned(), reason)
        }));
    }
}

#[derive(Clone, Copy)]
struct File<'a> {
    path: &'a Path,
    role: Role,
    hash: Option<u64>,
}

/// The files in `node`. A folder of tests counts as one, whatever `play` it holds to test with.
fn files(node: &Node) -> Vec<File<'_>> {
    if let Kind::File(role, hash) = node.kind {
        return vec![File { path: &node.path, role, hash }];
    }
    let inside = node.children().iter().flat_map(|child| match child.kind {
        Kind::Folder(_) if ["test", "tests"].contains(&&*stem(&child.path)) => {
            vec![File { path: &child.path, role: Role::Never(NotASolution::Helper), hash: None }]
        }
        _ => files(child),
    });
    inside.collect()
}

impl fmt::Display for NotASolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherKind => write!(f, "not named {}", Language::usual_extensions()),
            Self::Hidden => f.write_str("hidden, or left by a tool"),
            Self::Helper => f.write_str("a helper or a test"),
            Self::Superseded => f.write_str("an earlier try, or a copy"),
            Self::Archive => f.write_str("not a zip, so it must be unpacked first"),
            Self::Unreadable => f.write_str("it cannot be read; judge it alone to see why"),
        }
    }
}
