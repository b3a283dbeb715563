//! Settings that would do nothing beside the others, which the command and JavaScript refuse.

use whydoku_words::{Language, text};

use crate::catalogue::Technique;
use crate::explain::ExplainOptions;
use crate::hints::HintOptions;
use crate::judge::JudgeOptions;
use crate::logic::LogicOptions;
use crate::trace::{Path, Solver};

/// A setting that would do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IdleSetting {
    /// Its name, as JavaScript has it.
    pub name: &'static str,
    reason: Idleness,
}

/// Why a setting would do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idleness {
    WithoutLogic,
    AgainstTheTechnique,
    WithOneTechnique,
    OnASolution,
    WithoutAStep,
}

impl IdleSetting {
    /// The refusal in words, which call the `setting` as its user wrote it.
    pub fn message(self, setting: &str, language: Language) -> String {
        match self.reason {
            Idleness::WithoutLogic => text!(language, idle_without_logic, setting),
            Idleness::AgainstTheTechnique => text!(language, idle_against_the_technique, setting),
            Idleness::WithOneTechnique => text!(language, idle_with_one_technique, setting),
            Idleness::OnASolution => text!(language, idle_on_a_solution, setting),
            Idleness::WithoutAStep => text!(language, idle_without_a_step, setting),
        }
    }
}

pub fn first_set(settings: &[(&'static str, bool)]) -> Option<&'static str> {
    settings.iter().find(|(_, is_set)| *is_set).map(|&(name, _)| name)
}

pub fn idle(name: Option<&'static str>, reason: Idleness) -> Result<(), IdleSetting> {
    name.map_or(Ok(()), |name| Err(IdleSetting { name, reason }))
}

fn switch(logic: &LogicOptions) -> Option<&'static str> {
    first_set(&[("without", !logic.without.is_empty()), ("uniqueness", !logic.uniqueness)])
}

/// The first setting given that only `logic` reads.
pub fn for_logic(options: &ExplainOptions) -> Option<&'static str> {
    let has_budget = options.logic.budget != LogicOptions::default().budget;
    first_set(&[("path", options.path != Path::Simplest), ("budget", has_budget)])
        .or(switch(&options.logic))
}

impl ExplainOptions {
    /// Fails if a setting would do nothing.
    pub fn check(&self) -> Result<(), IdleSetting> {
        idle(for_logic(self).filter(|_| self.solver != Solver::Logic), Idleness::WithoutLogic)
    }

    /// The same, for [`why`](crate::why).
    pub fn check_for_why(&self) -> Result<(), IdleSetting> {
        idle((self.solver != Solver::Logic).then_some("why"), Idleness::WithoutLogic)
    }
}

impl HintOptions {
    /// Fails if a setting would do nothing, or leave nothing to list.
    pub fn check(&self) -> Result<(), IdleSetting> {
        let Some(technique) = self.technique else { return Ok(()) };
        none_against(technique, &self.logic)?;
        // The short path's step is chosen among all techniques.
        let unused = switch(&self.logic).filter(|_| self.path == Path::Simplest);
        let unused = unused.or(self.distinct.then_some("distinct"));
        idle(unused, Idleness::WithOneTechnique)
    }
}

impl JudgeOptions {
    /// Fails if a setting switches off the technique to try first.
    pub fn check(&self) -> Result<(), IdleSetting> {
        self.technique.map_or(Ok(()), |technique| none_against(technique, &self.logic))
    }
}

fn none_against(technique: Technique, logic: &LogicOptions) -> Result<(), IdleSetting> {
    let against = first_set(&[
        ("without", logic.without.contains(&technique)),
        ("uniqueness", !logic.uniqueness && technique.needs_uniqueness()),
    ]);
    idle(against, Idleness::AgainstTheTechnique)
}
