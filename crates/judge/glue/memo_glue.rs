// Gives a Rust solution its faceup(), and calls its play(). It is a module of the solution.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::Mutex;
use std::{process, thread};

/// What the solution has in scope.
pub mod prelude {
    pub use super::faceup;

    pub mod grader {
        pub use super::faceup;
    }
}

/// Any whole number.
pub trait Card: Display {}

macro_rules! cards {
    ($($number:ty)*) => { $(impl Card for $number {})* };
}
cards!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
impl<T: Card> Card for &T {}

/// Where the calls go, and where the answers come from.
static JUDGE: Mutex<Option<(File, File)>> = Mutex::new(None);

pub fn faceup(card: impl Card) -> char {
    // The report shows what was printed in order with the calls. Another thread could wait for
    // ever here, if play() holds the lock on standard output.
    if thread::current().name() == Some("main") {
        let _ = io::stdout().flush();
    }
    let mut answer = [0; 2];
    let mut judge = JUDGE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let answered = judge.as_mut().map(|(calls, answers)| {
        calls.write_all(format!("{}\n", card).as_bytes())?;
        answers.read_exact(&mut answer)
    });
    match answered {
        Some(Ok(())) => char::from(answer[0]),
        _ => process::exit(1),
    }
}

pub fn run(calls: File, answers: File) {
    if let Ok(mut judge) = JUDGE.lock() {
        *judge = Some((calls, answers));
    }
    // This lets play() be an `unsafe fn`, and return anything.
    let _ = unsafe { super::play() };
}
