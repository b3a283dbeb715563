//! A diagnosis in sentences, for a terminal.

use super::diagnosis::{Diagnosis, Repair, Slip};
use crate::grid::CellSet;
use crate::kernel::Verdict;
use crate::prose::{Prose, Voice, say, text};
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
        let text = std::mem::replace(&mut self.line, blank).into_text();
        self.done.push(format!("{indent}{text}"));
    }
}

impl Diagnosis {
    /// The diagnosis as lines of text, with no line break after the last.
    pub fn to_text(&self, voice: Voice) -> String {
        let mut lines = Lines { done: Vec::new(), line: Prose::new(self.puzzle.geometry(), voice) };
        match self.verdict {
            Verdict::Unique if self.position == Some(Verdict::None) => {
                return text!(voice.language, diagnose_position_wrong);
            }
            Verdict::Unique => return text!(voice.language, diagnose_unique),
            Verdict::Unknown => return text!(voice.language, diagnose_unknown),
            Verdict::None if self.model.rules().is_empty() => self.tell_none(&mut lines),
            Verdict::None => self.tell_suspects(&mut lines, voice),
            Verdict::Multiple => self.tell_multiple(&mut lines, voice),
        }
        self.tell_mends(&mut lines);
        if !self.complete {
            say!(lines.line, diagnose_incomplete);
            lines.end("");
        }
        lines.done.join("\n")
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
            say!(lines.line, diagnose_clash, cells, house, digit);
            lines.end("  ");
        }
        tell_unlisted(lines, self.clashes.len());
    }

    fn tell_suspects(&self, lines: &mut Lines, voice: Voice) {
        say!(lines.line, diagnose_none);
        let has_regions = self.model.rules().regions().is_some();
        say!(
            lines.line,
            diagnose_suspects,
            count = usize::from(has_regions) + self.clues.len() + self.core.len()
        );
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
                say!(lines.line, diagnose_other_total, total = total as usize);
                lines.end("    ");
            }
        }
        if !self.core.is_empty() {
            say!(lines.line, diagnose_suspect_givens, cells = &self.core);
            lines.end("  ");
        }
    }

    fn tell_multiple(&self, lines: &mut Lines, voice: Voice) {
        match self.position {
            None => {
                say!(lines.line, diagnose_multiple)
            }
            Some(verdict) => {
                tell_position(&mut lines.line, verdict);
                lines.end("");
                say!(lines.line, diagnose_givens_alone);
            }
        }
        if self.open.len() <= MOST_NAMED {
            say!(lines.line, diagnose_open_cells, cells = &self.open);
        } else if !self.complete {
            say!(lines.line, diagnose_open_at_least, count = self.open.len());
        } else {
            say!(lines.line, diagnose_open_count, count = self.open.len());
        }
        lines.end("");
        say!(lines.line, diagnose_two_solutions);
        lines.end("");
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
            1 => {
                say!(lines.line, diagnose_one_mend)
            }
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

fn tell_position(line: &mut Prose, verdict: Verdict) {
    match verdict {
        Verdict::Unknown => {}
        Verdict::None => {
            say!(line, diagnose_position_none)
        }
        Verdict::Unique => {
            say!(line, diagnose_position_unique)
        }
        Verdict::Multiple => {
            say!(line, diagnose_position_multiple)
        }
    }
}

fn tell_unlisted(lines: &mut Lines, count: usize) {
    if count > MOST_LISTED {
        say!(lines.line, diagnose_more, more = count - MOST_LISTED);
        lines.end("  ");
    }
}
