//! XML, by `quick-xml`, as it arrives. A broken tag spoils only its own element.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::formats::error::{ReadCause, ReadError};
use crate::formats::{limits, text};

/// More children than any board has cells: an element with so many is a list, given out in parts.
const MAX_CHILDREN: usize = 1000;
/// Elements below this depth count as their parent's neighbours.
const MAX_DEPTH: usize = 32;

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
        self.attributes
            .iter()
            .find(|attribute| attribute.is(name))
            .map(|attribute| attribute.text.as_str())
    }
}

/// Whether the line opens a document, a fragment of one, or an HTML table.
pub fn starts(line: &str) -> bool {
    let Some(rest) = line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('<') else {
        return false;
    };
    let name = text::split(rest, " \t/>").next().unwrap_or_default().to_ascii_lowercase();
    let is_ours = name.chars().all(char::is_alphanumeric)
        && (name.contains("sudoku") || name.starts_with("puzzle"));
    is_ours || text::is_among(&name, "?xml folder game table") || rest.contains("<table")
}

#[derive(Default)]
pub struct Document {
    /// Text from a tag that has not ended yet, and the line that it starts on.
    unread: String,
    line: u64,
    /// How long `unread` must grow before it is worth another try.
    next_try: usize,
    open: Vec<Element>,
    parts: Vec<Part>,
    has_elements: bool,
}

impl Document {
    pub fn push(&mut self, text: &str, line: u64) -> Vec<Part> {
        if self.unread.is_empty() {
            self.line = line;
        }
        self.unread.extend([text, "\n"]);
        if self.unread.len() >= self.next_try {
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

    fn read(&mut self, is_last: bool) {
        let unread = std::mem::take(&mut self.unread);
        let mut rest = unread.as_str();
        while !rest.is_empty() {
            let Some(length) = self.take_event(rest, is_last) else { break };
            self.line += rest[..length].matches('\n').count() as u64;
            rest = &rest[length..];
        }
        self.next_try = rest.len() + rest.len() / 1024 * 128;
        self.unread = rest.to_owned();
    }

    /// Takes the tag or text that starts `rest` and gives its length, unless it is not all here.
    fn take_event(&mut self, rest: &str, is_last: bool) -> Option<usize> {
        // XML allows no `<` inside a tag, so a tag that runs into one was cut short.
        let is_tag = rest.starts_with('<') && !rest.starts_with("<!");
        let next_tag = is_tag.then(|| rest[1..].find('<')).flatten().map(|at| at + 1);
        let source = &rest[..next_tag.unwrap_or(rest.len())];
        let mut reader = quick_xml::Reader::from_str(source);
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        let event = reader.read_event();
        let length = (reader.buffer_position() as usize).max(1);
        match event {
            Ok(Event::Start(tag)) => _ = self.start(&tag, source),
            Ok(Event::Empty(tag)) => {
                if self.start(&tag, source) {
                    self.end(self.open.len() - 1);
                }
            }
            Ok(Event::End(tag)) => {
                let name = tag.local_name();
                let depth = self
                    .open
                    .iter()
                    .rposition(|open| open.name.eq_ignore_ascii_case(name.as_ref()));
                depth.into_iter().for_each(|depth| self.end(depth));
            }
            Ok(Event::CData(data)) => self.add_text(&data),
            Ok(Event::Text(words)) => self.add_text(&words),
            Ok(Event::GeneralRef(name)) => self.add_text(&unescaped(&format!("&{};", &*name))),
            Ok(_) => {}
            Err(_) if next_tag.is_none() && !is_last => return None,
            Err(_) => {
                if ["<game", "<sudoku ", "<puzzle"].iter().any(|tag| source.contains(tag)) {
                    self.give();
                    self.parts.push(Err(ReadCause::UnclosedTag.at(self.line)));
                }
                return Some(source.len());
            }
        }
        (length..=source.len()).find(|&length| source.is_char_boundary(length))
    }

    /// Opens an element, and says whether it waits for its end.
    fn start(&mut self, tag: &BytesStart, source: &str) -> bool {
        let line = self.line;
        let named = |name: &str| Element { name: name.to_owned(), line, ..Element::default() };
        let mut attributes = tag.html_attributes();
        let attributes = attributes.with_checks(false).flatten().map(|attribute| Element {
            text: unescaped(&attribute.value),
            ..named(attribute.key.local_name().as_ref())
        });
        let element = Element {
            source: text::excerpt(source),
            attributes: attributes.collect(),
            ..named(tag.local_name().as_ref())
        };
        self.has_elements = true;
        // An element that carries its puzzle says no more, and may never be closed.
        if element.is("game sudoku") && element.attribute("data").is_some() {
            self.give();
            self.parts.push(Ok(element));
            return false;
        }
        // HTML need not close its rows and cells, and dresses the text of a cell in other tags.
        let sibling = ["tr", "td th"].into_iter().find(|names| element.is(names));
        let inner = self
            .open
            .iter()
            .rposition(|open| open.is("table") || sibling.is_some_and(|names| open.is(names)));
        inner
            .filter(|&depth| !self.open[depth].is("table"))
            .into_iter()
            .for_each(|depth| self.end(depth));
        let is_dress =
            !element.is("table") && self.open.last().is_some_and(|open| open.is("td th"));
        if is_dress || element.is("thead tbody tfoot colgroup col br hr meta link img") {
            self.add_text(element.attribute("value").unwrap_or_default());
            return false;
        }
        // Text before a child may be a puzzle too.
        if let Some(open) = self.open.last_mut().filter(|open| open.text.trim().len() >= 16) {
            let text = std::mem::take(&mut open.text);
            open.children.push(Element { text, line: open.line, ..named(&open.name) });
        }
        if self.open.len() == MAX_DEPTH {
            self.end(MAX_DEPTH - 1);
        }
        self.open.push(element);
        true
    }

    fn add_text(&mut self, text: &str) {
        if let Some(open) = self.open.last_mut().filter(|open| open.text.len() < limits::LINE) {
            open.text.push_str(text);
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
            self.give();
        }
    }

    /// Gives out all that the open elements hold so far.
    fn give(&mut self) {
        for open in self.open.iter_mut().filter(|open| !open.children.is_empty()) {
            let children = std::mem::take(&mut open.children);
            self.parts.push(Ok(Element { line: open.line, children, ..Element::default() }));
        }
    }
}

/// The text that an escaped one stands for; a stray `&` leaves it as it is.
fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}
