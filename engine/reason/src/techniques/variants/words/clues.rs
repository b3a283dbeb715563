//! Why a clue that is no sum rules a digit out.

use super::narrator::{Narrator, Remark, full_stop, or};
use super::sums::list_options;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::prose::{Arg, Prose, say};
use crate::rules::{Constraint, Gist, Relation};
use crate::techniques::variants::fitter::Revision;
use crate::techniques::variants::marks::Marks;
use crate::techniques::variants::sum::ANY_SUM;

const MOST_PAIRS_LISTED: usize = 6;

impl Narrator<'_> {
    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_clue(
        &mut self,
        clue: &Constraint,
        marks: &Marks,
        after: &Marks,
        cells: CellSet,
    ) -> Vec<Remark> {
        let mut remark = self.remark(CellSet::EMPTY);
        let prose = &mut remark.prose;
        let told = match (&clue.relations[..], clue.statement.gist) {
            (&[Relation::Digits { cell, .. }], _) => {
                if after[cell].len() > 1 {
                    return Vec::new();
                }
                say!(prose, en: "The candidates there are {digits}.", pt_br: "Os candidatos dali são {digits}.",
                    digits = marks[cell]);
                return vec![remark];
            }
            ([_, _, ..], Some(Gist::Rising)) => {
                rise(prose, clue, marks, after, cells);
                return vec![remark];
            }
            _ if is_pairs(clue) => return self.revisions(clue, marks, cells),
            (_, Some(Gist::Sandwich)) => return self.narrow_sandwich(clue, [marks, after], cells),
            (_, Some(Gist::Between)) => return self.narrow_between(clue, [marks, after], cells),
            _ => self.survey(prose, clue, marks),
        };
        let lost = |cell| (marks[cell] - after[cell]) - told;
        let mut remarks = vec![remark];
        let mut untold: CellSet = cells.iter().filter(|&cell| !lost(cell).is_empty()).collect();
        while let Some(first) = untold.first() {
            let alike: CellSet = untold.iter().filter(|&cell| lost(cell) == lost(first)).collect();
            let mut remark = self.remark(alike);
            let prose = &mut remark.prose;
            if clue.statement.gist == Some(Gist::Run) {
                for digit in lost(first) {
                    let runs = self.runs(clue, marks).into_iter().filter(|run| run.contains(digit));
                    say!(prose, en: "With {digit} in {alike or}, the rest of the line would need",
                        pt_br: "Com {digit} {alike or em}, o resto da linha precisaria de", digit, alike);
                    list_sets(prose, &runs.map(|run| run.without(digit)).collect::<Vec<_>>());
                    say!(prose, en: ", which its candidates cannot supply.", pt_br: ", o que os seus candidatos não fornecem.");
                }
            } else {
                say!(prose, en: "With {lost or} in {alike or},", pt_br: "Com {lost or} {alike or em},",
                    lost = lost(first), alike);
                match clue.statement.gist {
                    Some(Gist::Including) => {
                        say!(prose, en: "too few cells would be left for {wanted}.",
                        pt_br: "faltariam casas para {wanted}.", wanted = &clue.statement.numbers)
                    }
                    _ => say!(prose, en: "no candidates of its other cells would fit.",
                        pt_br: "nenhum candidato das outras casas serviria."),
                }
            }
            remarks.push(remark);
            untold -= alike;
        }
        remarks
    }

    /// The sets of digits that a combination's cells can still take.
    fn runs(&mut self, clue: &Constraint, marks: &Marks) -> Vec<DigitSet> {
        let Relation::Combination { cells, sets } = &clue.relations[0] else { return Vec::new() };
        let fillings = self.fitter.filler.fillings(cells, marks, ANY_SUM);
        sets.iter().copied().filter(|&set| fillings.iter().any(|f| f.digits == set)).collect()
    }

    /// Lists the digits that some pair of a clue can hold, if they are few and all have `digit`.
    pub(super) fn list_pairs(
        &self,
        prose: &mut Prose,
        clue: &Constraint,
        marks: &Marks,
        digit: Digit,
    ) -> bool {
        for relation in &clue.relations {
            let Relation::Pair { cells: [a, b], partners } = relation else { continue };
            let may_repeat = !self.fitter.model.houses().sees(*a, *b);
            let with = |one: Digit| {
                let others = (partners[0][one.index()] & marks[*b]).iter();
                others
                    .filter(move |&o| may_repeat || o != one)
                    .map(move |o| DigitSet::of(o).with(one))
            };
            let mut sets: Vec<_> = marks[*a].iter().flat_map(with).collect();
            sets.sort_unstable();
            sets.dedup();
            if (1..=MOST_PAIRS_LISTED).contains(&sets.len())
                && sets.iter().all(|s| s.contains(digit))
            {
                say!(prose, en: "With the candidates left, {cells} can only hold",
                    pt_br: "Com os candidatos que restam, {cells} só podem ter", cells = [*a, *b]);
                list_sets(prose, &sets);
                full_stop(prose);
                return true;
            }
        }
        false
    }

    /// One remark for each time that a cell narrows its partner, as far as `cells` depend on it.
    pub(super) fn revisions(
        &mut self,
        clue: &Constraint,
        marks: &Marks,
        mut cells: CellSet,
    ) -> Vec<Remark> {
        let mut revisions = Vec::new();
        self.fitter
            .narrow_all(&clue.relations, &mut marks.clone(), &mut |made| revisions.push(made));
        if let Some(emptied) = revisions.iter().position(|made| made.leaves.is_empty()) {
            revisions.truncate(emptied + 1);
            cells = CellSet::of(revisions[emptied].to);
        }
        let mut remarks = Vec::new();
        for &Revision { from, offers, to, leaves, takes } in revisions.iter().rev() {
            if !cells.contains(to) {
                continue;
            }
            cells.insert(from);
            let mut remark = self.remark(CellSet::of(from).with(to));
            let prose = &mut remark.prose;
            if offers == self.fitter.model.geometry().digits() {
                say!(prose, en: "Whatever {from} is, its digit", pt_br: "Seja qual for, o dígito de {from}", from);
            } else {
                say!(prose, en: "{from} is {offers or}, which", pt_br: "{from} é {offers or}, o que", from, offers);
            }
            if leaves.is_empty() {
                say!(prose, en: "fits no candidate of {to}.", pt_br: "não combina com nenhum candidato de {to}.", to);
            } else if takes.len() < leaves.len() {
                say!(prose, en: "does not go with {takes a or} in {to}.", pt_br: "não combina com {takes nor} em {to}.", takes, to);
            } else {
                say!(prose, en: "leaves only {leaves or} for {to}.", pt_br: "só deixa {leaves or} para {to}.", leaves, to);
            }
            remarks.push(remark);
        }
        remarks.reverse();
        remarks
    }

    /// Says what is left of a clue as a whole, and returns the digits that this alone rules out.
    pub(super) fn survey(
        &mut self,
        prose: &mut Prose,
        clue: &Constraint,
        marks: &Marks,
    ) -> DigitSet {
        let digits = self.fitter.model.geometry().digits();
        match (&clue.relations[0], clue.statement.gist) {
            (Relation::Combination { sets, .. }, Some(Gist::Run)) => {
                let runs = self.runs(clue, marks);
                let lacking = digits - marks.digits_in(clue.cells);
                let is_telling = |&cell: &Cell| {
                    sets.iter().any(|&set| !set.meets(lacking) && !set.meets(marks[cell]))
                };
                if !lacking.is_empty() {
                    say!(prose, en: "None of its cells can be {lacking or}.",
                        pt_br: "Nenhuma das suas casas pode ser {lacking nor}.", lacking);
                }
                let telling = clue.cells.iter().filter(is_telling);
                if let Some(cell) = telling.min_by_key(|&cell| marks[cell].len()) {
                    list_options(prose, CellSet::of(cell), marks);
                }
                say!(prose, en: "With the candidates left, the run can only be",
                    pt_br: "Com os candidatos que restam, a sequência só pode ser");
                for (at, run) in runs.iter().enumerate() {
                    or(prose, at, runs.len());
                    say!(prose, en: "{low} to {high}", pt_br: "de {low} a {high}",
                        low = Arg::from_iter(run.first()), high = Arg::from_iter(run.iter().last()));
                }
                full_stop(prose);
                return runs.into_iter().fold(digits, |unused, run| unused - run);
            }
            (_, Some(Gist::Including)) => {
                let wanted = clue.statement.numbers.iter().map(|&n| Digit::from_index(n - 1));
                let mut wanted: DigitSet = wanted.collect();
                while let Some(digit) = wanted.first() {
                    let places = marks.places(clue.cells, digit);
                    let alike = wanted.iter().filter(|&d| marks.places(clue.cells, d) == places);
                    let alike: DigitSet = alike.collect();
                    match places.len() {
                        0 => {
                            say!(prose, en: "None of them can be {alike or}.", pt_br: "Nenhuma delas pode ser {alike nor}.", alike)
                        }
                        all if all == clue.cells.len() => {
                            say!(prose, en: "Any of them can be {alike or}.",
                            pt_br: "Qualquer uma delas pode ser {alike or}.", alike)
                        }
                        _ => say!(prose, en: "Only {places} can be {alike or}.",
                            pt_br: "Só cabe {alike or} {places em}.", alike, places),
                    }
                    wanted -= alike;
                }
            }
            _ => {
                say!(prose, en: "Try each candidate in turn.", pt_br: "Teste um candidato de cada vez.")
            }
        }
        DigitSet::EMPTY
    }
}

pub(super) fn is_pairs(clue: &Constraint) -> bool {
    clue.relations.iter().all(|relation| matches!(relation, Relation::Pair { .. }))
}

/// The least of each cell from the bulb up, and the most from the tip down.
fn rise(prose: &mut Prose, clue: &Constraint, marks: &Marks, after: &Marks, cells: CellSet) {
    let line: Vec<Cell> =
        clue.statement.these.iter().chain(&clue.statement.those).copied().collect();
    let lowest = |marks: &Marks, cell: Cell| marks[cell].first();
    let highest = |marks: &Marks, cell: Cell| marks[cell].iter().last();
    if cells.iter().any(|cell| lowest(marks, cell) != lowest(after, cell)) {
        say!(prose, en: "From the bulb up, the least that its cells can be are {least}.",
            pt_br: "Do bulbo para cima, o mínimo de cada casa é {least}.",
            least = line.iter().filter_map(|&cell| lowest(after, cell)).collect::<Arg>());
    }
    if cells.iter().any(|cell| highest(marks, cell) != highest(after, cell)) {
        say!(prose, en: "From the tip down, the most that its cells can be are {most}.",
            pt_br: "Da ponta para baixo, o máximo de cada casa é {most}.",
            most = line.iter().rev().filter_map(|&cell| highest(after, cell)).collect::<Arg>());
    }
}

/// Writes "1 and 2, or 2 and 4".
fn list_sets(prose: &mut Prose, sets: &[DigitSet]) {
    for (at, &set) in sets.iter().enumerate() {
        if at > 0 {
            say!(prose, en: ", or", pt_br: ", ou");
        }
        say!(prose, en: "{set}", pt_br: "{set}", set);
    }
}
