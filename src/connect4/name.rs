//! The words that name settings in flags, links and saves.

/// A word that names no board, pop rule, power or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{given}\" is not a {kind}; the choices are {choices}")]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    choices: String,
}

/// Enough of a wrong word to recognise it by.
const QUOTED_CHARS: usize = 24;

/// The one of `all` whose `name` is `given`.
pub(super) fn find<T: Copy>(
    kind: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
    given: &str,
) -> Result<T, UnknownName> {
    all.iter().copied().find(|&choice| name(choice) == given).ok_or_else(|| UnknownName {
        kind,
        given: given.chars().take(QUOTED_CHARS).collect(),
        choices: all.iter().copied().map(name).collect::<Vec<_>>().join(", "),
    })
}
