//! What a setter's prose states: its clauses, and the rules that their [cues](Rule::cues) propose.

use whydoku_board::rules::{Kind, Meaning, Rule};

use super::colours::Shade;
use super::vocabulary::*;
use super::words::{self, Words, has, is_listed};
use crate::text;

/// As much as a preface keeps.
const MOST_READ: usize = 6_000;
/// More clauses, or more words in one, are not looked through.
const MOST_CLAUSES: usize = 120;
const LONGEST: usize = 80;
/// A clause with more words than this that no rule knows may say more than was understood.
const MOST_STRANGE: usize = 2;

/// A rule that a clause proposes.
#[derive(Clone)]
pub struct Statement {
    pub rule: Rule,
    /// Its number, unless that is the usual one.
    pub value: Option<u16>,
    /// The kinds of drawing that it speaks of: none, if it needs no drawing.
    pub kinds: Vec<Kind>,
    /// Whether the clause says what the rule is, and does not just name it.
    pub is_spelled_out: bool,
    /// Whether nothing in the prose may change its meaning.
    pub is_sure: bool,
}

#[derive(Clone, Default)]
pub struct Clause {
    /// Its sentence, as written.
    pub sentence: String,
    pub words: Words,
    pub statements: Vec<Statement>,
    /// Whether it may say something of the rules that was not understood.
    pub is_unexplained: bool,
    kinds: Vec<Kind>,
    /// Each colour that it names, with the noun that follows.
    colours: Vec<(Shade, Option<String>)>,
}

#[derive(Clone, Default)]
pub struct Prose {
    pub clauses: Vec<Clause>,
    /// Whether it changes what digits or clues mean, so that no rule is as it seems.
    changes_digits: bool,
    /// Whether it does, or some of it or of the drawings was passed over.
    is_spoiled: bool,
}

impl Prose {
    pub fn read(ruleset: &str, size: usize) -> Self {
        let kept: String = ruleset.chars().take(MOST_READ).collect();
        let mut prose = Self { is_spoiled: kept.len() < ruleset.len(), ..Self::default() };
        for line in kept.replace("\\n", "\n").lines().map(text::normalise) {
            // A heading stands for the line below it.
            let mut follows = prose.clauses.last().is_some_and(|last| last.words.len() <= 3);
            for sentence in words::sentences(&line) {
                for words in clauses_of(words::of(sentence), size) {
                    if prose.clauses.len() == MOST_CLAUSES {
                        prose.is_spoiled = true;
                        break;
                    }
                    let before = prose.clauses.last().filter(|_| follows);
                    let clause = Clause::new(words, before, prose.clauses.last(), size);
                    prose.changes_digits |=
                        has(&clause.words, SPOILERS) || clause.has_other_digits(size);
                    prose.clauses.push(Clause { sentence: sentence.to_owned(), ..clause });
                    follows = true;
                }
            }
        }
        if prose.is_spoiled || prose.changes_digits { prose.spoiled() } else { prose }
    }

    /// The same with no statement to be taken at its word.
    pub fn spoiled(mut self) -> Self {
        self.clauses.iter_mut().flat_map(|it| &mut it.statements).for_each(|it| it.is_sure = false);
        Self { is_spoiled: true, ..self }
    }

    pub fn statements(&self) -> impl Iterator<Item = (&Clause, &Statement)> {
        self.clauses.iter().flat_map(|clause| clause.statements.iter().map(move |it| (clause, it)))
    }

    /// Whether it gives a rule for drawings of some kind.
    pub fn states(&self, kind: Kind) -> bool {
        self.statements().any(|(_, statement)| statement.kinds.contains(&kind))
    }

    pub fn mentions(&self, kind: Kind) -> bool {
        self.clauses.iter().any(|clause| clause.speaks_of(kind))
    }

    pub fn says(&self, pattern: &str) -> bool {
        self.clauses.iter().any(|clause| has(&clause.words, &[pattern]))
    }

    pub fn changes_digits(&self) -> bool {
        self.changes_digits
    }

    /// Whether it may hold a rule that was not understood.
    pub fn is_unexplained(&self) -> bool {
        self.is_spoiled || self.clauses.iter().any(|clause| clause.is_unexplained)
    }

    /// Whether it leaves all drawings to speak for themselves.
    pub fn is_silent(&self) -> bool {
        !self.is_unexplained() && self.statements().all(|(_, it)| it.kinds.is_empty())
    }
}

/// A sentence's words, cut where it turns from one thing that was drawn to another.
fn clauses_of(words: Words, size: usize) -> Vec<Words> {
    let mut clauses = vec![Words::new()];
    for part in words.split(|word| is_listed(word, ", ( ) and while whereas")) {
        let Some(last) = clauses.last_mut() else { break };
        let is_new = |kind: &Kind| *kind != Kind::Shading && !kinds_in(last).contains(kind);
        let has_colour = |words: &[String]| words.iter().any(|it| Shade::named("", it).is_some());
        let turns = part.len() > 2
            && (has_colour(part) || kinds_in(&part[..part.len().min(4)]).iter().any(is_new))
            || has(part, ALL_GIVEN)
            || part.iter().take(2).any(|word| is_listed(word, "notall all not"))
                && has(part, ASIDES);
        let is_complete = || {
            let stated = statements_in(last, &kinds_in(last), size);
            stated.iter().any(|it| it.is_spelled_out || has_colour(last)) || has(last, ALL_GIVEN)
        };
        if last.len() > LONGEST || turns && is_complete() {
            clauses.push(part.to_vec());
        } else {
            last.extend_from_slice(part);
        }
    }
    clauses.retain(|words| !words.is_empty());
    clauses
}

fn kinds_in(words: &[String]) -> Vec<Kind> {
    NOUNS
        .iter()
        .filter(|(.., patterns)| has(words, patterns))
        .flat_map(|it| it.0)
        .copied()
        .collect()
}

/// The rules whose cues are in some words, which speak of these kinds of drawing.
fn statements_in(words: &[String], spoken_of: &[Kind], size: usize) -> Vec<Statement> {
    let mut statements = Vec::new();
    for &rule in Rule::ALL {
        let cues = rule.cues();
        let start = statements.len();
        let found =
            |patterns: &'static [&str]| patterns.iter().filter_map(|it| words::find(it, words));
        let usual = if let Meaning::Usually(of) = rule.value() { Some(of(size)) } else { None };
        let mut state = |value: Option<u16>, kinds, is_spelled_out| {
            let value = value.filter(|&value| Some(value.into()) != usual);
            statements.push(Statement { rule, value, kinds, is_spelled_out, is_sure: true });
        };
        // What is said of cages is not said of the lines or dots that join them.
        let is_of_cages =
            matches!(cues.on, [Kind::Lines | Kind::Letters, ..]) && has(words, &["cage"]);
        let named = found(cues.names).next();
        let mut kinds = Vec::from_iter(cues.on.iter().copied().filter(|it| spoken_of.contains(it)));
        if named.is_some() && kinds.is_empty() {
            kinds = cues.on.to_vec();
        }
        let spelled = found(if kinds.is_empty() { &[] } else { cues.phrases }).next();
        if let Some(value) = spelled.or(named).filter(|_| !is_of_cages) {
            state(value, kinds, spelled.is_some());
        }
        found(cues.everywhere).for_each(|value| state(value, Vec::new(), true));
        if statements.len() > start && words.iter().any(|word| is_listed(word, cues.unless)) {
            statements.truncate(start);
        }
    }
    statements
}

impl Clause {
    /// `before` is the clause that it goes on from, and `last` the one before it in any case.
    fn new(mut words: Words, before: Option<&Self>, last: Option<&Self>, size: usize) -> Self {
        if has(&words, ALL_GIVEN) {
            let markers = |words: &Words| -> Words {
                words.iter().filter(|word| is_listed(word, MARKERS)).cloned().collect()
            };
            if let Some(last) = last.filter(|_| markers(&words).is_empty()) {
                words.extend(markers(&last.words));
            }
            words.push("allgiven".to_owned());
        }
        let (kinds, colours) = (kinds_in(&words), colours_in(&words));
        let statements = statements_in(&words, &kinds, size);
        let mut clause = Self { words, kinds, colours, statements, ..Self::default() };
        before.inspect(|before| clause.go_on_from(before, size));
        clause.kinds.extend(clause.statements.iter().flat_map(|it| &it.kinds));
        clause.weigh();
        clause
    }

    /// Takes the drawings and the colours of the clause before, where it says more of the same.
    fn go_on_from(&mut self, before: &Self, size: usize) {
        let adds_to = |new: &Statement| {
            let is_same = |old: &Statement| {
                old.rule == new.rule || new.rule.cues().instead_of == old.rule.key()
            };
            before.statements.is_empty() || before.statements.iter().any(is_same)
        };
        if self.statements.is_empty() {
            self.statements = statements_in(&self.words, &before.kinds, size);
            self.statements.retain(adds_to);
        }
        if self.colours.is_empty() && self.statements.iter().any(adds_to) {
            self.colours.clone_from(&before.colours);
        }
    }

    fn weigh(&mut self) {
        let Self { words, statements, .. } = self;
        let known = Vec::from_iter(statements.iter().flat_map(|it| it.rule.cues().terms()));
        let unknown =
            Vec::from_iter(words.iter().filter(|it| !known.iter().any(|term| is_listed(it, term))));
        let is_twisted =
            |spared| unknown.iter().any(|it| is_listed(it, TWISTS) && !is_listed(it, spared));
        let is_plain = |word: &str| {
            words::is_common(word) || is_listed(word, PLAIN) || Shade::named("", word).is_some()
        };
        // Numbers beside a rule that is only named may be what changes it, even those that it knows.
        let is_bare = !statements.is_empty() && statements.iter().all(|it| !it.is_spelled_out);
        let numbers = words.iter().filter(|word| is_bare && is_listed(word, "#")).count();
        let strange = numbers + unknown.iter().filter(|word| !is_plain(word)).count();
        // That all are given may be said of only some of them.
        let is_hedged = has(words, &["allgiven"]) && (strange > 0 || words.len() > 12);
        for statement in statements.iter_mut() {
            let is_denied = has(words, &["not"])
                && !statement.rule.cues().terms().any(|it| is_listed("not", it));
            statement.is_sure = !is_denied && !is_hedged && !is_twisted("");
        }
        let is_understood = match statements.iter().any(|it| it.is_sure) {
            true => strange <= MOST_STRANGE,
            false => {
                !words.iter().any(|word| is_listed(word, OF_RULES))
                    || statements.is_empty() && words.len() <= 3
                    || has(words, ASIDES)
                    || has(words, REMARKS) && strange <= MOST_STRANGE && !is_twisted(IN_REMARKS)
            }
        };
        self.is_unexplained = !is_understood;
    }

    /// Whether it fills the rows with other digits than the board's, as 1 to 9 on a 6x6.
    fn has_other_digits(&self, size: usize) -> bool {
        let last = words::find("row & column & digit 1 through? #", &self.words).flatten();
        last.is_some_and(|last| usize::from(last) > size)
    }

    pub fn speaks_of(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    /// The colours that it gives to drawings of some kind.
    pub fn colours_of(&self, kind: Kind) -> Vec<Shade> {
        let nouns = NOUNS.iter().find(|(kinds, ..)| kinds.contains(&kind)).map_or("", |it| it.1);
        let is_its = |noun: &Option<String>| noun.as_ref().is_none_or(|it| is_listed(it, nouns));
        let named = self.colours.iter().filter(|(_, noun)| self.speaks_of(kind) && is_its(noun));
        named.map(|&(shade, _)| shade).collect()
    }
}

fn colours_in(words: &[String]) -> Vec<(Shade, Option<String>)> {
    let is_noun = |word: &&String| NOUNS.iter().any(|(_, nouns, _)| is_listed(word, nouns));
    let named = |at: usize| {
        let shade = Shade::named(&words[at.saturating_sub(1)], &words[at])?;
        let noun = words[at + 1..].iter().take(3).find(is_noun).filter(|&noun| noun != "digit");
        Some((shade, noun.cloned()))
    };
    (0..words.len()).filter_map(named).collect()
}
