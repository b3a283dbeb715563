//! Steps and boards laid out for a person: indented, and on a terminal wrapped and coloured.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use whydoku_engine::{Alphabet, Format, Grid, Idea, Position, Puzzle, Role, Span, Step};

use crate::language::{fixed, words};
use crate::variant;

const WIDEST: usize = 100;
/// Where a step's text starts, clear of its number.
const MARGIN: usize = 6;
const INDENT: usize = 2;

/// What standard output can show.
pub struct Screen {
    has_colour: bool,
    width: usize,
}

impl Screen {
    pub fn new() -> Self {
        let stdout = io::stdout();
        let columns = || terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
        Self {
            has_colour: AutoStream::choice(&stdout) != ColorChoice::Never,
            width: if stdout.is_terminal() { columns().min(WIDEST) } else { usize::MAX },
        }
    }

    fn paint(&self, text: &str, style: Style) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    fn bold(&self, text: &str) -> String {
        self.paint(text, Style::new().bold())
    }

    /// A numbered step: its name and rating, its text, and its frames indented by depth.
    pub fn step(&self, number: u64, step: &Step) -> String {
        let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
        let (name, rating) = (self.bold(step.name), self.paint(&rating, Style::new().dimmed()));
        let mut text = format!("{number:>4}. {name}{rating}\n") + &self.spans(&step.spans, MARGIN);
        if !step.frames.is_empty() {
            let label = fixed!(frames_follow);
            text += &format!("{:MARGIN$}{}\n", "", self.paint(label, Style::new().dimmed()));
        }
        for frame in &step.frames {
            // A supposition stands one level out from what follows from it.
            let level = usize::from(frame.depth.saturating_sub(frame.supposes.into()));
            text += &self.spans(&frame.spans, MARGIN + INDENT * (level + 1));
        }
        text
    }

    /// Steps of bookkeeping from the number `first` on, under one heading, with a line each.
    pub fn bookkeeping(&self, first: u64, steps: &[Step]) -> String {
        let numbers = format!("{first}–{}", first + steps.len() as u64 - 1);
        let mut text = format!("{numbers:>4}. {}\n", self.bold(fixed!(bookkeeping_heading)));
        for step in steps {
            let mut lines = Lines::new(self, MARGIN);
            for Span { text, role, .. } in &step.spans {
                lines.add(&text.replace('\n', " "), role.map(colour).unwrap_or_default());
            }
            text += &lines.finish();
        }
        text
    }

    /// The steps that carry a path, a line each, and a blank line; nothing if there are none.
    pub fn ideas(&self, ideas: &[Idea]) -> String {
        let line = |Idea { step, text }: &Idea| {
            self.fit(&format!(
                "{:INDENT$}{}",
                "",
                words!(idea_listed, number = step + 1, idea = text)
            ))
        };
        match ideas {
            [] => String::new(),
            _ => format!(
                "{}\n{}\n",
                self.bold(fixed!(ideas_heading)),
                String::from_iter(ideas.iter().map(line))
            ),
        }
    }

    fn spans(&self, spans: &[Span], margin: usize) -> String {
        let mut lines = Lines::new(self, margin);
        for span in spans {
            match span.text.as_str() {
                "\n" => lines.end_line(),
                text => lines.add(text, span.role.map(colour).unwrap_or_default()),
            }
        }
        lines.finish()
    }

    /// A line of text, wrapped under its own indent if it is too wide.
    pub fn fit(&self, text: &str) -> String {
        if text.chars().count() <= self.width {
            return format!("{text}\n");
        }
        let mut lines = Lines::new(self, text.len() - text.trim_start().len());
        lines.add(text, Style::new());
        lines.finish()
    }
}

/// Text being filled into lines.
struct Lines<'a> {
    screen: &'a Screen,
    margin: usize,
    text: String,
    column: usize,
    /// The word being built, which may run across spans, and its width.
    word: (String, usize),
}

impl<'a> Lines<'a> {
    fn new(screen: &'a Screen, margin: usize) -> Self {
        let (text, word) = (String::with_capacity(256), String::with_capacity(32));
        Self { screen, margin, text, column: 0, word: (word, 0) }
    }

    fn add(&mut self, text: &str, style: Style) {
        for (index, piece) in text.split([' ']).enumerate() {
            if index > 0 {
                self.end_word();
            }
            match self.screen.has_colour {
                true => self.word.0 += &self.screen.paint(piece, style),
                false => self.word.0 += piece,
            }
            self.word.1 += piece.chars().count();
        }
    }

    fn end_word(&mut self) {
        let width = std::mem::take(&mut self.word.1);
        if width > 0 {
            if self.column > 0 && self.column + 1 + width > self.screen.width {
                self.text.push('\n');
                self.column = 0;
            }
            let gap = if self.column == 0 { self.margin } else { 1 };
            (0..gap).for_each(|_| self.text.push(' '));
            self.text += &self.word.0;
            self.column += gap + width;
        }
        self.word.0.clear();
    }

    fn end_line(&mut self) {
        self.end_word();
        if std::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }

    fn finish(mut self) -> String {
        self.end_line();
        self.text
    }
}

fn colour(role: Role) -> Style {
    match role {
        Role::Base => AnsiColor::Blue.on_default(),
        Role::Cover | Role::On => AnsiColor::Cyan.on_default(),
        Role::Alternate | Role::Supposed => AnsiColor::Magenta.on_default(),
        Role::Extra | Role::Off => AnsiColor::Yellow.on_default(),
        Role::Clash | Role::Eliminated => AnsiColor::Red.on_default().bold(),
        Role::Placed => AnsiColor::Green.on_default().bold(),
    }
}

/// `grid` on the board of `puzzle`.
pub fn grid(grid: &Grid, puzzle: &Puzzle, title: Option<&str>) -> String {
    let position = Position::under(&puzzle.model(), grid, &[], &[]).expect("the board is the same");
    let filled = Puzzle::new(&position, puzzle.alphabet()).with_title(title.unwrap_or_default());
    variant::board(Format::Grid, &filled)
}

/// The puzzle under its title, with its candidates if they are `wanted` or some are gone.
pub fn board(puzzle: &Puzzle, wanted: bool) -> String {
    let rules = variant::rules(puzzle);
    // Candidates from 10 up cannot be run together, and letters would not match the sentences.
    if (wanted || !puzzle.eliminated().is_empty()) && puzzle.alphabet() != Alphabet::Numbers {
        return variant::board(Format::PencilMarks, puzzle) + &rules;
    }
    grid(puzzle.position().grid(), puzzle, puzzle.title()) + &rules
}
