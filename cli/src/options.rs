//! Options that several commands share.

use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use whydoku_engine::{Geometry, IdleSetting, LogicOptions, Technique};
use whydoku_words::{IntoArg, Message, message};

use crate::language::{fixed, language};

/// Parses one of `names`, which the help and the shell completions list.
pub fn choice<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Debug> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).map(|name| name.parse().expect("a listed name parses"))
}

pub fn between<T>(least: T, most: T) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + IntoArg + Copy + Send + Sync + 'static,
{
    move |text: &str| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| message!(give_number_between, least, most))
    }
}

pub fn positive(text: &str) -> Result<u64, Message> {
    text.parse().ok().filter(|&number| number > 0).ok_or_else(|| message!(give_positive))
}

pub fn technique() -> impl TypedValueParser<Value = Technique> {
    choice(Technique::catalogue().chain(Technique::of_variants()).map(Technique::id))
}

pub fn cell_name(name: &str) -> Result<String, Message> {
    let on_largest_board = Geometry::new(16).and_then(|board| board.cell_named(name));
    on_largest_board.map(|_| name.to_owned()).map_err(|_| message!(give_cell))
}

/// The refusal of a setting that would do nothing, by its flag.
pub fn idle_flag(idle: IdleSetting) -> String {
    let flag = if idle.name == "uniqueness" { "no-uniqueness" } else { idle.name };
    idle.message(&format!("--{flag}"), language())
}

pub fn size() -> impl TypedValueParser<Value = Geometry> {
    choice(["4", "6", "9", "12", "16"]).try_map(Geometry::new)
}

#[derive(Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 1024))]
    #[arg(help = fixed!(help_shared_threads))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Args)]
pub struct Switches {
    #[arg(long, value_name = "ID,...", value_delimiter = ',', ignore_case = true, hide_possible_values = true, value_parser = technique())]
    #[arg(help = fixed!(help_shared_without))]
    without: Vec<Technique>,
    #[arg(long, help = fixed!(help_shared_no_uniqueness))]
    no_uniqueness: bool,
}

impl Switches {
    pub fn logic(&self) -> LogicOptions {
        let mut logic = LogicOptions::default();
        logic.without.clone_from(&self.without);
        logic.uniqueness = !self.no_uniqueness;
        logic
    }
}
