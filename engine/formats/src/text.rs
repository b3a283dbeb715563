//! The text around puzzles: look-alike characters, comments, headings and titles.

use std::borrow::Cow;

use anstream::adapter::strip_str;

const MAX_TITLE: usize = 200;
const MAX_EXCERPT: usize = 40;

/// The zero of each script that has its own ten digits in common use.
const ZEROS: [char; 17] =
    ['٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '๐', '໐', '༠', '၀', '០', '᠐'];

/// First words that mark a line as a heading or a header row.
const HEADING_WORDS: &str = "puzzle puzzles quiz quizzes sudoku grid game board level solution \
    answer easy medium hard expert extreme jogo grade nível solução fácil médio difícil";

/// The line in the ASCII that it looks like, less colour codes and forum or e-mail quoting.
pub fn normalise(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return Cow::Borrowed(unquote(line));
    }
    let mut plain = String::with_capacity(line.len());
    for letter in without_escapes(line).chars() {
        match letter {
            '…' => plain.push_str("..."),
            '\u{c}' | '\u{1a}' => {}
            _ if is_invisible(letter) => {}
            _ => plain.push(ascii_twin(letter)),
        }
    }
    Cow::Owned(unquote(&plain).to_owned())
}

fn unquote(mut line: &str) -> &str {
    while let Some(rest) = ["> ", ">", "[code]"].iter().find_map(|mark| line.strip_prefix(mark)) {
        line = rest;
    }
    line.strip_suffix("[/code]").unwrap_or(line)
}

fn ascii_twin(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        _ if "·•∙⋅。・□▢◻⬜⬛◦".contains(letter) => '.',
        '①'..='⑨' => figure(letter as u32 - '①' as u32 + 1),
        '𝟎'..='𝟿' => figure((letter as u32 - '𝟎' as u32) % 10),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ if letter != '\t' && letter.is_whitespace() => ' ',
        _ => ZEROS
            .iter()
            .find_map(|&zero| (letter as u32).checked_sub(zero as u32).filter(|&digit| digit < 10))
            .map_or(letter, figure),
    }
}

fn figure(digit: u32) -> char {
    char::from(b'0' + digit as u8)
}

/// Byte-order marks, zero-width spaces, the keys of emoji digits, and marks that reorder the text around them.
fn is_invisible(letter: char) -> bool {
    !letter.is_ascii()
        && (matches!(letter, '\u{200e}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
            || "\u{ad}\u{200b}\u{20e3}\u{fe0f}\u{feff}\u{fffe}\u{ffff}".contains(letter))
}

/// The text less a terminal's escape sequences. Without those, a control character is a stray.
fn without_escapes(text: &str) -> Cow<'_, str> {
    if text.contains('\u{1b}') { strip_str(text).to_string().into() } else { text.into() }
}

fn printable(text: &str, limit: usize) -> String {
    let text = without_escapes(text);
    let letters = text.chars().filter(|&letter| !is_invisible(letter));
    let spaced = letters.map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
    let mut printable: String = spaced.skip_while(|&letter| letter == ' ').take(limit).collect();
    printable.truncate(printable.trim_end().len());
    printable
}

/// `text` as one short line that is safe to print, unless nothing is left of it.
pub fn title(text: &str) -> Option<String> {
    Some(printable(text, MAX_TITLE)).filter(|title| !title.is_empty())
}

const PLAIN: &str = "0123456789.";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉․";

fn exchanged(text: &str, from: &str, to: &str) -> String {
    let twin = |letter| from.chars().zip(to.chars()).find(|pair| pair.0 == letter);
    text.chars().map(|letter| twin(letter).map_or(letter, |pair| pair.1)).collect()
}

/// A title with its digits and dots in forms that no program takes for cells.
pub fn lowered(title: &str) -> String {
    exchanged(title, PLAIN, LOWERED)
}

/// The title that was [`lowered`].
pub fn raised(title: &str) -> String {
    exchanged(title, LOWERED, PLAIN)
}

/// The start of `text`, safe to quote in a message.
pub fn excerpt(text: &str) -> String {
    if text.chars().all(char::is_control) {
        return text.escape_default().take(MAX_EXCERPT).collect();
    }
    let cut = if text.trim().chars().nth(MAX_EXCERPT).is_some() { "…" } else { "" };
    printable(text, MAX_EXCERPT) + cut
}

/// How good a title a line would make; a better one replaces a worse.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Rank {
    Detail,
    Comment,
    Heading,
    Description,
}

/// The words of a comment line or of an `.sdk` header such as `#A author`.
pub fn comment(line: &str) -> Option<(Rank, &str)> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let words = ["#", "//", "%"].iter().find_map(|mark| line.strip_prefix(mark))?;
    Some(match words.as_bytes() {
        [b'A'..=b'Z', b'a'..=b'z', ..] => (Rank::Comment, words),
        [b'D', ..] => (Rank::Description, &words[1..]),
        [b'S', ..] => (Rank::Comment, &words[1..]),
        [b'A' | b'B' | b'C' | b'H' | b'L' | b'N' | b'T' | b'U', ..] => (Rank::Detail, &words[1..]),
        _ => (Rank::Comment, words),
    })
}

pub fn first_word(line: &str) -> &str {
    line.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or("")
}

/// Whether `word` is one of the space-separated `words`, in any letter case.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether the line announces what follows: `Grid 02`, `Hard ones`, `From Tuesday:`.
pub fn is_heading(line: &str) -> bool {
    is_among(&first_word(line).to_lowercase(), HEADING_WORDS)
        || line.ends_with(':')
        || is_caption(line)
}

/// Whether the line is a spreadsheet's row of sums.
pub fn is_total(line: &str) -> bool {
    split(line, ",;\t").next().is_some_and(|name| is_among(trim(name, "\""), "total totals"))
}

/// Whether the line is a statistic, a sentence or markup, which programs print between puzzles.
pub fn is_remark(line: &str) -> bool {
    let is_sentence = line.ends_with('.') && line.split(' ').count() > 3;
    let is_markup = line.starts_with(['[', '<']) && line.ends_with([']', '>']);
    is_sentence
        || is_markup
        || line.ends_with(['[', '{', '('])
        || line.contains(": ")
        || ["```", "sep=", "-- ", "; ", "\\"].iter().any(|start| line.starts_with(start))
}

/// Whether the word is a date or a board's size, which would pass for a row.
pub fn is_caption(word: &str) -> bool {
    let earliest = if word.len() == 9 { 2000 } else { 1900 };
    let is_small = |part: &str| part.len() <= 2 && matches!(number(part), Some(1..=31));
    let is_year = |part: &str| number(part).is_some_and(|year| (earliest..2100).contains(&year));
    match split(word, "-./").collect::<Vec<_>>()[..] {
        [first, month, last] => {
            is_small(month)
                && (is_small(first) && is_year(last) || is_year(first) && is_small(last))
        }
        _ => is_among(word, "4x4 6x6 9x9 12x12 16x16"),
    }
}

/// The `3` of a row's name: `r3`, `R3:` or `Row 3`.
pub fn row_number(name: &str) -> Option<&str> {
    let figures = trim(name.strip_prefix(['r', 'R'])?.trim_start_matches("ow"), " :");
    number(figures).map(|_| figures)
}

/// The pieces between any of the `marks`.
pub fn split<'a>(text: &'a str, marks: &'static str) -> impl Iterator<Item = &'a str> {
    text.split(move |letter| is_mark(letter, marks))
}

/// The pieces between the marks, less the empty ones.
pub fn words<'a>(text: &'a str, marks: &'static str) -> Vec<&'a str> {
    split(text, marks).filter(|word| !word.is_empty()).collect()
}

/// What comes before the first of the marks, and what comes after it.
pub fn cut<'a>(text: &'a str, marks: &'static str) -> Option<(&'a str, &'a str)> {
    let before = split(text, marks).next()?;
    Some((before, text.get(before.len() + 1..)?))
}

pub fn trim<'a>(text: &'a str, marks: &'static str) -> &'a str {
    text.trim_matches(|letter| is_mark(letter, marks))
}

pub fn has_any(text: &str, marks: &'static str) -> bool {
    marks.bytes().any(|mark| text.as_bytes().contains(&mark))
}

fn is_mark(letter: char, marks: &str) -> bool {
    marks.bytes().any(|mark| char::from(mark) == letter)
}

/// The number that the text is, in figures alone.
pub fn number(text: &str) -> Option<usize> {
    text.parse::<u32>().ok().filter(|_| !text.starts_with('+')).map(|number| number as usize)
}
