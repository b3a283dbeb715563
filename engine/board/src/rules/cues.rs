//! How a rule is known in a puzzle that only draws it, and tells it in prose.
//!
//! A pattern is matched against one clause, as `formats/src/artwork/words.rs` spells it: small
//! letters, no plurals or fillers, and one word for its synonyms.
//!
//! | In a pattern | Matches |
//! | --- | --- |
//! | `one two`, `one .. two` | Words next to each other; with a few between |
//! | `one\|two`, `one*`, `one?` | Either; any word that starts so; that word or none |
//! | `#`, `=4` | Any number, which is the rule's; nothing, and its number is 4 |
//! | `one & two`, `one & !two` | Both, anywhere; the first without the second |
//! | `one & @key` | The same, if the prose also states that rule |

use super::clue::Clue;
use super::motif::Kind;

/// What one clue of a rule is, among drawings of one look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joining {
    /// Each line, cage or patch of cells.
    Apart,
    /// A line with all its branches, whose order is of no account.
    Branches,
    /// A line with all its branches, which the regions cut into stretches.
    Stretches,
    /// All of them together.
    All,
}

/// A kind of drawing, the word for its colour or "" for any, and the rule's number if it is not the
/// usual one.
type Look = (Kind, &'static str, Option<u16>);

/// From a board's size and the words of a clause.
type Told = fn(usize, &[String]) -> Vec<Clue>;

/// What proposes a rule.
pub struct Cues {
    /// The kinds of drawing that may stand for it, the usual one first.
    pub on: &'static [Kind],
    /// How it is usually drawn, and so is guessed where nothing says.
    pub usual: &'static [Look],
    /// Patterns that name it.
    pub names: &'static [&'static str],
    /// Patterns that state it, in a clause that speaks of one of its kinds of drawing.
    pub phrases: &'static [&'static str],
    /// Patterns that state it of the whole board, with nothing drawn.
    pub everywhere: &'static [&'static str],
    /// Words with which a clause states some other rule.
    pub unless: &'static str,
    /// More words that its statements use, and that would make those of others suspect.
    pub allows: &'static str,
    /// The key of a rule that it replaces, where both are stated of the same drawings.
    pub instead_of: &'static str,
    /// What one of its clues is.
    pub joining: Joining,
    /// Its clues on a board of some size, as far as words and not drawings give them.
    pub clues: Option<Told>,
}

impl Cues {
    pub(super) const NONE: Self = Self {
        on: &[],
        usual: &[],
        names: &[],
        phrases: &[],
        everywhere: &[],
        unless: "",
        allows: "",
        instead_of: "",
        joining: Joining::Apart,
        clues: None,
    };

    /// The terms that a statement of it may have.
    pub fn terms(&self) -> impl Iterator<Item = &'static str> {
        let patterns = self.names.iter().chain(self.phrases).chain(self.everywhere);
        let parts = patterns.flat_map(|it| it.split(" & ")).filter(|it| !it.starts_with('!'));
        parts.chain([self.allows]).flat_map(|part| part.split(' '))
    }
}

/// The numbers that follow a word wherever it stands, as in "columns 1, 5 or 9".
pub(super) fn numbers_after(word: &str, words: &[String]) -> Vec<usize> {
    let starts = (0..words.len()).filter(|&at| words[at] == word);
    let run =
        |at: usize| words[at + 1..].iter().filter(|it| *it != "or").map_while(|it| it.parse().ok());
    starts.flat_map(run).collect()
}

/// The numbers that prose divides by.
pub(super) fn divisors(words: &[String]) -> Vec<usize> {
    ["mod", "modulo", "split", "divisible", "multiple"].map(|it| numbers_after(it, words)).concat()
}
