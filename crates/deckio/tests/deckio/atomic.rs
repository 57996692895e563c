//! Replacing a file.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use memo_deckio::write_atomically;
use tempfile::TempDir;

fn old_file(mode: u32) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    (folder, path)
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o7777
}

#[test]
fn an_old_file_keeps_its_permissions_and_nothing_is_left_beside_it() {
    for old_mode in [0o600, 0o666, 0o750] {
        let (folder, path) = old_file(old_mode);
        write_atomically(&path, b"new").unwrap();
        assert_eq!((fs::read(&path).unwrap(), mode(&path)), (b"new".to_vec(), old_mode));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_new_file_is_like_any_other() {
    let folder = TempDir::new().unwrap();
    let (ours, usual) = (folder.path().join("ours"), folder.path().join("usual"));
    write_atomically(&ours, b"new").unwrap();
    fs::write(&usual, "new").unwrap();
    assert_eq!(mode(&ours), mode(&usual));
}

#[test]
fn links_are_followed_even_to_nothing() {
    let (folder, _) = old_file(0o644);
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("links")).unwrap();
    for target in ["old", "missing"] {
        let link = path("links").join(target);
        symlink(Path::new("..").join(target), &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(path(target)).unwrap(), b"new");
    }
    symlink("loop", path("loop")).unwrap();
    assert!(write_atomically(&path("loop"), b"new").is_err());
}

#[test]
fn a_read_only_file_a_folder_and_a_missing_folder_are_refused() {
    let (folder, path) = old_file(0o444);
    let refusal = |path: &Path| write_atomically(path, b"new").unwrap_err().kind();
    assert_eq!(refusal(&path), ErrorKind::PermissionDenied);
    assert_eq!(refusal(folder.path()), ErrorKind::IsADirectory);
    assert_eq!(refusal(&folder.path().join("no/such")), ErrorKind::NotFound);
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn a_fifo_is_written_to_and_not_replaced() {
    let folder = TempDir::new().unwrap();
    let fifo = folder.path().join("fifo");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let reader = thread::spawn({
        let fifo = fifo.clone();
        move || fs::read(fifo).unwrap()
    });
    write_atomically(&fifo, b"new").unwrap();
    assert!(fs::metadata(&fifo).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), b"new");
}
