//! A setter's prose as plain words, and the patterns that are looked for in them.
//!
//! Words are in small letters, with no plural and no filler, and each stands for its synonyms: "The
//! digits can't add up to five" is `digit not sum 5`. [`Cues`](whydoku_board::rules::Cues) gives
//! the form of a pattern.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::text;

pub type Words = Vec<String>;

/// Each word, and then the others that it stands for.
const SYNONYMS: &str = "not no non cannot cant dont doesnt never without neither nor none isnt \
    arent wont mustnt; digit number numeral integer; sum add adding added total summing summed \
    totalling totaling; differ difference differing; different distinct unique; same identical; \
    equal equally; repeat repeated repeating repetition duplicate duplicated; adjacent neighbour \
    neighbor neighbouring neighboring adjoining successive sequential next; touch touching \
    touched touches; surround surrounding surrounded around; join joined joining separate \
    separated separating connect connected connecting link linked attached; split divide divided \
    break broken cut partitioned; increase increasing ascend ascending rise rising grow; decrease \
    decreasing descend descending; show shown showing given give marked mark indicate indicated \
    indicating displayed provided represent drawn; greater larger higher bigger; smaller lower; \
    thermo thermometer; centre center central middle centred; double twice; circle circled; \
    orthogonal orthogonally; box boxes block; grey gray; colour color coloured colored; alternate \
    alternating alternately; x xs xes; v vs; read reading; pass passes passing visit enter; cross \
    crosses; index indexes indexing indexer; multiply multiplied multiplying multiplies; \
    palindrome palindromic; entropic entropy; domino dominoes; apply applies; point pointing; see \
    seen visible; segment section stretch; 1 one; 2 two; 3 three; 4 four; 5 five; 6 six; 7 seven; \
    8 eight; 9 nine; 10 ten; 15 fifteen; eg example; norepeat nonrepeating";
const FILLERS: &str = "a an the of to in on at is are be been being must will shall should may can \
    could would that which this these those it its their there they them each every any with by \
    for from as have has having contain contains containing do does exactly strictly always then \
    so ie up into within inside placed place need needs you we please note additionally \
    such some where whose when if";

/// The word that stands for each of the synonyms.
static USUAL: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lists = SYNONYMS.split("; ").map(|list| Vec::from_iter(list.split(' ')));
    lists.flat_map(|list| Vec::from_iter(list.iter().map(|&word| (word, list[0])))).collect()
});

/// The sentences of a line, as they were written.
pub fn sentences(line: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices(['.', '!', '?', ';']) {
        let last = line[start..at].rsplit([' ', '(']).next().unwrap_or_default();
        let goes_on = line[at + 1..]
            .starts_with(|it: char| it.is_alphanumeric() && (last.len() < 3 || !it.is_uppercase()));
        if !goes_on && !text::is_among(last, "e.g i.e eg ie") {
            sentences.push(line[start..=at].trim());
            start = at + 1;
        }
    }
    sentences.push(line[start..].trim());
    sentences
}

/// The words of a sentence, with its commas and brackets, and less its examples.
pub fn of(sentence: &str) -> Words {
    let plain: String = sentence.chars().map(unstyled).collect();
    let plain = plain.to_lowercase().replace("e.g", "eg").replace("i.e", "ie").replace('\'', "");
    let mut spaced = String::new();
    for letter in plain.replace("for instance", "eg").replace(" - ", ",").chars() {
        match letter {
            ',' | '(' | ')' => spaced.extend([' ', letter, ' ']),
            _ => spaced.push(if letter.is_alphanumeric() { letter } else { ' ' }),
        }
    }
    let (mut words, mut depth, mut example) = (Words::new(), 0, None);
    for word in spaced.split_whitespace().filter(|word| !text::is_among(word, FILLERS)).map(usual) {
        depth += i32::from(word == "(") - i32::from(word == ")");
        example = example.filter(|&at| at <= depth).or((word == "eg").then_some(depth));
        if example.is_none() {
            words.push(word.to_owned());
            fuse(&mut words);
        }
    }
    words
}

/// The letter that a bold or italic one is.
fn unstyled(letter: char) -> char {
    match letter {
        '𝐀'..='𝚣' => char::from(b'a' + ((letter as u32 - '𝐀' as u32) % 26) as u8),
        _ => letter,
    }
}

fn usual(word: &str) -> &str {
    let listed = |word: &str| USUAL.get(word).copied();
    let single = word.strip_suffix('s').filter(|it| it.len() > 2 && !it.ends_with(['s', 'u']));
    listed(word).or_else(|| listed(single?)).or(single).unwrap_or(word)
}

/// Makes one word of a negation that denies no rule, so that any `not` that is left does.
fn fuse(words: &mut Words) {
    let last: Vec<&str> = words.iter().rev().take(4).map(String::as_str).collect();
    let (count, fused) = match last[..] {
        ["repeat", "digit" | "cell" | "value", "2", "not"] => (4, "norepeat"),
        ["repeat", "digit" | "cell" | "value" | "allowed" | "cage" | "line", "not", ..] => {
            (3, "norepeat")
        }
        ["repeat", "not", ..] => (2, "norepeat"),
        ["allowed", "not", "repeat", ..] => (3, "norepeat"),
        ["all", "not" | "maybe", ..] => (2, "notall"),
        ["even", "odd", ..] | ["odd", "even", ..] => (2, "parity"),
        ["necessarily", "not", ..] => (2, "maybe"),
        ["bulb" | "circle" | "arrow", "not", "(", ..] => (2, "bare"),
        ["overlapping", "not", ..] => (2, "apart"),
        _ => return,
    };
    words.truncate(words.len() - count);
    words.push(fused.to_owned());
}

/// What comes before the first such mark, and after it. The searchers of `str` take longer to set
/// up than these few letters take to read.
fn cut(text: &str, mark: u8) -> (&str, &str) {
    text.bytes().position(|it| it == mark).map_or((text, ""), |at| (&text[..at], &text[at + 1..]))
}

/// Whether a word is one that a term of a pattern allows, or any of a list of terms.
pub fn is_listed(word: &str, terms: &str) -> bool {
    terms.as_bytes().split(|it| matches!(it, b' ' | b'|' | b'?')).any(|form| match form {
        b"#" => word.parse::<u16>().is_ok(),
        [first, ..] if word.as_bytes().first() != Some(first) => false,
        [start @ .., b'*'] => word.as_bytes().starts_with(start),
        _ => form == word.as_bytes(),
    })
}

/// Whether a word is among the synonyms, and so a common one.
pub fn is_common(word: &str) -> bool {
    USUAL.get(word) == Some(&word)
}

/// Whether the words fit a pattern, and if so its number, if it has one.
pub fn find(pattern: &str, words: &[String]) -> Option<Option<u16>> {
    let (mut number, mut rest) = (None, pattern);
    let anywhere = |terms| {
        let (term, later) = cut(terms, b' ');
        (0..words.len()).find_map(|at| run(term, later, &words[at..]))
    };
    while !rest.is_empty() {
        let part;
        (part, rest) = cut(rest, b'&');
        let part = part.trim_ascii();
        match part.split_at(1) {
            ("=", value) => number = value.parse().ok(),
            ("@", _) => {}
            ("!", terms) => anywhere(terms).is_none().then_some(())?,
            _ => number = anywhere(part)?.or(number),
        }
    }
    Some(number)
}

pub fn has(words: &[String], patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| find(pattern, words).is_some())
}

/// The same for a term, and the `rest` after it, at the start of the words.
fn run(term: &str, rest: &str, words: &[String]) -> Option<Option<u16>> {
    const WIDEST_GAP: usize = 6;
    let go_on = |words| {
        let (next, rest) = cut(rest, b' ');
        run(next, rest, words)
    };
    match term {
        "" => Some(None),
        ".." => (0..=words.len().min(WIDEST_GAP)).find_map(|skipped| go_on(&words[skipped..])),
        _ => {
            let taken = words.split_first().filter(|(word, _)| is_listed(word, term));
            let taken = taken.and_then(|(word, later)| {
                let number = go_on(later)?;
                Some(word.parse().ok().filter(|_| term == "#").or(number))
            });
            taken.or_else(|| term.ends_with('?').then(|| go_on(words))?)
        }
    }
}

#[cfg(test)]
#[test]
fn every_word_of_a_pattern_is_one_that_prose_can_have() {
    use super::vocabulary::*;
    let cues = whydoku_board::rules::Rule::ALL.iter().map(|rule| rule.cues());
    let own =
        cues.flat_map(|it| [it.names, it.phrases, it.everywhere, &[it.unless, it.allows]].concat());
    let nouns = NOUNS.iter().flat_map(|it| it.2).copied();
    let lists =
        [SPOILERS, ALL_GIVEN, ASIDES, REMARKS, &[TWISTS, MARKERS, OF_RULES, PLAIN]].concat();
    let forms = own.chain(nouns).chain(lists).flat_map(|it| it.split([' ', '|', '?', '!']));
    let is_word = |form: &&str| !form.is_empty() && form.chars().all(char::is_alphanumeric);
    assert_eq!(Vec::from_iter(forms.filter(is_word).filter(|&form| of(form) != [form])), [""; 0]);
}
