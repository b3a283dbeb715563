//! Which rules the prose, or else their usual look, proposes for each group of drawings.

use whydoku_board::rules::{Kind, Rule};

use super::colours::Shade;
use super::groups::Group;
use super::prose::{Clause, Prose, Statement};
use super::words::has;

/// The distance within which a name suits a colour well.
const WELL: i32 = 24;

pub struct Proposal<'a> {
    pub rule: Rule,
    pub value: Option<u16>,
    /// What states it, unless it is guessed from its look.
    pub clause: Option<&'a Clause>,
    /// Whether it may be believed with no solution to bear it out.
    pub is_sure: bool,
}

/// For each group, the colour by which the prose calls it. Each name goes to the group that it
/// suits best, and then a group that is left takes a name that suits it well.
fn names(groups: &[Group], prose: &Prose) -> Vec<Vec<Shade>> {
    let mut pairs = Vec::new();
    for (at, group) in groups.iter().enumerate() {
        let named = prose.clauses.iter().flat_map(|clause| clause.colours_of(group.motif.kind));
        pairs.extend(named.filter_map(|shade| Some((shade.distance(group.colour?)?, at, shade))));
    }
    pairs.sort_by_key(|&(distance, at, _)| (distance, at));
    let mut names = vec![Vec::new(); groups.len()];
    let is_given = |names: &[Vec<Shade>], at: usize, shade| {
        let kind = groups[at].motif.kind;
        groups.iter().zip(names).any(|(it, its)| it.motif.kind == kind && its.contains(&shade))
    };
    for round in 0..3 {
        for &(distance, at, shade) in &pairs {
            let (is_nameless, is_spare) = (names[at].is_empty(), !is_given(&names, at, shade));
            // One line may be both "pink" and "purple".
            let suits = [
                is_nameless && is_spare,
                is_nameless && distance <= WELL,
                is_spare && distance <= WELL,
            ];
            names[at].extend(suits[round].then_some(shade));
        }
    }
    names
}

/// What is proposed for each group, the likeliest first.
pub fn of<'a>(groups: &[Group], prose: &'a Prose) -> Vec<Vec<Proposal<'a>>> {
    let names = names(groups, prose);
    let of_group = |(group, own): (&Group, &Vec<Shade>)| {
        let kind = group.motif.kind;
        let alike = groups.iter().zip(&names).filter(|(it, _)| it.motif.kind == kind);
        let given = Vec::from_iter(alike.flat_map(|(_, names)| names).copied());
        let hearing = Hearing { group, prose, own, given: &given };
        let mut proposals = hearing.by_colour();
        // What names no colour is said of those that have none, or else of the only group.
        if proposals.is_empty() || groups.iter().filter(|it| it.motif.kind == kind).count() == 1 {
            proposals.extend(hearing.by_kind());
        }
        if proposals.is_empty() {
            proposals = hearing.by_look();
        }
        let replaced = Vec::from_iter(
            proposals.iter().filter(|it| it.is_sure).map(|it| it.rule.cues().instead_of),
        );
        proposals.retain(|proposal| !replaced.contains(&proposal.rule.key()));
        proposals
    };
    groups.iter().zip(&names).map(of_group).collect()
}

struct Hearing<'a, 'b> {
    group: &'b Group,
    prose: &'a Prose,
    /// The colours that the group is called by, and that any of its kind is.
    own: &'b [Shade],
    given: &'b [Shade],
}

impl<'a> Hearing<'a, '_> {
    fn kind(&self) -> Kind {
        self.group.motif.kind
    }

    fn is_called(&self, clause: &Clause, names: &[Shade]) -> bool {
        clause.colours_of(self.kind()).iter().any(|shade| names.contains(shade))
    }

    /// The statements on drawings of its kind, those that are spelled out first.
    fn statements(&self) -> Vec<(&'a Clause, &'a Statement)> {
        let mut all =
            Vec::from_iter(self.prose.statements().filter(|it| it.1.kinds.contains(&self.kind())));
        all.sort_by_key(|(_, it)| (!it.is_sure, !it.is_spelled_out, it.value.is_none()));
        all
    }

    /// Of some rules, the one whose usual look is nearest to the group's, with its number.
    fn usual(&self, rules: impl Iterator<Item = Rule>) -> Option<(Rule, Option<u16>)> {
        let distance = |name: &str| match name {
            "" => Some(0),
            _ => Shade::named("", name)?.distance(self.group.colour?).filter(|&it| it <= WELL + 8),
        };
        let looks = rules.flat_map(|rule| rule.cues().usual.iter().map(move |look| (rule, look)));
        let own = looks.filter(|(_, look)| look.0 == self.kind());
        own.filter_map(|(rule, look)| Some((distance(look.1)?, rule, look.2)))
            .min()
            .map(|it| (it.1, it.2))
    }

    fn looks_like(&self, statement: &Statement) -> bool {
        let stated = self.statements().into_iter().map(|(_, it)| it.rule);
        self.usual(stated) == Some((statement.rule, statement.value))
    }

    fn by_colour(&self) -> Vec<Proposal<'a>> {
        let mut named = self.statements();
        named.retain(|(clause, _)| self.is_called(clause, self.own));
        // Of two rules in one breath, a group has the one that it looks like.
        let is_others = |&(clause, statement): &(&Clause, &Statement)| {
            !has(&clause.words, &["both|also|cage"])
                && !self.looks_like(statement)
                && clause.statements.iter().any(|it| self.looks_like(it))
        };
        named
            .iter()
            .filter(|it| !is_others(it))
            .map(|&(clause, it)| stated(clause, it, true))
            .collect()
    }

    fn by_kind(&self) -> Vec<Proposal<'a>> {
        let all = self.statements();
        let is_obscure = |it: &Clause| it.is_unexplained && self.is_called(it, self.own);
        let is_spoken_for = self.prose.clauses.iter().any(is_obscure);
        let free = Vec::from_iter(all.iter().filter(|it| !self.is_called(it.0, self.given)));
        // What it says of a rule that has its colour is said of those drawings.
        let is_open = |it: &Statement| {
            !all.iter()
                .any(|(clause, other)| other.rule == it.rule && self.is_called(clause, self.given))
        };
        let is_rival = |one: &Statement, other: &Statement| {
            let replaces = |a: &Statement, b: &Statement| a.rule.cues().instead_of == b.rule.key();
            let differs = one.rule != other.rule
                || one.value != other.value && one.is_spelled_out == other.is_spelled_out;
            differs && other.is_sure && !replaces(one, other) && !replaces(other, one)
        };
        let has_colour = |clause: &Clause| {
            !clause.colours_of(self.kind()).is_empty()
                && matches!(self.kind(), Kind::Lines | Kind::Dots | Kind::Shading)
        };
        let propose = |&&(clause, it): &&(&'a Clause, &'a Statement)| {
            let is_alone = matches!(self.kind(), Kind::Cages | Kind::Outlines)
                || self.prose.clauses.iter().any(|it| {
                    it.speaks_of(self.kind()) && has(&it.words, &["both & !direction|end|way|side"])
                })
                || !free.iter().any(|(_, other)| is_rival(it, other));
            let is_meant = self.looks_like(it) || is_alone && is_open(it) && !self.group.is_faint;
            stated(clause, it, is_meant && !is_spoken_for && !has_colour(clause))
        };
        let mut proposals = Vec::from_iter(free.iter().map(propose));
        proposals.sort_by_key(|it| !it.is_sure);
        proposals
    }

    fn by_look(&self) -> Vec<Proposal<'a>> {
        let guess =
            |(rule, value)| Proposal { rule, value, clause: None, is_sure: self.prose.is_silent() };
        Vec::from_iter(self.usual(Rule::ALL.iter().copied()).map(guess))
    }
}

fn stated<'a>(clause: &'a Clause, statement: &Statement, is_meant: bool) -> Proposal<'a> {
    let Statement { rule, value, is_sure, .. } = *statement;
    Proposal { rule, value, clause: Some(clause), is_sure: is_sure && is_meant }
}
