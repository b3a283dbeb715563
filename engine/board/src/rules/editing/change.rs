//! Putting a drawn clue among the rules, and taking one out.

use whydoku_words::{Message, message};

use super::REGIONS;
use super::draft::{ClueDraft, parts_of, place};
use super::field::Field;
use super::tool::Gesture;
use crate::grid::{CellSet, Geometry};
use crate::rules::clue::{Clue, Spot};
use crate::rules::definition::Form;
use crate::rules::error::RuleError;
use crate::rules::model::Model;
use crate::rules::rule::Rule;
use crate::rules::samples;
use crate::rules::set::Rules;

/// Why a draft is no clue yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// More must be drawn or typed.
    Wanting(Message),
    /// Something in it cannot be right.
    Wrong(Message),
}

impl From<RuleError> for Unfinished {
    fn from(error: RuleError) -> Self {
        Self::Wrong(error.reason)
    }
}

impl Model {
    /// The model with a clue added, or put in the place of the one with its index.
    ///
    /// The setter's drawing of a replaced clue goes, and so does a stored solution that the new
    /// rules break, which would otherwise set them aside. The preface is not weighed again.
    pub fn with_clue(&self, draft: &ClueDraft) -> Result<Self, Unfinished> {
        if draft.key == REGIONS {
            return self.with_regions(Some(regions_of(self.geometry(), &draft.parts)?));
        }
        let rule = rule_of(&draft.key)?;
        let old = draft.index.and_then(|index| self.rules().clues(rule).get(index));
        let clue = self.clue_of(rule, draft, old.cloned().unwrap_or_default())?;
        self.replacing(rule, draft.index, Some(clue))
    }

    /// The model less one clue, with its drawing; or with a switch off, or the usual boxes.
    pub fn without_clue(&self, key: &str, index: usize) -> Result<Self, Unfinished> {
        match key {
            REGIONS => self.with_regions(None),
            _ => self.replacing(rule_of(key)?, Some(index), None),
        }
    }

    fn clue_of(&self, rule: Rule, draft: &ClueDraft, mut clue: Clue) -> Result<Clue, Unfinished> {
        let (gesture, fields) = (Gesture::of(rule), Field::of(rule));
        if draft.parts != parts_of(rule, &clue) {
            // Its own shapes would stay where it was.
            clue.shapes = None;
            place(&mut clue, rule, &draft.parts);
        }
        if matches!(gesture, Gesture::Line | Gesture::Arrow) {
            clue.lines.retain(|line| line.len() > 1);
            if clue.lines.is_empty() {
                return Err(Unfinished::Wanting(message!(tool_too_short)));
            }
        } else if gesture == Gesture::Area && rule.form() != Form::Cells && draft.parts.len() < 2 {
            return Err(Unfinished::Wanting(message!(tool_one_area)));
        }
        for &field in &fields {
            field.write(&mut clue, draft.entry(field), self.geometry().size()).ok_or_else(
                || {
                    let (label, example) = (field.label(rule), field.example(rule));
                    Unfinished::Wrong(message!(tool_unreadable, label, example))
                },
            )?;
        }
        let verdict = says_something(self.geometry(), self.rules().regions(), rule, &clue);
        if verdict == Ok(true) || rule.is_switch() {
            return Ok(clue);
        }
        let is_lacking = |&field: &Field| draft.entry(field).is_empty() && needs(rule, field);
        if let Some(field) = fields.into_iter().find(is_lacking) {
            return Err(Unfinished::Wanting(message!(tool_lacks, field = field.case(rule))));
        }
        verdict?;
        Err(Unfinished::Wanting(message!(tool_says_nothing)))
    }

    fn replacing(
        &self,
        rule: Rule,
        index: Option<usize>,
        clue: Option<Clue>,
    ) -> Result<Self, Unfinished> {
        let mut rules = self.rules().clone();
        let mut clues =
            if rules.has(rule) { rules.clues_or_blank(rule).into_owned() } else { Vec::new() };
        let at = index.unwrap_or(usize::MAX).min(clues.len());
        if clues.get(at) == clue.as_ref() {
            return Ok(self.clone());
        }
        let old = clues.splice(at..clues.len().min(at + 1), clue).next();
        rules.remove(rule);
        for clue in clues {
            if rule.is_switch() { rules.switch_on(rule) } else { rules.add(rule, clue) }
        }
        self.under(rules, old.as_ref().map(|old| (rule, old)))
    }

    fn with_regions(&self, regions: Option<Vec<u8>>) -> Result<Self, Unfinished> {
        let mut rules = self.rules().clone();
        rules.regions = regions;
        self.under(rules, None)
    }

    fn under(&self, rules: Rules, gone: Option<(Rule, &Clue)>) -> Result<Self, Unfinished> {
        let (model, mut preface) = (Self::new(self.geometry(), rules)?, self.preface().clone());
        if let Some((artwork, (rule, clue))) = preface.artwork.as_mut().zip(gone) {
            artwork.erase(rule, clue);
        }
        preface.solution.take_if(|it| it.geometry() == model.geometry() && !model.is_kept_by(it));
        Ok(model.with_preface(preface))
    }
}

fn rule_of(key: &str) -> Result<Rule, RuleError> {
    Rule::with_key(key).ok_or_else(|| RuleError::unknown(key))
}

/// Whether a clue alone asks anything of the digits.
fn says_something(
    geometry: Geometry,
    regions: Option<&[u8]>,
    rule: Rule,
    clue: &Clue,
) -> Result<bool, RuleError> {
    if rule.is_switch() {
        return Ok(true);
    }
    let mut rules = Rules::default();
    rules.regions = regions.map(<[u8]>::to_vec);
    rules.add(rule, clue.clone());
    Model::new(geometry, rules).map(|it| !it.constraints().is_empty() || !it.groups().is_empty())
}

/// Whether the rule's example is no clue without this field.
fn needs(rule: Rule, field: Field) -> bool {
    let mut clue = samples::template(rule);
    field.write(&mut clue, "", samples::SIZE);
    says_something(samples::geometry(), None, rule, &clue) != Ok(true)
}

/// A number for each cell. The last region need not be drawn.
fn regions_of(geometry: Geometry, parts: &[Vec<Spot>]) -> Result<Vec<u8>, Unfinished> {
    let size = geometry.size();
    let cells = |part: &Vec<Spot>| part.iter().filter_map(|spot| spot.cell(geometry)).collect();
    let mut regions: Vec<CellSet> = parts.iter().map(cells).collect();
    if let Some(uneven) = regions.iter().rfind(|region| region.len() != size) {
        let at = uneven.first().map(|cell| Spot::of(geometry, cell));
        let reason = message!(tool_region_size, at, count = uneven.len(), size);
        return Err(match uneven.len() < size {
            true => Unfinished::Wanting(reason),
            false => Unfinished::Wrong(reason),
        });
    } else if regions.len() + 1 < size {
        return Err(Unfinished::Wanting(message!(tool_regions_left, count = regions.len(), size)));
    }
    let rest = regions.iter().fold(geometry.cells(), |rest, &region| rest - region);
    regions.extend((!rest.is_empty()).then_some(rest));
    regions.sort_by_key(|region| region.first());
    let number = |cell| regions.iter().position(|it| it.contains(cell)).unwrap_or(size) as u8;
    Ok(geometry.cells().iter().map(number).collect())
}
