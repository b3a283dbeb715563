//! Rules, checked and compiled for one board.

use std::fmt;
use std::sync::{Arc, OnceLock};

use whydoku_words::Message;

use super::allowance::Allowance;
use super::clue::{Clue, Spot};
use super::constraint::{Citation, Constraint, Group};
use super::error::{Checked, RuleError, fault};
use super::lowering::{Lowering, Moves};
use super::preface::Preface;
use super::regions;
use super::relation::Relation;
use super::rule::Rule;
use super::set::Rules;
use super::statement::Sight;
use crate::grid::cover::Cover;
use crate::grid::{Cell, CellSet, Geometry, Grid, Houses};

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
    cover: OnceLock<Cover>,
    groups: Vec<Group>,
    /// The moves by which cells see each other, each with its sentence.
    sights: Vec<(Box<Moves>, Sight)>,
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
        let (groups, sights, constraints) = Default::default();
        let mut variant =
            Variant { rules, houses, cover: OnceLock::new(), groups, sights, constraints };
        let allowance = Allowance::new();
        Rule::ALL.iter().try_for_each(|&rule| variant.lower(geometry, rule, &allowance))?;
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
            for rule in Vec::from_iter(rules.in_force().filter(|rule| rule.needs_regions())) {
                rules.remove(rule);
                preface.leave_unread(rule.key());
            }
        }
        while preface.casts_doubt() {
            let compiled = Self::new(geometry, rules.clone());
            let key = compiled.as_ref().err().and_then(|error| Some(error.clue?.0));
            let Some(rule) = key.and_then(Rule::with_key) else { return compiled };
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
        self.preface.as_deref().unwrap_or(const { &Preface::NONE })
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
        self.variant().map_or(const { &Rules::NONE }, |variant| &variant.rules)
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

    /// The same houses and peers as an exact cover, which is built when first asked for.
    pub fn cover(&self) -> &Cover {
        match self.variant() {
            Some(it) => it.cover.get_or_init(|| Cover::new(self.geometry, &it.houses)),
            None => Cover::usual(self.geometry),
        }
    }

    pub fn groups(&self) -> &[Group] {
        self.variant().map_or(&[], |variant| &variant.groups)
    }

    /// Sentences on how `cell` sees those of `others` that it sees in no house.
    pub fn sights(&self, cell: Cell, others: CellSet) -> Vec<Message> {
        let mut untold = (self.houses().peers(cell) - self.houses().housemates(cell)) & others;
        let Some(variant) = self.variant().filter(|_| !untold.is_empty()) else {
            return Vec::new();
        };
        let spot = Spot::of(self.geometry, cell);
        let reach = |moves: &Moves| {
            let both_ways =
                moves.iter().flat_map(|&(down, across)| [(down, across), (-down, -across)]);
            both_ways.filter_map(|step| spot.moved(self.geometry, step)).collect()
        };
        let groups = variant.groups.iter().filter(|group| group.cells.contains(cell));
        let by_moves = variant.sights.iter().map(|(moves, sight)| (reach(moves), *sight));
        let tell = |(cells, sight): (CellSet, Sight)| {
            let seen = untold & cells;
            untold -= seen;
            (!seen.is_empty()).then(|| sight(cell, seen))
        };
        groups
            .map(|group| (group.cells, group.words.sight))
            .chain(by_moves)
            .filter_map(tell)
            .collect()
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
    Err(fault!(rules_too_long, clues = MOST_CLUES, cells = MOST_NAMED_CELLS))
}

impl Variant {
    fn lower(&mut self, geometry: Geometry, rule: Rule, allowance: &Allowance) -> Checked {
        let Self { rules, houses, sights, .. } = self;
        if !rules.has(rule) {
            return Ok(());
        }
        let (definition, (groups, required)) = (rule.definition(), Default::default());
        let read = definition.reads.iter().filter_map(|key| Rule::with_key(key));
        let read = read.map(|other| rules.clues(other)).collect();
        let mut lowering = Lowering { geometry, houses, read, groups, sights, required, allowance };
        for (index, clue) in rules.clues_or_blank(rule).iter().enumerate() {
            (definition.lower)(&mut lowering, clue).map_err(|error| match rule.is_switch() {
                true => error,
                false => error.in_clue(rule.key(), index, clue.spots().next()),
            })?;
            for (nth, (cells, words)) in lowering.groups.drain(..).enumerate() {
                let index = if rule.is_switch() { nth } else { index };
                self.groups.push(Group { cells, rule, index, words });
            }
            for (statement, relations) in lowering.required.drain(..) {
                let cells: CellSet = relations.iter().flat_map(Relation::cells).collect();
                let Some((first, last)) = cells.first().zip(cells.iter().last()) else { continue };
                let citation = match rule.is_everywhere() {
                    true => Citation::Neighbours { rule, cells: [first, last] },
                    false => Citation::Clue { rule, index },
                };
                self.constraints.push(Constraint { citation, cells, relations, statement });
            }
        }
        Ok(())
    }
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
