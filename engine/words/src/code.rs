//! The instructions that the build compiles a message to, and the writer runs.
//!
//! Code is a string, so that its text can be sliced with no check of its encoding. An instruction
//! or a number is one `char`, and a string is its length in bytes and then itself.

/// Then a string, which gets a capital if it starts a sentence.
pub const TEXT: char = 't';
/// Then a string, which never does.
pub const VERBATIM: char = 'v';
/// A new paragraph.
pub const BREAK: char = 'b';
/// The start of the words of a term that take its colour.
pub const OPEN: char = '<';
/// Their end.
pub const CLOSE: char = '>';
/// Then an argument's slot, the number of a join, and a form.
pub const PUT: char = 'p';
/// Then an argument's slot and a form.
pub const COUNT: char = 'c';
/// Then a slot, a form to ask for or "", the default's code, and a string of keys, each with its code.
pub const SELECT: char = 's';

/// The slot of `$form`.
pub const FORM: usize = 126;
/// The slot of `$order`.
pub const ORDER: usize = 127;
/// In place of a form: the one that the term itself was asked for.
pub const SAME_FORM: &str = "*";

/// CLDR's plural categories. A language's table holds indices of these, as figures.
pub const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Where a number is in a language's table of plurals.
pub fn plural_index(number: u64) -> usize {
    (if number < 100 { number } else { 100 + number % 100 }) as usize
}
