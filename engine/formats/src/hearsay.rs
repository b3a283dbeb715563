//! Words around a puzzle that tell of rules. No rule is read from them; they leave it in doubt.

use whydoku_board::rules::{Rule, Rules};

use crate::puzzle::Puzzle;
use crate::text;

/// More than any puzzle's rules take, in bytes.
const MOST_KEPT: usize = 8_000;

/// How a text tells of rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Telling {
    /// It has a word that rules are often stated with.
    Hints,
    /// It names a variant.
    Names,
}

/// What a word tells, and whether a rule that it would be about is among those `read`.
fn meaning(word: &str, next: &str, read: &Rules) -> Option<(Telling, bool)> {
    let word = word.strip_suffix("sudoku").filter(|it| !it.is_empty()).unwrap_or(word);
    let word =
        word.strip_prefix("anti").filter(|it| it.len() > 3).map_or(word, |piece| match piece {
            "king" | "queen" => word,
            _ => piece,
        });
    let word = word.strip_suffix('s').unwrap_or(word);
    let mut named = Rule::ALL.iter().filter(|rule| rule.is_called(word, next)).peekable();
    let telling = match (word, next) {
        _ if named.peek().is_some() => Telling::Names,
        ("greater", "than") | ("anti", "queen") | ("center" | "centre", "dot") => Telling::Names,
        (
            "jigsaw" | "irregular" | "squiggly" | "nonomino" | "samurai" | "futoshiki" | "kenken"
            | "calcudoku" | "inequality" | "inequalitie" | "skyscraper" | "argyle" | "asterisk"
            | "girandola" | "antiqueen" | "variant" | "variante" | "toroidal",
            _,
        ) => Telling::Names,
        (
            "rule" | "ruleset" | "regra" | "constraint" | "odd" | "even" | "shaded" | "grey"
            | "gray" | "coloured" | "colored" | "sum" | "soma" | "adjacent" | "circle" | "region",
            _,
        ) => Telling::Hints,
        _ => return None,
    };
    Some((telling, named.any(|&rule| read.has(rule))))
}

/// The words of a text in small letters, less links and cells. A capital may start a word.
fn words_of(text: &str) -> Vec<String> {
    let is_data = |token: &&str| token.len() > 40 || token.contains("://");
    let (mut words, mut previous) = (String::new(), ' ');
    let tokens = text::split(text, " \t\n,;\"'").filter(|token| !is_data(token));
    for letter in tokens.flat_map(|token| token.chars().chain([' '])) {
        words.extend((previous.is_lowercase() && letter.is_uppercase()).then_some(' '));
        words.extend(if letter.is_alphabetic() { letter } else { ' ' }.to_lowercase());
        previous = letter;
    }
    words.split_whitespace().map(str::to_owned).collect()
}

/// Whether a text tells of any rules.
pub fn tells(text: &str) -> bool {
    telling(text, &Rules::default()).is_some()
}

/// How a text tells of rules other than `read`, if it does.
fn telling(text: &str, read: &Rules) -> Option<Telling> {
    if !may_tell(text.as_bytes()) {
        return None;
    }
    let words = words_of(text);
    let told = |at: usize| {
        let word = |at: usize| words.get(at).map_or("", String::as_str);
        // The name of a technique.
        if word(at + 1) == "wing" || word(at + 2) == "wing" {
            return None;
        }
        let (telling, is_in_force) = meaning(word(at), word(at + 1), read)?;
        let is_jigsaw = matches!(word(at), "jigsaw" | "irregular" | "squiggly");
        let is_read = is_in_force
            || is_jigsaw && read.regions().is_some()
            || (telling == Telling::Hints || word(at).starts_with("variant")) && !read.is_empty();
        (!is_read).then_some(telling)
    };
    (0..words.len()).filter_map(told).max()
}

/// Whether a text has a letter past `f`, as no rating or hash has and every telling word does.
#[inline]
pub fn may_tell(text: &[u8]) -> bool {
    text.iter().any(|byte| matches!(byte | 0x20, b'g'..=b'z'))
}

impl Puzzle {
    /// The same puzzle, unless it has no one solution: then it is partly read for want of `name`,
    /// and keeps any `words` as its rules.
    pub(crate) fn doubted(self, name: &str, words: Option<&str>) -> Self {
        let mut preface = self.preface().clone();
        preface.leave_unread(name);
        preface.ruleset = preface.ruleset.or(words.map(str::to_owned));
        let doubted = self.clone().prefaced(preface);
        if doubted.is_partly_read() { doubted } else { self }
    }

    /// The same puzzle, in doubt if these words tell of rules that it does not have.
    pub(crate) fn heard_with(self, words: &str) -> Self {
        match telling(words, self.model.rules()) {
            None => self,
            Some(_) if self.title() == Some(words.trim()) => self.doubted("title", None),
            Some(_) => self.doubted("ruleset", Some(words)),
        }
    }
}

/// The latest lines that told of rules. Those that name a variant stand for every later puzzle,
/// until others take their place or one says "classic".
#[derive(Default)]
pub struct Hearsay {
    words: String,
    is_lasting: bool,
    /// The line on which the words start, until a puzzle has come after them.
    fresh: Option<u64>,
}

impl Hearsay {
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Words that no puzzle has followed, with their line.
    pub fn unclaimed(&self) -> Option<(u64, &str)> {
        Some((self.fresh?, &self.words))
    }

    pub fn hear(&mut self, number: u64, line: &str) {
        let told = telling(line, &Rules::default());
        let is_classic = || words_of(line).iter().any(|it| text::is_among(it, "classic clássico"));
        if self.fresh.is_none() && !self.is_empty() && (told.is_some() || is_classic()) {
            *self = Self::default();
        }
        if told.is_some() && self.words.len() < MOST_KEPT {
            self.words.extend([if self.is_empty() { "" } else { "\n" }, line.trim()]);
            self.is_lasting |= told == Some(Telling::Names);
            self.fresh.get_or_insert(number);
        }
    }

    /// The puzzle that follows the words.
    pub fn apply(&mut self, puzzle: Puzzle) -> Puzzle {
        // A setter's own format has had its say: its puzzle is whole, or in doubt already.
        let is_weighed = puzzle.preface().casts_doubt() || puzzle.preface().as_read;
        let title = puzzle.title.clone().filter(|_| !is_weighed).unwrap_or_default();
        let puzzle = puzzle.heard_with(&title).heard_with(&self.words);
        // Words that came between a grid's last row and its end may head the next as well.
        if self.fresh.is_none_or(|line| line <= puzzle.line) {
            self.fresh = None;
            self.words.truncate(if self.is_lasting { usize::MAX } else { 0 });
        }
        puzzle
    }
}
