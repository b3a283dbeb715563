use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Ran;
use crate::Arguments;
use crate::help;
use crate::language::fixed;
use crate::output::{self, Status};

const EXAMPLES: &str = "
  whydoku completions bash > ~/.local/share/bash-completion/completions/whydoku
  whydoku completions zsh > \"${fpath[1]}/_whydoku\"
  whydoku completions fish > ~/.config/fish/completions/whydoku.fish";

#[derive(Args)]
#[command(about = fixed!(help_completions))]
#[command(after_help = help::footer("", EXAMPLES))]
pub struct Completions {
    #[arg(help = fixed!(help_completions_shell))]
    shell: Shell,
}

impl Completions {
    pub fn run(&self) -> Ran {
        let (mut command, mut script) = (help::worded(Arguments::command()), Vec::new());
        clap_complete::generate(self.shell, &mut command, "whydoku", &mut script);
        output::print(&script);
        Ok(Status::Answered)
    }
}
