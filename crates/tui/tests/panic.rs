//! A panic gives the terminal back before its message is printed.
#![cfg(unix)]

use std::io::{Read, Write};

use memo_core::{Rules, Stock};
use memo_play::{Keeper, Players, Sitting};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const IN_TERMINAL: &str = "MEMO_TEST_IN_TERMINAL";

/// The test runs itself again inside a pseudo-terminal, where it plays the part of the game.
#[test]
fn the_terminal_is_restored_on_a_panic() {
    if std::env::var_os(IN_TERMINAL).is_some() {
        let stock = Stock::generated(2).unwrap();
        let sitting = Sitting::new(&stock, 0, Rules::Table, Players::solo()).unwrap();
        memo_tui::play(sitting, &mut Keeper::default(), None, |_| panic!("on purpose")).unwrap();
        return;
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.arg("--nocapture");
    command.env(IN_TERMINAL, "1");
    command.env("TERM", "xterm");
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let (mut screen, mut output) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !output.ends_with(b"quit") {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        output.extend(byte);
    }
    let mut keyboard = pair.master.take_writer().unwrap();
    keyboard.write_all(b" l rq").unwrap();
    screen.read_to_end(&mut output).unwrap();

    assert!(!child.wait().unwrap().success());
    let output = String::from_utf8_lossy(&output);
    let (before, _) = output.split_once("on purpose").unwrap();
    for (what, code) in [("screen", "?1049l"), ("mouse", "?1000l"), ("cursor", "?25h")] {
        assert!(before.contains(code), "the {what} was not restored");
    }
    assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
}
