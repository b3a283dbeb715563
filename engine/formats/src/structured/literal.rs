//! Where a list or an object ends, and its JSON, though it be Python's, JavaScript's or SudokuPad's.

use std::borrow::Cow;

use crate::text;

/// How far into a line a literal may open, after its name.
const MAX_NAME: usize = 60;
const MAX_DEPTH: isize = 64;
const PUNCTUATION: &str = ",:[]{}()";

/// The lines of a text that starts like JSON.
#[derive(Default)]
pub struct Literal {
    pub first: u64,
    /// Each line, after a line end.
    lines: String,
    /// The length of what comes before its bracket.
    start: usize,
    depth: isize,
    has_braces: bool,
    /// Whether its first key is in JSON's quotes, once it has one.
    has_json_key: Option<bool>,
    /// The last line ended where a value must follow.
    is_open: bool,
}

impl Literal {
    /// The literal that opens on this line. A key with no object around it is a broken one, unless
    /// it is known to be `inside` one.
    pub fn starting(first: u64, line: &str, inside: bool) -> Option<Self> {
        let rest = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if let Some((_, after)) = rest.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
            let is_member = after.trim_start().starts_with(':') && !inside;
            return is_member.then(|| Self { first, has_json_key: Some(true), ..Self::default() });
        }
        let (name, value) =
            rest.split_at(rest.bytes().take(MAX_NAME).position(|b| b | 32 == b'{')?);
        let is_name = !text::has_any(name, ",;\t\"") && name.matches(char::is_numeric).count() < 5;
        let is_value = name.is_empty()
            || name.trim_end().ends_with(['=', '(', ':'])
            || name.ends_with("default ")
            || value.starts_with("{\"");
        (is_name && is_value && text::comment(line).is_none()).then(|| Self {
            first,
            start: line.len() - value.len(),
            ..Self::default()
        })
    }

    /// Whether the line may be more of it. One that is cut short must not hide the next record.
    pub fn takes(&self, line: &str) -> bool {
        line.trim().is_empty()
            || line.starts_with([' ', '\t', '"', '\'', '}', ']', ')', ',', '/'])
            || self.is_open && text::has_any(line, PUNCTUATION) && !line.contains(" = ")
            || is_debris(line) && !line.starts_with(['{', '['])
    }

    pub fn push(&mut self, line: &str) {
        let mut last = "";
        let skipped = if self.lines.is_empty() { self.start } else { 0 };
        for token in tokens(&line[skipped..]).filter(|token| !is_space(token)) {
            match token {
                "{" | "[" | "(" => self.depth += 1,
                "}" | "]" | ")" => self.depth -= 1,
                ":" if self.has_braces => {
                    _ = self.has_json_key.get_or_insert(last.starts_with('"'))
                }
                _ => {}
            }
            self.has_braces |= token == "{";
            (last, self.is_open) = (token, matches!(token, "," | ":" | "{" | "[" | "("));
        }
        self.lines.extend(["\n", line]);
    }

    /// Follows a line, and keeps none.
    pub fn pass_over(&mut self, line: &str) {
        self.lines = "\n".to_owned();
        self.push(line);
    }

    pub fn has_ended(&self) -> bool {
        !(1..=MAX_DEPTH).contains(&self.depth)
    }

    pub fn has_keys(&self) -> bool {
        self.has_json_key.is_some()
    }

    pub fn text(&self) -> &str {
        &self.lines[1..]
    }

    /// What comes before its bracket, such as `const killer =`.
    pub fn name(&self) -> &str {
        &self.text()[..self.start]
    }

    /// What claims to be JSON is held to its grammar.
    pub fn json(&self) -> Cow<'_, str> {
        let value = &self.text()[self.start..];
        if self.has_json_key == Some(true) {
            value.into()
        } else {
            spelled_out(value, false).into()
        }
    }

    /// Whether it has what no drawn grid has: keys, or cells on lines of their own.
    pub fn is_only_json(&self) -> bool {
        let is_cell = |line: &&str| is_debris(line) && text::has_any(line, "0123456789");
        self.has_keys() || self.text().lines().filter(is_cell).count() > 1
    }

    /// What is left of a long list on one line that breaks off inside a text.
    pub fn before_cut(&self) -> Option<&str> {
        let (sound, cut) = self.text().trim_end().rsplit_once('"')?;
        let is_list = sound.len() > 81 && !sound.starts_with("[[") && !sound.contains('\n');
        (is_list && !text::has_any(cut, "]},\n")).then_some(sound)
    }
}

/// Whether the line has one number or none, among the punctuation of indented JSON.
fn is_debris(line: &str) -> bool {
    let value = text::trim(line, " \t,[]{}");
    value.len() <= 2 || value == "null"
}

/// Whether a token is white space or a comment.
fn is_space(token: &str) -> bool {
    token.starts_with(char::is_whitespace) || token.starts_with("//") || token.starts_with("# ")
}

/// Marks, spaces, words, quoted texts and comments. None runs past the end of its line.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_break = |letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter);
        let length = match rest.chars().next()? {
            first if is_break(first) => Some(first.len_utf8()),
            quote @ ('"' | '\'' | '`') => {
                let mut is_escaped = true;
                let closes = |byte: u8| {
                    let closes = byte == quote as u8 && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    closes || byte == b'\n'
                };
                rest.bytes().position(closes).map(|at| at + 1)
            }
            _ if is_space(rest) => rest.find('\n'),
            _ => rest.find(is_break),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(token)
    })
}

/// A literal as JSON on the same lines. It may have bare words, other quotes, tuples, comments and
/// spare commas. If it `has_holes`, as SudokuPad's shorthand does, nothing at all is an empty cell.
pub fn spelled_out(literal: &str, has_holes: bool) -> String {
    let (mut json, mut tokens) = (String::new(), tokens(literal).peekable());
    while let Some(token) = tokens.next() {
        let is_key = tokens.peek() == Some(&":");
        let is_closing = matches!(token, "]" | "}" | ")");
        if has_holes && matches!(token, "," | "]") && json.ends_with([',', '[']) {
            json += "{}";
        } else if is_closing && let Some(kept) = json.trim_end().strip_suffix(',') {
            json.replace_range(kept.len()..=kept.len(), " ");
        }
        match token {
            "(" => json.push('['),
            ")" => json.push(']'),
            "True" | "False" => json += &token.to_lowercase(),
            "None" | "undefined" => json += "null",
            "," | ":" | "[" | "]" | "{" | "}" | "\n" | "true" | "false" | "null" => json += token,
            _ if is_space(token) => json.extend((!has_holes).then_some(' ')),
            // The name of a function, such as `array`.
            _ if tokens.peek() == Some(&"(") => {}
            _ if token.starts_with('"') => json += token,
            _ if !is_key && token.parse::<i32>().is_ok_and(|it| it.to_string() == token) => {
                json += token;
            }
            _ => {
                let quoted = |quote| token.strip_prefix(quote)?.strip_suffix(quote);
                let words = quoted('\'').or(quoted('`')).unwrap_or(token);
                let words = words.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"");
                json.extend(["\"", &words, "\""]);
            }
        }
    }
    json
}
