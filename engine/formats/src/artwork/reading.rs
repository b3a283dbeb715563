//! Gives each group of drawings its rule, and adds the rules that the prose alone states.

use std::collections::BTreeSet;

use whydoku_board::grid::Geometry;
use whydoku_board::rules::{Clue, Form, Joining, Kind, Motif, Rule, Rules, Sense, Spot};

use super::groups::Group;
use super::proposals::{self, Proposal};
use super::prose::{Clause, Prose, Statement};
use super::trial::Trial;
use super::vocabulary::DECORATION;
use super::words;

/// Of the proposals for one group.
const MOST_TRIED: usize = 12;

pub struct Reading<'a> {
    geometry: Geometry,
    prose: &'a Prose,
    trial: &'a Trial,
    /// What the source gave under keys of their own.
    typed: &'a Rules,
    pub rules: Rules,
    pub motifs: Vec<Motif>,
    /// The kinds of drawing whose rule was guessed from their look.
    pub guessed: Vec<Kind>,
    /// Whether lines cross that might be one line, and that would matter.
    is_ambiguous: bool,
    /// Whether some drawings failed the rule that is plainly stated of them.
    pub is_belied: bool,
}

impl<'a> Reading<'a> {
    pub fn new(
        geometry: Geometry,
        groups: &[Group],
        prose: &'a Prose,
        trial: &'a Trial,
        typed: &'a Rules,
    ) -> Self {
        let motifs = groups.iter().map(|group| group.motif.clone()).collect();
        let mut reading = Self {
            geometry,
            prose,
            trial,
            typed,
            rules: typed.clone(),
            motifs,
            guessed: Vec::new(),
            is_ambiguous: false,
            is_belied: false,
        };
        reading.retype();
        for (at, (group, proposals)) in groups.iter().zip(proposals::of(groups, prose)).enumerate()
        {
            reading.motifs[at] = twin(group, typed).unwrap_or_else(|| group.motif.clone());
            let mut settled = Vec::from_iter(reading.motifs[at].rule());
            for proposal in proposals.iter().take(MOST_TRIED) {
                let is_new = !settled.contains(&proposal.rule);
                let settles = is_new && (reading.try_on(at, group, proposal) || proposal.is_sure);
                settled.extend(settles.then_some(proposal.rule));
            }
        }
        reading.pass_over_shadows();
        prose
            .statements()
            .filter(|it| it.1.kinds.is_empty())
            .for_each(|(clause, it)| reading.try_everywhere(clause, it));
        reading
    }

    /// Gives a group a rule, if it passes. One that has a rule already is listed again.
    fn try_on(&mut self, at: usize, group: &Group, proposal: &Proposal) -> bool {
        let &Proposal { rule, value, clause, is_sure } = proposal;
        let value = value.filter(|_| group.motif.clues.iter().any(|clue| clue.value.is_none()));
        let fields =
            clause.filter(|_| matches!(rule.form(), Form::Lines | Form::Cells)).and_then(|it| {
                Some(((rule.cues().clues?)(self.geometry.size(), &it.words).pop()?, it))
            });
        let with = |clues: &Vec<Clue>| {
            let drawn = Motif { clues: clues.clone(), ..group.motif.clone() };
            let mut motif = drawn.meaning(Sense::Rule { rule, value }, self.geometry, &self.rules);
            if let Some((Clue { pairs, modulus, unique, .. }, clause)) = &fields {
                let told = |clue| Clue {
                    pairs: pairs.clone(),
                    text: (!pairs.is_empty()).then(|| clause.sentence.clone()),
                    modulus: *modulus,
                    unique: *unique,
                    ..clue
                };
                motif.reading =
                    motif.clues_as(rule, value).into_iter().flatten().map(told).collect();
            }
            motif
        };
        let passes = |motif: &Motif| {
            let mut clues = Rules::default();
            motif.add_to(&mut clues);
            !clues.is_empty() && self.trial.passes(rule, clues, &self.rules, is_sure)
        };
        // Lines that meet are one, and those that cross are not, unless the solution shows otherwise.
        let is_line = group.motif.kind == Kind::Lines;
        let others = [&group.apart, &group.crossed].into_iter();
        let others =
            others.filter(|it| is_line && self.trial.has_solution() && **it != group.motif.clues);
        let Some(mut motif) = [&group.motif.clues].into_iter().chain(others).map(with).find(passes)
        else {
            self.is_belied |= is_sure;
            return false;
        };
        let is_crossed = is_line
            && rule.cues().joining != Joining::Apart
            && group.crossed.len() != group.motif.clues.len();
        self.is_ambiguous |= is_crossed
            && !self.prose.says("line & cross|intersect*|share|overlap*|straight & !single")
            || motif.kind == Kind::Links && bends_at_a_crossing(&motif.clues);
        match repeated(&motif, rule, &self.rules) {
            Some(known) => motif.reading = known,
            None => motif.add_to(&mut self.rules),
        }
        self.guessed.extend(clause.is_none().then_some(motif.kind));
        match self.motifs[at].sense {
            Sense::Unread => self.motifs[at] = motif,
            _ => self.motifs.push(motif),
        }
        true
    }

    /// Setters draw with the nearest clue that their program has, such as a thermometer for a slow one.
    fn retype(&mut self) {
        let is_stated = |rule| self.prose.statements().any(|it| it.1.rule == rule);
        for (_, new) in
            self.prose.statements().filter(|it| it.1.is_sure && !self.typed.has(it.1.rule))
        {
            let is_replaced = |&old: &Rule| {
                let is_alike = old
                    .cues()
                    .on
                    .first()
                    .is_some_and(|it| new.kinds.contains(it) && *it == Kind::Outside);
                old.form() == new.rule.form()
                    && (new.rule.cues().instead_of == old.key() || is_alike && !is_stated(old))
            };
            let Some(old) =
                self.rules.in_force().filter(|&it| self.typed.has(it)).find(is_replaced)
            else {
                continue;
            };
            let mut clues = Rules::default();
            self.typed.clues(old).iter().for_each(|clue| clues.add(new.rule, clue.clone()));
            if self.trial.passes(new.rule, clues.clone(), &self.rules, true) {
                self.rules.remove(old);
                self.rules.extend(clues);
            }
        }
    }

    /// A line that only lies under another, as its edging, says nothing.
    fn pass_over_shadows(&mut self) {
        let read = self.motifs.iter().filter(|it| it.sense != Sense::Unread);
        let read = Vec::from_iter(read.flat_map(|it| it.clues.iter().map(|it| it.lines.clone())));
        let is_shadow = |it: &Motif| {
            it.kind == Kind::Lines && it.clues.iter().all(|clue| read.contains(&clue.lines))
        };
        let unread = self
            .motifs
            .iter_mut()
            .filter(|it| it.sense == Sense::Unread && !self.prose.is_unexplained());
        unread.filter(|it| is_shadow(it)).for_each(|it| it.sense = Sense::Decoration);
    }

    fn try_everywhere(&mut self, clause: &Clause, statement: &Statement) {
        let &Statement { rule, value, is_sure, .. } = statement;
        let mut clues = self.rules.only(rule);
        if self.rules.has(rule) && rule.form() != Form::Board || !self.has_company(clause, rule) {
            return;
        } else if rule.is_switch() {
            clues.switch_on(rule);
        } else {
            let later = self.prose.clauses.iter().skip_while(|it| !std::ptr::eq(*it, clause));
            let words = Vec::from_iter(
                later
                    .take(if rule.is_everywhere() { 1 } else { 3 })
                    .flat_map(|it| it.words.clone()),
            );
            let plain = || vec![Clue { value: value.map(|it| it.to_string()), ..Clue::default() }];
            let new = rule.cues().clues.map_or_else(plain, |of| of(self.geometry.size(), &words));
            new.into_iter()
                .filter(|it| !self.rules.clues(rule).contains(it))
                .for_each(|it| clues.add(rule, it));
        }
        if self.trial.passes(rule, clues.clone(), &self.rules, is_sure) {
            self.rules.extend(clues);
        }
    }

    /// Whether a pattern that fits has the rule that it asks for stated, with its usual number,
    /// and all that is drawn of that rule was read.
    fn has_company(&self, clause: &Clause, rule: Rule) -> bool {
        let is_there = |key: &str| {
            let mut stated =
                self.prose.statements().map(|it| it.1).filter(|it| it.rule.key() == key).peekable();
            let is_unread = |it: &Statement| {
                self.motifs.iter().any(|m| m.sense == Sense::Unread && it.kinds.contains(&m.kind))
            };
            stated.peek().is_some() && stated.all(|it| it.value.is_none() && !is_unread(it))
        };
        let mut fitting =
            rule.cues().everywhere.iter().filter(|it| words::has(&clause.words, &[it]));
        fitting.any(|pattern| pattern.split_once(" & @").is_none_or(|(_, key)| is_there(key)))
    }

    /// Whether the puzzle may have a rule that is not among those read, going by its prose and drawings.
    pub fn is_lacking(&self) -> bool {
        let is_lost = |clause: &Clause| {
            let is_drawn = |it: &Statement| {
                self.motifs.iter().any(|m| m.sense == Sense::Unread && it.kinds.contains(&m.kind))
            };
            let sure = || clause.statements.iter().filter(|it| it.is_sure);
            !sure().any(|it| self.rules.has(it.rule))
                && sure().any(|it| it.kinds.is_empty() || is_drawn(it))
        };
        let is_mystery = |it: &Motif| {
            let is_picture = matches!(it.kind, Kind::Text | Kind::Shapes | Kind::Shading);
            it.sense == Sense::Unread && (!is_picture || !self.guessed.is_empty())
        };
        self.prose.is_unexplained()
            || self.prose.clauses.iter().any(is_lost)
            || self.motifs.iter().any(is_mystery) && !self.prose.says(DECORATION)
            || self.is_ambiguous
    }
}

/// A group of lines as the clues that the source also lists under a rule, if it does.
fn twin(group: &Group, typed: &Rules) -> Option<Motif> {
    let drawn = if group.apart.is_empty() { &group.motif.clues } else { &group.apart };
    let paths = Vec::from_iter(drawn.iter().flat_map(|clue| &clue.lines));
    let of_rule = |rule: Rule| {
        let mut clues = typed.clues(rule).to_vec();
        clues.retain(|clue| clue.lines.iter().all(|line| paths.contains(&line)));
        let covers = paths.iter().all(|path| clues.iter().any(|clue| clue.lines.contains(path)));
        let value = clues.first()?.value.as_ref().and_then(|it| it.parse().ok());
        covers.then(|| Motif {
            reading: clues,
            sense: Sense::Rule { rule, value },
            ..group.motif.clone()
        })
    };
    typed
        .in_force()
        .filter(|rule| rule.form() == Form::Lines && !paths.is_empty())
        .find_map(of_rule)
}

/// The clues among `rules` that a group only draws again, in whatever order, if that is all it does.
fn repeated(motif: &Motif, rule: Rule, rules: &Rules) -> Option<Vec<Clue>> {
    let spots = |it: &Clue| {
        let lists = it.lines.iter().chain([&it.cells, &it.clone_cells]);
        BTreeSet::from_iter(lists.flatten().chain(&it.cell).copied())
    };
    let known = |new: &Clue| {
        let is_alike = |old: &&Clue| {
            let has_its_value = new.value.is_none() || old.value == new.value;
            has_its_value && old.pairs == new.pairs && spots(old) == spots(new)
        };
        rules.clues(rule).iter().find(is_alike).cloned()
    };
    let mut own = Rules::default();
    motif.add_to(&mut own);
    own.clues(rule).iter().map(known).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
}

/// Whether a line bends where another passes, so that the eye would follow them otherwise.
fn bends_at_a_crossing(clues: &[Clue]) -> bool {
    let passes =
        Vec::from_iter(clues.iter().flat_map(|clue| &clue.lines).flat_map(|it| it.windows(3)));
    let bends = |it: &[Spot]| {
        it[0].row + it[2].row != 2 * it[1].row || it[0].column + it[2].column != 2 * it[1].column
    };
    passes
        .iter()
        .any(|one| bends(one) && passes.iter().filter(|other| other[1] == one[1]).count() > 1)
}
