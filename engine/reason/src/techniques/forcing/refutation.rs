//! An argument that ends in a clash, as a step.

use super::narrator::{Narrator, light_truth, rule_out};
use super::net::net;
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::implications::{Cover, Implications, Inference, TruthId};
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling, Truth};
use crate::techniques::chains::add_conclusion;

struct Refutation {
    lines: Vec<Inference>,
    /// All that the supposition is needed to rule out. Other victims rule out the same.
    spark: Vec<Candidate>,
}

/// The step that removes the mark which the first line supposes.
pub(super) fn deduction(
    technique: Technique,
    board: &Implications,
    lines: Vec<Inference>,
) -> Deduction {
    sparked(technique, board, lines, Vec::new())
}

/// The same step, to which the caller may add any victim that is a rival of all of `spark`.
pub(super) fn sparked(
    technique: Technique,
    board: &Implications,
    lines: Vec<Inference>,
    spark: Vec<Candidate>,
) -> Deduction {
    let cover = board.cover;
    let mut nodes = lines.len();
    lines.iter().for_each(|line| board.for_each_premise(line, |_| nodes += 1));
    let refuted = lines[0].placed().map(|mark| cover.candidate(mark));
    let truths = truths_of(cover, &lines);
    let mut deduction =
        Deduction::new(technique, truths, Refutation { lines, spark }).eliminating(refuted);
    deduction.rating = deduction.rating.map(|lowest| lowest.with_length(nodes));
    deduction
}

/// The truths that lines rest on, each once, in the order of first use.
pub(super) fn truths_of(cover: &Cover, lines: &[Inference]) -> Vec<Truth> {
    let mut is_listed = vec![false; cover.truth_count()];
    let used = lines.iter().flat_map(|line| line.bases(cover).0);
    let fresh = used.filter(|truth| !std::mem::replace(&mut is_listed[truth.index()], true));
    fresh.map(|&truth| cover.truth(truth)).collect()
}

impl Reason for Refutation {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        net(eureka, &self.lines)
    }

    fn frames(&self) -> usize {
        self.lines.len()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let mut narrator = Narrator::new(telling.position);
        for line in &self.lines {
            if !narrator.skip_if_told(line) {
                narrator.compose(telling, line).add_to(telling);
            }
        }
        self.add_twins(telling);
        add_conclusion(telling);
        telling.drawing.candidates(Role::On, narrator.ons());
        if let Some(&Inference::Clash(truth)) = self.lines.last() {
            self.overview(telling, truth);
        }
    }
}

impl Refutation {
    fn supposed(&self, telling: &Telling<'_>) -> Candidate {
        telling.position.geometry().candidate(self.lines[0].placed().unwrap_or_default())
    }

    /// The victims that were not supposed.
    fn twins(&self, telling: &Telling<'_>) -> Vec<Candidate> {
        let supposed = self.supposed(telling);
        telling.deduction.eliminate.iter().copied().filter(|&victim| victim != supposed).collect()
    }

    fn say_twins(&self, prose: &mut Prose, twins: &[Candidate]) {
        if twins.is_empty() {
            return;
        }
        say!(prose, en: "The supposition was needed only to rule out",
            pt_br: "A suposição só serviu para descartar");
        rule_out(prose, &self.spark);
        say!(prose, en: "Supposing", pt_br: "Supor");
        for (at, twin) in twins.iter().enumerate() {
            match at {
                0 => {}
                _ if at + 1 == twins.len() => say!(prose, en: "or", pt_br: "ou"),
                _ => say!(prose, en: ",", pt_br: ","),
            }
            say!(prose, en: "{digit} in {cell}", pt_br: "{digit} em {cell}",
                digit = twin.digit, cell = twin.cell.role(Role::Supposed));
        }
        say!(prose, en: "would rule out the same, and so end in the same clash.",
            pt_br: "descartaria o mesmo, e portanto levaria ao mesmo conflito.");
    }

    fn add_twins(&self, telling: &mut Telling<'_>) {
        let (twins, mut prose, mut drawing) =
            (self.twins(telling), telling.prose(), Drawing::default());
        if twins.is_empty() {
            return;
        }
        self.say_twins(&mut prose, &twins);
        for &twin in &twins {
            self.spark.iter().for_each(|&off| _ = drawing.arrow(LinkKind::Weak, &[twin], &[off]));
        }
        drawing.candidates(Role::Off, self.spark.iter().copied()).candidates(Role::Supposed, twins);
        telling.suppose(1, prose, drawing);
    }

    fn overview(&self, telling: &mut Telling<'_>, emptied: TruthId) {
        let cover = Cover::of(telling.position.geometry());
        let (supposed, technique) = (self.supposed(telling), telling.deduction.technique);
        let (cell, digit) = (supposed.cell, supposed.digit);
        say!(telling.summary, en: "{name} against {digit} in {cell}",
            pt_br: "{name} contra o {digit} em {cell}", name = technique.label(), digit, cell);
        let twins = self.twins(telling);
        let text = &mut telling.text;
        say!(text, en: "Suppose {cell} is {digit}.", pt_br: "Suponha que {cell} seja {digit}.",
            cell = cell.role(Role::Supposed), digit);
        let inner = self.lines.iter().filter(|line| matches!(line, Inference::Refuted(..))).count();
        match inner {
            0 if technique == Technique::Nishio => say!(text,
                en: "Following only the {digit s},", pt_br: "Seguindo apenas o {digit},", digit),
            0 => say!(text, en: "Each inference then forces the next, until",
                pt_br: "Cada inferência força a seguinte, e no fim"),
            1 => say!(text, en: "Within that supposition, a second one fails, and in the end",
                pt_br: "Dentro dessa suposição, uma segunda falha, e no fim"),
            _ => say!(text, en: "Within that supposition, {inner} more fail, and in the end",
                pt_br: "Dentro dessa suposição, outras {inner} falham, e no fim", inner),
        }
        match cover.house(emptied) {
            Some((house, digit)) => say!(text, en: "{house} has no place for {digit a}.",
                pt_br: "{house o} fica sem lugar para {digit o}.", house = house.role(Role::Clash), digit),
            None => {
                say!(text, en: "{cell} has no digit left.", pt_br: "{cell} fica sem nenhum dígito.",
                cell = cover.cell(emptied).role(Role::Clash))
            }
        }
        self.say_twins(text, &twins);
        text.conclude(telling.deduction);
        light_truth(&mut telling.drawing, cover, emptied, Role::Clash);
    }
}
