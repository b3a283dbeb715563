//! A trace written as its steps come, as JSON or as text, so that none need be kept.

use serde_json::Value;
use whydoku_engine::{
    DEFAULT_SOLVE_BUDGET, Grid, Language, Outcome, Path, Position, Step, Stop, Technique, Trace,
    count_within,
};

use crate::input::Answer;
use crate::text::{self, Screen, words};

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Words(&'a Screen),
    /// A line a step, and nothing else.
    Eureka,
    Json,
    /// JSON with no spans or drawings.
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
}

impl<'a, 'b, 'c> TraceWriter<'a, 'b, 'c> {
    /// `heading` is the trace with no steps.
    pub fn open(answer: &'a mut Answer<'b, 'c>, heading: &Trace, form: Form<'a>) -> Self {
        match form {
            Form::Eureka => {}
            Form::Words(_) => {
                answer.output.line(text::board(answer.puzzle, false, answer.voice().language))
            }
            Form::Json | Form::Compact => answer.output.text(&(halves(heading).0 + ",\"steps\":[")),
        }
        let grid = answer.puzzle.position().grid().clone();
        Self { answer, form, steps: 0, guesses: 0, key_moves: Vec::new(), hardest: None, grid }
    }

    pub fn step(&mut self, step: Step) {
        let language = self.answer.voice().language;
        let output = &mut self.answer.output;
        self.steps += 1;
        match self.form {
            Form::Eureka => output.line(step.eureka.as_deref().unwrap_or_default()),
            Form::Words(screen) => output.text(&screen.step(self.steps, &step, language)),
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

    /// Returns the number of steps.
    pub fn close(mut self, heading: &Trace) -> u64 {
        let Form::Words(screen) = self.form else {
            match self.form {
                Form::Eureka => self.note_ending(heading),
                _ => self.answer.output.line(format_args!("]{}", halves(heading).1)),
            }
            return self.steps;
        };
        let voice = self.answer.voice();
        let summary = match &heading.why {
            Some(why) => why.text.clone(),
            None => {
                self.ending(heading, voice.language)
                    + &self.key_moves(heading, voice.language)
                    + &self.effort(voice.language)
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
                self.ending(heading, self.answer.voice().language)
            }
            _ => return,
        };
        self.answer.output.note(self.answer.about(note));
    }

    fn ending(&self, heading: &Trace, language: Language) -> String {
        let steps = text::steps(self.steps, language);
        match (heading.result, heading.stop) {
            (Outcome::Solved, _) => words!(language, "Solved in {steps}.", "Resolvido em {steps}."),
            (Outcome::None, _) if self.answer.is_played() && self.givens_have_a_solution() => {
                words!(
                    language,
                    "The givens have a solution, but this position has none: a digit that was placed, or a candidate that was removed, is wrong.",
                    "As pistas têm solução, mas esta posição não: um dígito colocado, ou um candidato removido, está errado."
                )
            }
            (Outcome::None, _) => words!(
                language,
                "The puzzle has no solution; `whydoku diagnose` looks for a typo.",
                "O jogo não tem solução; `whydoku diagnose` procura um erro de cópia."
            ),
            (_, Some(Stop::Multiple)) => words!(
                language,
                "The puzzle has several solutions, and logic goes no further after {steps}.",
                "O jogo tem várias soluções, e a lógica não vai além depois de {steps}."
            ),
            (_, Some(Stop::Unread)) => words!(
                language,
                "The puzzle is only partly read, so the explanation stops after {steps}.",
                "O jogo só foi lido em parte, e por isso a explicação para depois de {steps}."
            ),
            (_, Some(Stop::Stuck)) => words!(
                language,
                "After {steps}, no technique that is switched on applies.",
                "Depois de {steps}, nenhuma técnica ativada se aplica."
            ),
            _ => words!(
                language,
                "Stopped after {steps}, before the end.",
                "Parou depois de {steps}, antes do fim."
            ),
        }
    }

    fn givens_have_a_solution(&self) -> bool {
        let puzzle = self.answer.puzzle;
        let start = Position::under(&puzzle.model(), puzzle.givens(), &[], &[]);
        start.is_ok_and(|start| count_within(&start, 1, DEFAULT_SOLVE_BUDGET) == Ok(1))
    }

    fn key_moves(&self, heading: &Trace, language: Language) -> String {
        if heading.path != Some(Path::Short) || heading.result != Outcome::Solved {
            return String::new();
        }
        let numbers: Vec<_> = self.key_moves.iter().map(u64::to_string).collect();
        let numbers = numbers.join(", ");
        match self.key_moves.len() {
            0 => String::new(),
            1 => words!(
                language,
                " One key move (step {numbers}); the rest is singles.",
                " Uma jogada-chave (passo {numbers}); o resto são únicos."
            ),
            count => words!(
                language,
                " {count} key moves (steps {numbers}); the rest is singles.",
                " {count} jogadas-chave (passos {numbers}); o resto são únicos."
            ),
        }
    }

    fn effort(&self, language: Language) -> String {
        match (self.guesses, &self.hardest) {
            (0, None) => String::new(),
            (0, Some((number, Step { name, .. }))) => words!(
                language,
                " The hardest is step {number} ({name}).",
                " O mais difícil é o passo {number} ({name})."
            ),
            (guesses, _) => words!(language, " Guesses: {guesses}.", " Palpites: {guesses}."),
        }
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
