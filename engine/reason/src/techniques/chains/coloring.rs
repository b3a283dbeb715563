//! Coloring: along the houses where a digit has two places, it is true and false by turns.

use super::cluster::{Cluster, clusters};
use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, Digit, House};
use crate::position::Position;
use crate::step::{Deduction, Truth};
use crate::techniques::{Findings, Flow};

/// One or two clusters on a digit. Of the two colors of each, exactly one is true.
pub(super) struct Coloring {
    pub digit: Digit,
    pub clusters: Vec<Cluster>,
    pub finding: Finding,
}

/// What the colors show. The first cluster has colors A and B, the second C and D.
#[derive(Clone, Copy)]
pub(super) enum Finding {
    /// The victims see both colors.
    Trap,
    /// These two cells of color A see each other.
    Wrap(Cell, Cell),
    /// The roots, of colors A and C, see each other; the victims see B and D.
    Bridge,
    /// Color A sees both C and D, from these cells.
    Squeeze([(Cell, Cell); 2]),
}

/// The places of one digit.
#[derive(Clone, Copy)]
pub(super) struct Places<'a> {
    pub position: &'a Position,
    pub digit: Digit,
}

pub(super) fn simple_coloring(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut steps = Vec::new();
    for digit in position.geometry().digits() {
        let places = Places { position, digit };
        for cluster in places.clusters(2) {
            findings.budget.spend(cluster.links.len() as u64)?;
            places.traps(&cluster, &mut steps);
            places.wraps(&cluster, &mut steps);
        }
    }
    findings.report_easiest_first(steps)
}

pub(super) fn multi_coloring(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut steps = Vec::new();
    for digit in position.geometry().digits() {
        let places = Places { position, digit };
        let clusters = places.clusters(1);
        findings.budget.spend(clusters.len().pow(2) as u64)?;
        let sights: Vec<_> = clusters.iter().map(|c| c.sights(position.houses())).collect();
        for (i, first) in clusters.iter().enumerate() {
            for (j, second) in clusters.iter().enumerate().filter(|&(j, _)| j != i) {
                for a in 0..2 {
                    let meets = sights[j].map(|sight| sight.meets(first.colors[a]));
                    if meets == [true; 2] {
                        steps.extend(places.squeeze(first.colors[a], second));
                    }
                    for c in (0..2).filter(|&c| i < j && meets[c]) {
                        let victims = sights[i][1 - a] & sights[j][1 - c] & position.places(digit);
                        let sides = [first.colors[a], second.colors[c]];
                        steps.extend(victims.iter().filter_map(|v| places.bridge(sides, v)));
                    }
                }
            }
        }
    }
    findings.report_easiest_first(steps)
}

impl Places<'_> {
    /// The house in which two linked cells are the only places.
    pub fn house_of(self, (from, to): (Cell, Cell)) -> Option<House> {
        let mut houses = self.position.houses().houses_holding(CellSet::of(from).with(to));
        houses.find(|&house| self.position.slots(house, self.digit).len() == 2)
    }

    fn partners(self, cell: Cell) -> CellSet {
        let mut partners = CellSet::EMPTY;
        for house in self.position.houses().houses_of(cell) {
            if self.position.slots(house, self.digit).len() == 2 {
                partners |= self.position.places_in(house, self.digit);
            }
        }
        partners.without(cell)
    }

    fn clusters(self, fewest_links: usize) -> Vec<Cluster> {
        let mut linked = CellSet::EMPTY;
        for &house in self.position.houses().houses() {
            if self.position.slots(house, self.digit).len() == 2 {
                linked |= self.position.places_in(house, self.digit);
            }
        }
        clusters(linked, fewest_links, &|cell| self.partners(cell))
    }

    fn grow(self, root: Cell) -> Cluster {
        Cluster::grow(root, &|cell| self.partners(cell))
    }

    /// The shortest path from `start` to one of `ends` that has the other color.
    fn path(self, start: Cell, ends: CellSet) -> Option<Cluster> {
        let cluster = self.grow(start);
        let ends = ends & cluster.colors[1];
        let &(_, end) = cluster.links.iter().find(|(_, to)| ends.contains(*to))?;
        Some(cluster.path_to(end))
    }

    /// Each pair of cells, one from either set, that see each other.
    fn sightings(self, from: CellSet, to: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
        let layout = self.position.houses();
        from.iter().flat_map(move |a| (layout.peers(a) & to).iter().map(move |b| (a, b)))
    }

    fn traps(self, cluster: &Cluster, steps: &mut Vec<Deduction>) {
        let trapped = |cluster: &Cluster| {
            let [a, b] = cluster.sights(self.position.houses());
            (a & b & self.position.places(self.digit)) - cluster.cells()
        };
        for victim in trapped(cluster) {
            let seen = self.position.houses().peers(victim);
            let paths =
                (seen & cluster.colors[0]).iter().filter_map(|start| self.path(start, seen));
            if let Some(path) = paths.min_by_key(|path| path.links.len()) {
                let victims = trapped(&path);
                steps.push(self.step(vec![path], Finding::Trap, victims));
            }
        }
    }

    fn wraps(self, cluster: &Cluster, steps: &mut Vec<Deduction>) {
        for color in cluster.colors {
            let Some((a, b)) = self.sightings(color, color).next() else { continue };
            let cluster = self.grow(a);
            let victims = cluster.colors[0];
            if victims.contains(b) {
                steps.push(self.step(vec![cluster], Finding::Wrap(a, b), victims));
            }
        }
    }

    /// The smallest bridge between two colors that removes `victim`.
    fn bridge(self, sides: [CellSet; 2], victim: Cell) -> Option<Deduction> {
        let seen = self.position.houses().peers(victim);
        let paths = |(a, c)| Some([self.path(a, seen)?, self.path(c, seen)?]);
        let bridges = self.sightings(sides[0], sides[1]).filter_map(paths);
        let [first, second] = bridges.min_by_key(|[a, c]| a.links.len() + c.links.len())?;
        let [b, d] = [&first, &second].map(|path| path.sights(self.position.houses())[1]);
        let victims = b & d & self.position.places(self.digit);
        Some(self.step(vec![first, second], Finding::Bridge, victims))
    }

    fn squeeze(self, color: CellSet, other: &Cluster) -> Option<Deduction> {
        let (a, c) = self.sightings(color, other.colors[0]).next()?;
        let first = self.grow(a);
        let victims = first.colors[0];
        let second = self.path(c, first.sights(self.position.houses())[0])?;
        let (d, also_a) = self.sightings(second.colors[1], victims).next()?;
        Some(self.step(vec![first, second], Finding::Squeeze([(a, c), (also_a, d)]), victims))
    }

    fn step(self, clusters: Vec<Cluster>, finding: Finding, victims: CellSet) -> Deduction {
        let Self { digit, .. } = self;
        let is_simple = clusters.len() == 1;
        let technique =
            if is_simple { Technique::SimpleColoring } else { Technique::MultiColoring };
        let links = clusters.iter().flat_map(|cluster| &cluster.links);
        let houses = links.filter_map(|&link| self.house_of(link));
        let truths: Vec<Truth> = houses.map(|house| Truth::house(house, digit)).collect();
        Deduction::new(technique, truths, Coloring { digit, clusters, finding })
            .eliminating(victims.holding(digit))
    }
}
