use std::ffi::OsString;

use clap::{Args, ValueHint};
use whydoku_engine::Geometry;
use whydoku_scan::{Choice, Corners};

use super::Ran;
use crate::input::{Origins, Pictures};
use crate::options::{self, Lang, Threads};
use crate::pipeline;
use crate::progress::Progress;

const EXAMPLES: &str = "\
It prints the givens in the line form, and names any cells to check on standard error. The word `variant` \
follows them if there are drawings, which are not read. Every other command takes a picture too, \
and starts from those of the player's digits that are right.

Examples:
  whydoku scan newspaper.jpg
  whydoku scan --json screenshot.png
  whydoku hints stuck.jpg";

/// Read puzzles from photos and screenshots
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Scan {
    /// JPEG, PNG, WebP, GIF or BMP files, or `-` for standard input (the default)
    #[arg(value_name = "IMAGE", value_hint = ValueHint::FilePath)]
    images: Vec<OsString>,
    /// One JSON object a picture, with the player's digits, the doubtful cells and the corners
    #[arg(long)]
    json: bool,
    /// Which of several grids, from 1 for the largest
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    grid: Option<u8>,
    /// Where the grid is, if it is not found: the x and y of four corners, in pixels
    #[arg(long, value_name = "X,Y,…", value_parser = corners, conflicts_with = "grid")]
    corners: Option<Corners>,
    /// The size of the puzzles [default: found from the lines]
    #[arg(long, value_name = "N", value_parser = options::size())]
    size: Option<Geometry>,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    threads: Threads,
}

fn corners(text: &str) -> Result<Corners, &'static str> {
    let numbers = text.split([',', ' ']).filter(|it| !it.is_empty()).map(|it| it.parse().ok());
    let numbers = numbers.collect::<Option<Vec<i32>>>().filter(|numbers| numbers.len() == 8);
    let corners = numbers.and_then(|numbers| numbers.as_chunks().0.try_into().ok());
    corners.ok_or("expected eight whole numbers")
}

impl Scan {
    pub fn run(&self) -> Ran {
        let pictures = Pictures(Origins::new(&self.images, |_| false)?);
        let mut choice = Choice::default();
        (choice.grid, choice.corners, choice.size) =
            (self.grid.map(usize::from), self.corners, self.size);
        let language = self.lang.lang;
        Ok(pipeline::run(pictures, self.threads.count(), Progress::hidden(), |file, output| {
            match file.scan(&choice, language) {
                Ok(scan) if self.json => {
                    output.json(&scan);
                    output.text("\n");
                }
                Ok(scan) => {
                    // The word keeps whatever reads the line from taking it for a classic.
                    let tag = if scan.unread.is_empty() { "" } else { "\tvariant" };
                    output.line(format_args!("{}{tag}", scan.puzzle));
                    file.cautions(&scan, language).into_iter().for_each(|it| output.note(it));
                }
                Err(message) => output.unreadable(message, self.json),
            }
        }))
    }
}
