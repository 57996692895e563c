//! Finds the solutions among files and folders, as a course site's download lays them out.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::Language;
use crate::source::SourceFile;

/// The solutions in some files and folders.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// The files to judge: in the order given, and by name within a folder. Any that cannot be
    /// read is here too, so that judging it says why.
    pub solutions: Vec<PathBuf>,
    /// Everything else.
    pub passed_over: Vec<(PathBuf, NotASolution)>,
}

/// Why a file or a folder is not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum NotASolution {
    /// Its extension is that of no [`Language`].
    OtherKind,
    /// A dot hides it, or an archiver or an interpreter left it behind.
    Hidden,
    /// It is source code without `play`, which goes with a solution.
    Helper,
    /// It is an archive, which may hold a solution.
    Archive,
    /// It is a student's folder, with no solution anywhere in it.
    EmptyFolder,
}

impl Class {
    /// Searches each folder of `paths` to any depth. A source file that is named is always judged.
    pub fn find(paths: &[PathBuf]) -> Self {
        let mut class = Self::default();
        for path in paths {
            if path.is_dir() {
                class.search(path);
            } else {
                match kind_of(path) {
                    Some(reason) if path.exists() => class.passed_over.push((path.clone(), reason)),
                    _ => class.solutions.push(path.clone()),
                }
            }
        }
        let mut seen = HashSet::new();
        class.solutions.retain(|path| seen.insert(std::path::absolute(path).ok()));
        class
    }

    fn search(&mut self, root: &Path) {
        let (mut sources, mut students) = (Vec::new(), Vec::new());
        let mut entries =
            WalkDir::new(root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) if is_hidden(&entry) => {
                    if entry.file_type().is_dir() {
                        entries.skip_current_dir();
                    }
                    self.passed_over.push((entry.into_path(), NotASolution::Hidden));
                }
                Ok(entry) if entry.file_type().is_dir() => {
                    students.extend((entry.depth() == 1).then(|| entry.into_path()));
                }
                Ok(entry) => match kind_of(entry.path()) {
                    Some(reason) => self.passed_over.push((entry.into_path(), reason)),
                    None => sources.push(entry.into_path()),
                },
                // What a link leads back to is being searched already.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path().map(|path| (path.to_owned(), kind_of(path))) {
                    Some((path, Some(reason))) if !path.is_dir() => {
                        self.passed_over.push((path, reason));
                    }
                    other => sources.extend(other.map(|it| it.0)),
                },
            }
        }
        let helpers = helpers(root, &sources);
        let (helpers, solutions): (Vec<_>, _) =
            sources.into_iter().partition(|it| helpers.contains(it));
        students.retain(|folder| !solutions.iter().any(|file| file.starts_with(folder)));
        self.passed_over.extend(helpers.into_iter().map(|it| (it, NotASolution::Helper)));
        self.passed_over.extend(students.into_iter().map(|it| (it, NotASolution::EmptyFolder)));
        self.solutions.extend(solutions);
    }
}

fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "__pycache__"
}

/// Why a file of this name is no solution, unless it may be one.
fn kind_of(path: &Path) -> Option<NotASolution> {
    const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];
    let extension = path.extension().unwrap_or_default();
    match Language::of(path) {
        Some(_) => None,
        None if ARCHIVES.iter().any(|it| extension.eq_ignore_ascii_case(it)) => {
            Some(NotASolution::Archive)
        }
        None => Some(NotASolution::OtherKind),
    }
}

/// Those of `sources` that only go with a solution. A file that lacks `play` is not enough: if
/// it is all that a student handed in, it has to be in the table.
fn helpers(root: &Path, sources: &[PathBuf]) -> HashSet<PathBuf> {
    let mut solved = HashSet::new();
    let mut without_play = BTreeMap::<_, Vec<_>>::new();
    // A file that lies in the root is a student of its own.
    let student = |path: &Path| Some(path.strip_prefix(root).ok()?.iter().next()?.to_owned());
    let files = || sources.iter().filter_map(|path| SourceFile::read(path).ok());
    for file in files() {
        let tokens = file.tokens();
        if tokens.defines("play") {
            solved.insert(student(&file.path));
        } else {
            let is_an_attempt = tokens.has_any(&["faceup"]) && !tokens.defines("faceup");
            without_play.entry(file.folder.clone()).or_default().push((file.path, is_an_attempt));
        }
    }
    let mut helpers = HashSet::new();
    for (path, is_an_attempt) in without_play.values().flatten() {
        let stem = path.file_stem().unwrap_or_default().to_ascii_lowercase();
        let is_grader = stem == "grader" || stem == "graderlib";
        if is_grader || (!is_an_attempt && solved.contains(&student(path))) {
            helpers.insert(path.clone());
        }
    }
    for file in files() {
        let tokens = file.tokens();
        for (path, _) in without_play.get(&file.folder).into_iter().flatten() {
            let names = [path.file_stem(), path.file_name()].map(|it| it?.to_str());
            let is_other = *path != file.path && Language::of(path) == Some(file.language);
            if is_other && names.into_iter().flatten().any(|name| tokens.imports(name)) {
                helpers.insert(path.clone());
            }
        }
    }
    helpers
}

impl fmt::Display for NotASolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherKind => write!(f, "not named {}", Language::usual_extensions()),
            Self::Hidden => f.write_str("hidden, or left by a tool"),
            Self::Helper => f.write_str("no play() in it"),
            Self::Archive => f.write_str("an archive, which must be unpacked first"),
            Self::EmptyFolder => f.write_str("a folder with no solution in it"),
        }
    }
}
