//! Filling the holes of a sentence.

use super::{Prose, Term};
use crate::catalogue::Phrase;

/// Appends a sentence, or part of one, to a [`Prose`]; the module's docs show how.
#[macro_export]
macro_rules! say {
    ($prose:expr, en: $en:literal, pt_br: $pt_br:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        const _: () = $crate::prose::check_template($en, NAMES);
        const _: () = $crate::prose::check_template($pt_br, NAMES);
        let terms = [$($crate::prose::IntoTerm::into_term($crate::prose::say!(@value $name $($value)?))),*];
        $prose.fill(&$crate::prose::Phrase { en: $en, pt_br: $pt_br }, NAMES, &terms)
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub use say;

/// Stops the build when a hole names no term.
pub const fn check_template(template: &str, names: &[&str]) {
    let mut rest = template.as_bytes();
    while let [first, after @ ..] = rest {
        assert!(*first != b'{' || names_a_term(after, names), "a hole names no term");
        rest = after;
    }
}

const fn names_a_term(hole: &[u8], mut names: &[&str]) -> bool {
    while let [name, others @ ..] = names {
        let name = name.as_bytes();
        let mut at = 0;
        while at < name.len() && at < hole.len() && name[at] == hole[at] {
            at += 1;
        }
        if at == name.len() && at < hole.len() && matches!(hole[at], b' ' | b'}') {
            return true;
        }
        names = others;
    }
    false
}

/// As `split_once`, which takes longer to start than these short texts take to read.
fn cut(text: &str, ascii: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == ascii)?;
    Some((&text[..at], &text[at + 1..]))
}

impl Prose {
    /// What [`say!`] expands to.
    pub fn fill(&mut self, template: &Phrase, names: &[&str], terms: &[Term]) {
        let mut rest = template.get(self.voice.language);
        // Room for the whole sentence saves growing a piece at a time.
        self.text.reserve(2 * rest.len());
        self.spans.reserve(3 * terms.len() + 1);
        let joins_on = rest.starts_with([',', '.', ';', ':', ' ', '\n']);
        if !joins_on && !self.text.is_empty() && !self.text.ends_with(' ') {
            self.text.push(' ');
        }
        while let Some((before, after)) = cut(rest, b'{') {
            let (hole, after) = cut(after, b'}').unwrap_or((after, ""));
            let (name, manner) = cut(hole, b' ').unwrap_or((hole, ""));
            self.sentences(before);
            if let Some(at) = names.iter().position(|&known| known == name) {
                self.term(&terms[at], manner);
            }
            rest = after;
        }
        self.sentences(rest);
    }

    /// Plain words, in which a line break ends the paragraph.
    fn sentences(&mut self, mut words: &str) {
        while let Some((paragraph, rest)) = cut(words, b'\n') {
            self.words(paragraph);
            self.paragraph();
            words = rest;
        }
        self.words(words);
    }
}
