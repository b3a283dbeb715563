//! Naming a message from Rust. A wrong id, or a missing or unknown argument, does not compile.

use std::fmt;

use crate::reader::Reader;
use crate::{Arg, Language, Writer};

/// Adds a sentence to a text: `say!(text, full_house, house as Base, digit, cell = single.cell)`.
/// After `as` comes the [`Role`](crate::Role) that colours an argument.
#[macro_export]
macro_rules! say {
    ($text:expr, $id:ident $(, $name:ident $(as $role:ident)? $(= $value:expr)?)* $(,)?) => {{
        let args = [$($crate::arg!($name $(as $role)? $(= $value)?)),*];
        $text.write(&$crate::ids::$id, $crate::slots!($id $($name)*), &args)
    }};
}

/// A [`Message`] with its arguments, to be worded later or passed to another.
#[macro_export]
macro_rules! message {
    ($id:ident $(, $name:ident $(as $role:ident)? $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(
            &$crate::ids::$id,
            $crate::slots!($id $($name)*),
            vec![$($crate::arg!($name $(as $role)? $(= $value)?)),*],
        )
    };
}

/// A message as a `String`.
///
/// ```
/// # use whydoku_words::{Language, text};
/// assert_eq!(text!(Language::default(), draw_title, size = 6), "Sudoku 6x6");
/// ```
/// ```compile_fail,E0063
/// whydoku_words::text!(Default::default(), draw_title);
/// ```
/// ```compile_fail,E0560
/// whydoku_words::text!(Default::default(), draw_title, size = 6, width = 6);
/// ```
#[macro_export]
macro_rules! text {
    ($language:expr, $($message:tt)*) => { $crate::message!($($message)*).text($language) };
}

/// The [`Label`] of a message or term that is plain text.
#[macro_export]
macro_rules! label {
    ($id:ident) => {
        $crate::Label(&$crate::ids::labels::$id)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! arg {
    ($name:ident) => {
        $crate::IntoArg::into_arg($name)
    };
    ($name:ident = $value:expr) => {
        $crate::IntoArg::into_arg($value)
    };
    ($name:ident as $role:ident $(= $value:expr)?) => {
        $crate::IntoArg::role($crate::arg!($name $(= $value)?), $crate::Role::$role)
    };
}

/// The slot of each argument: its place in the struct that the build made for the message.
#[doc(hidden)]
#[macro_export]
macro_rules! slots {
    ($id:ident $($name:ident)*) => {{
        let _ = $crate::ids::$id { $($name: 0),* };
        &[$(::core::mem::offset_of!($crate::ids::$id, $name) as u8),*]
    }};
}

/// The code of a message or term, by language.
#[derive(PartialEq, Eq)]
pub struct Entry(pub(crate) [&'static str; Language::ALL.len()]);

/// Fixed words in every language, for tables and constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(#[doc(hidden)] pub &'static Entry);

impl Label {
    pub fn get(self, language: Language) -> &'static str {
        Reader::new(self.0.0[language as usize]).label()
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get(Language::default()).fmt(formatter)
    }
}

/// A message or term with its arguments, in no language yet. It prints in English.
#[derive(Clone, PartialEq, Eq)]
pub struct Message {
    pub(crate) entry: &'static Entry,
    /// By slot.
    pub(crate) args: Box<[Arg]>,
}

impl Message {
    #[doc(hidden)]
    pub fn new(entry: &'static Entry, slots: &[u8], mut args: Vec<Arg>) -> Self {
        let mut slots = slots.to_vec();
        for at in 0..slots.len() {
            while usize::from(slots[at]) != at {
                let home = usize::from(slots[at]);
                slots.swap(at, home);
                args.swap(at, home);
            }
        }
        Self { entry, args: args.into() }
    }

    /// The words as the catalogue has them, with no capital added. A [`Thing::Cell`](crate::Thing)
    /// needs a board, and so a [`Writer`].
    pub fn text(&self, language: Language) -> String {
        let mut writer = Writer::new(language, None);
        writer.say(self);
        writer.finish().0
    }
}

impl From<Label> for Message {
    fn from(label: Label) -> Self {
        Self { entry: label.0, args: Box::default() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text(Language::default()))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} with {:?}", self.entry.0[0], self.args)
    }
}

impl std::error::Error for Message {}
