//! How a coloring is told.

use super::cluster::Cluster;
use super::coloring::{Coloring, Finding, Places};
use super::frames::SET_ROLES;
use crate::grid::{Candidate, Cell, CellSet};
use crate::prose::{Arg, IntoArg, Prose, message, say};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling};

/// Colors have letters, since a page chooses its own hues and a terminal may have none.
fn color(index: usize) -> Arg {
    message!(color, letter = ["A", "B", "C", "D"][index]).role(SET_ROLES[index])
}

impl Reason for Coloring {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let end = |cell| (self.digit, CellSet::of(cell));
        // Every other link of a path is read as weak.
        let strong = |path: &Cluster| path.links.iter().step_by(2).copied().collect::<Vec<_>>();
        let chain = |links: Vec<(Cell, Cell)>| {
            eureka.chain(links.iter().map(|&(a, b)| eureka.link(end(a), end(b))))
        };
        let all = |cells: CellSet| {
            let cells: Vec<_> = cells.iter().map(|cell| eureka.cell(cell)).collect();
            format!("({}){}", eureka.digits([self.digit]), cells.join("&"))
        };
        let colors = || self.clusters[0].colors.map(all);
        match self.finding {
            Finding::Trap => chain(strong(&self.clusters[0])),
            Finding::Bridge => {
                let back = strong(&self.clusters[0]).into_iter().rev().map(|(from, to)| (to, from));
                chain(back.chain(strong(&self.clusters[1])).collect())
            }
            Finding::Wrap(one, other) => {
                let [a, b] = colors();
                format!("{b} = {a}, {} - {}", eureka.end(end(one)), eureka.end(end(other)))
            }
            Finding::Squeeze(_) => {
                let ([a, b], bridge) = (colors(), chain(strong(&self.clusters[1])));
                format!("{b} = {a} - {bridge} - {a} = {b}")
            }
        }
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (deduction, digit) = (telling.deduction, self.digit);
        let victims = deduction.victim_cells();
        say!(telling.summary, summary_on_digits, name = telling.name(), digits = digit);
        say!(telling.text, coloring, digit);
        for (at, cluster) in self.clusters.iter().enumerate() {
            self.say_colors(&mut telling.text, cluster, 2 * at);
            self.draw(&mut telling.drawing, cluster, 2 * at);
            self.add_frames(telling, cluster, 2 * at);
        }
        telling.text.paragraph();
        self.say_finding(&mut telling.text, victims);
        telling.text.conclude(deduction);
        self.draw_finding(&mut telling.drawing);

        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        self.say_finding(&mut prose, victims);
        self.draw_finding(&mut drawing);
        telling.frame(0, prose, drawing);
        telling.add_conclusion();
    }
}

impl Coloring {
    fn at(&self, cell: Cell) -> [Candidate; 1] {
        [Candidate::new(cell, self.digit)]
    }

    fn say_colors(&self, prose: &mut Prose, cluster: &Cluster, first: usize) {
        let [a, b] = [first, first + 1].map(color);
        let [a_cells, b_cells] = [0, 1].map(|at| cluster.colors[at].role(SET_ROLES[first + at]));
        say!(prose, coloring_colors, digit = self.digit, a, b, a_cells, b_cells);
    }

    fn draw(&self, drawing: &mut Drawing, cluster: &Cluster, first: usize) {
        for (cells, &role) in cluster.colors.iter().zip(&SET_ROLES[first..]) {
            drawing.cells(role, *cells).candidates(role, cells.holding(self.digit));
        }
        for &(from, to) in &cluster.links {
            drawing.line(LinkKind::Strong, &self.at(from), &self.at(to));
        }
    }

    fn add_frames(&self, telling: &mut Telling<'_>, cluster: &Cluster, first: usize) {
        let (digit, root) = (self.digit, cluster.root);
        let places = Places { position: telling.position, digit };
        let shade = |cell| first + cluster.color_of(cell);
        let lit = |cell: Cell| cell.role(SET_ROLES[shade(cell)]);
        let paint = |drawing: &mut Drawing, cell| {
            let role = SET_ROLES[shade(cell)];
            drawing.cells(role, [cell]).candidates(role, self.at(cell));
        };
        let opening = message!(coloring_first, digit, cell = lit(root), color = color(first));
        paint(telling.frame_saying(0, opening), root);
        for &(from, to) in &cluster.links {
            let Some(house) = places.house_of((from, to)) else { continue };
            let color = color(shade(to));
            let next = message!(coloring_next, house, digit, color, from = lit(from), to = lit(to));
            let drawing = telling.frame_saying(0, next);
            paint(drawing.line(LinkKind::Strong, &self.at(from), &self.at(to)), to);
        }
    }

    fn say_finding(&self, prose: &mut Prose, victims: CellSet) {
        let (digit, [a, b, c, d]) = (self.digit, [0, 1, 2, 3].map(color));
        let victims = victims.role(Role::Eliminated);
        match self.finding {
            Finding::Trap => say!(prose, coloring_trap, digit, victims),
            Finding::Wrap(one, other) => {
                say!(prose, coloring_wrap, cells as Clash = [one, other], a)
            }
            Finding::Bridge => {
                let [one, other] = [0, 1].map(|at| self.clusters[at].root.role(SET_ROLES[2 * at]));
                say!(prose, coloring_bridge, one, other, a, b, c, d, digit, victims)
            }
            Finding::Squeeze([(a1, c1), (a2, d1)]) => {
                let [a1, a2] = [a1, a2].map(|cell| cell.role(SET_ROLES[0]));
                let (c1, d1) = (c1.role(SET_ROLES[2]), d1.role(SET_ROLES[3]));
                say!(prose, coloring_squeeze, a1, a2, c1, d1, a, c, d)
            }
        }
    }

    fn draw_finding(&self, drawing: &mut Drawing) {
        let sightings = match self.finding {
            Finding::Trap => Vec::new(),
            Finding::Wrap(one, other) => {
                drawing.cells(Role::Clash, [one, other]);
                vec![(one, other)]
            }
            Finding::Bridge => vec![(self.clusters[0].root, self.clusters[1].root)],
            Finding::Squeeze(sightings) => sightings.to_vec(),
        };
        for (from, to) in sightings {
            drawing.line(LinkKind::Weak, &self.at(from), &self.at(to));
        }
    }
}
