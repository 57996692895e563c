//! A title, with indented lines below it.

use std::fmt::Display;
use std::io::{self, Write};

use crate::output::{Output, style};

pub(super) fn section(
    out: &mut Output,
    title: &str,
    lines: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    let title = out.paint(style::STRONG, title);
    writeln!(out, "\n{title}")?;
    lines.into_iter().try_for_each(|line| writeln!(out, "  {line}"))
}
