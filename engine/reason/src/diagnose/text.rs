//! A diagnosis in sentences, for a terminal.

use super::diagnosis::{Diagnosis, Repair, Slip};
use crate::grid::CellSet;
use crate::kernel::Verdict;
use crate::prose::{Prose, Voice, say};
use crate::rules::Legend;

/// A longer list is no longer checked against the paper.
const MOST_LISTED: usize = 12;
/// More open cells than this are counted instead of named.
const MOST_NAMED: usize = 24;

/// Text being written a line at a time.
struct Lines {
    done: Vec<String>,
    line: Prose,
}

impl Lines {
    fn end(&mut self, indent: &str) {
        let blank = self.line.blank();
        let (text, _) = std::mem::replace(&mut self.line, blank).finish();
        self.done.push(format!("{indent}{text}"));
    }
}

impl Diagnosis {
    /// The diagnosis as lines of text, with no line break after the last.
    pub fn to_text(&self, voice: Voice) -> String {
        let mut lines = Lines { done: Vec::new(), line: Prose::new(self.puzzle.geometry(), voice) };
        match self.verdict {
            Verdict::Unique if self.position == Some(Verdict::None) => {
                say!(lines.line,
                    en: "The puzzle has exactly one solution, but a placed digit or a removed candidate rules it out.",
                    pt_br: "O jogo tem exatamente uma solução, mas um dígito colocado ou um candidato removido a exclui.");
                return lines.line.finish().0;
            }
            Verdict::Unique => {
                say!(lines.line, en: "The puzzle has exactly one solution: nothing is wrong with it.",
                    pt_br: "O jogo tem exatamente uma solução: não há nada de errado com ele.");
                return lines.line.finish().0;
            }
            Verdict::Unknown => {
                say!(lines.line, en: "The puzzle is only partly read, so whether it is sound is unknown.",
                    pt_br: "O jogo só foi lido em parte, e por isso não se sabe se ele está correto.");
                return lines.line.finish().0;
            }
            Verdict::None if self.model.rules().is_empty() => self.tell_none(&mut lines),
            Verdict::None => self.tell_suspects(&mut lines, voice),
            Verdict::Multiple => self.tell_multiple(&mut lines, voice),
        }
        self.tell_mends(&mut lines);
        if !self.complete {
            say!(lines.line, en: "The budget ran out, so these lists may be incomplete.",
                pt_br: "O limite de trabalho acabou, então estas listas podem estar incompletas.");
            lines.end("");
        }
        lines.done.join("\n")
    }

    fn tell_none(&self, lines: &mut Lines) {
        say!(lines.line, en: "The puzzle has no solution.", pt_br: "O jogo não tem solução.");
        if self.clashes.is_empty() {
            say!(lines.line,
                en: "No two givens clash, but these {count} cannot all be right: {cells}.",
                pt_br: "Não há duas pistas em conflito, mas estas {count} não podem estar todas certas: {cells}.",
                count = self.core.len(), cells = &self.core);
        }
        lines.end("");
        for &cells in self.clashes.iter().take(MOST_LISTED) {
            let house = self.puzzle.geometry().houses_holding(CellSet::from_iter(cells)).next();
            let (Some(house), Some(digit)) = (house, self.puzzle.get(cells[0])) else { continue };
            say!(lines.line, en: "{cells} clash: {house} has two {digit s}.",
                pt_br: "{cells} estão em conflito: {house o} tem dois {digit}.", cells, house, digit);
            lines.end("  ");
        }
        tell_unlisted(lines, self.clashes.len());
    }

    fn tell_suspects(&self, lines: &mut Lines, voice: Voice) {
        say!(lines.line, en: "The puzzle has no solution.", pt_br: "O jogo não tem solução.");
        let has_regions = self.model.rules().regions().is_some();
        match usize::from(has_regions) + self.clues.len() + self.core.len() {
            1 => say!(lines.line, en: "This cannot be right:", pt_br: "Isto não pode estar certo:"),
            _ => say!(lines.line, en: "These cannot all be right:",
                pt_br: "Estas informações não podem estar todas certas:"),
        }
        lines.end("");
        let legend = Legend::of(&self.model, voice.language);
        if let Some(regions) = legend.rules.iter().find(|rule| rule.key == "regions") {
            lines.done.push(format!("  {}", regions.text));
        }
        for suspect in &self.clues {
            let drawn =
                legend.clues.iter().find(|it| (it.rule, it.index) == (suspect.rule, suspect.index));
            let stated = legend.rules.iter().find(|rule| rule.key == suspect.rule.key());
            let text = drawn.map(|clue| &clue.text).or(stated.map(|rule| &rule.text));
            lines.done.extend(text.map(|text| format!("  {text}")));
            if let Some(total) = suspect.total {
                say!(lines.line, en: "With a total of {total} there, the puzzle has exactly one solution.",
                    pt_br: "Com a soma {total} ali, o jogo tem uma única solução.", total = total as usize);
                lines.end("    ");
            }
        }
        match self.core.len() {
            0 => return,
            1 => {
                say!(lines.line, en: "The given at {cells}.", pt_br: "O dígito dado em {cells}.", cells = &self.core)
            }
            _ => {
                say!(lines.line, en: "The givens at {cells}.", pt_br: "Os dígitos dados em {cells}.", cells = &self.core)
            }
        }
        lines.end("  ");
    }

    fn tell_multiple(&self, lines: &mut Lines, voice: Voice) {
        match self.position {
            None => {
                say!(lines.line, en: "The puzzle has several solutions.", pt_br: "O jogo tem várias soluções.")
            }
            Some(verdict) => {
                tell_position(&mut lines.line, verdict);
                lines.end("");
                say!(lines.line, en: "The rest is about the givens alone, which have several solutions.",
                    pt_br: "O resto trata só dos dígitos dados, que têm várias soluções.");
            }
        }
        if self.open.len() <= MOST_NAMED {
            say!(lines.line, en: "These cells are not fixed: {cells}.",
                pt_br: "Estas casas não estão determinadas: {cells}.", cells = &self.open);
        } else if !self.complete {
            say!(lines.line, en: "At least {count} cells are not fixed.",
                pt_br: "Pelo menos {count} casas não estão determinadas.", count = self.open.len());
        } else {
            say!(lines.line, en: "{count} cells are not fixed.",
                pt_br: "{count} casas não estão determinadas.", count = self.open.len());
        }
        lines.end("");
        say!(lines.line, en: "Two of the solutions:", pt_br: "Duas das soluções:");
        lines.end("");
        let solutions = self.solutions.iter().map(|solution| solution.to_line(voice.alphabet));
        lines.done.extend(solutions.map(|line| format!("  {line}")));
    }

    fn tell_mends(&self, lines: &mut Lines) {
        let count = self.repairs.len() + self.slips.len();
        match count {
            0 if !self.complete || self.clues.iter().any(|clue| clue.total.is_some()) => return,
            // The fault may be in a clue, or the candidates may be what fixes the solution.
            0 if !self.model.rules().is_empty() || self.position.is_some() => say!(lines.line,
                en: "No change to one cell leaves exactly one solution.",
                pt_br: "Nenhuma mudança em uma só casa deixa uma única solução."),
            0 => say!(lines.line,
                en: "No change to one cell leaves exactly one solution, so more than one is wrong or missing.",
                pt_br: "Nenhuma mudança em uma só casa deixa uma única solução: há mais de uma errada ou faltando."),
            1 => {
                say!(lines.line, en: "This leaves exactly one solution. Check it against the original:",
                pt_br: "Isto deixa uma única solução. Confira com o original:")
            }
            _ => say!(lines.line,
                en: "Each of these leaves exactly one solution. Check them against the original, likeliest first:",
                pt_br: "Cada uma destas mudanças deixa uma única solução. Confira com o original, a começar pela mais provável:"),
        }
        lines.end("");
        let (mut repairs, mut slips) =
            (self.repairs.iter().peekable(), self.slips.iter().peekable());
        for _ in 0..count.min(MOST_LISTED) {
            let rival = slips.peek().map_or(0, |slip| slip.weight);
            if let Some(repair) = repairs.next_if(|repair| repair.weight >= rival) {
                self.tell_repair(&mut lines.line, repair);
            } else if let Some(slip) = slips.next() {
                self.tell_slip(&mut lines.line, slip);
            }
            lines.end("  ");
        }
        tell_unlisted(lines, count);
    }

    fn tell_repair(&self, line: &mut Prose, &Repair { cell, digit, .. }: &Repair) {
        match (self.puzzle.get(cell), digit) {
            (Some(typed), Some(digit)) => say!(line, en: "Change {cell} from {typed} to {digit}.",
                pt_br: "Troque o {typed} de {cell} por {digit}.", cell, typed, digit),
            (None, Some(digit)) => say!(line, en: "Add {digit a} at {cell}.",
                pt_br: "Acrescente um {digit} em {cell}.", cell, digit),
            (_, None) => say!(line, en: "Clear {cell}.", pt_br: "Apague {cell}.", cell),
        }
    }

    fn tell_slip(&self, line: &mut Prose, &Slip { from, to, digit, .. }: &Slip) {
        match self.puzzle.get(to) {
            None => say!(line, en: "Move the {digit} from {from} to {to}.",
                pt_br: "Passe o {digit} de {from} para {to}.", digit, from, to),
            Some(other) => say!(line, en: "Swap the {digit} at {from} with the {other} at {to}.",
                pt_br: "Troque de lugar o {digit} de {from} e o {other} de {to}.", digit, from, other, to),
        }
    }
}

fn tell_position(line: &mut Prose, verdict: Verdict) {
    match verdict {
        Verdict::Unknown => {}
        Verdict::None => {
            say!(line, en: "With its placed digits and removed candidates, the position has no solution.",
            pt_br: "Com os dígitos colocados e os candidatos removidos, a posição não tem solução.")
        }
        Verdict::Unique => {
            say!(line, en: "With its placed digits and removed candidates, the position has exactly one solution.",
            pt_br: "Com os dígitos colocados e os candidatos removidos, a posição tem exatamente uma solução.")
        }
        Verdict::Multiple => {
            say!(line, en: "With its placed digits and removed candidates, the position has several solutions.",
            pt_br: "Com os dígitos colocados e os candidatos removidos, a posição tem várias soluções.")
        }
    }
}

fn tell_unlisted(lines: &mut Lines, count: usize) {
    if count > MOST_LISTED {
        say!(lines.line, en: "And {more} more.", pt_br: "E mais {more}.", more = count - MOST_LISTED);
        lines.end("  ");
    }
}
