use clap::Args;
use whydoku_engine::Technique;

use super::Ran;
use crate::help;
use crate::language::{fixed, language};
use crate::output::{self, Status};

const EXAMPLES: &str = "
  whydoku techniques --lang pt-BR";

#[derive(Args)]
#[command(about = fixed!(help_techniques))]
#[command(after_help = help::footer(fixed!(help_techniques_notes), EXAMPLES))]
pub struct Techniques {
    #[arg(long, help = fixed!(help_techniques_variants))]
    variants: bool,
}

impl Techniques {
    pub fn run(&self) -> Ran {
        let record = |technique: Technique| {
            Some(format!("{technique}\t{}\t{}\n", technique.rating()?, technique.name(language())))
        };
        let list: String = match self.variants {
            true => Technique::of_variants().filter_map(record).collect(),
            false => Technique::catalogue().filter_map(record).collect(),
        };
        output::print(list.as_bytes());
        Ok(Status::Answered)
    }
}
