//! Rules, checked and compiled for one board.

use std::fmt;
use std::sync::Arc;

use super::clue::Clue;
use super::clues::definition;
use super::constraint::{Constraint, Group};
use super::error::{Checked, RuleError, fault};
use super::lowering::Lowering;
use super::preface::Preface;
use super::regions;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::{Geometry, Grid, Houses};

/// Far more than a puzzle needs: a dot on every edge of a 16x16 is 480 clues.
const MOST_CLUES: usize = 2_000;
const MOST_NAMED_CELLS: usize = 10_000;

/// A board with its [`Rules`], in the form that solvers use. Cheap to clone.
#[derive(Clone)]
pub struct Model {
    geometry: Geometry,
    variant: Option<Arc<Variant>>,
    preface: Option<Arc<Preface>>,
}

struct Variant {
    rules: Rules,
    houses: Houses,
    groups: Vec<Group>,
    constraints: Vec<Constraint>,
}

impl Model {
    /// Rows, columns and the usual boxes, and nothing else.
    #[inline]
    pub fn classic(geometry: Geometry) -> Self {
        Self { geometry, variant: None, preface: None }
    }

    /// Checks `rules` against the board, and compiles them.
    pub fn new(geometry: Geometry, mut rules: Rules) -> Result<Self, RuleError> {
        check_extent(&rules)?;
        if let Some(given) = rules.regions() {
            regions::check(geometry, given)?;
        }
        rules.regions.take_if(|given| regions::are_alike(given, &regions::usual(geometry)));
        if rules.is_empty() {
            return Ok(Self::classic(geometry));
        }
        let houses = match rules.regions() {
            Some(given) => Houses::new(geometry.size(), |cell| given[cell].into()),
            None => geometry.classic_houses().clone(),
        };
        let Lowering { houses, groups, constraints, .. } = lower(geometry, &rules, houses)?;
        let variant = Variant { rules, houses, groups, constraints };
        Ok(Self { geometry, variant: Some(Arc::new(variant)), preface: None })
    }

    /// [`Self::new`], for a setter's puzzle. Where the setter may have meant something else by a
    /// kind of clue or by the regions, those that cannot be right are left unread.
    pub fn of_setter(
        geometry: Geometry,
        mut rules: Rules,
        preface: &mut Preface,
    ) -> Result<Self, RuleError> {
        let is_unsound = |given: &[u8]| regions::check(geometry, given).is_err();
        if preface.casts_doubt() && rules.regions().is_some_and(is_unsound) {
            rules.extend(Rules::without_boxes(geometry.size()));
            preface.leave_unread("regions");
            for rule in
                Rule::OF_REGIONS.into_iter().filter(|&rule| rules.has(rule)).collect::<Vec<_>>()
            {
                rules.remove(rule);
                preface.leave_unread(rule.key());
            }
        }
        while preface.casts_doubt() {
            let compiled = Self::new(geometry, rules.clone());
            let Some((rule, _)) = compiled.as_ref().err().and_then(RuleError::clue) else {
                return compiled;
            };
            rules.remove(rule);
            preface.leave_unread(rule.key());
        }
        Self::new(geometry, rules)
    }

    /// The same rules with a preface that has been weighed against them.
    pub fn with_preface(self, preface: Preface) -> Self {
        Self { preface: (preface != Preface::NONE).then(|| Arc::new(preface)), ..self }
    }

    /// What its source said besides the rules.
    pub fn preface(&self) -> &Preface {
        static NONE: Preface = Preface::NONE;
        self.preface.as_deref().unwrap_or(&NONE)
    }

    /// Whether its source holds what could be a rule and was not understood, and the rules as read
    /// do not leave just the setter's solution. Such a puzzle has no verdict.
    #[inline]
    pub fn is_partly_read(&self) -> bool {
        self.preface.as_ref().is_some_and(|preface| !preface.unread.is_empty())
    }

    /// The board's size. Its boxes are the usual ones, whatever the rules say.
    #[inline]
    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    /// What it was compiled from. Regions that are the usual boxes are left out.
    pub fn rules(&self) -> &Rules {
        static NONE: Rules = Rules::NONE;
        self.variant().map_or(&NONE, |variant| &variant.rules)
    }

    /// Whether this is classic Sudoku, on a board of one of [`Geometry::SIZES`].
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant.is_none() && Geometry::SIZES.contains(&self.geometry.size())
    }

    #[inline]
    fn variant(&self) -> Option<&Variant> {
        self.variant.as_deref()
    }

    /// Whether a grid of this board is full and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.geometry() == self.geometry
            && grid.filled() == self.geometry.cells()
            && self.is_kept_by(grid)
    }

    /// Whether the digits of a grid of this board break no rule among themselves.
    pub fn is_kept_by(&self, grid: &Grid) -> bool {
        let repeats =
            |cell| self.houses().peers(cell).iter().any(|p| grid.get(p) == grid.get(cell));
        !grid.filled().iter().any(repeats) && self.broken_by(grid).next().is_none()
    }

    /// The constraints with a relation whose cells are all filled, and fail it.
    pub(crate) fn broken_by(&self, grid: &Grid) -> impl Iterator<Item = &Constraint> {
        let filled = grid.filled();
        let digit_of = |cell| grid.get(cell).expect("the relation's cells are filled");
        self.constraints().iter().filter(move |constraint| {
            let mut relations = constraint.relations.iter();
            relations
                .any(|relation| relation.cells().is_subset(filled) && !relation.holds(digit_of))
        })
    }

    /// The rows, columns and regions, and which cells see each other under any no-repeat rule.
    #[inline]
    pub fn houses(&self) -> &Houses {
        self.variant().map_or(self.geometry.classic_houses(), |variant| &variant.houses)
    }

    pub fn groups(&self) -> &[Group] {
        self.variant().map_or(&[], |variant| &variant.groups)
    }

    pub fn constraints(&self) -> &[Constraint] {
        self.variant().map_or(&[], |variant| &variant.constraints)
    }
}

fn check_extent(rules: &Rules) -> Checked {
    let clues = || rules.in_force().flat_map(|rule| rules.clues(rule));
    if clues().count() <= MOST_CLUES && clues().flat_map(Clue::spots).count() <= MOST_NAMED_CELLS {
        return Ok(());
    }
    Err(
        fault!(en: "the rules are too long: the limit is {MOST_CLUES} clues, naming {MOST_NAMED_CELLS} cells",
        pt_br: "as regras são longas demais: o limite é de {MOST_CLUES} pistas, com {MOST_NAMED_CELLS} casas"),
    )
}

fn lower(geometry: Geometry, rules: &Rules, houses: Houses) -> Checked<Lowering<'_>> {
    let (groups, constraints) = (Vec::new(), Vec::new());
    let mut lowering =
        Lowering { geometry, rules, houses, groups, constraints, rule: Rule::ALL[0], index: 0 };
    for rule in rules.in_force() {
        let lower = definition(rule).lower;
        (lowering.rule, lowering.index) = (rule, 0);
        if rule.is_switch() {
            lower(&mut lowering, &Clue::default())?;
        }
        for (index, clue) in rules.clues(rule).iter().enumerate() {
            lowering.index = index;
            lower(&mut lowering, clue).map_err(|e| e.in_clue(rule, index, clue.spots().next()))?;
        }
    }
    Ok(lowering)
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.geometry == other.geometry
            && self.rules() == other.rules()
            && self.preface == other.preface
    }
}

impl Eq for Model {}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Model").field(&self.geometry).field(self.rules()).finish()
    }
}
