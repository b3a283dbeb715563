use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use whydoku_engine::Format;

use super::Ran;
use crate::help;
use crate::input::{Input, Style};
use crate::language::{fixed, language, words};
use crate::{options, output};

const EXAMPLES: &str = "
  whydoku convert --to line newspaper.csv
  whydoku generate --count 50 | whydoku convert --to opensudoku > fifty.opensudoku
  whydoku generate --variant killer | whydoku convert --to sudokupad";

#[derive(Args)]
#[command(about = fixed!(help_convert))]
#[command(after_help = help::footer(fixed!(help_convert_notes), EXAMPLES))]
pub struct Convert {
    #[arg(long, value_name = fixed!(value_format), ignore_case = true, value_parser = options::choice::<Format>(Format::IDS))]
    #[arg(help = fixed!(help_convert_to))]
    to: Format,
    #[command(flatten)]
    input: Input,
}

impl Convert {
    pub fn run(&self) -> Ran {
        self.input.origins()?;
        output::print(self.to.header().as_bytes());
        let has_moves = AtomicBool::new(false);
        // Each warning is given once, however long the list.
        let warned = Mutex::new(HashSet::new());
        let status = self.input.each(Style::Text(self.to.separator()), |mut answer| {
            answer.puzzle = answer.as_shown();
            if let Err(error) = self.to.check(answer.puzzle) {
                return answer.output.fail(answer.about(error.text(language())));
            }
            if let Some(warning) = self.to.warning(answer.puzzle, language())
                && warned.lock().is_ok_and(|mut warned| warned.insert(warning.clone()))
            {
                answer.output.note(answer.about(warning));
            }
            answer.output.text(&self.to.record_in(answer.puzzle, language()));
            has_moves.fetch_or(answer.is_played(), Ordering::Relaxed);
        })?;
        output::print(self.to.footer().as_bytes());
        if has_moves.into_inner() && !self.to.keeps_moves() {
            output::complain(&words!(convert_drops_moves, format = self.to.id()));
        }
        Ok(status)
    }
}
