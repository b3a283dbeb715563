use clap::Args;
use serde::Serialize;
use whydoku_engine::{
    Alphabet, Geometry, Grid, JudgeOptions, Judgement, Move, MoveVerdict, Technique,
};
use whydoku_words::{Message, message};

use super::Ran;
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{fixed, language};
use crate::options::{self, Switches};
use crate::text::Screen;

const EXAMPLES: &str = "
  whydoku judge --move r1c4=4 123.3.1221.34.21
  whydoku judge --move r4c5-7 --json position.txt
  whydoku judge --move r4c5-7 --technique x-wing position.txt";

#[derive(Args)]
#[command(about = fixed!(help_judge))]
#[command(after_help = help::footer(fixed!(help_judge_notes), EXAMPLES))]
pub struct Judge {
    #[arg(long = "move", value_name = "M", value_parser = any_move, help = fixed!(help_judge_move))]
    made: String,
    #[arg(long, value_name = "ID", ignore_case = true, hide_possible_values = true, value_parser = options::technique())]
    #[arg(help = fixed!(help_judge_technique))]
    technique: Option<Technique>,
    #[arg(long, help = fixed!(help_judge_easiest))]
    easiest: bool,
    #[arg(long, help = fixed!(help_judge_json))]
    json: bool,
    #[arg(long, requires = "json", help = fixed!(help_judge_trace))]
    trace: bool,
    #[command(flatten)]
    switches: Switches,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Record<'a> {
    puzzle: &'a Grid,
    #[serde(flatten)]
    judgement: Judgement,
}

/// Which move it is depends on the board and its alphabet.
fn any_move(text: &str) -> Result<String, Message> {
    let reads = |alphabet| Geometry::new(16).is_ok_and(|it| Move::read(text, it, alphabet).is_ok());
    let alphabets = [Alphabet::Hexadecimal, Alphabet::Letters, Alphabet::Numbers];
    alphabets.into_iter().any(reads).then(|| text.to_owned()).ok_or_else(|| message!(give_move))
}

impl Judge {
    pub fn run(&self) -> Ran {
        let mut options = JudgeOptions::default();
        (options.technique, options.easiest) = (self.technique, self.easiest);
        (options.trace, options.logic) = (self.trace || !self.json, self.switches.logic());
        options.check().map_err(options::idle_flag)?;
        let screen = Screen::new();
        self.input.each(Style::json_or_text(self.json), |answer| {
            let (position, mut options) = (answer.puzzle.position(), options.clone());
            options.voice = answer.voice();
            let made = Move::read(&self.made, position.geometry(), answer.puzzle.alphabet());
            match made.and_then(|made| whydoku_engine::judge(&position, made, &options)) {
                Ok(judgement) => print(answer, judgement, &screen),
                Err(error) => {
                    answer.output.unreadable(answer.about(error.message(language())), self.json);
                    answer.output.blame_the_call();
                }
            }
        })
    }
}

fn print(mut answer: Answer, judgement: Judgement, screen: &Screen) {
    let line = format!("{}\t{}", judgement.verdict, judgement.text);
    if judgement.verdict == MoveVerdict::Unknown {
        if !answer.is_unknown(line, &[]) {
            answer.give_up(judgement.text);
        }
    } else if answer.is_json() {
        answer.output.json_line(&Record { puzzle: answer.puzzle.givens(), judgement });
    } else {
        answer.output.line(line);
        for (number, step) in (1..).zip(judgement.trace.iter().flat_map(|trace| &trace.steps)) {
            answer.output.text(&screen.step(number, step));
        }
    }
}
