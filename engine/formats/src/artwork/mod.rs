//! Works out the rules of a puzzle that its setter drew, and told in prose.
//!
//! Figures are sorted into `groups` by their look, and the `prose` is cut into clauses. Each rule's
//! cues make `proposals` for the groups, which a stored solution puts on `trial`. Nothing here
//! knows how a particular rule is drawn or worded.

pub mod colours;
pub mod fog;
mod groups;
mod lines;
mod margin;
mod marks;
mod paths;
mod proposals;
mod prose;
mod reading;
pub mod regions;
mod trial;
mod unused;
mod vocabulary;
mod words;

use whydoku_board::grid::{Cell, CellSet, Geometry, HouseKind};
use whydoku_board::rules::{
    Artwork, Clue, Colour, Figure, Fog, Joining, Kind, Model, Motif, Outline, Preface, Rule, Rules,
    Sense, Spot,
};

use self::groups::Sorter;
pub use self::paths::{between, centre, distance, point};
use self::prose::Prose;
use self::reading::Reading;
use self::trial::Trial;
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle};

/// What a source draws.
#[derive(Default)]
pub struct Drawings {
    /// In the order of painting.
    pub figures: Vec<Figure>,
    /// The candidates given in cells, each with whether it stands in the middle and not the corner.
    pub marks: Vec<(Spot, Vec<u8>, bool)>,
    /// Cages that are in force and not drawn.
    pub hidden: Vec<Clue>,
    pub fog: Option<Fog>,
    /// Switches that make exceptions of dots or letters, and so hold only once those are read.
    pub negative: Vec<Rule>,
    /// Whether a cage with a total is a killer cage, unless something says otherwise.
    pub has_killer_cages: bool,
    /// Whether the source lists no regions that fill the board.
    pub lacks_regions: bool,
}

/// Hundredths of a cell.
pub fn hundredths(length: f64) -> i16 {
    (length * 100.0).round() as i16
}

impl Drawings {
    pub fn is_empty(&self) -> bool {
        self.figures.is_empty() && self.marks.is_empty() && self.fog.is_none()
    }

    /// Adds a text, a line of it at a time.
    pub fn write(&mut self, like: &Figure, [x, y]: [f64; 2], size: f64, text: &str, angle: i16) {
        let lines = Vec::from_iter(text.trim_matches('\n').lines().take(12));
        for (nth, line) in lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let at = [x, y + size * (nth as f64 - (lines.len() - 1) as f64 / 2.0)].map(hundredths);
            let (size, text) = (hundredths(size).unsigned_abs(), (*line).to_owned());
            self.figures.push(Figure { outline: Outline::Text { at, size, text, angle }, ..*like });
        }
    }

    /// Leaves out the figures that are too many to keep, and says whether there were any.
    fn cut_short(&mut self) -> bool {
        let (count, mut drawn) = (self.figures.len(), 0);
        self.figures.truncate(Artwork::MOST_FIGURES);
        self.figures.retain(|figure| {
            drawn += figure.outline.extent();
            drawn <= Artwork::MOST_POINTS
        });
        self.figures.len() < count
    }

    /// Draws the pencil marks, and gives those that may be clues, each with its figure.
    fn draw_marks(&mut self, are_spoken_of: bool) -> Vec<(usize, Clue)> {
        let mut clues = Vec::new();
        for (spot, values, is_central) in std::mem::take(&mut self.marks) {
            let text = Vec::from_iter(values.iter().map(u8::to_string)).concat();
            let size = (140 / text.len().max(5)) as u16;
            let [x, y] = centre(spot).map(hundredths);
            let at = if is_central {
                [x, y]
            } else {
                [x - 44 + (size * 3 / 10) as i16 * text.len() as i16, y - 32]
            };
            if is_central || are_spoken_of {
                clues.push((self.figures.len(), Clue { values, ..Clue::at(spot) }));
            }
            let outline = Outline::Text { at, size, text, angle: 0 };
            self.figures.push(Figure {
                motif: 0,
                on_top: true,
                ink: Some(Colour::BLACK),
                fill: None,
                outline,
            });
        }
        clues
    }

    fn sorted(
        &mut self,
        geometry: Geometry,
        prose: &Prose,
        rules: &mut Rules,
        preface: &mut Preface,
    ) -> Sorter {
        let marks = self.draw_marks(prose.states(Kind::Marks));
        let mut sorter = Sorter::new(geometry.size(), std::mem::take(&mut self.figures));
        if self.lacks_regions {
            let indices = |it: &Clue| cells_of(geometry, it).iter().map(Cell::index).collect();
            let hidden: Vec<Vec<usize>> = self.hidden.iter().map(indices).collect();
            let is_usual =
                prose.says("normal|standard|classic .. sudoku") && !prose.is_unexplained();
            if sorter.walled_regions(geometry, rules)
                || sorter.washed_regions(geometry, rules)
                || regions::tile(geometry, hidden.iter(), rules)
            {
                preface.unread.retain(|name| name != "regions");
            } else if is_usual && !preface.unread.iter().any(|name| name == "regions") {
                rules.extend(Rules::with_boxes(geometry.box_height(), geometry.box_width()));
            }
        }
        let classic = Model::classic(geometry);
        let usual = |cell| classic.houses().house_of(Cell::new(cell), HouseKind::Box).index;
        sorter
            .frames(|cell| rules.regions().map_or_else(|| usual(cell), |given| given[cell]).into());
        let is_meant = |kind| {
            prose.is_silent()
                || prose.states(kind)
                || rules.in_force().any(|it| it.cues().on.first() == Some(&kind))
        };
        let counts = |it: &prose::Statement| {
            it.kinds.contains(&Kind::Circles) && it.rule.cues().joining == Joining::All
        };
        let counted = Vec::from_iter(prose.statements().filter(|it| counts(it.1)));
        sorter.pencil_marks(marks);
        sorter.diagonals(prose.states(Kind::Rising) || prose.states(Kind::Falling));
        sorter.chevrons();
        sorter.pointers();
        sorter.arrows(!counted.is_empty());
        if is_meant(Kind::Bulbs) || prose.mentions(Kind::Bulbs) {
            sorter.bulbs(!counted.is_empty());
        }
        sorter.lines(is_meant(Kind::Links), !counted.is_empty());
        sorter.corners();
        sorter.edges(prose.is_silent() || prose.states(Kind::Signs), is_meant(Kind::Letters));
        sorter.outside();
        sorter.cells(counted.iter().any(|it| it.0.colours_of(Kind::Circles).is_empty()));
        sorter.cages();
        sorter.finish();
        sorter
    }

    /// The puzzle with these givens, the rules that its source lists, and those that can be worked out.
    pub fn read(mut self, givens: Puzzle, mut typed: Rules, mut preface: Preface) -> Found {
        let geometry = givens.givens().geometry();
        let mut prose =
            Prose::read(preface.ruleset.as_deref().unwrap_or_default(), geometry.size());
        if self.cut_short() {
            prose = prose.spoiled();
            preface.leave_unread("drawings");
        }
        let Sorter { figures, groups, .. } =
            self.sorted(geometry, &prose, &mut typed, &mut preface);
        if let [cages] = &groups[..]
            && self.has_killer_cages
            && cages.motif.kind == Kind::Cages
            && !preface.casts_doubt()
        {
            // Nothing else could be meant, so a cage that cannot be right is an error.
            let mut rules = typed.clone();
            cages.motif.clues.iter().for_each(|clue| rules.add(Rule::KillerCage, clue.clone()));
            Model::new(geometry, rules).map_err(ReadCause::Rules)?;
        }
        let trial = Trial::new(geometry, &typed, preface.solution.as_ref());
        let spoiled = prose.clone().spoiled();
        let mut reading = Reading::new(geometry, &groups, &prose, &trial, &typed);
        if reading.is_belied && prose.is_unexplained() && trial.has_solution() {
            // What was not understood changes one kind of clue, and so perhaps the others.
            reading = Reading::new(geometry, &groups, &spoiled, &trial, &typed);
        }
        let is_trusted = trial.has_solution()
            || !reading.is_lacking()
            || reading.rules == typed && !prose.changes_digits();
        let puzzle = |mut rules: Rules, mut motifs: Vec<Motif>, mut preface: Preface| -> Found {
            let has_exceptions = motifs.iter().any(|it| {
                it.sense == Sense::Unread
                    && !matches!(it.kind, Kind::Lines | Kind::Cages | Kind::Outlines)
            });
            for &rule in &self.negative {
                if has_exceptions {
                    preface.leave_unread(rule.key())
                } else {
                    rules.switch_on(rule)
                }
            }
            motifs.extend(self.unseen(geometry, &mut rules));
            preface.artwork =
                Some(Artwork { figures: figures.clone(), motifs, fog: self.fog.clone() }.into());
            let model =
                Model::of_setter(geometry, rules, &mut preface).map_err(ReadCause::Rules)?;
            Ok(givens.clone().under(model).with_stated_boxes().prefaced(preface))
        };
        let mut first = preface.clone();
        let is_given = |kind: &Kind| {
            *kind == Kind::Marks
                || self.has_killer_cages && matches!(kind, Kind::Cages | Kind::Outlines)
        };
        if preface.ruleset.is_none() && !reading.guessed.iter().all(is_given) {
            first.leave_unread("looks");
        }
        let read = puzzle(reading.rules, reading.motifs, first)?;
        if is_trusted || read.is_partly_read() {
            return Ok(read.with_unused_drawn(&typed));
        }
        // A setter adds no rule that is not needed. One solution, with a rule still lacking, is
        // therefore a sign that another was misread.
        let mut kept = typed.clone();
        // Where digits count otherwise, even a clue with a key of its own may mean something else.
        for rule in typed.in_force().filter(|_| prose.changes_digits()) {
            kept.remove(rule);
            preface.disobeyed.get_or_insert_default().extend(typed.only(rule));
            preface.leave_unread(rule.key());
        }
        let motifs = groups.into_iter().map(|group| group.motif).collect();
        Ok(puzzle(kept, motifs, preface)?.with_unused_drawn(&typed))
    }

    /// Adds the hidden cages that say more than the rules do, as a group that nothing draws.
    fn unseen(&self, geometry: Geometry, rules: &mut Rules) -> Option<Motif> {
        let model = self.hidden.first().and_then(|_| Model::new(geometry, rules.clone()).ok())?;
        let says_more = |clue: &&Clue| {
            let cells = cells_of(geometry, clue);
            clue.value.is_some()
                || cells
                    .iter()
                    .any(|cell| !cells.without(cell).is_subset(model.houses().peers(cell)))
        };
        let clues = Vec::from_iter(self.hidden.iter().filter(says_more).cloned());
        let has_totals = clues.iter().any(|clue| clue.value.is_some());
        let rule = if has_totals { Rule::KillerCage } else { Rule::ExtraRegion };
        let sense = Sense::Rule { rule, value: None };
        let motif = Motif { clues, sense, ..Motif::new(Kind::Outlines, None) };
        motif.add_to(rules);
        (!motif.clues.is_empty()).then_some(motif)
    }
}

fn cells_of(geometry: Geometry, clue: &Clue) -> CellSet {
    clue.cells.iter().filter_map(|spot| spot.cell(geometry)).collect()
}
