mod sheet;

pub(crate) use sheet::{Sheet, SheetKind};
