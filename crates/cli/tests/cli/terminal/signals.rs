use std::io::Read;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, native_pty_system};
use rustix::process::Signal;

use super::full_screen::{assert_restored, start};
use super::{PATIENCE, Terminal, in_sandbox, pty_size};
use crate::support::Sandbox;

#[test]
fn the_terminal_is_restored_however_the_game_is_left() {
    let ways: [fn(&mut Terminal); 5] = [
        |terminal| terminal.send("q"),
        |terminal| terminal.send("\x03"),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.signal(Signal::INT),
        |terminal| terminal.signal(Signal::HUP),
    ];
    for leave in ways {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &[], (80, 24));
        terminal.send("\r");
        terminal.wait_for("ox");
        leave(&mut terminal);
        assert_eq!(terminal.finish(), 1);
        assert_restored(&terminal);
        assert!(terminal.screen().contains("--resume"));
        assert!(terminal.screen().contains("add --tui"));
    }
}

#[test]
fn half_an_escape_sequence_stops_neither_the_clock_nor_a_signal() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &[], (80, 24));
    terminal.send("\r\x1b[");
    terminal.wait_until(|screen| screen.contains("ox") && !screen.contains("0:00"));
    terminal.signal(Signal::TERM);
    assert_eq!(terminal.finish(), 1);
    assert_restored(&terminal);
}

#[test]
fn closing_the_terminal_ends_the_game_even_if_no_signal_comes() {
    let sandbox = Sandbox::new();
    // The hang-up goes to the shell alone, which ignores it.
    let script = r#"trap '' HUP; "$0" play --tui; exit $?"#;
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_memo")]);
    let pair = native_pty_system().openpty(pty_size((80, 24))).unwrap();
    let mut child = pair.slave.spawn_command(in_sandbox(&sandbox, command)).unwrap();
    let mut screen = pair.master.try_clone_reader().unwrap();
    let (mut output, mut byte) = (Vec::new(), [0]);
    while !output.ends_with(b"quit") {
        screen.read_exact(&mut byte).unwrap();
        output.extend(byte);
    }
    drop((screen, pair));

    let start = Instant::now();
    while child.try_wait().unwrap().is_none() {
        assert!(start.elapsed() < PATIENCE, "still running");
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(child.wait().unwrap().exit_code(), 2, "output that cannot be written is trouble");
}

#[test]
fn ctrl_z_gives_the_shell_the_terminal_and_the_game_comes_back_paused() {
    let sandbox = Sandbox::new();
    let script = r#""$0" play --tui; echo "in the shell"; read line; fg"#;
    let mut terminal = Terminal::run_in_shell(&sandbox, script);
    terminal.wait_for("q quit");
    terminal.send("\r\x1a");
    terminal.wait_for("in the shell");
    assert_restored(&terminal);
    terminal.send("\n");
    terminal.wait_for("Paused");
    terminal.send("p");
    terminal.wait_for("You turn 1");
    terminal.send("q");
    assert_eq!(terminal.finish(), 1);
    assert_restored(&terminal);
}

#[test]
fn with_no_shell_to_go_back_to_ctrl_z_only_pauses() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &[], (80, 24));
    terminal.send("\x1a");
    terminal.wait_for("Paused");
    terminal.send("q");
    assert_eq!(terminal.finish(), 1);
}
