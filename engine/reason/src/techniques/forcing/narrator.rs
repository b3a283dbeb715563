//! Telling an argument one inference a frame: what it rests on, and what follows.

use super::standing::{Standing, cells_of, digits_of};
use crate::grid::{Candidate, CellSet, DigitSet, House};
use crate::implications::{CELL, Cover, Inference, Pattern, TruthId};
use crate::position::Position;
use crate::premises::{Source, SourceTeller};
use crate::prose::{Arg, IntoArg, Message, Prose, message, say};
use crate::step::{Drawing, LinkKind, Role, Telling};

/// A line, by its number, with the candidates that it turned off.
type Cause = (usize, Vec<Candidate>);

pub(super) struct Narrator<'a> {
    pub standing: Standing<'a>,
    /// What tells the lines that cite a source, once there is one.
    teller: Option<SourceTeller<'a>>,
    sources: &'a [Source],
    /// The first line of the latest frame.
    latest: usize,
    /// What the cells of sources were said to have lost, and to which line.
    losses: Vec<(Option<usize>, Candidate)>,
}

impl<'a> Narrator<'a> {
    pub fn new(position: &'a Position, sources: &'a [Source]) -> Self {
        let standing = Standing::new(position);
        Self { standing, teller: None, sources, latest: 0, losses: Vec::new() }
    }

    /// Adds the frames of some lines. The last says that they rule out `victims`, if there are any.
    pub fn tell(&mut self, telling: &mut Telling<'_>, lines: &[Inference], victims: &[Candidate]) {
        let is_one_frame = |a: &Inference, b: &Inference| {
            a.cite().is_some() && a.cite() == b.cite() || is_same_pair(a, b)
        };
        let mut frames = lines.chunk_by(is_one_frame).peekable();
        while let Some(lines @ &[line, ..]) = frames.next() {
            let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
            let first = self.standing.lines.len();
            // A pair may come again, for the other house that it lies in.
            if self.standing.iter().any(|told| is_same_pair(told, &line)) {
                lines.iter().for_each(|&line| self.standing.read(line));
            } else if line.cite().is_some() {
                self.cite(telling, &mut prose, &mut drawing, lines);
            } else {
                self.teller.iter_mut().for_each(SourceTeller::digress);
                self.infer(&mut prose, &mut drawing, &line);
                lines.iter().for_each(|&line| self.standing.read(line));
            }
            self.latest = first;
            if frames.peek().is_none() && !victims.is_empty() {
                say!(prose, chain_case_rules_out, victims = marks(victims, Role::Off));
                let causes = self.blame(&mut drawing, victims);
                self.sights(&mut prose, &causes);
            }
            match line {
                Inference::Suppose(_) | Inference::Among(..) => {
                    telling.suppose(self.standing.depth(), prose, drawing)
                }
                _ if prose.is_empty() => {}
                _ => telling.frame(self.standing.depth(), prose, drawing),
            }
        }
    }

    /// Tells a line of the cover.
    fn infer(&self, prose: &mut Prose, drawing: &mut Drawing, line: &Inference) {
        let (cover, offs) = (self.standing.cover, self.standing.premises(line));
        let blamed = self.blame(drawing, &offs);
        // What a source struck was concluded in so many words, and is not recited again.
        let named = blamed.iter().filter(|cause| !is_struck(&self.standing.lines[cause.0]));
        let causes = Vec::from_iter(named.map(|cause| self.name(cause)));
        let (cells, digits) = (cells_of(&offs).role(Role::Off), digits_of(&offs).role(Role::Off));
        // A variant's cells and houses are crowded, so what they lose is drawn and not listed.
        let is_brief = !self.standing.position.model().is_classic();
        let fact = match *line {
            Inference::Among(first, digits) => {
                let (cell, digits) =
                    (cover.candidate(first).cell, DigitSet::from_bits(digits.bits()));
                drawing.candidates(Role::Supposed, digits.in_cell(cell));
                return say!(prose, trial_suppose, cell as Supposed, digits);
            }
            Inference::Suppose(mark) => {
                let on @ Candidate { cell, digit } = cover.candidate(mark);
                drawing.candidates(Role::Supposed, [on]);
                let is_inner = self.standing.depth() > 0;
                return say!(prose, chain_suppose, is_inner, cell as Supposed, digit);
            }
            Inference::Refuted(mark, _) => {
                let off @ Candidate { cell, digit } = cover.candidate(mark);
                drawing.candidates(Role::Off, [off]);
                return say!(prose, chain_refuted, cell as Off, digit);
            }
            Inference::Single(truth, mark) => {
                let on @ Candidate { cell, digit } = cover.candidate(mark);
                let house = cover.house(truth).map(|(house, _)| house);
                drawing.houses(Role::Base, house);
                drawing.arrow(LinkKind::Strong, &offs, &[on]).candidates(Role::On, [on]);
                match house {
                    Some(house) if is_brief => {
                        message!(trial_place, digit, house as Base, cell as On)
                    }
                    None if is_brief => message!(cells_only, cells = cell, digits as On = digit),
                    Some(house) => {
                        message!(chain_last_place, digit, house as Base, cells, cell as On)
                    }
                    None => message!(chain_last_digit, cell, digits, digit as On),
                }
            }
            Inference::Pattern(pattern) => self.pattern(drawing, &pattern),
            Inference::Clash(truth) => {
                light_truth(drawing, cover, truth, Role::Clash);
                match cover.house(truth) {
                    Some((unit, digit)) if is_brief => {
                        message!(chain_no_place, unit as Clash, digit)
                    }
                    None if is_brief => message!(chain_no_digit, cell as Clash = truth.cell()),
                    Some((house, digit)) => {
                        message!(chain_no_place_in, house as Clash, digit, cells)
                    }
                    None => message!(chain_lost_all, cell as Clash = truth.cell(), digits),
                }
            }
            _ => unreachable!("only rating denies a mark, and a source tells its own lines"),
        };
        let is_fresh = |&(at, _): &Cause| at >= self.latest || is_struck(&self.standing.lines[at]);
        let lead = match line {
            _ if blamed.is_empty() => "none",
            Inference::Clash(_) if causes.is_empty() => "now",
            Inference::Clash(_) => "but",
            _ if blamed.iter().all(is_fresh) => "then",
            _ => "with",
        };
        say!(prose, chain_inference, lead, causes, fact);
        self.sights(prose, &blamed);
    }

    fn pattern(&self, drawing: &mut Drawing, pattern: &Pattern) -> Message {
        let kept = self.standing.kept(&Inference::Pattern(*pattern));
        let (cells, digits) = (cells_of(&kept).role(Role::Base), digits_of(&kept));
        let houses = |truths: [TruthId; 2]| {
            let houses = truths.iter().filter_map(|&it| Some(self.standing.cover.house(it)?.0));
            let mut houses: Vec<House> = houses.collect();
            houses.dedup();
            houses
        };
        let (bases, covers) = (houses(pattern.bases), houses(pattern.covers));
        drawing.houses(Role::Base, bases.iter().copied()).candidates(Role::Base, kept.clone());
        if pattern.size() == 1 {
            message!(chain_locked, digits, bases, cells, covers)
        } else if pattern.bases[0].kind() == CELL {
            let covers = self.standing.position.houses().houses_holding(cells_of(&kept));
            message!(chain_naked_pair, cells, digits, covers = covers.collect::<Arg>())
        } else if pattern.covers[0].kind() == CELL {
            message!(chain_hidden_pair, digits, bases, cells)
        } else {
            message!(chain_x_wing, digits, bases, covers)
        }
    }

    /// Tells the lines of one look at a source, after what its open cells have lost in silence.
    fn cite(
        &mut self,
        telling: &mut Telling<'_>,
        prose: &mut Prose,
        drawing: &mut Drawing,
        lines: &[Inference],
    ) {
        let Some(cite) = lines[0].cite() else { return };
        let (position, source) = (self.standing.position, &self.sources[usize::from(cite.source)]);
        let filled: CellSet = self.standing.ons().map(|on| on.cell).collect();
        let mut offs: Vec<_> = source.candidates(position, cite, |_| DigitSet::EMPTY).collect();
        offs.retain(|&off| self.standing.cause(off).is_some());
        let mut teller = (self.teller.take())
            .unwrap_or_else(|| SourceTeller::new(position, self.sources, telling.prose()));
        let line_of = |off| self.standing.cause(off).map(|at| self.standing.lines[at]);
        let is_silent = |off: &mut Candidate| {
            let is_said = matches!(
                line_of(*off),
                Some(Inference::Struck(..) | Inference::Refuted(..) | Inference::Among(..))
            );
            !is_said
                && !filled.contains(off.cell)
                && !self.losses.contains(&(self.standing.cause(*off), *off))
        };
        let silent = Vec::from_iter(offs.extract_if(.., is_silent));
        let needed = teller.needed(cite, lines, &offs, silent.clone());
        // What a source's own digits take from its other cells goes without saying.
        let is_own = |off| {
            line_of(off)
                .and_then(|line| line.placed())
                .is_some_and(|on| source.cells().contains(self.standing.cover.candidate(on).cell))
        };
        offs.extend(silent.into_iter().filter(|&off| needed.contains(&off) || is_own(off)));
        self.losses.extend(needed.iter().map(|&off| (self.standing.cause(off), off)));
        let earlier = Vec::from_iter(
            offs.iter().copied().filter(|off| !filled.contains(off.cell) && !needed.contains(off)),
        );
        drawing.candidates(Role::Off, earlier);
        for cause in self.blame(drawing, &needed) {
            let (own, digits) = (cells_of(&cause.1), digits_of(&cause.1));
            let clue = source.clue(position.model()).filter(|it| own.len() > 2 && own == it.cells);
            let cells = clue.map_or(own.role(Role::Off), |clue| position.model().named([clue]));
            say!(prose, chain_loss, cause = self.name(&cause), cells, digits);
            self.sights(prose, &[cause]);
        }
        teller.introduce(telling, cite, self.standing.depth());
        for line in teller.tell(prose, drawing, cite, lines, &offs, filled) {
            self.standing.read(line);
        }
        self.teller = Some(teller);
    }

    /// Finds few lines that turned these candidates off, in order, and draws how they did.
    fn blame(&self, drawing: &mut Drawing, offs: &[Candidate]) -> Vec<Cause> {
        let (Standing { cover, lines, .. }, mut causes) = (&self.standing, Vec::<Cause>::new());
        for &off in offs {
            let mut named = causes.iter().map(|cause| cause.0);
            let named = named.find(|&at| lines[at].rules_out(cover, cover.mark(off)));
            let Some(at) = named.or_else(|| self.standing.cause(off)) else { continue };
            let mut kept = self.standing.kept(&lines[at]);
            kept.retain(|&on| cover.are_rivals(cover.mark(on), cover.mark(off)));
            if !kept.is_empty() {
                drawing.arrow(LinkKind::Weak, &kept, &[off]);
            }
            let is_named_alike =
                |other: usize| other == at || is_same_pair(&lines[other], &lines[at]);
            match causes.iter_mut().find(|it| is_named_alike(it.0)) {
                Some((_, lost)) => lost.push(off),
                None => causes.push((at, vec![off])),
            }
        }
        drawing.candidates(Role::Off, offs.iter().copied());
        causes.sort();
        causes
    }

    /// Names what an earlier line established.
    fn name(&self, (at, lost): &Cause) -> Message {
        let line = &self.standing.lines[*at];
        let kept = self.standing.kept(line);
        let (cells, digits) = (cells_of(&kept), digits_of(&kept));
        let placed = |role| message!(chain_digit_in, digits, cells = cells.role(role));
        match line {
            Inference::Suppose(_) => placed(Role::Supposed),
            &Inference::Among(first, digits) => {
                let cell = self.standing.cover.candidate(first).cell;
                message!(trial_among, digits = DigitSet::from_bits(digits.bits()), cell as Supposed)
            }
            Inference::Single(..) | Inference::Placed(..) => placed(Role::On),
            Inference::Pattern(pattern) if pattern.size() == 1 => placed(Role::Base),
            Inference::Pattern(_) if digits.len() == 1 => message!(chain_the_x_wing, digits),
            Inference::Pattern(_) => message!(chain_the_pair, cells as Base),
            _ => {
                let cell = cells_of(lost).role(Role::Off);
                message!(chain_gone_from, digits = digits_of(lost), cell)
            }
        }
    }

    /// Says how a placed digit reaches the cells that share no house with it.
    fn sights(&self, prose: &mut Prose, causes: &[Cause]) {
        let Standing { position, cover, lines, .. } = &self.standing;
        for (at, lost) in causes.iter().filter(|_| cover.has_distant_rivals()) {
            let placed = lines[*at].placed().map(|on| cover.candidate(on).cell);
            prose.sights(position.model(), placed.into_iter().collect(), cells_of(lost));
        }
    }
}

fn is_struck(line: &Inference) -> bool {
    matches!(line, Inference::Struck(..))
}

fn is_same_pair(a: &Inference, b: &Inference) -> bool {
    matches!((a, b), (Inference::Pattern(a), Inference::Pattern(b))
        if a.bases[0].kind() == CELL && (a.bases, a.kept) == (b.bases, b.kept))
}

pub(super) fn light_truth(drawing: &mut Drawing, cover: &Cover, truth: TruthId, role: Role) {
    match cover.house(truth) {
        Some((house, _)) => drawing.houses(role, [house]),
        None => drawing.cells(role, [truth.cell()]),
    };
}

/// "the 5 in r1c1 and the 5 in r2c2"
pub(super) fn marks(candidates: &[Candidate], role: Role) -> Arg {
    let name = |it: &Candidate| message!(chain_mark, digit = it.digit, cell = it.cell.role(role));
    candidates.iter().map(name).collect()
}
