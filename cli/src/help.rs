//! Help and the faults of a call, in words from the catalogue in place of clap's own.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};
use whydoku_words::Message;

use crate::language::{fixed, language, words};

/// What follows a command's options. Each of the `examples` comes after a line end.
pub fn footer(notes: &str, examples: &str) -> String {
    [notes, if notes.is_empty() { "" } else { "\n\n" }, fixed!(help_examples), examples].concat()
}

pub fn statuses() -> String {
    let meanings = [
        fixed!(help_status_answered),
        fixed!(help_status_unanswered),
        fixed!(help_status_wrong_call),
    ];
    let lines = (0..).zip(meanings).map(|(status, meaning)| format!("\n  {status}  {meaning}"));
    format!("\n\n{}{}", fixed!(help_status), String::from_iter(lines))
}

/// The command with all that clap adds to its help worded too. A sound call never pays for this.
pub fn worded(mut command: Command) -> Command {
    command.build();
    let style = *command.get_styles().get_header();
    let sections = [
        (command.has_subcommands(), fixed!(help_commands), "subcommands"),
        (command.get_positionals().next().is_some(), fixed!(help_arguments), "positionals"),
        (command.get_arguments().any(|it| !it.is_positional()), fixed!(help_options), "options"),
    ];
    let mut template = format!("{{about}}\n\n{style}{}{style:#} {{usage}}", fixed!(help_usage));
    for (_, heading, tag) in sections.into_iter().filter(|section| section.0) {
        template += &format!("\n\n{style}{heading}{style:#}\n{{{tag}}}");
    }
    let usage = command.render_usage().to_string();
    let usage = usage.split_once(' ').unwrap_or_default().1;
    let usage =
        usage.replace("OPTIONS", fixed!(value_options)).replace("COMMAND", fixed!(value_command));
    if command.get_name() == "help" {
        command = command.about(fixed!(help_help_command));
    }
    let command = command.help_template(template + "{after-help}").override_usage(usage);
    command.mut_args(with_values).mut_subcommands(worded)
}

fn with_values(option: Arg) -> Arg {
    let mut help = vec![match option.get_id().as_str() {
        "help" => words!(help_help),
        "version" => words!(help_version),
        _ => option.get_help().map(ToString::to_string).unwrap_or_default(),
    }];
    if !option.get_action().takes_values() {
        return option.help(help.concat());
    }
    let defaults = option.get_default_values().iter().filter_map(|value| value.to_str());
    help.extend(defaults.map(|value| words!(help_default, value)));
    let values =
        Vec::from_iter(option.get_possible_values().iter().map(|it| it.get_name().to_owned()));
    if !values.is_empty() && !option.is_hide_possible_values_set() {
        help.push(words!(help_values, values));
    }
    option.help(help.join(" ")).hide_default_value(true).hide_possible_values(true)
}

/// What is wrong with a call, and what may have been meant.
pub fn refusal(error: &clap::Error) -> String {
    use ContextKind::*;
    let list = |kind| match error.get(kind) {
        Some(ContextValue::Strings(names)) => names.clone(),
        other => Vec::from_iter(other.map(ToString::to_string)),
    };
    let one = |kind| list(kind).concat().replace(char::is_control, "?");
    let (option, value) = (one(InvalidArg), one(InvalidValue));
    let fault = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => words!(call_no_value, option),
        ErrorKind::InvalidValue => {
            words!(call_invalid_value, value, option, choices = list(ValidValue))
        }
        ErrorKind::ValueValidation => {
            // Every parser of ours says what it takes; the others are those of plain numbers.
            let ours = error.source().and_then(|source| source.downcast_ref::<Message>());
            let advice = ours.map_or_else(|| words!(give_number), |it| it.text(language()));
            words!(call_refused_value, value, option, advice)
        }
        ErrorKind::TooManyValues => words!(call_spare_value, value, option),
        ErrorKind::UnknownArgument => words!(call_unknown_option, option),
        ErrorKind::InvalidSubcommand => {
            words!(call_unknown_command, command = one(InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => words!(call_no_command, choices = list(ValidSubcommand)),
        ErrorKind::MissingRequiredArgument => words!(call_missing, options = list(InvalidArg)),
        ErrorKind::ArgumentConflict if one(PriorArg) == option => words!(call_repeated, option),
        ErrorKind::ArgumentConflict => words!(call_conflict, option, others = list(PriorArg)),
        ErrorKind::InvalidUtf8 => words!(call_not_text),
        _ => words!(call_wrong),
    };
    let names = [SuggestedSubcommand, SuggestedArg, SuggestedValue].map(list).concat();
    let suggestion = (!names.is_empty()).then(|| words!(call_suggestion, names) + "\n");
    format!("{fault}\n{}{}", suggestion.unwrap_or_default(), fixed!(call_try_help))
}
