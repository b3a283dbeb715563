//! The `whydoku` command.

mod commands;
mod help;
mod input;
mod language;
mod options;
mod output;
mod pipeline;
mod progress;
mod text;
mod trace;
mod variant;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use whydoku_words::Language;

use commands::Command;
use language::fixed;

const EXAMPLES: &str = "
  whydoku generate --level hard | whydoku explain
  whydoku solve puzzles.txt > solutions.txt
  whydoku diagnose copied-from-the-paper.txt";

#[derive(Parser)]
#[command(about = fixed!(help_whydoku))]
#[command(name = "whydoku", version, max_term_width = 100)]
#[command(after_help = help::footer(fixed!(help_whydoku_notes), EXAMPLES) + &help::statuses())]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    // Only checked here; `language` has read it.
    #[arg(long = "lang", id = "lang", value_name = "LANG", global = true, display_order = 900)]
    #[arg(default_value = Language::default().tag(), ignore_case = true, help = fixed!(help_lang))]
    #[arg(value_parser = options::choice::<Language>(Language::ALL.map(Language::tag)))]
    _lang: Language,
}

fn main() -> ExitCode {
    let status =
        parse().and_then(|arguments| arguments.command.run()).unwrap_or_else(|wrong_call| {
            output::complain(&wrong_call);
            output::Status::WrongCall
        });
    ExitCode::from(status as u8)
}

/// Ends the run if it only asks for help.
fn parse() -> Result<Arguments, String> {
    let call = || std::env::args_os().map(shield_dashes);
    Arguments::try_parse_from(call()).map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => help::worded(Arguments::command())
            .try_get_matches_from(call())
            .err()
            .unwrap_or(error)
            .exit(),
        _ => help::refusal(&error),
    })
}

/// Keeps a puzzle whose first blank is a dash from being taken for an option.
fn shield_dashes(argument: OsString) -> OsString {
    let is_symbol = |c: char| matches!(c, '-' | '0'..='9' | 'A'..='P');
    let is_puzzle =
        |text: &&str| text.starts_with('-') && text.len() >= 16 && text.chars().all(is_symbol);
    let shielded = argument.to_str().filter(is_puzzle).map(|text| format!(" {text}").into());
    shielded.unwrap_or(argument)
}
