//! What was not read, in words.

use whydoku_words::{Language, Message, message, text};

use super::motif::Sense;
use super::preface::Preface;
use super::rule::Rule;

impl Preface {
    /// For a partly read puzzle, a message that says so and names what was not read.
    pub fn notice(&self, language: Language) -> Option<String> {
        let parts = self.unread_in_words(language);
        (!parts.is_empty()).then(|| text!(language, partly_read_notice, parts))
    }

    /// Each thing that was not read, in a few words.
    pub fn unread_in_words(&self, language: Language) -> Vec<String> {
        let looks = self.artwork.as_ref().map(|it| it.looks(language)).unwrap_or_default();
        let named = |name: &String| {
            let groups = self.motifs().iter().zip(&looks).filter(|(motif, _)| {
                motif.sense == Sense::Unread && motif.kind.unread_name() == name
            });
            let groups: Vec<_> = groups.map(|(_, look)| look.clone()).collect();
            if groups.is_empty() { vec![self.in_words(name).text(language)] } else { groups }
        };
        let mut parts = Vec::new();
        for part in self.unread.iter().flat_map(named) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    /// `key` is a rule's, a name that readers give to what they leave unread, or one of the source.
    fn in_words(&self, key: &str) -> Message {
        if let Some(rule) = Rule::with_key(key) {
            let is_aside = self.disobeyed.as_ref().is_some_and(|rules| rules.has(rule));
            let is_broken = is_aside && self.solution.is_some();
            return message!(unread_rule, name = rule.label(), key, is_broken);
        }
        match key {
            "ruleset" => message!(unread_ruleset, words = start_of(&self.ruleset)),
            "title" => message!(unread_title, words = start_of(&self.title)),
            "solution" => message!(unread_solution),
            "uniqueness" => message!(unread_uniqueness),
            "looks" => message!(unread_looks),
            "drawings" => message!(unread_drawings),
            "arrows" => message!(unread_arrows),
            "colours" => message!(unread_colours),
            "custom" => message!(unread_custom),
            "videos" => message!(unread_videos),
            "regions" => message!(unread_regions),
            "margin" => message!(unread_margin),
            "pencilmarks" => message!(unread_pencilmarks),
            "value" => message!(unread_value),
            "norowcol" => message!(unread_norowcol),
            "lines" | "line" => message!(unread_lines),
            "overlays" | "underlays" | "circle" | "rectangle" | "text" => message!(unread_shapes),
            "cages" | "cage" => message!(unread_cages),
            _ => message!(unread_key, key),
        }
    }
}

/// The start of some words, on one line.
fn start_of(words: &Option<String>) -> String {
    const MOST: usize = 100;
    let words = words.as_deref().unwrap_or("…").replace('\n', " ");
    let cut = if words.chars().nth(MOST).is_some() { "…" } else { "" };
    format!("\"{}{cut}\"", words.chars().take(MOST).collect::<String>())
}
