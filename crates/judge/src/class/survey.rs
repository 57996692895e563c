//! Reads files and folders into a tree that says what each file is.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use memo_core::digest;

use super::NotASolution;
use crate::Language;
use crate::files::{self, Entry, Upload};
use crate::source::SourceFile;

pub(super) struct Node {
    pub(super) path: PathBuf,
    pub(super) upload: Upload,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Folder(Vec<Node>),
    Zip(Vec<Node>),
    /// With a hash of a solution and all that it imports, by which a copy is known.
    File(Role, Option<u64>),
}

/// What a file may be to its student. Of a student's files, the greatest are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Never(NotASolution),
    /// Source code with no sign of the task in it.
    Stray,
    /// It lacks `play`, but calls `faceup` or is named for the task.
    Attempt,
    /// Judging it says why. It may as well be a folder or a zip.
    Unreadable,
    /// It has a `play`, but another file imports it.
    Imported,
    Solution,
}

impl Node {
    pub(super) fn children(&self) -> &[Self] {
        match &self.kind {
            Kind::Folder(children) | Kind::Zip(children) => children,
            Kind::File(..) => &[],
        }
    }

    /// The greatest of any file in it.
    pub(super) fn role(&self) -> Option<Role> {
        match self.kind {
            Kind::File(role, _) => Some(role),
            _ => self.children().iter().filter_map(Self::role).max(),
        }
    }
}

/// `above` holds the folders that are being read, to which a link may lead back.
pub(super) fn survey(entries: &[Entry], above: &[PathBuf]) -> Vec<Node> {
    let node = |entry: &Entry| {
        // What the user names is never hidden.
        let kind = if !above.is_empty() && files::is_hidden(&entry.path) {
            Kind::File(Role::Never(NotASolution::Hidden), None)
        } else {
            kind(entry, above)
        };
        Node { path: entry.path.clone(), upload: Upload::of(&entry.path), kind }
    };
    let mut nodes: Vec<_> = entries.iter().map(node).collect();
    read_sources(entries, &mut nodes);
    nodes
}

/// As far as its name tells. A source counts as unreadable until it has been read.
fn kind(entry: &Entry, above: &[PathBuf]) -> Kind {
    let file = |role| Kind::File(role, None);
    if entry.has_children() {
        let real = entry.path.canonicalize().unwrap_or_else(|_| entry.path.clone());
        if above.contains(&real) {
            return file(Role::Never(NotASolution::Hidden));
        }
        let Ok(children) = entry.children() else { return file(Role::Unreadable) };
        let children = survey(&children, &[above, &[real]].concat());
        if entry.is_dir() { Kind::Folder(children) } else { Kind::Zip(children) }
    } else if Language::of(&entry.path).is_some() {
        file(Role::Unreadable)
    } else if files::is_archive(&entry.path) {
        file(Role::Never(NotASolution::Archive))
    } else {
        file(Role::Never(NotASolution::OtherKind))
    }
}

/// Gives each source its role, which depends on whether a neighbour imports it.
fn read_sources(entries: &[Entry], nodes: &mut [Node]) {
    // A folder may hold a whole class, too many to ask each about each.
    let mut by_word = HashMap::<_, Vec<_>>::new();
    for (index, node) in nodes.iter().enumerate() {
        for name in &node.upload.names {
            by_word.entry(key(&name.to_string_lossy())).or_default().push(index);
        }
    }
    let mut imported = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let Kind::File(Role::Unreadable, _) = nodes[index].kind else { continue };
        let Ok(source) = SourceFile::of(entry) else { continue };
        let role = role(&source, &nodes[index].upload);
        let mut sum = digest(source.text.iter().copied());
        let words: BTreeSet<_> = source.tokens().words().map(key).collect();
        for &other in words.iter().filter_map(|word| by_word.get(word)).flatten() {
            let Node { path, upload, .. } = &nodes[other];
            let is_neighbour = path.parent() == entry.path.parent()
                && upload.original() != nodes[index].upload.original()
                && (upload.owner.is_none() || upload.owner == nodes[index].upload.owner);
            if is_neighbour && role >= Role::Stray && source.imports(upload) {
                let unread = |_| path.as_os_str().as_encoded_bytes().to_vec();
                let import = entries[other].read().unwrap_or_else(unread);
                sum = digest(sum.to_le_bytes().into_iter().chain(import));
                imported.push((other, role));
            }
        }
        nodes[index].kind = Kind::File(role, Some(sum));
    }
    for (index, importer) in imported {
        let Node { upload, kind: Kind::File(role, _), .. } = &mut nodes[index] else { continue };
        *role = match (*role, importer) {
            _ if stem(upload.original()) == "memory" => continue,
            (Role::Solution, Role::Solution) => Role::Imported,
            (Role::Stray | Role::Attempt, _) => Role::Never(NotASolution::Helper),
            _ => continue,
        };
    }
}

/// What a file's name has in common with any token that imports it.
fn key(word: &str) -> String {
    word.trim_matches('"').split('.').next().unwrap_or_default().to_lowercase()
}

fn role(source: &SourceFile, upload: &Upload) -> Role {
    let (tokens, stem) = (source.tokens(), stem(upload.original()));
    let is_harness = ["grader", "graderlib", "conftest", "memorytest"].contains(&&*stem)
        || stem.starts_with("test_")
        || stem.ends_with("_test");
    if tokens.defines("play") {
        Role::Solution
    } else if is_harness {
        Role::Never(NotASolution::Helper)
    } else if stem == "memory" || (tokens.has_any(&["faceup"]) && !tokens.defines("faceup")) {
        Role::Attempt
    } else {
        Role::Stray
    }
}

/// In lower case.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}
