//! How a coloring is told.

use super::cluster::Cluster;
use super::coloring::{Coloring, Finding, Places};
use super::frames::{SET_ROLES, add_conclusion};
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
        let victims: CellSet = deduction.eliminate.iter().map(|victim| victim.cell).collect();
        say!(
            telling.summary,
            summary_on_digits,
            name = deduction.technique.label(),
            digits = digit
        );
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
        add_conclusion(telling);
    }
}

impl Coloring {
    fn at(&self, cell: Cell) -> [Candidate; 1] {
        [Candidate::new(cell, self.digit)]
    }

    fn say_colors(&self, prose: &mut Prose, cluster: &Cluster, first: usize) {
        say!(
            prose,
            coloring_colors,
            digit = self.digit,
            a = color(first),
            b = color(first + 1),
            a_cells = cluster.colors[0].role(SET_ROLES[first]),
            b_cells = cluster.colors[1].role(SET_ROLES[first + 1])
        );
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
        let places = Places { position: telling.position, digit: self.digit };
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let role = SET_ROLES[first];
        say!(
            prose,
            coloring_first,
            digit = self.digit,
            cell = cluster.root.role(role),
            color = color(first)
        );
        drawing.cells(role, [cluster.root]).candidates(role, self.at(cluster.root));
        telling.frame(0, prose, drawing);
        for &(from, to) in &cluster.links {
            let Some(house) = places.house_of((from, to)) else { continue };
            let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
            let [known, new] = [from, to].map(|cell| first + cluster.color_of(cell));
            say!(
                prose,
                coloring_next,
                house,
                digit = self.digit,
                color = color(new),
                from = from.role(SET_ROLES[known]),
                to = to.role(SET_ROLES[new])
            );
            drawing.cells(SET_ROLES[new], [to]).candidates(SET_ROLES[new], self.at(to));
            drawing.line(LinkKind::Strong, &self.at(from), &self.at(to));
            telling.frame(0, prose, drawing);
        }
    }

    fn say_finding(&self, prose: &mut Prose, victims: CellSet) {
        let (digit, [a, b, c, d]) = (self.digit, [0, 1, 2, 3].map(color));
        let victims = victims.role(Role::Eliminated);
        match self.finding {
            Finding::Trap => say!(prose, coloring_trap, digit, victims),
            Finding::Wrap(one, other) => {
                say!(prose, coloring_wrap, cells = [one, other].role(Role::Clash), a)
            }
            Finding::Bridge => say!(
                prose,
                coloring_bridge,
                one = self.clusters[0].root.role(SET_ROLES[0]),
                other = self.clusters[1].root.role(SET_ROLES[2]),
                a,
                b,
                c,
                d,
                digit,
                victims
            ),
            Finding::Squeeze([(a1, c1), (a2, d1)]) => say!(
                prose,
                coloring_squeeze,
                a1 = a1.role(SET_ROLES[0]),
                a2 = a2.role(SET_ROLES[0]),
                c1 = c1.role(SET_ROLES[2]),
                d1 = d1.role(SET_ROLES[3]),
                a,
                c,
                d
            ),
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
