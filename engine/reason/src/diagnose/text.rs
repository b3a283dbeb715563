//! A diagnosis in sentences, for a terminal.

use super::diagnosis::{Diagnosis, Repair, Slip, Spare};
use crate::grid::CellSet;
use crate::kernel::Verdict;
use crate::prose::{Message, Prose, Voice, message, say, text};
use crate::rules::{Legend, Rule};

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
    /// Ends the line with this sentence.
    fn end_with(&mut self, indent: &str, sentence: Message) {
        self.line.say(&sentence);
        self.end(indent);
    }

    fn end(&mut self, indent: &str) {
        let blank = self.line.blank();
        let text = std::mem::replace(&mut self.line, blank).into_text();
        self.done.push(format!("{indent}{text}"));
    }
}

impl Diagnosis {
    /// The diagnosis as lines of text, with no line break after the last.
    pub fn to_text(&self, voice: Voice) -> String {
        let mut lines = Lines { done: Vec::new(), line: Prose::new(self.puzzle.geometry(), voice) };
        match self.verdict {
            Verdict::Unique => self.tell_unique(&mut lines, voice),
            Verdict::Unknown => return text!(voice.language, diagnose_unknown),
            Verdict::None if self.model.rules().is_empty() => self.tell_none(&mut lines),
            Verdict::None => self.tell_suspects(&mut lines, voice),
            Verdict::Multiple => self.tell_multiple(&mut lines, voice),
        }
        if self.verdict != Verdict::Unique {
            self.tell_mends(&mut lines);
        }
        if !self.complete {
            lines.end_with("", message!(diagnose_incomplete));
        }
        lines.done.join("\n")
    }

    fn tell_unique(&self, lines: &mut Lines, voice: Voice) {
        match self.position {
            Some(Verdict::None) => lines.end_with("", message!(diagnose_position_wrong)),
            _ => lines.end_with("", message!(diagnose_unique)),
        }
        let spare = self.spare.as_deref().unwrap_or_default();
        if !spare.is_empty() {
            lines.end_with("", message!(diagnose_spare, count = spare.len()));
        } else if self.complete {
            let is_variant = !self.model.rules().is_empty();
            lines.end_with("", message!(diagnose_no_spare, is_variant));
        }
        let legend = Legend::of(&self.model, voice.language);
        for &spare in spare {
            match spare {
                Spare::Clue { rule, index } => tell_clue(lines, &legend, rule, index),
                Spare::Given { cell, digit } => {
                    lines.end_with("  ", message!(diagnose_spare_given, cell, digit));
                }
            }
        }
    }

    fn tell_none(&self, lines: &mut Lines) {
        say!(lines.line, diagnose_none);
        if self.clashes.is_empty() {
            say!(lines.line, diagnose_core, count = self.core.len(), cells = &self.core);
        }
        lines.end("");
        for &cells in self.clashes.iter().take(MOST_LISTED) {
            let house = self.puzzle.geometry().houses_holding(CellSet::from_iter(cells)).next();
            let (Some(house), Some(digit)) = (house, self.puzzle.get(cells[0])) else { continue };
            lines.end_with("  ", message!(diagnose_clash, cells, house, digit));
        }
        tell_unlisted(lines, self.clashes.len());
    }

    fn tell_suspects(&self, lines: &mut Lines, voice: Voice) {
        say!(lines.line, diagnose_none);
        let has_regions = self.model.rules().regions().is_some();
        let count = usize::from(has_regions) + self.clues.len() + self.core.len();
        lines.end_with("", message!(diagnose_suspects, count));
        let legend = Legend::of(&self.model, voice.language);
        if let Some(regions) = legend.rules.iter().find(|rule| rule.key == "regions") {
            lines.done.push(format!("  {}", regions.text));
        }
        for suspect in &self.clues {
            tell_clue(lines, &legend, suspect.rule, suspect.index);
            if let Some(total) = suspect.total {
                lines.end_with("    ", message!(diagnose_other_total, total = total as usize));
            }
        }
        if !self.core.is_empty() {
            lines.end_with("  ", message!(diagnose_suspect_givens, cells = &self.core));
        }
    }

    fn tell_multiple(&self, lines: &mut Lines, voice: Voice) {
        match self.position {
            None | Some(Verdict::Unknown) => say!(lines.line, diagnose_multiple),
            Some(Verdict::None) => tell_position(lines, message!(diagnose_position_none)),
            Some(Verdict::Unique) => tell_position(lines, message!(diagnose_position_unique)),
            Some(Verdict::Multiple) => tell_position(lines, message!(diagnose_position_multiple)),
        }
        if self.open.len() <= MOST_NAMED {
            say!(lines.line, diagnose_open_cells, cells = &self.open);
        } else if !self.complete {
            say!(lines.line, diagnose_open_at_least, count = self.open.len());
        } else {
            say!(lines.line, diagnose_open_count, count = self.open.len());
        }
        lines.end("");
        lines.end_with("", message!(diagnose_two_solutions));
        let solutions = self.solutions.iter().map(|solution| solution.to_line(voice.alphabet));
        lines.done.extend(solutions.map(|line| format!("  {line}")));
    }

    fn tell_mends(&self, lines: &mut Lines) {
        let count = self.repairs.len() + self.slips.len();
        match count {
            0 if !self.complete || self.clues.iter().any(|clue| clue.total.is_some()) => return,
            // The fault may be in a clue, or the candidates may be what fixes the solution.
            0 if !self.model.rules().is_empty() || self.position.is_some() => {
                say!(lines.line, diagnose_no_mend)
            }
            0 => say!(lines.line, diagnose_several_wrong),
            1 => say!(lines.line, diagnose_one_mend),
            _ => say!(lines.line, diagnose_mends),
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
            (Some(typed), Some(digit)) => say!(line, diagnose_change, cell, typed, digit),
            (None, Some(digit)) => say!(line, diagnose_add, cell, digit),
            (_, None) => say!(line, diagnose_clear, cell),
        }
    }

    fn tell_slip(&self, line: &mut Prose, &Slip { from, to, digit, .. }: &Slip) {
        match self.puzzle.get(to) {
            None => say!(line, diagnose_move, digit, from, to),
            Some(other) => say!(line, diagnose_swap, digit, from, other, to),
        }
    }
}

fn tell_clue(lines: &mut Lines, legend: &Legend, rule: Rule, index: usize) {
    let drawn = legend.clues.iter().find(|it| (it.rule, it.index) == (rule, index));
    let stated = legend.rules.iter().find(|it| it.key == rule.key());
    let text = drawn.map(|clue| &clue.text).or(stated.map(|rule| &rule.text));
    lines.done.extend(text.map(|text| format!("  {text}")));
}

fn tell_position(lines: &mut Lines, verdict: Message) {
    lines.end_with("", verdict);
    say!(lines.line, diagnose_givens_alone);
}

fn tell_unlisted(lines: &mut Lines, count: usize) {
    if count > MOST_LISTED {
        lines.end_with("  ", message!(diagnose_more, more = count - MOST_LISTED));
    }
}
