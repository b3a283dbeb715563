use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::str::FromStr;
use std::sync::{Mutex, OnceLock};

use clap::Args;
use serde::Serialize;
use whydoku_board::rules::FPuzzle;
use whydoku_engine::{
    DistinctPuzzles, GenerateError, GenerateOptions, Generated, Geometry, Level, Position,
    RateError, Rated, Rating, Symmetry, Technique, Variant, Verdict, rate,
};
use whydoku_words::{Message, message};

use super::Ran;
use crate::help;
use crate::language::{fixed, language, words};
use crate::options::{self, Threads};
use crate::output::{Output, Status, complain};
use crate::pipeline::{self, Source};
use crate::progress::{Progress, Stride};

const EXAMPLES: &str = "
  whydoku generate --level hard --symmetry rotational
  whydoku generate --size 16 --seed 7 | whydoku convert --to grid
  whydoku generate --technique swordfish
  whydoku generate --variant killer --level medium --symmetry rotational
  whydoku generate --level easy --givens 45-50 --distinct --count 100
  whydoku generate --rating 2.3-2.8 --json
  whydoku generate --minimal --count 10000 > puzzles.txt";

#[derive(Args)]
#[command(about = fixed!(help_generate))]
#[command(after_help = help::footer("", EXAMPLES))]
pub struct Generate {
    #[arg(long, value_name = "N", default_value = "9", value_parser = options::size())]
    #[arg(help = fixed!(help_generate_size))]
    size: Geometry,
    #[arg(long, value_name = "N", default_value_t = 1, help = fixed!(help_generate_count))]
    count: u64,
    #[arg(long, value_name = "N", help = fixed!(help_generate_seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "V", ignore_case = true, value_parser = options::choice::<Variant>(Variant::IDS))]
    #[arg(help = fixed!(help_generate_variant))]
    variant: Option<Variant>,
    #[arg(long, value_name = "L", ignore_case = true, value_parser = options::choice::<Level>(Level::IDS))]
    #[arg(help = fixed!(help_generate_level))]
    level: Option<Level>,
    #[arg(long, value_name = "ID", ignore_case = true, hide_possible_values = true, value_parser = options::technique())]
    #[arg(help = fixed!(help_generate_technique))]
    technique: Option<Technique>,
    #[arg(long, requires = "level", help = fixed!(help_generate_needs_level))]
    needs_level: bool,
    #[arg(long, value_name = "MIN-MAX", value_parser = range::<Rating>)]
    #[arg(help = fixed!(help_generate_rating))]
    rating: Option<[Rating; 2]>,
    #[arg(long, value_name = "MIN-MAX", value_parser = range::<usize>)]
    #[arg(help = fixed!(help_generate_givens))]
    givens: Option<[usize; 2]>,
    #[arg(long, help = fixed!(help_generate_distinct))]
    distinct: bool,
    #[arg(long, conflicts_with = "fill", help = fixed!(help_generate_graded))]
    graded: bool,
    #[arg(long, help = fixed!(help_generate_json))]
    json: bool,
    #[arg(long, value_name = "S", default_value = "none", ignore_case = true, value_parser = options::choice::<Symmetry>(Symmetry::IDS))]
    #[arg(help = fixed!(help_generate_symmetry))]
    symmetry: Symmetry,
    #[arg(long, help = fixed!(help_generate_minimal))]
    minimal: bool,
    #[arg(long, value_name = fixed!(value_percent), value_parser = percent)]
    #[arg(help = fixed!(help_generate_fill))]
    fill: Option<u8>,
    #[command(flatten)]
    threads: Threads,
}

fn percent(text: &str) -> Result<u8, Message> {
    let number = text.trim_end_matches('%').parse().ok();
    number
        .filter(|&number| number <= 100)
        .ok_or_else(|| message!(give_number_between, least = 0, most = 100))
}

fn range<T: FromStr>(text: &str) -> Result<[T; 2], Message> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let ends = least.trim().parse().ok().zip(most.trim().parse().ok());
    ends.map(Into::into).ok_or_else(|| message!(give_range))
}

impl Generate {
    pub fn run(&self) -> Ran {
        let mut options = GenerateOptions::default();
        options.seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        (options.size, options.symmetry, options.minimal) =
            (self.size.size(), self.symmetry, self.minimal);
        (options.fill, options.level, options.technique) = (self.fill, self.level, self.technique);
        (options.rating, options.givens) = (self.rating, self.givens);
        (options.needs_level, options.variant) = (self.needs_level, self.variant);
        let distinct = self.distinct.then(|| Mutex::new(DistinctPuzzles::new(&options)));
        let (refusal, book) = (OnceLock::new(), Mutex::new(Vec::new()));
        let make = |indices: &Range<u64>, output: &mut Output| {
            let mut options = options.clone();
            for index in indices.clone() {
                options.index = index;
                let made = match &distinct {
                    Some(list) => list.lock().expect("no worker panics").next(),
                    None => Some(whydoku_engine::generate(&options)),
                };
                match made {
                    Some(Ok(made)) if self.graded => {
                        let page = ((grade(&made), index), made);
                        book.lock().expect("no worker panics").push(page);
                    }
                    Some(made) => {
                        if let Err(error) = self.print(index + 1, made, output) {
                            refusal.get_or_init(|| error);
                        }
                    }
                    None => {}
                }
            }
        };
        let indices = Indices { left: 0..self.count, refusal: &refusal };
        let progress = Progress::new(|| Some(self.count));
        // Whether a puzzle repeats depends on all before it.
        let threads = if self.distinct { 1 } else { self.threads.count() };
        let status = pipeline::run(indices, threads, progress, make);
        let status = status.max(self.print_graded(book.into_inner().expect("no worker panics")));
        match refusal.into_inner() {
            None => Ok(status),
            Some(error @ GenerateError::NoMore { .. }) => {
                complain(&error.message(language()));
                Ok(Status::Unanswered)
            }
            Some(error) => Err(error.message(language())),
        }
    }

    fn print_graded(&self, mut book: Vec<((Grade, u64), Generated)>) -> Status {
        book.sort_by_key(|(place, _)| *place);
        let places = Indices { left: 0..book.len() as u64, refusal: &OnceLock::new() };
        pipeline::run(places, 1, Progress::hidden(), |places, output| {
            for ((_, index), made) in places.clone().map(|place| &book[place as usize]) {
                self.print(index + 1, Ok(made.clone()), output).expect("the puzzle was made");
            }
        })
    }

    /// Fails if the options can give no further puzzle.
    fn print(
        &self,
        number: u64,
        made: Result<Generated, GenerateError>,
        output: &mut Output,
    ) -> Result<(), GenerateError> {
        match made {
            Ok(made) if self.json => output.json_line(&Record::of(made)),
            Ok(made) if self.variant.is_some() => {
                output.json_line(&FPuzzle::new(made.model(), made.puzzle))
            }
            Ok(Generated { puzzle, verdict, .. }) => {
                output.line(puzzle);
                if verdict == Verdict::Multiple {
                    output.note(words!(made_with_several, number));
                }
            }
            Err(error) if error.is_giving_up() => {
                let message = error.message(language());
                output.gave_up(words!(about_puzzle, number, message), self.json);
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

fn position(made: &Generated) -> Position {
    Position::under(&made.model(), &made.puzzle, &[], &[]).expect("the givens are of its board")
}

/// A puzzle with its level and its rating, where it has them.
#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    made: Generated,
    level: Option<Level>,
    rating: Option<Rating>,
}

impl Record {
    fn of(mut made: Generated) -> Self {
        let made_for = made.level.take();
        let (level, rating) = match made.rules.is_empty().then(|| rate(&position(&made))) {
            Some(Ok(Rated { level, rating, .. })) => (Some(level), rating),
            Some(Err(RateError::GaveUp(least))) if least.level == Level::Extreme => {
                (Some(least.level), None)
            }
            _ => (made_for, None),
        };
        Self { made, level, rating }
    }
}

/// A puzzle's level; a classic 9x9's tenths of a minute or a variant's effort; and its rating.
type Grade = (Level, Option<usize>, Option<Rating>);

fn grade(made: &Generated) -> Grade {
    let position = position(made);
    let Ok(rated) = rate(&position) else {
        return (Level::Extreme, Some(usize::MAX), None);
    };
    let tenths =
        whydoku_engine::minutes(&position).map(|minutes| (10.0 * minutes).round() as usize);
    (rated.level, tenths.or(rated.effort), rated.rating)
}

/// The places in the seed's list that are still to be made.
struct Indices<'a> {
    left: Range<u64>,
    refusal: &'a OnceLock<GenerateError>,
}

impl Source for Indices<'_> {
    type Job = Range<u64>;

    fn refill(&mut self, job: &mut Range<u64>, most: usize) -> Option<Stride> {
        let distance = (self.left.end - self.left.start).min(most as u64);
        *job = self.left.start..self.left.start + distance;
        self.left.start = job.end;
        let goes_on = distance > 0 && self.refusal.get().is_none();
        goes_on.then_some(Stride { records: distance as usize, distance })
    }
}
