use clap::Args;
use whydoku_engine::{HintOptions, Language, Outcome, Path, Step, Stop, Technique, Trace};

use super::Ran;
use crate::input::{Answer, Input, Style};
use crate::options::{self, Switches};
use crate::text::{self, Screen, words};

const EXAMPLES: &str = "\
A position may be a puzzle, a pencil-mark grid, a HoDoKu library line or a link.

Examples:
  whydoku hints --limit 1 position.txt
  whydoku hints --best --limit 1 position.txt
  whydoku hints --technique x-wing position.txt
  whydoku hints --json library.txt | whydoku verify";

/// List every step that is available in a position
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Hints {
    /// List only this technique (see `whydoku techniques`)
    #[arg(long, value_name = "ID", ignore_case = true, hide_possible_values = true, value_parser = options::technique())]
    technique: Option<Technique>,
    /// List at most this many steps of each technique
    #[arg(long, value_name = "N")]
    limit: Option<std::num::NonZeroUsize>,
    /// List the most helpful steps first, with the cells that each unlocks
    #[arg(long)]
    best: bool,
    /// With short, list the next step of the short path before all others
    #[arg(long, value_name = "P", default_value = "simplest", ignore_case = true, value_parser = options::path())]
    path: Path,
    /// Print one JSON trace a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    switches: Switches,
    #[command(flatten)]
    input: Input,
}

impl Hints {
    pub fn run(&self) -> Ran {
        let mut options = HintOptions::default();
        (options.technique, options.most_per_technique) =
            (self.technique, self.limit.map(usize::from));
        (options.best, options.path, options.logic) = (self.best, self.path, self.switches.logic());
        options.check().map_err(|idle| options::idle_flag(idle, self.input.language()))?;
        let screen = Screen::new();
        self.input.each(Style::json_or_text(self.json), |answer| {
            let mut options = options.clone();
            options.voice = answer.voice();
            let trace = whydoku_engine::hints(&answer.puzzle.position(), &options);
            if self.json {
                answer.output.json(&trace);
                answer.output.text("\n");
            } else {
                list(answer, &trace, &screen);
            }
        })
    }
}

fn list(answer: Answer, trace: &Trace, screen: &Screen) {
    let voice = answer.voice();
    answer.output.line(text::board(answer.puzzle, true, voice.language));
    for (number, step) in (1..).zip(&trace.steps) {
        answer.output.text(&screen.step(number, step, voice.language));
        if let Some(help) = help(step, voice.language) {
            answer.output.text(&screen.fit(&format!("      {help}")));
        }
    }
    let steps = text::steps(trace.steps.len() as u64, voice.language);
    answer.output.line(match trace.steps.len() {
        _ if trace.result == Outcome::None => words!(
            voice.language,
            "\nThis position has no solution; `whydoku explain` shows where it runs out.",
            "\nEsta posição não tem solução; `whydoku explain` mostra onde ela fica sem saída."
        ),
        0 if trace.stop == Some(Stop::Unread) => words!(
            voice.language,
            "The puzzle is only partly read, and no step is known to be true here.",
            "O jogo só foi lido em parte, e não se sabe de nenhum passo que valha aqui."
        ),
        _ if trace.stop == Some(Stop::Unread) => words!(
            voice.language,
            "\nAvailable from the rules that were read: {steps}.",
            "\nPelas regras que foram lidas: {steps}."
        ),
        0 => words!(voice.language, "No step is available.", "Nenhum passo está disponível."),
        _ => words!(voice.language, "\nAvailable here: {steps}.", "\nNesta posição: {steps}."),
    });
}

/// What a step unlocks, if that was asked for.
fn help(step: &Step, language: Language) -> Option<String> {
    Some(match step.unlocks? {
        _ if step.cracks => words!(
            language,
            "This step leaves nothing but basic moves.",
            "Depois deste passo, só restam jogadas básicas."
        ),
        0 => words!(language, "Unlocks no cell.", "Não libera nenhuma casa."),
        1 => words!(language, "Unlocks 1 cell.", "Libera 1 casa."),
        cells => words!(language, "Unlocks {cells} cells.", "Libera {cells} casas."),
    })
}
