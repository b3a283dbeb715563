//! Running [code](crate::code): messages become text, with marks on what it names.

use std::fmt::Write;
use std::ops::Range;

use crate::arg::Value;
use crate::code::*;
use crate::language::Grammar;
use crate::reader::Reader;
use crate::{Arg, Entry, IntoArg, Language, Message, Role, Thing};

/// The board that sentences are about.
#[derive(Clone, Copy)]
pub struct Board {
    pub size: u8,
    /// How each digit is written.
    pub symbols: &'static [&'static str; 16],
}

/// Words that name something or have a colour. With neither, a space that ends a paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub range: Range<usize>,
    pub thing: Option<Thing>,
    pub role: Option<Role>,
}

/// Text being written. About a board it is prose, with capitals and paragraphs; else it is plain.
pub struct Writer {
    language: Language,
    grammar: &'static Grammar,
    board: Option<Board>,
    /// Where boxes are irregular, what each is called by: one of its cells, or the line that it is.
    pub regions: Option<[Thing; 16]>,
    text: String,
    marks: Vec<Mark>,
}

/// What one message or term is run with.
#[derive(Default)]
struct Scope<'a> {
    args: &'a [Arg],
    /// The slot of each argument, unless they are in order.
    slots: &'a [u8],
    form: &'a str,
    order: &'static str,
    /// What stood between `<span>` and `</span>`.
    span: Range<usize>,
}

impl<'a> Scope<'a> {
    fn arg(&self, slot: usize) -> &'a Arg {
        &self.args[self.slots.iter().position(|&it| usize::from(it) == slot).unwrap_or(slot)]
    }

    fn form(&self, asked: &'static str) -> &'a str {
        if asked == SAME_FORM { self.form } else { asked }
    }
}

impl Writer {
    pub fn new(language: Language, board: Option<Board>) -> Self {
        let (text, marks) = (String::new(), Vec::new());
        Self { language, grammar: language.grammar(), board, regions: None, text, marks }
    }

    /// An empty text for the same reader.
    pub fn blank(&self) -> Self {
        Self { regions: self.regions, ..Self::new(self.language, self.board) }
    }

    /// What it says so far.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Adds a sentence that was kept.
    pub fn say(&mut self, message: &Message) {
        self.write(message.entry, &[], &message.args);
    }

    /// What [`say!`](crate::say) expands to.
    #[doc(hidden)]
    pub fn write(&mut self, entry: &Entry, slots: &[u8], args: &[Arg]) {
        let code = entry.0[self.language as usize];
        // Room for the whole sentence saves growing a piece at a time.
        self.text.reserve(2 * code.len());
        self.marks.reserve(2 * args.len());
        self.space();
        self.run(code, &mut Scope { args, slots, ..Scope::default() });
    }

    /// Ends the paragraph.
    pub fn paragraph(&mut self) {
        let at = self.text.len();
        self.text.push(if self.board.is_some() { ' ' } else { '\n' });
        self.marks.push(Mark { range: at..at + 1, thing: None, role: None });
    }

    /// Adds sentences that were written apart.
    pub fn append(&mut self, other: &Self) {
        if !other.is_empty() {
            self.space();
        }
        let moved =
            |range: &Range<usize>| range.start + self.text.len()..range.end + self.text.len();
        self.marks.extend(other.marks.iter().map(|it| Mark { range: moved(&it.range), ..*it }));
        self.text.push_str(&other.text);
    }

    /// The text, and its marks in order.
    pub fn finish(self) -> (String, Vec<Mark>) {
        (self.text, self.marks)
    }

    fn space(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with([' ', '\n']) {
            self.text.push_str(self.grammar.space);
        }
    }

    fn run(&mut self, code: &'static str, scope: &mut Scope<'_>) {
        let mut code = Reader::new(code);
        while let Some(op) = code.op() {
            match op {
                TEXT => self.words(code.string()),
                VERBATIM => self.text.push_str(code.string()),
                BREAK => self.paragraph(),
                OPEN => scope.span.start = self.text.len(),
                CLOSE => scope.span.end = self.text.len(),
                PUT => {
                    let (arg, join) = (scope.arg(code.number()), code.number());
                    self.put(arg, join, scope.form(code.string()), "only", None);
                }
                COUNT => {
                    let count = scope.arg(code.number()).items().len().into_arg();
                    self.put(&count, 0, scope.form(code.string()), "only", None);
                }
                _ => {
                    debug_assert_eq!(op, SELECT);
                    let (slot, asked) = (code.number(), scope.form(code.string()));
                    let (default, cases) = (code.string(), Reader::new(code.string()));
                    let case = match slot {
                        FORM if scope.form.is_empty() => None,
                        FORM => cases.case(|key| key == scope.form),
                        ORDER => cases.case(|key| key == scope.order),
                        _ => self.select(scope.arg(slot), asked, cases),
                    };
                    self.run(case.unwrap_or(default), scope);
                }
            }
        }
    }

    fn select(&self, arg: &Arg, asked: &str, cases: Reader) -> Option<&'static str> {
        let number = match (&arg.value, arg.items().last()) {
            (_, Some(last)) if !asked.is_empty() => {
                let mut answer = self.blank();
                answer.put(last, 0, asked, "only", None);
                return cases.case(|key| key.eq_ignore_ascii_case(&answer.text));
            }
            (Value::Text(text), _) => return cases.case(|key| key == text),
            (_, None) => {
                return cases.case(|key| ["none", "0", self.grammar.plural(0)].contains(&key));
            }
            (&Value::Number { size, .. }, _) => size,
            _ => arg.items().len() as u64,
        };
        cases.case(|key| key.parse() == Ok(number) || key == self.grammar.plural(number))
    }

    fn put(&mut self, arg: &Arg, join: usize, form: &str, order: &'static str, role: Option<Role>) {
        let (role, start, marks) = (arg.role.or(role), self.text.len(), self.marks.len());
        let mut thing = None;
        let run = |writer: &mut Self, code, args: &[Arg]| {
            let mut scope = Scope { args, form, order, ..Scope::default() };
            writer.run(code, &mut scope);
            scope.span
        };
        let span = match &arg.value {
            Value::List(items) => return self.list(items, join, form, role),
            &Value::Number { size, is_negative } if form.is_empty() => {
                return self.number(size, is_negative);
            }
            Value::Number { .. } => {
                run(self, self.grammar.names[5], std::slice::from_ref(arg));
                return;
            }
            Value::Text(text) => {
                self.text.push_str(text);
                0..0
            }
            Value::Message(it) => run(self, it.entry.0[self.language as usize], &it.args),
            &Value::Thing(named) => {
                let named = self.shown(named);
                thing = Some(named);
                let (term, args) = self.name(named);
                run(self, self.grammar.names[term], &args)
            }
        };
        if thing.is_some() || role.is_some() {
            let range = if span.is_empty() { start..self.text.len() } else { span };
            self.marks.truncate(marks);
            self.marks.push(Mark { range, thing, role });
        }
    }

    /// The row or column in place of a box that is nothing else.
    fn shown(&self, thing: Thing) -> Thing {
        let (Thing::Box(index), Some(regions)) = (thing, &self.regions) else { return thing };
        let line = regions[usize::from(index)];
        if matches!(line, Thing::CellAt(..)) { thing } else { line }
    }

    /// Which of the grammar's terms names a thing, and its arguments.
    fn name(&self, thing: Thing) -> (usize, [Arg; 2]) {
        let from_one = |index: u8| (u64::from(index) + 1).into_arg();
        let (term, first, second) = match (thing, self.board) {
            (Thing::Cell(cell), Some(Board { size, .. })) => (0, cell / size, cell % size),
            (Thing::Digit(digit), Some(Board { symbols, .. })) => {
                let symbol = Arg::new(Value::Text(symbols[usize::from(digit)].into()));
                return (1, [symbol, from_one(0)]);
            }
            (Thing::Cell(index), None) => {
                debug_assert!(false, "cell {index} is on no board: pass its row and column");
                (5, index, 0)
            }
            (Thing::CellAt(row, column), _) => (0, row, column),
            (Thing::Digit(index), None) => (1, index, 0),
            (Thing::Row(index), _) => (2, index, 0),
            (Thing::Column(index), _) => (3, index, 0),
            (Thing::Box(index), _) => match self.regions.map(|it| it[usize::from(index)]) {
                Some(Thing::CellAt(row, column)) => (6, row, column),
                _ => (4, index, 0),
            },
        };
        (term, [from_one(first), from_one(second)])
    }

    fn list(&mut self, items: &[Arg], join: usize, form: &str, role: Option<Role>) {
        debug_assert!(!items.is_empty(), "an empty list after {:?}", self.text);
        let is_twice = |item: &Arg| {
            let Value::Thing(thing @ Thing::Box(_)) = item.value else { return false };
            let line = self.shown(thing);
            line != thing && items.iter().any(|other| other.value == Value::Thing(line))
        };
        if self.regions.is_some() && items.iter().any(is_twice) {
            let once = Vec::from_iter(items.iter().filter(|item| !is_twice(item)).cloned());
            return self.list(&once, join, form, role);
        }
        for (at, item) in items.iter().enumerate() {
            let order = match (at == 0, at + 1 == items.len()) {
                (true, true) => "only",
                (true, false) => "first",
                (false, false) => "middle",
                (false, true) => "last",
            };
            if at > 0 {
                let args = std::slice::from_ref(item);
                self.run(
                    self.grammar.joins[join],
                    &mut Scope { args, form, order, ..Scope::default() },
                );
            }
            self.put(item, 0, form, order, role);
        }
    }

    fn number(&mut self, size: u64, is_negative: bool) {
        if is_negative {
            self.text.push('−');
        }
        if size < 10 {
            self.text.push(char::from(b'0' + size as u8));
        } else {
            // Writing to a String cannot fail.
            let _ = write!(self.text, "{size}");
        }
    }

    /// Plain words, with a capital where they start a sentence of prose.
    fn words(&mut self, words: &str) {
        let ends = self.grammar.capital_after;
        let starts_sentence = match self.text.strip_suffix(' ') {
            Some(before) => before.ends_with(ends),
            None => self.text.is_empty() && !ends.is_empty(),
        };
        let mut letters = words.chars();
        if starts_sentence && self.board.is_some() {
            self.text.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        self.text.push_str(letters.as_str());
    }
}
