//! The memory that a container leaves, which `/proc/meminfo` does not know of. See cgroups(7).

use std::fs;
use std::path::Path;

/// The files of one version of control groups.
struct Version {
    mount: &'static str,
    /// Its name in `/proc/self/cgroup`.
    controller: &'static str,
    limits: &'static [&'static str],
    used: &'static str,
    /// The lines of `memory.stat` that count cached files, which give way when memory is needed.
    cache: [&'static str; 2],
}

const VERSIONS: [Version; 2] = [
    Version {
        mount: "sys/fs/cgroup/memory",
        controller: "memory",
        limits: &["memory.limit_in_bytes"],
        used: "memory.usage_in_bytes",
        cache: ["total_active_file", "total_inactive_file"],
    },
    Version {
        mount: "sys/fs/cgroup",
        controller: "",
        limits: &["memory.max", "memory.high"],
        used: "memory.current",
        cache: ["active_file", "inactive_file"],
    },
];

/// The least room in this process's control group and those above it, if any has a limit.
pub(super) fn available_memory() -> Option<u64> {
    available_under(Path::new("/"))
}

fn available_under(root: &Path) -> Option<u64> {
    let memberships = fs::read_to_string(root.join("proc/self/cgroup")).ok()?;
    let least = |version: &Version| {
        let group = memberships.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            controllers.split(',').any(|name| name == version.controller).then_some(group)
        })?;
        // A container may see only its own group, mounted at the top.
        let folders = Path::new(group).ancestors().map(|it| root.join(version.mount).join(it));
        folders.filter_map(|folder| version.room_in(&folder)).min()
    };
    VERSIONS.iter().filter_map(least).min()
}

impl Version {
    fn room_in(&self, group: &Path) -> Option<u64> {
        let read = |name: &str| fs::read_to_string(group.join(name)).unwrap_or_default();
        let number = |text: &str| text.trim().parse::<u64>().ok();
        let limit = self.limits.iter().filter_map(|name| number(&read(name))).min()?;
        let stat = read("memory.stat");
        let lines = stat.lines().filter_map(|line| line.split_once(' '));
        let cache = lines.filter(|it| self.cache.contains(&it.0)).filter_map(|it| number(it.1));
        let used = cache.fold(number(&read(self.used)).unwrap_or(0), u64::saturating_sub);
        Some(limit.saturating_sub(used))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn available(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        available_under(root.path())
    }

    #[test]
    fn the_tightest_group_decides_and_cached_files_are_room() {
        let files = [
            ("proc/self/cgroup", "0::/a/b\n"),
            ("sys/fs/cgroup/a/b/memory.max", "max\n"),
            ("sys/fs/cgroup/a/b/memory.high", "900\n"),
            ("sys/fs/cgroup/a/memory.max", "1000\n"),
            ("sys/fs/cgroup/a/memory.current", "700\n"),
            ("sys/fs/cgroup/a/memory.stat", "anon 400\nactive_file 100\ninactive_file 200\n"),
        ];
        assert_eq!([2, 3, 6].map(|count| available(&files[..count])), [None, Some(900), Some(600)]);
    }

    #[test]
    fn a_container_of_the_first_version_sees_its_group_at_the_top() {
        let files = [
            ("proc/self/cgroup", "5:cpu:/x\n4:blkio,memory:/docker/1f\n0::/\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "512\n"),
            ("sys/fs/cgroup/memory/memory.usage_in_bytes", "112\n"),
        ];
        assert_eq!(available(&files), Some(400));
        assert_eq!(available(&[]), None);
    }
}
