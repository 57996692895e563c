mod damage;
mod number_formats;
pub(super) mod support;
mod word;
mod workbooks;
