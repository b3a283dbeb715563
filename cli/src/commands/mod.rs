//! The commands, one file each.

mod candidates;
mod completions;
mod convert;
mod count;
mod diagnose;
mod draw;
mod explain;
mod generate;
mod hints;
mod judge;
mod rate;
mod scan;
mod solve;
mod solve_lines;
mod techniques;
mod verify;

use clap::Subcommand;

use crate::output::Status;

/// The exit status, or what is wrong with the call.
type Ran = Result<Status, String>;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Candidates(candidates::Candidates),
    Explain(explain::Explain),
    Hints(hints::Hints),
    Judge(judge::Judge),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Diagnose(diagnose::Diagnose),
    Scan(scan::Scan),
    Draw(draw::Draw),
    Convert(convert::Convert),
    Verify(verify::Verify),
    Techniques(techniques::Techniques),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(&self) -> Ran {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Candidates(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Hints(command) => command.run(),
            Self::Judge(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Diagnose(command) => command.run(),
            Self::Scan(command) => command.run(),
            Self::Draw(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Techniques(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
