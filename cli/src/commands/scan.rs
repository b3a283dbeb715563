use std::ffi::OsString;

use clap::{Args, ValueHint};
use whydoku_engine::Geometry;
use whydoku_scan::{Choice, Corners};
use whydoku_words::{Message, message};

use super::Ran;
use crate::help;
use crate::input::{Origins, Pictures};
use crate::language::fixed;
use crate::options::{self, Threads};
use crate::pipeline;
use crate::progress::Progress;

const EXAMPLES: &str = "
  whydoku scan newspaper.jpg
  whydoku scan --json screenshot.png
  whydoku hints stuck.jpg";

#[derive(Args)]
#[command(about = fixed!(help_scan))]
#[command(after_help = help::footer(fixed!(help_scan_notes), EXAMPLES))]
pub struct Scan {
    #[arg(value_name = fixed!(value_image), value_hint = ValueHint::FilePath)]
    #[arg(help = fixed!(help_scan_images))]
    images: Vec<OsString>,
    #[arg(long, help = fixed!(help_scan_json))]
    json: bool,
    #[arg(long, value_name = "N", value_parser = options::between::<u8>(1, 255))]
    #[arg(help = fixed!(help_scan_grid))]
    grid: Option<u8>,
    #[arg(long, value_name = "X,Y,…", value_parser = corners, conflicts_with = "grid")]
    #[arg(help = fixed!(help_scan_corners))]
    corners: Option<Corners>,
    #[arg(long, value_name = "N", value_parser = options::size())]
    #[arg(help = fixed!(help_scan_size))]
    size: Option<Geometry>,
    #[command(flatten)]
    threads: Threads,
}

fn corners(text: &str) -> Result<Corners, Message> {
    let numbers = text.split([',', ' ']).filter(|it| !it.is_empty()).map(|it| it.parse().ok());
    let numbers = numbers.collect::<Option<Vec<i32>>>().filter(|numbers| numbers.len() == 8);
    let corners = numbers.and_then(|numbers| numbers.as_chunks().0.try_into().ok());
    corners.ok_or_else(|| message!(give_corners))
}

impl Scan {
    pub fn run(&self) -> Ran {
        let pictures = Pictures(Origins::new(&self.images, |_| false)?);
        let mut choice = Choice::default();
        (choice.grid, choice.corners, choice.size) =
            (self.grid.map(usize::from), self.corners, self.size);
        Ok(pipeline::run(pictures, self.threads.count(), Progress::hidden(), |file, output| {
            match file.scan(&choice) {
                Ok(scan) if self.json => output.json_line(&scan),
                Ok(scan) => {
                    // The word keeps whatever reads the line from taking it for a classic.
                    let tag = if scan.unread.is_empty() { "" } else { "\tvariant" };
                    output.line(format_args!("{}{tag}", scan.puzzle));
                    file.cautions(&scan).into_iter().for_each(|it| output.note(it));
                }
                Err(message) => output.unreadable(message, self.json),
            }
        }))
    }
}
