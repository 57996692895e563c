pub(crate) use crate::error::OptionError;

impl OptionError {
    pub(crate) fn encoding() -> Self {
        Self(crate::error::BadOption::Encoding)
    }
}
