//! The writers. Whatever they write, the reader reads back.

use whydoku_board::grid::{Alphabet, Cell, DigitSet, Geometry, Grid};
use whydoku_board::position::Position;
use whydoku_board::rules::FPuzzle;
use whydoku_kernel::canonical;
use whydoku_words::{Language, Message, choices, message};

use crate::cells::alphabet_of;
use crate::publish::Site;
use crate::puzzle::Puzzle;
use crate::structured::table;
use crate::text;

choices! {
    /// A way to write puzzles.
    #[non_exhaustive]
    pub enum Format as "format" {
        /// The givens in the line form.
        Line = "line",
        /// The givens as spaced rows, with rules between the boxes.
        Grid = "grid",
        /// SadMan's `.sdk`: bare rows, with sections for a position.
        Sdk = "sdk",
        /// Simple Sudoku's `.ss`, or its clipboard form for a position.
        Ss = "ss",
        /// The givens and the title, a puzzle a row.
        Csv = "csv",
        /// OpenSudoku's XML: the givens and the title.
        OpenSudoku = "opensudoku",
        /// A grid of candidates.
        PencilMarks = "pencilmarks",
        /// The candidates on one line, each digit at its own place in its cell.
        Sukaku = "sukaku",
        /// f-puzzles' JSON on one line: the givens, the rules and the preface.
        FPuzzles = "fpuzzles",
        /// The line that all equivalent classic puzzles share; see [`canonical`].
        Canonical = "canonical",
        /// A link that opens in SudokuPad, with its rules in words and any one solution.
        SudokuPad = "sudokupad",
        /// The same for f-puzzles.
        FPuzzlesLink = "fpuzzles-link",
    }
}

impl Format {
    /// Whether it keeps placed digits and candidates, and not only givens.
    pub const fn keeps_moves(self) -> bool {
        matches!(self, Self::Sdk | Self::Ss | Self::PencilMarks | Self::Sukaku)
    }

    /// Whether it keeps a variant's rules, and what was not read.
    pub const fn keeps_rules(self) -> bool {
        matches!(self, Self::FPuzzles | Self::SudokuPad | Self::FPuzzlesLink)
    }

    pub(crate) const fn site(self) -> Option<Site> {
        match self {
            Self::SudokuPad => Some(Site::SudokuPad),
            Self::FPuzzlesLink => Some(Site::FPuzzles),
            _ => None,
        }
    }

    /// A whole file of puzzles.
    pub fn write(self, puzzles: &[Puzzle]) -> String {
        self.write_in(puzzles, Language::default())
    }

    /// The same, with any rules that a link states in `language`.
    pub fn write_in(self, puzzles: &[Puzzle], language: Language) -> String {
        let records = Vec::from_iter(puzzles.iter().map(|puzzle| self.record_in(puzzle, language)));
        [self.header(), &records.join(self.separator()), self.footer()].concat()
    }

    /// What comes before a file's first record.
    pub const fn header(self) -> &'static str {
        match self {
            Self::Csv => "puzzle,title\n",
            Self::OpenSudoku => {
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Whydoku</name>\n"
            }
            _ => "",
        }
    }

    /// What comes between two records.
    pub const fn separator(self) -> &'static str {
        if self.is_drawn() { "\n" } else { "" }
    }

    const fn is_drawn(self) -> bool {
        matches!(self, Self::Grid | Self::Sdk | Self::Ss | Self::PencilMarks)
    }

    /// What comes after a file's last record.
    pub const fn footer(self) -> &'static str {
        if matches!(self, Self::OpenSudoku) { "</opensudoku>\n" } else { "" }
    }

    /// Fails if the puzzle has rules that this format cannot hold, read or not.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), Message> {
        let is_usual = Geometry::SIZES.contains(&puzzle.givens.geometry().size());
        let has_candidates = matches!(self, Self::PencilMarks | Self::Sukaku);
        match self {
            _ if self.keeps_rules() => self.site().map_or(Ok(()), |site| site.check(puzzle)),
            _ if puzzle.is_partly_read() => Err(message!(write_partly_read, format = self.id())),
            _ if puzzle.boxes().is_some() && (is_usual || !has_candidates) => Ok(()),
            _ => Err(message!(write_variant, format = self.id())),
        }
    }

    /// One puzzle, as whole lines. In place of one that fails [`Self::check`], a comment says so.
    pub fn record(self, puzzle: &Puzzle) -> String {
        self.record_in(puzzle, Language::default())
    }

    /// The same, with any rules that a link states in `language`.
    pub fn record_in(self, puzzle: &Puzzle, language: Language) -> String {
        match self.check(puzzle) {
            // HoDoKu takes every digit and dot of a drawn 9x9 for a cell, those of its title too.
            Ok(()) if self.is_drawn() && puzzle.givens.geometry().size() == 9 => {
                let title = puzzle.title().map(text::lowered);
                self.without_rules(&Puzzle { title, ..puzzle.clone() })
            }
            Ok(()) => self.text(puzzle, language),
            Err(error) if self == Self::OpenSudoku => format!("  <!-- {error} -->\n"),
            Err(error) => format!("# {error}\n"),
        }
    }

    /// A puzzle for the eye, less any rules that this format cannot hold.
    pub fn without_rules(self, puzzle: &Puzzle) -> String {
        self.text(puzzle, Language::default())
    }

    fn text(self, puzzle: &Puzzle, language: Language) -> String {
        let (givens, title) = (puzzle.givens(), puzzle.title());
        let comment = |mark| title.map(|title| format!("{mark}{title}\n")).unwrap_or_default();
        let alphabet = legible_alphabet(puzzle);
        // Numbers need spaces between them, which only the grid has.
        let compact = if alphabet == Alphabet::Numbers { Alphabet::Standard } else { alphabet };
        match self {
            Self::Line => format!("{givens}\n"),
            Self::Canonical => format!("{}\n", canonical(givens)),
            Self::Grid => {
                comment("# ") + &boxed(boxes_of(puzzle), &symbols(givens, alphabet), " ", None)
            }
            Self::Sdk => comment("#D ") + &sdk(puzzle, compact),
            Self::Ss => comment("# ") + &simple_sudoku(puzzle, compact),
            Self::Csv => {
                let title = title.map(table::quote).unwrap_or_default();
                format!("{},{title}\n", givens.to_line(compact))
            }
            Self::OpenSudoku => {
                let note = title.map(|title| format!(" note=\"{}\"", escaped(title)));
                let data = givens.to_string().replace('.', "0");
                format!("  <game data=\"{data}\"{}/>\n", note.unwrap_or_default())
            }
            Self::PencilMarks => comment("# ") + &pencil_marks(puzzle, compact, '+'),
            Self::Sukaku => sukaku(&puzzle.position()),
            Self::SudokuPad => Site::SudokuPad.link(puzzle, language) + "\n",
            Self::FPuzzlesLink => Site::FPuzzles.link(puzzle, language) + "\n",
            Self::FPuzzles => {
                let mut object = FPuzzle::new(puzzle.model(), givens.clone());
                object.preface.title = title.map(str::to_owned);
                serde_json::to_string(&object).expect("a puzzle serialises") + "\n"
            }
        }
    }
}

/// Text as the value of an XML attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The puzzle's own alphabet, unless its givens would not show which that is.
fn legible_alphabet(puzzle: &Puzzle) -> Alphabet {
    let geometry = puzzle.givens.geometry();
    let line = puzzle.givens.to_line(puzzle.alphabet);
    let is_legible = puzzle.alphabet == Alphabet::Numbers
        || alphabet_of(line.chars(), geometry, geometry.size(), None) == puzzle.alphabet;
    if is_legible { puzzle.alphabet } else { Alphabet::Standard }
}

fn symbols(grid: &Grid, alphabet: Alphabet) -> Vec<String> {
    let symbol = |cell| grid.get(cell).map_or(".", |digit| alphabet.symbol(digit)).to_owned();
    grid.geometry().cells().iter().map(symbol).collect()
}

/// The rows and columns of the boxes to draw.
fn boxes_of(puzzle: &Puzzle) -> (usize, usize) {
    let geometry = puzzle.givens.geometry();
    puzzle.boxes().unwrap_or((geometry.box_height(), geometry.box_width()))
}

/// Cells in aligned columns with `gap` between them, ruled into boxes, and framed if there is a
/// mark for the `corner`s.
fn boxed(
    (box_height, box_width): (usize, usize),
    cells: &[String],
    gap: &str,
    corner: Option<char>,
) -> String {
    let size = box_height * box_width;
    let width = |column: usize| cells.iter().skip(column).step_by(size).map(String::len).max();
    let widths: Vec<usize> = (0..size).filter_map(width).collect();
    let row = |cells: &[String]| {
        let pad = |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.len());
        let padded: Vec<String> = cells.iter().zip(&widths).map(pad).collect();
        let boxes: Vec<String> = padded.chunks(box_width).map(|b| b.join(gap)).collect();
        let inner = boxes.join(&format!("{gap}|{gap}"));
        if corner.is_some() { format!("|{gap}{inner}{gap}|") } else { inner }
    };
    let rows: Vec<String> = cells.chunks(size).map(row).collect();
    let rule: String = rows[0].chars().map(|c| if c == '|' { '+' } else { '-' }).collect();
    let lines = |band: &[String]| band.iter().flat_map(|row| [row.trim_end(), "\n"]).collect();
    let bands: Vec<String> = rows.chunks(box_height).map(lines).collect();
    let edge = corner.map(|corner| format!("{corner}{}{corner}\n", &rule[1..rule.len() - 1]));
    let edge = edge.unwrap_or_default();
    format!("{edge}{}{edge}", bands.join(&format!("{rule}\n")))
}

fn sdk(puzzle: &Puzzle, alphabet: Alphabet) -> String {
    let (position, geometry) = (puzzle.position(), puzzle.givens.geometry());
    let rows = |cells: Vec<String>, gap: &str| -> String {
        cells.chunks(geometry.size()).map(|row| row.join(gap) + "\n").collect()
    };
    let mut text = rows(symbols(&puzzle.givens, alphabet), "");
    // Rows of a 16x16 could pass for 4x4 puzzles, unless a section says that they are one grid.
    if geometry.size() == 16 || !puzzle.placed.is_empty() || !puzzle.eliminated.is_empty() {
        text.insert_str(0, "[Puzzle]\n");
    }
    if !puzzle.placed.is_empty() {
        text += &format!("[State]\n{}", rows(symbols(position.grid(), alphabet), ""));
    }
    if !puzzle.eliminated.is_empty() {
        let marks = |cell| match position.candidates(cell) {
            DigitSet::EMPTY if position.value(cell).is_none() => "()".to_owned(),
            digits => digits.iter().map(|digit| alphabet.symbol(digit)).collect(),
        };
        let marks = geometry.cells().iter().map(marks).collect();
        text += &format!("[PencilMarks]\n{}", rows(marks, ","));
    }
    text
}

fn simple_sudoku(puzzle: &Puzzle, alphabet: Alphabet) -> String {
    let position = puzzle.position();
    let grid = |grid: &Grid, corner| boxed(boxes_of(puzzle), &symbols(grid, alphabet), "", corner);
    if puzzle.placed.is_empty() && puzzle.eliminated.is_empty() {
        return grid(&puzzle.givens, None).replace('+', "-");
    }
    let mut grids = vec![grid(&puzzle.givens, Some('*')), grid(position.grid(), Some('*'))];
    if !puzzle.eliminated.is_empty() {
        grids.push(pencil_marks(puzzle, alphabet, '*'));
    }
    grids.join("\n")
}

/// Whether an empty cell, written as its candidates, would read as filled.
fn looks_filled(position: &Position, cell: Cell) -> bool {
    let digits = position.candidates(cell);
    let is_listed =
        |peer| position.candidates(peer).len() > 1 && position.candidates(peer).meets(digits);
    digits.len() == 1 && !position.houses().peers(cell).iter().any(is_listed)
}

fn pencil_marks(puzzle: &Puzzle, alphabet: Alphabet, corner: char) -> String {
    let position = &puzzle.position();
    let group = |cell| {
        let digits: String = position.candidates(cell).iter().map(|d| alphabet.symbol(d)).collect();
        match position.value(cell).map(|digit| alphabet.symbol(digit)) {
            Some(given) if position.given_cells().contains(cell) => given.to_owned(),
            Some(placed) => format!("+{placed}"),
            None if digits.is_empty() || looks_filled(position, cell) => format!("({digits})"),
            None => digits,
        }
    };
    let groups: Vec<String> = position.geometry().cells().iter().map(group).collect();
    boxed(boxes_of(puzzle), &groups, " ", Some(corner))
}

/// A Sukaku has no placed digits, so each is written as its cell's last candidate.
fn sukaku(position: &Position) -> String {
    let geometry = position.geometry();
    let mut line = String::new();
    for cell in geometry.cells() {
        let digits = position.options(cell);
        let is_placed = position.value(cell).is_some() && !position.given_cells().contains(cell);
        let blank = if is_placed || looks_filled(position, cell) { "0" } else { "." };
        let symbol =
            |digit| if digits.contains(digit) { Alphabet::Standard.symbol(digit) } else { blank };
        line.extend(geometry.digits().iter().map(symbol));
    }
    line + "\n"
}
