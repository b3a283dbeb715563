//! XML and HTML, by `html5gum`, as they arrive. A broken tag spoils only its own element.

use html5gum::{Error, StartTag, Token, Tokenizer};

use crate::error::{ReadCause, ReadError};
use crate::{limits, text};

/// More children than any board has cells: an element with so many is a list, given out in parts.
const MAX_CHILDREN: usize = 1000;
/// Elements below this depth count as their parent's neighbours.
const MAX_DEPTH: usize = 32;
/// What may hold a `<`, by how it starts and ends.
const SECTIONS: [(&str, &str); 2] = [("!--", "-->"), ("![CDATA[", "]]>")];

/// An element, or the part of one that is finished.
pub type Part = Result<Element, ReadError>;

/// An element, or an attribute.
#[derive(Default)]
pub struct Element {
    pub name: String,
    pub line: u64,
    /// How it starts in the file.
    pub source: String,
    pub text: String,
    pub attributes: Vec<Element>,
    pub children: Vec<Element>,
}

impl Element {
    /// What it says, unless it says that in other elements or only in attributes.
    pub fn text(&self) -> Option<&str> {
        let is_bare =
            self.attributes.is_empty() || !self.text.trim().is_empty() || self.is("td th");
        (self.children.is_empty() && is_bare).then_some(&self.text)
    }

    fn is(&self, names: &str) -> bool {
        text::is_among(&self.name, names)
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        Some(&self.attributes.iter().find(|attribute| attribute.is(name))?.text)
    }
}

/// Whether the line opens a document, a fragment of one, or an HTML table.
pub fn starts(line: &str) -> bool {
    line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('<').is_some_and(|rest| {
        let name = text::split(rest, " \t/>").next().unwrap_or_default().to_ascii_lowercase();
        let is_ours = name.chars().all(char::is_alphanumeric)
            && (name.contains("sudoku") || name.starts_with("puzzle"));
        is_ours || text::is_among(&name, "?xml folder game table") || rest.contains("<table")
    })
}

#[derive(Default)]
pub struct Document {
    /// What has come since the last tag began, and the line that it starts on.
    unread: String,
    line: u64,
    /// The end of the section that is open.
    awaited: Option<&'static str>,
    open: Vec<Element>,
    parts: Vec<Part>,
    has_elements: bool,
}

impl Document {
    pub fn push(&mut self, number: u64, line: &str) -> Vec<Part> {
        for (index, piece) in line.split('<').enumerate() {
            // XML allows no `<` inside a tag, so a tag that runs into one was cut short.
            if index > 0 && self.awaited.is_none() {
                self.read(true);
                self.awaited = SECTIONS.iter().find(|it| piece.starts_with(it.0)).map(|it| it.1);
            }
            if self.unread.is_empty() {
                self.line = number;
            }
            self.unread.extend([if index > 0 { "<" } else { "" }, piece]);
            self.awaited.take_if(|end| piece.contains(*end));
        }
        self.unread.push('\n');
        if self.line == number && self.awaited.is_none() || self.unread.len() > limits::LINE {
            self.read(self.unread.len() > limits::LINE);
        }
        std::mem::take(&mut self.parts)
    }

    pub fn has_ended(&self) -> bool {
        self.has_elements && self.open.is_empty() && self.unread.is_empty()
    }

    pub fn finish(mut self) -> Vec<Part> {
        self.read(true);
        self.end(0);
        self.parts
    }

    /// Takes in a tag and the text after it, unless the tag has not ended and more may come.
    fn read(&mut self, is_all: bool) {
        if self.unread.is_empty() {
            return;
        }
        let source = std::mem::take(&mut self.unread);
        let data = source.strip_prefix("<![CDATA[").and_then(|data| data.split_once("]]>"));
        let (data, rest) = data.unwrap_or(("", &source));
        self.add_text(data);
        for token in Tokenizer::new(rest).flatten() {
            match token {
                Token::StartTag(tag) => self.start(&tag, &source),
                Token::EndTag(tag) => {
                    let name = spelled(&tag.name, &source);
                    let depth = self.open.iter().rposition(|open| open.is(&name));
                    self.end(depth.unwrap_or(MAX_DEPTH));
                }
                Token::String(words) => self.add_text(&String::from_utf8_lossy(&words)),
                Token::Error(error) if *error != Error::EofInTag => {}
                Token::Error(_) if !is_all => self.unread.clone_from(&source),
                Token::Error(_)
                    if ["<game", "<sudoku ", "<puzzle"].iter().any(|it| rest.contains(it)) =>
                {
                    self.give(Some(Err(ReadCause::UnclosedTag.at(self.line))));
                }
                _ => {}
            }
        }
    }

    fn start(&mut self, tag: &StartTag<()>, source: &str) {
        let line = self.line;
        let named = |name: String, text: String| Element { name, text, line, ..Element::default() };
        let attributes = tag.attributes.iter().map(|(name, value)| {
            named(spelled(name, source), String::from_utf8_lossy(value).into_owned())
        });
        let element = Element {
            source: text::excerpt(source),
            attributes: attributes.collect(),
            ..named(spelled(&tag.name, source), String::new())
        };
        self.has_elements = true;
        // An element that carries its puzzle says no more, and may never be closed.
        if element.is("game sudoku") && element.attribute("data").is_some() {
            return self.give(Some(Ok(element)));
        }
        // HTML need not close its rows and cells, and dresses the text of a cell in other tags.
        let kind = ["tr", "td th"].into_iter().find(|names| element.is(names));
        let ends_search = |open: &Element| open.is("table") || kind.is_some_and(|it| open.is(it));
        let inner = self.open.iter().rposition(ends_search);
        self.end(inner.filter(|&depth| !self.open[depth].is("table")).unwrap_or(MAX_DEPTH - 1));
        let is_dress = !element.is("table") && self.open.last().is_some_and(|it| it.is("td th"));
        if is_dress || element.is("thead tbody tfoot colgroup col br hr meta link img") {
            return self.add_text(element.attribute("value").unwrap_or_default());
        }
        // Text before a child may be a puzzle too.
        if let Some(open) = self.open.last_mut().filter(|open| open.text.trim().len() >= 16) {
            let before = named(open.name.clone(), std::mem::take(&mut open.text));
            open.children.push(Element { line: open.line, ..before });
        }
        self.open.push(element);
        self.end(self.open.len() - usize::from(tag.self_closing));
    }

    fn add_text(&mut self, text: &str) {
        match self.open.last_mut() {
            Some(open) if open.text.len() < limits::LINE => open.text += text,
            None if !text.trim().is_empty() => {
                self.parts.push(Ok(Element {
                    text: text.into(),
                    line: self.line,
                    ..Element::default()
                }));
            }
            _ => {}
        }
    }

    /// Closes the element at `depth`, and any left open inside it.
    fn end(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(element) = self.open.pop()
        {
            match self.open.last_mut() {
                Some(parent) => parent.children.push(element),
                None => self.parts.push(Ok(element)),
            }
        }
        if self.open.last().is_some_and(|open| open.children.len() > MAX_CHILDREN) {
            self.give(None);
        }
    }

    /// Gives out all that the open elements hold so far, and then any `next` part.
    fn give(&mut self, next: Option<Part>) {
        for open in self.open.iter_mut().filter(|open| !open.children.is_empty()) {
            let children = std::mem::take(&mut open.children);
            self.parts.push(Ok(Element { line: open.line, children, ..Element::default() }));
        }
        self.parts.extend(next);
    }
}

/// A name less its namespace, with the capitals that part its words, which HTML drops.
fn spelled(name: &[u8], source: &str) -> String {
    let mut spellings = source.as_bytes().windows(name.len().max(1)).take(1 << 10);
    let name = spellings.find(|it| it.eq_ignore_ascii_case(name)).unwrap_or(name);
    String::from_utf8_lossy(name).rsplit(':').next().unwrap_or_default().to_owned()
}
