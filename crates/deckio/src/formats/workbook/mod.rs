//! Excel's workbooks, which calamine reads. The code here restores what that would lose.

mod number_format;
mod xls;
mod xlsx;

pub(super) use xls::read as xls;
pub(super) use xlsx::read as xlsx;
