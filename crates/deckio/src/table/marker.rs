//! The number or the bullet in front of a typed line.

const BULLETS: &str = "-–—*+•◦‣⁃·●○▪■□➢➤►✓\u{F0B7}\u{F0A7}";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Marker {
    /// `1.` or `1)`.
    Number(u32),
    Bullet(char),
}

impl Marker {
    /// What `line` starts with, and the rest of the line.
    pub(crate) fn of(line: &str) -> Option<(Self, &str)> {
        let line = line.trim_start();
        let after = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let (marker, rest) = match line[..line.len() - after.len()].parse() {
            Ok(number) => (Self::Number(number), after.strip_prefix(['.', ')', '、'])?),
            Err(_) => {
                let bullet = line.chars().next().filter(|&c| BULLETS.contains(c))?;
                (Self::Bullet(bullet), line[bullet.len_utf8()..].strip_prefix(char::is_whitespace)?)
            }
        };
        // `1.5` is a number, and not the first of a list.
        let is_whole = !after.starts_with('.') || !rest.starts_with(|c: char| c.is_ascii_digit());
        (is_whole && !rest.trim().is_empty()).then_some((marker, rest.trim_start()))
    }

    /// The same for all numbers.
    pub(crate) fn kind(self) -> Self {
        if let Self::Number(_) = self { Self::Number(1) } else { self }
    }

    /// `line` without a marker of this kind.
    pub(crate) fn strip(self, line: &str) -> &str {
        Self::of(line).filter(|(own, _)| own.kind() == self.kind()).map_or(line, |(_, rest)| rest)
    }
}
