//! The things that a sentence names, and their grammar.

use std::fmt::Write;

use super::{Prose, Span};
use crate::catalogue::{Language, Phrase, Role};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::rules::Group;

/// What fills one hole of a sentence: a list of things, with the colour that they share.
#[derive(Clone)]
pub struct Term {
    items: Vec<Item>,
    role: Option<Role>,
}

#[derive(Clone, Copy)]
pub enum Item {
    Cell(Cell),
    Digit(Digit),
    House(House),
    Group(Group),
    Number(u64),
    Words(Phrase),
}

pub trait IntoTerm: Sized {
    fn into_term(self) -> Term;

    /// The term in the colour of `role`.
    fn role(self, role: Role) -> Term {
        Term { role: Some(role), ..self.into_term() }
    }
}

impl IntoTerm for Term {
    fn into_term(self) -> Term {
        self
    }
}

impl<T: Into<Item>> FromIterator<T> for Term {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().map(Into::into).collect(), role: None }
    }
}

macro_rules! items {
    ($($kind:ty => $item:expr),*) => {$(
        impl From<$kind> for Item {
            fn from(value: $kind) -> Self {
                $item(value)
            }
        }

        impl IntoTerm for $kind {
            fn into_term(self) -> Term {
                Term::from_iter([self])
            }
        }
    )*};
}

items!(
    Cell => Item::Cell,
    Digit => Item::Digit,
    House => Item::House,
    Phrase => Item::Words,
    u64 => Item::Number,
    usize => |number| Item::Number(number as u64)
);

impl IntoTerm for CellSet {
    fn into_term(self) -> Term {
        self.iter().collect()
    }
}

impl IntoTerm for DigitSet {
    fn into_term(self) -> Term {
        self.iter().collect()
    }
}

impl<T: Copy + Into<Item>> IntoTerm for &[T] {
    fn into_term(self) -> Term {
        self.iter().copied().collect()
    }
}

impl<T: Copy + Into<Item>> IntoTerm for &Vec<T> {
    fn into_term(self) -> Term {
        self.as_slice().into_term()
    }
}

impl<T: Copy + Into<Item>, const N: usize> IntoTerm for [T; N] {
    fn into_term(self) -> Term {
        self.as_slice().into_term()
    }
}

impl Prose {
    /// Writes a term; `manner` holds the words that followed its name in the hole.
    pub(super) fn term(&mut self, term: &Term, manner: &str) {
        let mut conjunction = Phrase { en: " and ", pt_br: " e " };
        let mut inflection = "";
        for word in manner.split_ascii_whitespace() {
            match word {
                "or" => conjunction = Phrase { en: " or ", pt_br: " ou " },
                "nor" => conjunction = Phrase { en: " nor ", pt_br: " nem " },
                _ => inflection = word,
            }
        }
        debug_assert!(["", "a", "s", "o", "em", "de"].contains(&inflection), "{inflection}?");
        debug_assert!(!term.items.is_empty(), "an empty list after {:?}", self.text);
        for (at, &item) in term.items.iter().enumerate() {
            if at > 0 {
                let is_last = at + 1 == term.items.len();
                self.words(if is_last { conjunction.get(self.voice.language) } else { ", " });
            }
            self.words(self.article(item, inflection, at == 0));
            self.item(item, term.role);
            if inflection == "s" {
                self.words("s");
            }
        }
    }

    fn article(&self, item: Item, inflection: &str, is_first: bool) -> &'static str {
        let is_masculine = match item {
            Item::House(house) => house.kind == HouseKind::Box,
            Item::Group(_) => false,
            Item::Digit(digit) if inflection == "a" => {
                let symbol = self.voice.alphabet.symbol(digit);
                let starts_with_vowel_sound = symbol == "11" || "8AEFHILMNO".contains(symbol);
                return if starts_with_vowel_sound { "an " } else { "a " };
            }
            Item::Digit(_) => true,
            // Cell names take no article, and their preposition is said once.
            _ if is_first && inflection == "em" => return "em ",
            _ if is_first && inflection == "de" => return "de ",
            _ => return "",
        };
        match (inflection, is_masculine) {
            ("o", true) => "o ",
            ("o", false) => "a ",
            ("em", true) => "no ",
            ("em", false) => "na ",
            ("de", true) => "do ",
            ("de", false) => "da ",
            _ => "",
        }
    }

    fn item(&mut self, item: Item, role: Option<Role>) {
        let span = Span { role, ..Span::default() };
        let (geometry, voice) = (self.geometry, self.voice);
        match item {
            Item::Cell(cell) => self.named(Span { cell: Some(cell), ..span }, |prose| {
                prose.text.push('r');
                prose.number(geometry.row_of(cell) as u64 + 1);
                prose.text.push('c');
                prose.number(geometry.column_of(cell) as u64 + 1);
            }),
            Item::Digit(digit) => self.named(Span { digit: Some(digit), ..span }, |prose| {
                prose.text.push_str(voice.alphabet.symbol(digit));
            }),
            Item::House(House { kind, index }) => {
                self.named(Span { house: Some(kind), index: Some(index), ..span }, |prose| {
                    prose.words(house_word(kind, voice.language));
                    prose.number(u64::from(index) + 1);
                });
            }
            Item::Group(group) => self.named(span, |prose| prose.group(group)),
            Item::Number(number) => self.number(number),
            Item::Words(words) if role.is_some() => {
                self.named(span, |prose| prose.words(words.get(voice.language)));
            }
            Item::Words(words) => self.words(words.get(voice.language)),
        }
    }

    fn group(&mut self, Group { cells, index, words, .. }: Group) {
        let cell = cells.first().map(|cell| self.geometry.cell_name(cell)).unwrap_or_default();
        let name = words.name.get(self.voice.language).replace("{cell}", &cell);
        self.words(&name.replace("{n}", &(index + 1).to_string()));
    }

    fn number(&mut self, number: u64) {
        if number < 10 {
            self.text.push(char::from(b'0' + number as u8));
        } else {
            // Writing to a String cannot fail.
            let _ = write!(self.text, "{number}");
        }
        self.starts_sentence = false;
    }
}

fn house_word(kind: HouseKind, language: Language) -> &'static str {
    let word = match kind {
        HouseKind::Row => Phrase { en: "row ", pt_br: "linha " },
        HouseKind::Column => Phrase { en: "column ", pt_br: "coluna " },
        HouseKind::Box => Phrase { en: "box ", pt_br: "bloco " },
    };
    word.get(language)
}
