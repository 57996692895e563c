//! The few colours that memo uses. None of them carries meaning alone.

use anstyle::{AnsiColor, Style};
use clap::builder::Styles;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTE: Style = AnsiColor::Cyan.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();

pub(crate) const HELP: Styles =
    Styles::plain().header(NOTE).usage(NOTE).literal(STRONG).error(BAD).invalid(WARN).valid(GOOD);
