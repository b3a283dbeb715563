//! What was not read, in words.

use super::definition::phrase;
use super::preface::Preface;
use super::rule::Rule;
use crate::catalogue::{Language, Phrase};

const NOTICE: Phrase = phrase(
    "the puzzle is only partly read, so its answer is unknown; not understood: {}",
    "o jogo só foi lido em parte, e por isso sua resposta é desconhecida; não se entendeu: {}",
);
const DISOBEYED: Phrase =
    phrase("{}, which the setter's solution breaks", "{}, que a solução do autor não cumpre");
const LINES: Phrase = phrase("drawn lines", "linhas desenhadas");
const SHAPES: Phrase = phrase("drawn shapes or text", "formas ou textos desenhados");
const CAGES: Phrase = phrase("drawn cages", "gaiolas desenhadas");

/// The names that readers give to what they leave unread. Any other is a key of the source.
const KINDS: &[(&str, Phrase)] = &[
    ("ruleset", phrase("the rules in words ({})", "as regras por extenso ({})")),
    ("title", phrase("the heading {}", "o título {}")),
    (
        "solution",
        phrase(
            "what makes the setter's solution the only one",
            "o que faz da solução do autor a única",
        ),
    ),
    ("drawings", phrase("cages, lines or other drawings", "gaiolas, linhas ou outros desenhos")),
    ("lines", LINES),
    ("line", LINES),
    ("arrows", phrase("drawn arrows", "setas desenhadas")),
    ("overlays", SHAPES),
    ("underlays", SHAPES),
    ("circle", SHAPES),
    ("rectangle", SHAPES),
    ("text", SHAPES),
    ("cages", CAGES),
    ("cage", CAGES),
    ("colours", phrase("cell colours", "cores das casas")),
    ("videos", phrase("any rules told in its video", "as regras ditas em seu vídeo")),
    ("regions", phrase("the regions", "as regiões")),
    ("margin", phrase("clues outside the board", "pistas fora do tabuleiro")),
    ("pencilmarks", phrase("given pencil marks", "anotações dadas")),
    ("value", phrase("digits not marked as given", "dígitos não marcados como pistas")),
    (
        "norowcol",
        phrase(
            "digits that may repeat in a row or column",
            "dígitos que podem se repetir em uma linha ou coluna",
        ),
    ),
];

impl Preface {
    /// For a partly read puzzle, a message that says so and names what was not read.
    pub fn notice(&self, language: Language) -> Option<String> {
        let parts = Some(self.unread_in_words(language)).filter(|parts| !parts.is_empty())?;
        Some(NOTICE.get(language).replace("{}", &parts.join("; ")))
    }

    /// Each thing that was not read, in a few words.
    pub fn unread_in_words(&self, language: Language) -> Vec<String> {
        let mut parts = Vec::new();
        for part in self.unread.iter().map(|name| self.in_words(name, language)) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    fn in_words(&self, name: &str, language: Language) -> String {
        if let Some(rule) = Rule::with_key(name) {
            let named = format!("{} (`{name}`)", rule.name(language));
            let is_broken = self.disobeyed.as_ref().is_some_and(|rules| rules.has(rule));
            return if is_broken { DISOBEYED.get(language).replace("{}", &named) } else { named };
        }
        let words = if name == "title" { &self.title } else { &self.ruleset };
        match KINDS.iter().find(|(kind, _)| *kind == name) {
            Some((_, phrase)) => phrase.get(language).replace("{}", &quoted(words)),
            None => format!("`{name}`"),
        }
    }
}

/// The start of some words, on one line.
fn quoted(words: &Option<String>) -> String {
    const MOST: usize = 100;
    let words = words.as_deref().unwrap_or("…").replace('\n', " ");
    let cut = if words.chars().nth(MOST).is_some() { "…" } else { "" };
    format!("\"{}{cut}\"", words.chars().take(MOST).collect::<String>())
}
