//! A trace written as its steps come, as JSON or as text, so that none need be kept.

use serde_json::Value;
use whydoku_engine::{
    DEFAULT_SOLVE_BUDGET, Grid, Outcome, Path, Position, Step, Stop, Technique, Trace, count_within,
};
use whydoku_words::{Message, Writer, message};

use crate::input::Answer;
use crate::language::language;
use crate::text::{self, Screen};

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Words(&'a Screen),
    /// A line a step, and nothing else.
    Eureka,
    Json,
    /// JSON with no layout, spans or drawings.
    Compact,
}

pub struct TraceWriter<'a, 'b, 'c> {
    answer: &'a mut Answer<'b, 'c>,
    form: Form<'a>,
    steps: u64,
    guesses: u64,
    /// The numbers of the steps that are not singles.
    key_moves: Vec<u64>,
    hardest: Option<(u64, Step)>,
    /// The last digit placed in each cell: once it is solved, the solution.
    grid: Grid,
    /// The latest run of bookkeeping, which is written once it ends.
    routine: Vec<Step>,
    /// The text of a short path, which waits for the ideas that open it.
    held: Option<String>,
}

impl<'a, 'b, 'c> TraceWriter<'a, 'b, 'c> {
    /// `heading` is the trace with no steps.
    pub fn open(answer: &'a mut Answer<'b, 'c>, heading: &Trace, form: Form<'a>) -> Self {
        let start = answer.puzzle.position();
        let opening = |heading: &Trace| halves(heading).0 + ",\"steps\":[";
        match form {
            Form::Eureka => {}
            Form::Words(_) => answer.output.line(text::board(answer.puzzle, false)),
            Form::Compact => answer.output.text(&opening(heading)),
            Form::Json => {
                answer.output.text(&opening(&heading.clone().with_layout(&start, language())))
            }
        }
        let grid = start.grid().clone();
        let held = (heading.path == Some(Path::Short)).then(String::new);
        let (steps, guesses, key_moves, hardest, routine) = Default::default();
        Self { answer, form, steps, guesses, key_moves, hardest, grid, routine, held }
    }

    pub fn step(&mut self, step: Step) {
        if let Form::Words(screen) = self.form {
            if step.bookkeeping {
                self.routine.push(step.clone());
            } else {
                self.end_routine(screen);
                self.write(&screen.step(self.steps + 1, &step));
            }
        }
        let output = &mut self.answer.output;
        self.steps += 1;
        match self.form {
            Form::Eureka => output.line(step.eureka.as_deref().unwrap_or_default()),
            Form::Words(_) => {}
            Form::Json | Form::Compact => {
                output.text(if self.steps > 1 { "," } else { "" });
                match self.form {
                    Form::Compact => output.json(&compact(&step)),
                    _ => output.json(&step),
                }
            }
        }
        output.release_part();
        self.guesses += u64::from(step.technique == Technique::Guess);
        if step.rating.is_some() && !step.technique.is_single() {
            self.key_moves.push(self.steps);
        }
        if step.technique != Technique::Clash {
            step.place.iter().for_each(|placed| self.grid.set(placed.cell, Some(placed.digit)));
        }
        if step.rating > self.hardest.as_ref().and_then(|(_, hardest)| hardest.rating) {
            self.hardest = Some((self.steps, step));
        }
    }

    fn write(&mut self, text: &str) {
        match &mut self.held {
            Some(held) => held.push_str(text),
            None => self.answer.output.text(text),
        }
    }

    fn end_routine(&mut self, screen: &Screen) {
        let first = self.steps + 1 - self.routine.len() as u64;
        match &std::mem::take(&mut self.routine)[..] {
            [] => {}
            [step] => self.write(&screen.step(first, step)),
            steps => self.write(&screen.bookkeeping(first, steps)),
        }
    }

    /// Returns the number of steps.
    pub fn close(mut self, heading: &Trace) -> u64 {
        let Form::Words(screen) = self.form else {
            match self.form {
                Form::Eureka => self.note_ending(heading),
                _ => self.answer.output.line(format_args!("]{}", halves(heading).1)),
            }
            return self.steps;
        };
        self.end_routine(screen);
        if let Some(held) = self.held.take() {
            self.write(&(screen.ideas(&heading.ideas) + &held));
        }
        let summary = match &heading.why {
            Some(why) => why.text.clone(),
            None => {
                let sentences =
                    [Some(self.ending(heading)), self.key_moves(heading), self.effort()];
                let mut writer = Writer::new(language(), None);
                sentences.iter().flatten().for_each(|sentence| writer.say(sentence));
                writer.finish().0
            }
        };
        let output = &mut self.answer.output;
        output.text(if self.steps > 0 { "\n" } else { "" });
        output.text(&screen.fit(&summary));
        let is_sure = heading.result == Outcome::Partial && self.guesses == 0;
        if self.steps > 0 && (heading.result == Outcome::Solved || is_sure) {
            output.text(&format!("\n{}", text::grid(&self.grid, self.answer.puzzle, None)));
        }
        self.steps
    }

    /// Says on standard error what the lines alone do not: that they stop short, or answer nothing.
    fn note_ending(&mut self, heading: &Trace) {
        let note = match &heading.why {
            Some(why) if self.steps == 0 => why.text.clone(),
            None if matches!(heading.stop, Some(Stop::Multiple | Stop::Stuck | Stop::Unread)) => {
                self.ending(heading).text(language())
            }
            _ => return,
        };
        self.answer.output.note(self.answer.about(note));
    }

    fn ending(&self, heading: &Trace) -> Message {
        let steps = self.steps;
        match (heading.result, heading.stop) {
            (Outcome::Solved, _) => message!(ended_solved, steps),
            (Outcome::None, _) if self.answer.is_played() && self.givens_have_a_solution() => {
                message!(ended_astray)
            }
            (Outcome::None, _) => message!(ended_none),
            (_, Some(Stop::Multiple)) => message!(ended_multiple, steps),
            (_, Some(Stop::Unread)) => message!(ended_unread, steps),
            (_, Some(Stop::Stuck)) => message!(ended_stuck, steps),
            _ => message!(ended_early, steps),
        }
    }

    fn givens_have_a_solution(&self) -> bool {
        let puzzle = self.answer.puzzle;
        let start = Position::under(&puzzle.model(), puzzle.givens(), &[], &[]);
        start.is_ok_and(|start| count_within(&start, 1, DEFAULT_SOLVE_BUDGET) == Ok(1))
    }

    fn key_moves(&self, heading: &Trace) -> Option<Message> {
        let is_short = heading.path == Some(Path::Short) && heading.result == Outcome::Solved;
        (is_short && !self.key_moves.is_empty())
            .then(|| message!(summary_key_moves, steps = &self.key_moves))
    }

    fn effort(&self) -> Option<Message> {
        if self.guesses > 0 {
            return Some(message!(summary_guesses, guesses = self.guesses));
        }
        let (number, step) = self.hardest.as_ref()?;
        Some(message!(summary_hardest, number, technique = step.name))
    }
}

/// A step without what only a page reads.
fn compact(step: &Step) -> Value {
    fn strip(value: &mut Value) {
        if let Some(fields) = value.as_object_mut() {
            fields.retain(|key, _| key != "spans" && key != "drawing");
        }
    }
    let mut step = serde_json::to_value(step).expect("a step serialises");
    strip(&mut step);
    step.get_mut("frames").and_then(Value::as_array_mut).into_iter().flatten().for_each(strip);
    step
}

/// The JSON of a trace with no steps, cut where the fields that are known only at its end begin.
fn halves(heading: &Trace) -> (String, String) {
    let json = serde_json::to_string(heading).expect("a trace serialises");
    let (start, end) = json.split_at(json.find(",\"result\":").expect("a trace has a result"));
    (start.to_owned(), end.replace(",\"steps\":[]", ""))
}
