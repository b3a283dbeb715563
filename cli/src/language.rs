//! The language of the whole run.

use std::io::{self, ErrorKind};
use std::sync::LazyLock;

use whydoku_words::Language;

/// What `--lang` asks for. It is found before the call is parsed, whose help and faults need it.
pub fn language() -> Language {
    static ASKED: LazyLock<Option<Language>> = LazyLock::new(|| {
        let mut words = std::env::args_os().take_while(|word| word != "--");
        loop {
            match words.next()?.to_str().and_then(|word| word.strip_prefix("--lang")) {
                Some("") => return words.next()?.to_str()?.parse().ok(),
                Some(rest) => return rest.strip_prefix('=')?.parse().ok(),
                None => {}
            }
        }
    });
    ASKED.unwrap_or_default()
}

/// A message as a `String`.
macro_rules! words {
    ($($message:tt)*) => { whydoku_words::text!($crate::language::language(), $($message)*) };
}

/// A message with no arguments, as a `&'static str`.
macro_rules! fixed {
    ($id:ident) => {
        whydoku_words::label!($id).get($crate::language::language())
    };
}

pub(crate) use {fixed, words};

/// Why a file failed. For a rare cause, these are the system's own words.
pub fn cause_of(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => words!(system_not_found),
        ErrorKind::PermissionDenied => words!(system_denied),
        ErrorKind::StorageFull => words!(system_full),
        _ => error.to_string(),
    }
}
