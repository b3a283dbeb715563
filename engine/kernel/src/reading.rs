//! Whether a puzzle was read whole.

use crate::grid::{Candidate, Grid};
use crate::position::Position;
use crate::rules::{Model, Preface, Rule, RuleError, Rules, Sense};
use crate::solutions_within;

/// Some seconds. A puzzle that takes longer is not known to be whole.
const BUDGET: u64 = 20_000_000;
/// What is then unread.
const TOO_HARD: &str = "uniqueness";

/// The model of a puzzle whose source has these givens, these rules and this preface.
///
/// The kinds of clue that a stored solution breaks are set aside. If the rest leave exactly one
/// solution, and that is the setter's, the puzzle is whole. Otherwise anything in the preface
/// that could be a rule makes it [partly read](Model::is_partly_read).
#[must_use]
pub fn prefaced(model: Model, givens: &Grid, preface: Preface) -> Model {
    let mut preface = preface.tidied(model.geometry());
    preface.match_motifs(model.rules());
    if preface.solution.take_if(|grid| grid.geometry() != model.geometry()).is_some() {
        preface.leave_unread("solution");
    }
    if preface.as_read {
        return model.with_preface(preface).as_read();
    } else if !preface.casts_doubt() {
        return model.with_preface(preface);
    }
    let model = obeyed(model, &mut preface);
    let is_whole = leaves_only(&model, preface.solution.as_ref(), givens);
    preface.unread.retain(|name| name != TOO_HARD);
    if is_whole == Some(true) {
        (preface.unread, preface.disobeyed) = Default::default();
        preface.match_motifs(model.rules());
        return model.with_preface(preface);
    }
    preface.leave_motifs_unread();
    if is_whole.is_none() {
        preface.leave_unread(TOO_HARD);
    } else if preface.ruleset.is_some() {
        preface.leave_unread("ruleset");
    } else if preface.unread.is_empty() {
        preface.leave_unread("solution");
    }
    model.with_preface(preface)
}

/// The model of the same puzzle, once one group of its setter's drawings has another meaning.
///
/// It fails if the drawings make no sound clues of that rule.
pub fn with_sense(
    model: &Model,
    givens: &Grid,
    motif: usize,
    sense: Sense,
) -> Result<Model, RuleError> {
    let (model, preface) = model.reread(motif, sense)?;
    Ok(prefaced(model, givens, preface))
}

/// The model less each kind of clue that the setter's solution breaks.
fn obeyed(model: Model, preface: &mut Preface) -> Model {
    let Some(solution) = preface.solution.clone().filter(|grid| !model.is_kept_by(grid)) else {
        return model;
    };
    let (geometry, read) = (model.geometry(), model.rules());
    let obeyed =
        |rules: Rules| Model::new(geometry, rules).ok().filter(|it| it.is_kept_by(&solution));
    // A solution that repeats a digit in a row is a slip, or of another game, and tests nothing.
    let Some(unboxed) = obeyed(Rules::without_boxes(geometry.size())) else { return model };
    let mut regions = Rules::with_boxes(geometry.box_height(), geometry.box_width());
    read.regions().inspect(|given| regions.set_regions(given.to_vec()));
    let mut disobeyed = preface.disobeyed.take().unwrap_or_default();
    let boxed = obeyed(regions.clone());
    let has_regions = boxed.is_some();
    if !has_regions {
        disobeyed.extend(regions);
        preface.leave_unread("regions");
    }
    let mut kept = boxed.unwrap_or(unboxed);
    // Switches come last, since dots make exceptions to them.
    let mut kinds: Vec<Rule> = read.in_force().collect();
    kinds.sort_by_key(|rule| rule.is_switch());
    for rule in kinds {
        let mut rules = kept.rules().clone();
        rules.extend(read.only(rule));
        match obeyed(rules).filter(|_| has_regions || !rule.needs_regions()) {
            Some(wider) => kept = wider,
            None => {
                disobeyed.extend(read.only(rule));
                preface.leave_unread(rule.key());
            }
        }
    }
    preface.disobeyed = Some(disobeyed);
    kept
}

/// Whether the givens have exactly one solution, and it has any digits that the setter stored;
/// unless the search gives up.
fn leaves_only(model: &Model, stored: Option<&Grid>, givens: &Grid) -> Option<bool> {
    let Ok(start) =
        Position::under(&model.clone().with_preface(Preface::default()), givens, &[], &[])
    else {
        return Some(false);
    };
    let found = solutions_within(&start, 2, BUDGET).ok()?;
    let is_in = |only: &Grid, Candidate { cell, digit }| only.get(cell) == Some(digit);
    Some(
        matches!(&found[..], [only] if stored.iter().flat_map(|grid| grid.digits()).all(|it| is_in(only, it))),
    )
}
