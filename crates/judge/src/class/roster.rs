//! Divides a tree among students. A site's names say whose each thing is, and this file has the
//! rules for plain folders: a folder, a zip or a file a student.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::survey::{Kind, Node, Role, stem};
use crate::files::{self, Owner, Upload};

/// These name a part of one student's work, and never a student.
const PARTS: [&str; 10] =
    ["memory", "main", "solution", "grader", "src", "include", "test", "tests", "docs", "build"];

#[derive(Default)]
pub(super) struct Roster<'a> {
    pub(super) students: Vec<(Owner, Vec<&'a Node>)>,
    /// What is nobody's.
    pub(super) rest: Vec<&'a Node>,
}

/// Where a folder stands, which decides how much it takes to be a class and not a student.
#[derive(Clone, Copy)]
enum Standing {
    /// It is all that was named, or all that a zip holds.
    Alone,
    /// It is one of several that were named, or lies among sections, or alone in a folder.
    Apart,
    /// It lies among students.
    Among,
}

impl<'a> Roster<'a> {
    pub(super) fn of(named: &'a [Node]) -> Self {
        let mut roster = Self::default();
        let standing = if named.len() == 1 { Standing::Alone } else { Standing::Apart };
        roster.add(named, standing);
        roster
    }

    fn add(&mut self, nodes: &'a [Node], standing: Standing) {
        let is_flat = nodes.iter().any(|node| is_student(node) && is_solution(node));
        let mut places = HashMap::new();
        for node in nodes {
            if is_class(node, standing) {
                self.add_class(node);
            } else if is_student(node)
                || node.role() >= Some(Role::Attempt)
                // Beside students' folders, a document is more likely the teacher's.
                || (is_flat && files::is_document(&node.path))
            {
                let owner = owner(&node.path, matches!(node.kind, Kind::Folder(_)));
                let place =
                    places.entry((node.path.parent(), owner.clone())).or_insert_with(|| {
                        self.students.push((owner, Vec::new()));
                        self.students.len() - 1
                    });
                self.students[*place].1.push(node);
            } else {
                self.rest.push(node);
            }
        }
    }

    fn add_class(&mut self, class: &'a Node) {
        let students = students_in(class);
        let solvers = students.iter().filter(|node| may_solve(node)).count();
        let sections = students.iter().filter(|node| is_class(node, Standing::Apart)).count();
        let standing = match (&class.kind, students.len()) {
            (Kind::Zip(_), 1) => Standing::Alone,
            _ if 2 * sections > solvers => Standing::Apart,
            _ => Standing::Among,
        };
        let first = self.students.len();
        self.add(class.children(), standing);
        // By name, as no site's way of naming files changes it, and each section by itself.
        self.students[first..].sort_by_cached_key(|(owner, nodes)| {
            (nodes.first().map(|node| node.path.parent()), owner.name.to_lowercase())
        });
    }
}

fn is_class(node: &Node, standing: Standing) -> bool {
    holds_download(node)
        || match (standing, &node.upload.owner, &students_in(node)[..]) {
            (Standing::Among, ..) | (Standing::Apart, Some(_), _) | (_, _, []) => false,
            (Standing::Alone, None, _) => true,
            (_, _, students) if students.iter().all(|node| node.upload.owner.is_some()) => true,
            (_, _, [only]) => is_class(only, Standing::Apart),
            (_, _, students) => {
                // Two loose files are more often one student's versions than a class of two.
                let solvers = students.iter().filter(|node| may_solve(node));
                solvers.clone().count() > 2 || solvers.filter(|node| !is_solution(node)).count() > 1
            }
        }
}

/// Whether a site's download lies anywhere in it. A name or two may look like one by chance.
fn holds_download(node: &Node) -> bool {
    let uploads = || node.children().iter().filter(|child| child.upload.owner.is_some());
    let owners: HashSet<_> = uploads().map(|child| &child.upload.owner).collect();
    (owners.len() > 1 && uploads().any(|child| child.role() == Some(Role::Solution)))
        || node.children().iter().any(holds_download)
}

/// What would be students if `folder` were a class. There are none if its own parts solve the task
/// and they do not, as with `data/` beside `memory.c`.
fn students_in(folder: &Node) -> Vec<&Node> {
    let (students, parts): (Vec<_>, Vec<_>) =
        folder.children().iter().partition(|child| is_student(child));
    let solves = |nodes: &[&Node]| nodes.iter().any(|node| node.role() >= Some(Role::Attempt));
    if solves(&parts) && !solves(&students) { Vec::new() } else { students }
}

/// Whether `node` is a student's if it lies in a class.
fn is_student(node: &Node) -> bool {
    let name = node.upload.original();
    node.upload.owner.is_some()
        || match node.kind {
            Kind::File(role, _) => {
                (role >= Role::Stray || files::is_archive(name)) && !is_part(name)
            }
            // A whole class may be wrapped in a folder that is named for the task.
            _ => !is_part(name) || stem(name) == "memory",
        }
}

fn may_solve(node: &Node) -> bool {
    node.role() >= Some(Role::Unreadable)
}

fn is_solution(node: &Node) -> bool {
    matches!(node.kind, Kind::File(Role::Solution, _))
}

fn is_part(path: &Path) -> bool {
    PARTS.contains(&&*stem(path))
}

/// Whose `path` is: `ada`, `ada.zip`, `ada.tar.gz`, `ada.c` and `ada/src/memory.c` are all ada's.
fn owner(path: &Path, is_folder: bool) -> Owner {
    let upload = Upload::of(path);
    let above = path.parent().filter(|above| above.file_name().is_some());
    match (&upload.owner, above) {
        (Some(owner), _) => owner.clone(),
        (None, Some(above)) if is_part(upload.original()) => {
            owner(above, !files::is_archive(above))
        }
        _ => {
            let name = if is_folder { path.file_name() } else { upload.original().file_stem() };
            let name = name.unwrap_or(path.as_os_str()).to_string_lossy();
            Owner { name: name.trim_end_matches(".tar").to_owned(), id: None }
        }
    }
}
