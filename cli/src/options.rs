//! Options that several commands share.

use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use whydoku_engine::{Geometry, IdleSetting, Language, LogicOptions, Path, Solver, Technique};

/// Parses one of `names`, which the help and the shell completions list.
pub fn choice<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Debug> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).map(|name| name.parse().expect("a listed name parses"))
}

pub fn technique() -> impl TypedValueParser<Value = Technique> {
    choice(Technique::catalogue().chain(Technique::of_variants()).map(Technique::id))
}

pub fn path() -> impl TypedValueParser<Value = Path> {
    choice(Path::ALL.iter().map(|path| path.id()))
}

pub fn solver() -> impl TypedValueParser<Value = Solver> {
    choice(Solver::ALL.iter().map(|solver| solver.id()))
}

pub fn cell_name(name: &str) -> Result<String, &'static str> {
    let on_largest_board = Geometry::new(16).and_then(|board| board.cell_named(name));
    on_largest_board.map(|_| name.to_owned()).or(Err("name a row and a column, as in r4c5"))
}

/// The refusal of a setting that would do nothing, by its flag.
pub fn idle_flag(idle: IdleSetting, language: Language) -> String {
    let flag = if idle.name == "uniqueness" { "no-uniqueness" } else { idle.name };
    idle.message(&format!("--{flag}"), language)
}

pub fn size() -> impl TypedValueParser<Value = Geometry> {
    choice(["4", "6", "9", "12", "16"]).try_map(Geometry::new)
}

#[derive(Args)]
pub struct Threads {
    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Args)]
pub struct Lang {
    /// The language of explanations and of messages about the input
    #[arg(long, default_value = "en", ignore_case = true, value_parser = choice::<Language>(Language::ALL.map(Language::tag)))]
    pub lang: Language,
}

#[derive(Args)]
pub struct Switches {
    /// Leave out these techniques (see `whydoku techniques`)
    #[arg(long, value_name = "ID,...", value_delimiter = ',', ignore_case = true, hide_possible_values = true, value_parser = technique())]
    without: Vec<Technique>,
    /// Leave out the techniques that rest on the puzzle having one solution
    #[arg(long)]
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
