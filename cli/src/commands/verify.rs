use std::ffi::OsString;

use clap::{Args, ValueHint};
use whydoku_engine::Claim;

use super::Ran;
use crate::help;
use crate::input::{Origins, TraceLine, Traces};
use crate::language::{fixed, language, words};
use crate::options::Threads;
use crate::output::Output;
use crate::pipeline;
use crate::progress::Progress;

const EXAMPLES: &str = "
  whydoku explain --json puzzles.txt | whydoku verify
  whydoku verify traces.jsonl";

#[derive(Args)]
#[command(about = fixed!(help_verify))]
#[command(after_help = help::footer(fixed!(help_verify_notes), EXAMPLES))]
pub struct Verify {
    #[arg(value_name = fixed!(value_input), value_hint = ValueHint::FilePath)]
    #[arg(help = fixed!(help_verify_inputs))]
    inputs: Vec<OsString>,
    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub fn run(&self) -> Ran {
        let traces = Traces::new(Origins::new(&self.inputs, |text| text.starts_with('{'))?);
        Ok(pipeline::run(traces, self.threads.count(), Progress::hidden(), check))
    }
}

fn check(TraceLine { name, number, json, fault }: &TraceLine, output: &mut Output) {
    if let Some(fault) = fault {
        return output.unreadable(fault.clone(), false);
    }
    let (name, line) = (&**name, *number);
    match serde_json::from_slice::<Claim>(json).map(|claim| whydoku_engine::verify(&claim)) {
        Ok(Ok(())) => output.line("ok"),
        Ok(Err(flaw)) => {
            let message = flaw.message(language());
            output.line(format_args!("failed\t{message}"));
            output.fail(words!(about_line, name, line, message));
        }
        Err(error) => {
            let column = error.column();
            let message = match error.is_data() {
                true => words!(trace_malformed, name, line, cause = cause(&error), column),
                false => words!(trace_not_json, name, line, column),
            };
            output.unreadable(message, false);
        }
    }
}

/// serde's words for the field at fault, short and printable. Its line number would only mislead.
fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let words = text.rsplit_once(" at line ").map_or(text.as_str(), |(words, _)| words);
    words.chars().filter(|letter| !letter.is_control()).take(200).collect()
}
