//! Linked cells, sorted into a team for each class. Which team has which class is still open.

use super::Link;
use crate::grid::{Cell, CellSet};

#[derive(Clone)]
pub(super) struct Teams {
    pub teams: Vec<CellSet>,
    /// Those between its cells.
    pub links: Vec<Link>,
}

impl Teams {
    /// Each set of cells that the links sort into `count` teams.
    pub fn all(links: &[Link], count: usize) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        for seed in links.iter().filter(|link| !link.is_same) {
            if !found.iter().any(|old| seed.cells.iter().all(|&cell| old.cells().contains(cell))) {
                let grown = Self::around(seed.cells, links, count);
                found.extend(grown.teams.iter().all(|team| !team.is_empty()).then_some(grown));
            }
        }
        found
    }

    fn around(seed: [Cell; 2], links: &[Link], count: usize) -> Self {
        let mut teams = vec![CellSet::EMPTY; count];
        teams.iter_mut().zip(seed).for_each(|(team, cell)| team.insert(cell));
        let (mut sorted, mut barred) = (CellSet::EMPTY, vec![CellSet::EMPTY; count]);
        let mut waiting = vec![(seed[0], 0), (seed[1], 1)];
        while let Some((cell, team)) = waiting.pop() {
            if sorted.contains(cell) {
                continue;
            }
            sorted.insert(cell);
            teams[team].insert(cell);
            for link in links.iter().filter(|link| link.cells.contains(&cell)) {
                let other = link.cells[usize::from(link.cells[0] == cell)];
                for at in (0..count).filter(|&at| (at == team) != link.is_same) {
                    barred[at].insert(other);
                }
                let open = Vec::from_iter((0..count).filter(|&at| !barred[at].contains(other)));
                if let [only] = open[..] {
                    waiting.push((other, only));
                }
            }
        }
        let is_inside = |link: &&Link| link.cells.iter().all(|&cell| sorted.contains(cell));
        Self { teams, links: links.iter().filter(is_inside).copied().collect() }
    }

    pub fn cells(&self) -> CellSet {
        self.teams.iter().fold(CellSet::EMPTY, |all, &team| all | team)
    }

    pub fn clues(&self) -> Vec<usize> {
        let mut clues = Vec::from_iter(self.links.iter().map(|link| link.clue));
        clues.dedup();
        clues
    }

    /// The same teams, as far as the fewest clues that still sort `cells` take them.
    pub fn cut_to(&self, cells: CellSet) -> Self {
        let mut cut = self.clone();
        for clue in self.clues() {
            let links = Vec::from_iter(cut.links.iter().copied().filter(|link| link.clue != clue));
            let mut less = Self::all(&links, self.teams.len()).into_iter();
            cut = less.find(|it| cells.is_subset(it.cells())).unwrap_or(cut);
        }
        Self { teams: self.teams.iter().map(|&team| team & cut.cells()).collect(), ..cut }
    }
}
