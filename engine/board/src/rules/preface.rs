//! What a source says around a puzzle, and what of it was not understood.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::artwork::Artwork;
use super::clue::written;
use super::error::{Checked, excerpt, fault};
use super::json::is_set;
use super::motif::Sense;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::{Cell, Digit, Geometry, Grid};

/// The setter's words and solution, and the names of what could be a rule and was not read.
///
/// Its fields stand beside `puzzle` and `rules` in a position, a trace and a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Preface {
    /// What was not understood. The puzzle is partly read unless this is empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    /// The setter's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The setter's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The rules in the setter's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruleset: Option<String>,
    /// The setter's solution, blank where it has no digit of the board. It only ever checks.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "any_solution")]
    pub solution: Option<Grid>,
    /// The kinds of clue that are set aside: the solution breaks them, or the prose changes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disobeyed: Option<Rules>,
    /// Whether the user has said that the rules as read are all the rules.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub as_read: bool,
    /// What the setter drew, and what each part of it was taken to mean.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "any_artwork")]
    #[cfg_attr(feature = "typescript", tsify(type = "object"))]
    pub artwork: Option<Box<Artwork>>,
}

impl Preface {
    /// That of a source that says nothing besides.
    pub const NONE: Self = Self {
        unread: Vec::new(),
        title: None,
        author: None,
        ruleset: None,
        solution: None,
        disobeyed: None,
        as_read: false,
        artwork: None,
    };

    /// The keys of its fields.
    pub const KEYS: [&str; 8] =
        ["unread", "title", "author", "ruleset", "solution", "disobeyed", "asRead", "artwork"];

    /// Whether an object that `has` some keys holds a preface. A solution alone is more likely a
    /// solver's or a data set's than a setter's.
    pub fn is_among(has: impl Fn(&str) -> bool) -> bool {
        ["unread", "author", "ruleset", "asRead", "artwork"].into_iter().any(&has)
            || has("solution") && has("rules") && !has("verdict")
    }

    /// The preface among the keys of an object.
    pub fn of_setter(object: &Value) -> Checked<Self> {
        let mut preface = Self::default();
        for key in ["title", "author", "ruleset", "solution"] {
            preface.take_note(key, &object[key]);
        }
        preface.unread = Option::deserialize(&object["unread"])
            .map_err(|_| {
                let found = excerpt(&object["unread"].to_string());
                fault!(unread_not_a_list, found)
            })?
            .unwrap_or(preface.unread);
        preface.disobeyed = object.get("disobeyed").map(Rules::try_from).transpose()?;
        preface.as_read = object["asRead"] == true;
        preface.artwork = Option::deserialize(&object["artwork"])
            .map_err(|error| fault!(artwork_unreadable, cause = excerpt(&error.to_string())))?;
        Ok(preface)
    }

    /// Takes in SudokuPad's `metadata`, which also switches some rules on.
    pub fn take_metadata(&mut self, metadata: &Value, rules: &mut Rules) {
        for (key, value) in metadata.as_object().into_iter().flatten() {
            let is_on = matches!(written(value).as_deref(), Some("t" | "true")) || *value == true;
            match Rule::with_key(key).filter(|rule| rule.is_switch()) {
                Some(rule) if is_on => rules.switch_on(rule),
                None if is_on && key != "title" => self.leave_unread(key),
                _ => self.take_note(key, value),
            }
        }
    }

    /// Takes in one of the notes that setters' programs keep with a puzzle.
    pub fn take_note(&mut self, key: &str, value: &Value) {
        let lines = value.as_array().map(|lines| lines.iter().filter_map(written).collect());
        let words = lines.map(|lines: Vec<_>| lines.join("\n")).or_else(|| written(value));
        match key.to_ascii_lowercase().as_str() {
            _ if !is_set(value) => {}
            "title" | "t" => self.title = words,
            "author" => self.author = words,
            "rules" | "ruleset" => {
                let parts: Vec<_> = self.ruleset.take().into_iter().chain(words).collect();
                self.ruleset = Some(parts.join("\n"));
            }
            "solution" => match stored_solution(value) {
                None if words.is_some_and(|it| it.contains(|c| matches!(c, '1'..='9'))) => {
                    self.leave_unread("solution");
                }
                solution => self.solution = solution,
            },
            "bgimage" => self.leave_unread("drawings"),
            _ => {}
        }
    }

    /// Adds a name to [`Self::unread`].
    pub fn leave_unread(&mut self, name: &str) {
        if !self.unread.iter().any(|known| known == name) {
            self.unread.push(name.to_owned());
        }
    }

    /// Whether the source may have meant other rules than those that were read.
    pub fn casts_doubt(&self) -> bool {
        let has_drawings = self.motifs().iter().any(|it| it.sense == Sense::Unread);
        let has_more = has_drawings || self.ruleset.is_some() || self.solution.is_some();
        !self.as_read && (has_more || !self.unread.is_empty())
    }

    /// The same with words that are safe to print, and short enough for a link.
    pub fn tidied(mut self, geometry: Geometry) -> Self {
        const MOST_UNREAD: usize = 40;
        let line = |text: &str, most| printable(&text.replace('\n', " "), most);
        self.unread = self.unread.iter().take(MOST_UNREAD).filter_map(|it| line(it, 60)).collect();
        self.title = self.title.and_then(|title| line(&title, 200));
        self.author = self.author.and_then(|author| line(&author, 200));
        self.ruleset = self.ruleset.and_then(|ruleset| printable(&ruleset, 6_000));
        self.disobeyed.take_if(|rules| rules.is_empty());
        self.artwork = self.artwork.map(|artwork| artwork.tidied(geometry).into());
        self.artwork.take_if(|artwork| **artwork == Artwork::default());
        self
    }
}

/// At most so many characters, with no control but line ends, unless nothing is left.
pub(super) fn printable(text: &str, most: usize) -> Option<String> {
    let reorders = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut letters = text
        .chars()
        .map(|letter| if letter == '\t' { ' ' } else { letter })
        .filter(|&letter| letter == '\n' || !letter.is_control() && !reorders(letter));
    let mut kept: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() {
        kept.pop();
        kept.push('…');
    }
    Some(kept.trim().to_owned()).filter(|kept| !kept.is_empty())
}

/// A solution as setters' programs store it: a symbol a cell, in a text or a list.
fn stored_solution(value: &Value) -> Option<Grid> {
    let numbers: Vec<Option<u32>> = match value {
        Value::String(line) => line.trim().chars().map(|symbol| symbol.to_digit(17)).collect(),
        Value::Array(cells) => cells.iter().map(|cell| written(cell)?.parse().ok()).collect(),
        _ => return None,
    };
    let geometry = Geometry::any_with_cells(numbers.len())?;
    let mut grid = Grid::empty(geometry);
    for (cell, number) in numbers.into_iter().enumerate() {
        let on_board = number.filter(|&number| number as usize <= geometry.size());
        grid.set(Cell::new(cell), on_board.and_then(|number| Digit::new(number as u8)));
    }
    Some(grid).filter(|grid| !grid.filled().is_empty())
}

fn any_solution<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Grid>, D::Error> {
    Ok(stored_solution(&Value::deserialize(deserializer)?))
}

/// By way of JSON's values, so that one decoder serves files and JavaScript alike.
fn any_artwork<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Box<Artwork>>, D::Error> {
    Option::deserialize(&Value::deserialize(from)?).map_err(serde::de::Error::custom)
}
