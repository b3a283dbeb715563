//! Choices that users make by name.

use std::fmt;

use crate::{Language, Message, message};

/// A name that is not among the choices. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName(Message);

impl UnknownName {
    /// `name` is none of the `choices` for `what`, which is a case of the message `unknown-name`.
    #[doc(hidden)]
    pub fn new(what: &'static str, name: &str, choices: impl IntoIterator<Item: ToString>) -> Self {
        let choices: Vec<_> = choices.into_iter().map(|choice| choice.to_string()).collect();
        Self(message!(unknown_name, what, name = format!("{name:?}"), choices))
    }

    /// The choice called `name`, in any letter case.
    #[doc(hidden)]
    pub fn look_up<T>(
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

    /// The fault, in words.
    pub fn message(&self, language: Language) -> String {
        self.0.text(language)
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for UnknownName {}

/// An enum whose variants users choose by id, in JSON and on the command line alike. What follows
/// `as` is its case of the message `unknown-name`.
#[macro_export]
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident as $what:literal {
            $($(#[$its:meta])* $variant:ident = $id:literal,)*
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        $(#[$attribute])*
        pub enum $name {
            $($(#[$its])* #[serde(rename = $id)] $variant,)*
        }

        impl $name {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            /// Their ids, in the same order.
            pub const IDS: &[&str] = &[$($id),*];

            /// The id by which it is chosen.
            pub const fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.id())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::UnknownName;

            fn from_str(id: &str) -> Result<Self, Self::Err> {
                $crate::UnknownName::look_up($what, id, Self::ALL.iter().map(|&it| (it.id(), it)))
            }
        }
    };
}
