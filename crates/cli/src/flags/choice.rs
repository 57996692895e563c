//! A flag whose value is one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Parses the `name` of one of `choices`. Errors and completions list them all.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |given| {
        choices
            .iter()
            .copied()
            .find(|&choice| name(choice) == given)
            .ok_or("not one of the choices")
    })
}
