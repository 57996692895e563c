//! Games in a real pseudo-terminal, read back through a terminal emulator.

mod console;
mod full_screen;
mod readings;
mod signals;
mod start_screen;

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::Sandbox;

/// Only a guard against a hang: no test measures time.
const PATIENCE: Duration = Duration::from_secs(30);
/// What is on the screen before the game.
const EARLIER: &str = "earlier output";

struct Terminal {
    master: Box<dyn MasterPty>,
    child: Box<dyn Child>,
    keyboard: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Every byte that the game has sent.
    received: Vec<u8>,
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn in_sandbox(sandbox: &Sandbox, mut command: CommandBuilder) -> CommandBuilder {
    command.cwd(sandbox.dir());
    command.env("MEMO_DATA_DIR", sandbox.path("data"));
    command.env("TERM", "xterm");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

fn non_zero(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

impl Terminal {
    fn run(sandbox: &Sandbox, args: &[&str], size: (u16, u16)) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_memo"));
        command.args(args);
        Self::spawn(sandbox, command, size)
    }

    /// Runs `script`, in which `$0` is memo, in a shell with job control.
    fn run_in_shell(sandbox: &Sandbox, script: &str) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.args(["-mc", script, env!("CARGO_BIN_EXE_memo")]);
        Self::spawn(sandbox, command, (80, 24))
    }

    fn spawn(sandbox: &Sandbox, command: CommandBuilder, size: (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(pty_size(size)).unwrap();
        let child = pair.slave.spawn_command(in_sandbox(sandbox, command)).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let mut emulator = vt100::Parser::new(non_zero(size.1), non_zero(size.0), 10_000);
        emulator.process(format!("{EARLIER}\r\n").as_bytes());
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, child, keyboard, output, emulator, received: Vec::new() }
    }

    fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// The screen, and all that has scrolled off its top.
    fn scrollback(&mut self) -> String {
        let screen = self.emulator.screen_mut();
        screen.set_scrollback(usize::MAX);
        let mut lines = String::new();
        for back in (1..=screen.scrollback()).rev() {
            screen.set_scrollback(back);
            lines.extend(screen.rows(0, u16::MAX).take(1).map(|row| row + "\n"));
        }
        screen.set_scrollback(0);
        lines + &screen.contents()
    }

    fn receive(&mut self) -> bool {
        let Ok(chunk) = self.output.recv_timeout(PATIENCE) else { return false };
        self.emulator.process(&chunk);
        self.received.extend(chunk);
        true
    }

    #[track_caller]
    fn wait_until(&mut self, is_ready: impl Fn(&str) -> bool) {
        let start = Instant::now();
        while !is_ready(&self.screen()) {
            assert!(self.receive() && start.elapsed() < PATIENCE, "stuck at:\n{}", self.screen());
        }
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contains(text));
    }

    /// Waits for `question` to be the last thing on the screen, and types a line.
    #[track_caller]
    fn answer(&mut self, question: &str, answer: &str) {
        self.wait_for_question(question);
        self.send(&format!("{answer}\n"));
        // The echo of Enter tells this question from the next, which may read the same.
        let asked = self.received.len();
        while !self.received[asked..].contains(&b'\n') {
            assert!(self.receive());
        }
    }

    #[track_caller]
    fn wait_for_question(&mut self, question: &str) {
        loop {
            let screen = self.emulator.screen();
            let (row, column) = screen.cursor_position();
            if screen.contents_between(row, 0, row, column).ends_with(&format!("{question} ")) {
                return;
            }
            assert!(self.receive(), "no {question:?} at:\n{}", self.screen());
        }
    }

    fn resize(&mut self, size: (u16, u16)) {
        self.emulator.screen_mut().set_size(non_zero(size.1), non_zero(size.0));
        self.master.resize(pty_size(size)).unwrap();
    }

    fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
    }

    /// Reads to the end, and gives the exit status.
    fn finish(&mut self) -> u32 {
        let start = Instant::now();
        while self.receive() && start.elapsed() < PATIENCE {}
        assert!(start.elapsed() < PATIENCE, "still running at:\n{}", self.screen());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
