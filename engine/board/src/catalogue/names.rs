//! Choices that users make by name.

/// A name that is not among the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {what} {name:?}; the choices are {choices}")]
pub struct UnknownName {
    what: &'static str,
    name: String,
    choices: String,
}

impl UnknownName {
    /// `name` is none of the `choices` for `what`.
    pub fn new(what: &'static str, name: &str, choices: impl IntoIterator<Item: ToString>) -> Self {
        let choices: Vec<_> = choices.into_iter().map(|choice| choice.to_string()).collect();
        Self { what, name: name.to_owned(), choices: choices.join(", ") }
    }

    /// The choice called `name`, in any letter case.
    pub(crate) fn look_up<T>(
        what: &'static str,
        name: &str,
        choices: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<T, Self> {
        let mut passed = Vec::new();
        for (known, choice) in choices {
            if known.eq_ignore_ascii_case(name) {
                return Ok(choice);
            }
            passed.push(known);
        }
        Err(Self::new(what, name, passed))
    }
}
