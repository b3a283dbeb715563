//! Why a record could not be read, in every language.

use whydoku_board::catalogue::{Language, Phrase};
use whydoku_board::rules::RuleError;

use crate::{limits, text};

/// A record that could not be read. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: ReadCause,
}

/// What is wrong with a record. A `size` is the number of digits of the board that was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum ReadCause {
    /// A puzzle on one line has `found` cells.
    Cells { found: usize, size: usize },
    /// A row of a grid has `found` cells.
    RowCells { found: usize, size: usize },
    /// A Sukaku has `found` symbols.
    Places { found: usize, size: usize },
    /// A grid has `found` rows.
    Rows { found: usize, size: usize },
    /// The `cell`, counted from 0, holds `text`, which is neither a digit nor a blank.
    Symbol { text: String, cell: usize, size: usize },
    /// `text` should name a candidate of the board, and does not.
    Candidate { text: String },
    /// The puzzle has `found` digits, and another size was asked for.
    Size { found: usize, size: usize },
    /// Sixteen lines could be one 16x16 or sixteen 4x4s.
    AmbiguousSize,
    /// Empty spreadsheet cells could lie inside the grid or around it.
    AmbiguousEdges,
    /// A spreadsheet took the puzzle for a number and rounded it to `text`.
    Rounded { text: String },
    /// `text` stands where a puzzle should.
    NotAPuzzle { text: String },
    /// The puzzle has a rule, called `text`, that is not understood.
    UnknownRule { text: String },
    /// The link is one of the program called `text`, whose puzzles are not read.
    OtherProgram { text: String },
    /// The board has so many `rows`, and another `width`.
    NotSquare { rows: usize, width: usize },
    /// The puzzle lets digits repeat in rows and columns.
    NoRowRule,
    /// The puzzle is several grids that share boxes.
    Overlapping,
    /// `text` tells of rules, and came once its puzzle had been given out without them.
    LateRules { text: String },
    /// The puzzle's rules are not supported, or cannot be right.
    Rules(RuleError),
    /// The board has `found` rows and columns.
    UnsupportedSize { found: usize },
    /// `text` stands where a row of a grid should.
    NotARow { text: String },
    /// The text is in the form of the program called `text`, and does not follow it.
    Damaged { text: String },
    /// A link is packed in the way called `text`, which is not understood.
    UnknownForm { text: String },
    /// A link names its jigsaw's regions by the number `text`, and does not give them.
    StockShape { text: String },
    /// A link or an id stands for a puzzle that only its program can produce.
    OnlyAnId,
    /// A link unpacks to more than a million characters or so.
    UnpacksTooLarge,
    /// JSON breaks off, or breaks its grammar.
    BadJson,
    /// An XML tag has no end.
    UnclosedTag,
    /// The input holds no puzzle.
    NoPuzzle,
    /// The input holds a second puzzle, and one was asked for.
    SecondPuzzle,
    /// The line is longer than `Reader::MAX_LINE`.
    LineTooLong,
    /// The input is longer than `Reader::MAX_INPUT`.
    InputTooLong,
    /// The input holds more than `Reader::MAX_RECORDS` records.
    TooManyRecords,
    /// The input is binary data, or text in another encoding that cannot be read.
    NotText,
}

impl ReadCause {
    pub(crate) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }

    pub(crate) fn not_a_puzzle(text: &str) -> Self {
        Self::NotAPuzzle { text: text::excerpt(text) }
    }

    pub(crate) fn unknown_rule(text: &str) -> Self {
        Self::UnknownRule { text: text::excerpt(text) }
    }

    /// A square board of a size that is not supported. A Samurai's five grids span 21 cells.
    pub(crate) fn unsupported(size: usize) -> Self {
        if size == 21 { Self::Overlapping } else { Self::UnsupportedSize { found: size } }
    }

    pub(crate) fn damaged(program: &str) -> Self {
        Self::Damaged { text: program.to_owned() }
    }

    /// Whether any run of figures could have this fault, be it a puzzle or not.
    pub(crate) fn is_about_cells(&self) -> bool {
        use ReadCause::*;
        matches!(
            self,
            Cells { .. }
                | RowCells { .. }
                | Rows { .. }
                | Symbol { .. }
                | NotAPuzzle { .. }
                | NotARow { .. }
                | Rounded { .. }
                | AmbiguousEdges
                | OnlyAnId
                | UnsupportedSize { found: ..17 }
        )
    }

    pub(crate) fn no_candidate(text: &str) -> Self {
        Self::Candidate { text: text::excerpt(text) }
    }

    fn template(&self) -> Phrase {
        let (en, pt_br) = match self {
            Self::Cells { .. } => (
                "line {line} has {found} cell{s}; a {board} needs {cells}",
                "a linha {line} tem {found} casa{s}; um {board} precisa de {cells}",
            ),
            Self::RowCells { .. } => (
                "line {line} has {found} cell{s}; a row of a {board} needs {size}",
                "a linha {line} tem {found} casa{s}; uma linha de um {board} precisa de {size}",
            ),
            Self::Places { .. } => (
                "line {line} has {found} symbols; a {board} Sukaku needs {places}",
                "a linha {line} tem {found} símbolos; um Sukaku {board} precisa de {places}",
            ),
            Self::Rows { .. } => (
                "the grid at line {line} has {found} row{s}; a {board} needs {size}",
                "a grade na linha {line} tem {found} linha{s}; um {board} precisa de {size}",
            ),
            Self::Symbol { .. } => (
                "line {line} has \"{text}\" in {cell}, which is neither a digit of a {board} nor a blank",
                "a linha {line} tem \"{text}\" em {cell}, que não é dígito de um {board} nem casa vazia",
            ),
            Self::Candidate { .. } => (
                "line {line} has \"{text}\", which names no candidate on the board",
                "a linha {line} tem \"{text}\", que não indica um candidato do tabuleiro",
            ),
            Self::Size { .. } => (
                "the puzzle at line {line} is a {found}x{found}, not a {board}",
                "o jogo na linha {line} é {found}x{found}, e não {board}",
            ),
            Self::AmbiguousSize => (
                "the sixteen lines from line {line} may be one 16x16 or sixteen 4x4s; choose the size (--size 16 or --size 4)",
                "as dezesseis linhas a partir da linha {line} podem ser um 16x16 ou dezesseis 4x4; escolha o tamanho (--size 16 ou --size 4)",
            ),
            Self::AmbiguousEdges => (
                "empty cells hide the edges of the grid at line {line}; keep only the grid's own cells, or write 0 in its blanks",
                "células vazias escondem as bordas da grade na linha {line}; deixe só as casas da grade, ou escreva 0 nas vazias",
            ),
            Self::Rounded { .. } => (
                "line {line} has {text}: a spreadsheet took the puzzle for a number and rounded it; import that column as text",
                "a linha {line} tem {text}: uma planilha tomou o jogo por um número e o arredondou; importe essa coluna como texto",
            ),
            Self::NotAPuzzle { .. } => (
                "line {line} holds no puzzle: \"{text}\"",
                "a linha {line} não contém um jogo: \"{text}\"",
            ),
            Self::UnknownRule { .. } => (
                "the puzzle at line {line} has a rule that is not understood: \"{text}\"",
                "o jogo na linha {line} tem uma regra desconhecida: \"{text}\"",
            ),
            Self::OtherProgram { .. } => (
                "the link at line {line} is from {text}, whose puzzles are not read",
                "o link na linha {line} é do {text}, cujos jogos não são lidos",
            ),
            Self::NotSquare { .. } => (
                "the board at line {line} has {found} rows and {size} columns; only square boards are supported",
                "o tabuleiro na linha {line} tem {found} linhas e {size} colunas; só tabuleiros quadrados são aceitos",
            ),
            Self::NoRowRule => (
                "the puzzle at line {line} lets digits repeat in a row or column, which is not supported",
                "o jogo na linha {line} deixa dígitos se repetirem em uma linha ou coluna, o que não é aceito",
            ),
            Self::Overlapping => (
                "the puzzle at line {line} is a Samurai or another set of overlapping grids, which is not supported",
                "o jogo na linha {line} é um Samurai ou outro conjunto de grades sobrepostas, o que não é aceito",
            ),
            Self::LateRules { .. } => (
                "line {line} tells of rules that the puzzle above was taken without: \"{text}\"; put them before it",
                "a linha {line} fala de regras sem as quais o jogo acima foi tomado: \"{text}\"; ponha-as antes dele",
            ),
            Self::Rules(_) => ("line {line}: {rules}", "linha {line}: {rules}"),
            Self::UnsupportedSize { .. } => (
                "the puzzle at line {line} is {found}x{found}, a size that is not supported; use 4, 6, 8, 9, 10, 12 or 16",
                "o jogo na linha {line} é {found}x{found}, um tamanho que não é aceito; use 4, 6, 8, 9, 10, 12 ou 16",
            ),
            Self::NotARow { .. } => (
                "line {line} looks like a row of a grid, but its cells cannot be told apart: \"{text}\"",
                "a linha {line} parece parte de uma grade, mas não dá para separar suas casas: \"{text}\"",
            ),
            Self::Damaged { .. } => (
                "the {text} puzzle at line {line} is damaged or cut short",
                "o jogo no formato {text} na linha {line} está danificado ou incompleto",
            ),
            Self::UnknownForm { .. } => (
                "the link at line {line} is packed as \"{text}\", which is not supported",
                "o link na linha {line} está compactado como \"{text}\", o que não é aceito",
            ),
            Self::StockShape { .. } => (
                "the link at line {line} gives its regions only as shape \"{text}\"; use a link with jigmap, or a packed one",
                "o link na linha {line} só indica as regiões como a forma \"{text}\"; use um link com jigmap, ou um compactado",
            ),
            Self::OnlyAnId => (
                "line {line} only names a puzzle, and does not hold it; open it there, and copy the long link or the full id",
                "a linha {line} só dá o nome de um jogo, e não o contém; abra-o lá e copie o link longo ou o código completo",
            ),
            Self::UnpacksTooLarge => (
                "the link at line {line} unpacks to too much: the limit is {found} characters",
                "o link na linha {line} fica grande demais ao ser descompactado: o limite é de {found} caracteres",
            ),
            Self::BadJson => (
                "the JSON is broken or cut short at line {line}",
                "o JSON está malformado ou incompleto na linha {line}",
            ),
            Self::UnclosedTag => (
                "the XML tag at line {line} is never closed",
                "a tag XML na linha {line} não é fechada",
            ),
            Self::NoPuzzle => (
                "no puzzle was found from line {line} on; give a line of cells (81 for a 9x9) or a grid, with . or 0 for blanks",
                "nenhum jogo foi encontrado a partir da linha {line}; use uma linha de casas (81 para um 9x9) ou uma grade, com . ou 0 nas vazias",
            ),
            Self::SecondPuzzle => (
                "a second puzzle starts at line {line}; only one is expected",
                "um segundo jogo começa na linha {line}; só um era esperado",
            ),
            Self::LineTooLong => (
                "line {line} is too long: the limit is {found} MiB",
                "a linha {line} é longa demais: o limite é {found} MiB",
            ),
            Self::InputTooLong => (
                "the file is too large: the limit is {found} MiB, but the command line reads any size",
                "o arquivo é grande demais: o limite é {found} MiB, mas a linha de comando lê qualquer tamanho",
            ),
            Self::TooManyRecords => (
                "the file has too many records: the limit is {found}, but the command line reads any number",
                "o arquivo tem registros demais: o limite é {found}, mas a linha de comando lê qualquer quantidade",
            ),
            Self::NotText => (
                "line {line} is binary data, or text that is not UTF-8; save text as UTF-8 and a spreadsheet as CSV, and unpack an archive",
                "a linha {line} tem dados binários, ou texto que não está em UTF-8; salve textos como UTF-8 e planilhas como CSV, e extraia arquivos compactados",
            ),
        };
        Phrase { en, pt_br }
    }

    /// The number, the board's size and the text that the template names.
    fn terms(&self) -> (usize, usize, &str) {
        match self {
            Self::Cells { found, size }
            | Self::RowCells { found, size }
            | Self::Places { found, size }
            | Self::Rows { found, size }
            | Self::NotSquare { rows: found, width: size }
            | Self::Size { found, size } => (*found, *size, ""),
            Self::Symbol { text, cell, size } => (*cell, *size, text),
            Self::Candidate { text }
            | Self::UnknownRule { text }
            | Self::Rounded { text }
            | Self::NotAPuzzle { text } => (0, 0, text),
            Self::UnsupportedSize { found } => (*found, 0, ""),
            Self::NotARow { text }
            | Self::Damaged { text }
            | Self::OtherProgram { text }
            | Self::LateRules { text }
            | Self::UnknownForm { text }
            | Self::StockShape { text } => (0, 0, text),
            Self::UnpacksTooLarge => (limits::UNPACKED, 0, ""),
            Self::LineTooLong => (limits::LINE >> 20, 0, ""),
            Self::TooManyRecords => (limits::RECORDS, 0, ""),
            Self::InputTooLong => (limits::INPUT >> 20, 0, ""),
            _ => (0, 0, ""),
        }
    }
}

impl ReadError {
    /// The line and the cause, such as "line 3 has 80 cells; a 9x9 needs 81".
    pub fn message(&self, language: Language) -> String {
        let (found, size, text) = self.cause.terms();
        let fill = |piece: &str| match piece {
            "line" => self.line.to_string(),
            "found" => found.to_string(),
            "s" => String::from(if found == 1 { "" } else { "s" }),
            "size" => size.to_string(),
            "cells" => (size * size).to_string(),
            "places" => (size * size * size).to_string(),
            "board" => format!("{size}x{size}"),
            "cell" => format!("r{}c{}", found / size.max(1) + 1, found % size.max(1) + 1),
            "text" => text.to_owned(),
            "rules" => match &self.cause {
                ReadCause::Rules(error) => error.message(language),
                _ => String::new(),
            },
            words => words.to_owned(),
        };
        self.cause.template().get(language).split(['{', '}']).map(fill).collect()
    }
}
