//! What a program prints besides its calls, and when.

use std::collections::VecDeque;

use memo_core::text::{count, printable};

use crate::{Printed, excerpt};

const START_BYTES: usize = 1 << 20;
/// Enough for the longest crash report.
const END_BYTES: usize = 1 << 16;

/// The start and the end of a stream that may never end.
#[derive(Default)]
pub(crate) struct Transcript {
    start: Stretch,
    bytes_left_out: usize,
    end: Stretch,
}

#[derive(Default)]
struct Stretch {
    bytes: VecDeque<u8>,
    /// How many calls had been made, and how many of the bytes came then.
    pieces: VecDeque<(u64, usize)>,
}

impl Stretch {
    fn push(&mut self, calls: u64, bytes: &[u8]) {
        self.bytes.extend(bytes);
        match self.pieces.back_mut() {
            Some((last, length)) if *last == calls => *length += bytes.len(),
            _ if bytes.is_empty() => {}
            _ => self.pieces.push_back((calls, bytes.len())),
        }
    }

    fn forget_first(&mut self, mut count: usize) {
        self.bytes.drain(..count);
        while let Some((_, length)) = self.pieces.pop_front_if(|piece| piece.1 <= count) {
            count -= length;
        }
        if let Some((_, length)) = self.pieces.front_mut() {
            *length -= count;
        }
    }

    fn pieces(&self) -> impl Iterator<Item = (u64, Vec<u8>)> {
        let mut bytes = self.bytes.iter().copied();
        self.pieces
            .iter()
            .map(move |&(calls, length)| (calls, bytes.by_ref().take(length).collect()))
    }
}

impl Transcript {
    /// Adds what was printed after this many calls.
    pub(super) fn push(&mut self, calls: u64, bytes: &[u8]) {
        let (start, end) = bytes.split_at(bytes.len().min(START_BYTES - self.start.bytes.len()));
        self.start.push(calls, start);
        self.end.push(calls, end);
        let excess = self.end.bytes.len().saturating_sub(END_BYTES);
        self.end.forget_first(excess);
        self.bytes_left_out += excess;
    }

    /// All of it as one stretch, with a line in the place of what was left out.
    fn joined(self) -> Stretch {
        let mut all = self.start;
        if let (1.., Some(&(calls, _))) = (self.bytes_left_out, all.pieces.back()) {
            let gap = format!("\n… {} left out …\n", count(self.bytes_left_out, "byte"));
            all.push(calls, gap.as_bytes());
        }
        self.end.pieces().for_each(|(calls, bytes)| all.push(calls, &bytes));
        all
    }

    /// The whole of it and its most telling lines, once `tidy` has been over them. `file` is the
    /// name of the source.
    pub(crate) fn read(
        self,
        tidy: impl Fn(&str) -> String,
        file: Option<&str>,
    ) -> (Vec<Printed>, Vec<String>) {
        let mut all = self.joined();
        let text = |bytes: &[u8]| tidy(&String::from_utf8_lossy(bytes));
        let printed = all.pieces().map(|(after_calls, bytes)| {
            let text = text(&bytes).replace('\t', "    ");
            let lines: Vec<_> = text.lines().map(|line| printable(line.trim_end())).collect();
            Printed { after_calls, text: lines.join("\n") }
        });
        (printed.collect(), excerpt::telling_lines(&text(all.bytes.make_contiguous()), file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_cut_between_two_reads_is_whole_again() {
        let mut transcript = Transcript::default();
        for (calls, bytes) in [(0, &b"a\xC3"[..]), (0, b"\xA9\n"), (1, b""), (2, b"b"), (3, b"c\n")]
        {
            transcript.push(calls, bytes);
        }
        let (printed, last) = transcript.read(str::to_owned, None);
        let printed: Vec<_> = printed.iter().map(|it| (it.after_calls, &*it.text)).collect();
        assert_eq!(printed, [(0, "aé"), (2, "b"), (3, "c")]);
        assert_eq!(last, ["aé", "bc"]);
    }

    #[test]
    fn a_flood_loses_its_middle_and_keeps_its_place_among_the_calls() {
        let mut transcript = Transcript::default();
        (0..300_000).for_each(|call| transcript.push(call, format!("{call:07}\n").as_bytes()));
        let (printed, _) = transcript.read(str::to_owned, None);
        assert_eq!(printed.len(), (START_BYTES + END_BYTES) / 8);
        assert_eq!(printed[START_BYTES / 8 - 1].text, "0131071\n\n… 1,285,888 bytes left out …");
        assert!(printed.iter().all(|it| it.text.starts_with(&format!("{:07}", it.after_calls))));
    }
}
