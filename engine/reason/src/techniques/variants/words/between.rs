//! Why a between line rules a digit out: of a circle, or of the line.

use super::narrator::{Narrator, Remark};
use super::sums::list_options;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::prose::{Prose, say};
use crate::rules::{Constraint, Statement};
use crate::techniques::variants::marks::Marks;

/// What stops a digit from being the lower circle, or the higher.
#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    /// The other circle cannot lie beyond it.
    Circle,
    /// This cell of the line would have no digit.
    Line(Cell),
}

fn extremes(digits: DigitSet) -> Option<[Digit; 2]> {
    Some([digits.first()?, digits.iter().last()?])
}

fn obstacle(low: Digit, high: Digit, line: &[Cell], marks: &Marks) -> Obstacle {
    let is_shut = |&&cell: &&Cell| !marks[cell].iter().any(|digit| low < digit && digit < high);
    let shut = line.iter().filter(is_shut).min_by_key(|&&cell| marks[cell].len());
    shut.filter(|_| low < high).map_or(Obstacle::Circle, |&cell| Obstacle::Line(cell))
}

impl Narrator<'_> {
    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_between(
        &self,
        clue: &Constraint,
        [marks, after]: [&Marks; 2],
        cells: CellSet,
    ) -> Vec<Remark> {
        let circles: CellSet = clue.statement.these.iter().copied().collect();
        let inner = cells - circles;
        let lost =
            inner.iter().fold(DigitSet::EMPTY, |all, cell| all | (marks[cell] - after[cell]));
        let beyond = |marks: &Marks| -> DigitSet {
            let ends = extremes(marks.digits_in(circles));
            lost.iter().filter(|&d| ends.is_some_and(|[low, high]| d <= low || d >= high)).collect()
        };
        // The circles are narrowed first, unless they rule out as much as they stand.
        let is_plain = beyond(marks) == lost;
        let (mut remarks, known) = (Vec::new(), if is_plain { marks } else { after });
        for circle in if is_plain { cells & circles } else { circles } {
            remarks.extend(self.narrow_circle(
                &clue.statement,
                marks,
                circle,
                marks[circle] - after[circle],
            ));
        }
        let mut remark = self.remark(inner);
        let (prose, outside) = (&mut remark.prose, beyond(known));
        if let Some([low, high]) =
            extremes(known.digits_in(circles)).filter(|_| !outside.is_empty())
        {
            say!(prose,
                en: "No circle is below {low} or above {high}, so the line is above {low} and below {high}.",
                pt_br: "Nenhum círculo é menor que {low} nem maior que {high}, logo a linha fica acima de {low} e abaixo de {high}.",
                low, high);
        }
        if outside != lost {
            list_options(prose, circles, known);
            let losing: CellSet =
                inner.iter().filter(|&c| !(marks[c] - after[c]).is_subset(outside)).collect();
            say!(prose,
                en: "No two of those that enclose the rest of the line have {lost a or} of {losing or} between them.",
                pt_br: "Dos pares que abarcam o resto da linha, nenhum abarca um {lost or} {losing or de}.",
                lost = lost - outside, losing);
        }
        remarks.extend((!lost.is_empty()).then_some(remark));
        remarks
    }

    /// Why a circle holds none of the digits `lost`, as the lower or as the higher.
    pub(super) fn narrow_circle(
        &self,
        Statement { these, those, .. }: &Statement,
        marks: &Marks,
        circle: Cell,
        mut lost: DigitSet,
    ) -> Vec<Remark> {
        let (other, mut remarks) = (these[usize::from(these[0] == circle)], Vec::new());
        let Some([least, most]) = extremes(marks[other]) else { return remarks };
        let obstacles = |d| [obstacle(d, most, those, marks), obstacle(least, d, those, marks)];
        while let Some(first) = lost.first() {
            let alike: DigitSet =
                lost.iter().filter(|&d| obstacles(d) == obstacles(first)).collect();
            let mut remark = self.remark(CellSet::of(circle));
            say!(remark.prose, en: "Try {alike or} in {circle}.", pt_br: "Tente {alike or} em {circle}.", alike, circle);
            tell(&mut remark.prose, [circle, other], [least, most], obstacles(first));
            remarks.push(remark);
            lost -= alike;
        }
        remarks
    }
}

fn tell(prose: &mut Prose, [circle, other]: [Cell; 2], ends: [Digit; 2], obstacles: [Obstacle; 2]) {
    let ([least, most], [as_lower, as_higher]) = (ends, obstacles);
    if obstacles == [Obstacle::Circle; 2] {
        return say!(prose, en: "Then both circles are {least}, with nothing between them.",
            pt_br: "Então os dois círculos são {least}, e nada cabe entre eles.", least);
    }
    if let Obstacle::Line(cell) = as_lower {
        say!(prose, en: "If {other} is higher, it is at most {most}, and no candidate of {cell} lies between the two.",
            pt_br: "Se {other} for maior, é no máximo {most}, e nenhum candidato de {cell} fica entre os dois.",
            other, most, cell);
    } else {
        say!(prose, en: "Then {other} cannot be higher than {circle}.",
            pt_br: "Então {other} não pode ser maior que {circle}.", other, circle);
    }
    if let Obstacle::Line(cell) = as_higher {
        say!(prose, en: "If {other} is lower, it is at least {least}, and no candidate of {cell} lies between the two.",
            pt_br: "Se {other} for menor, é no mínimo {least}, e nenhum candidato de {cell} fica entre os dois.",
            other, least, cell);
    } else {
        say!(prose, en: "And {other} cannot be lower than {circle}.",
            pt_br: "E {other} não pode ser menor que {circle}.", other, circle);
    }
}
