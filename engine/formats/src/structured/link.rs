//! Links, by `form_urlencoded`.

use crate::text;

pub struct Link {
    text: String,
    /// All of it, with its escapes undone.
    pub decoded: String,
    /// Whether its line holds nothing else.
    pub is_alone: bool,
    /// Those of the query and of the fragment alike.
    parameters: Vec<(String, String)>,
}

impl Link {
    /// The links in a line, unless it is a comment.
    pub fn all_in(line: &str) -> impl Iterator<Item = Self> {
        let is_comment = text::comment(line).is_some() && line.contains(' ');
        let line = if is_comment || !text::has_any(line, "=/") { "" } else { line };
        let words = text::split(line, " \t\"'<>()[]").filter(|word| text::has_any(word, "=/"));
        words.map(move |word| Self::new(word, word == line))
    }

    fn new(text: &str, is_alone: bool) -> Self {
        // In a puzzle, `+` is a mark or a figure of base 64, and never a space.
        let escaped = text.replace("&amp;", "&").replace('+', "%2B");
        let (_, query) = text::cut(&escaped, "?#&").unwrap_or_default();
        let parameters = form_urlencoded::parse(query.replace(['?', '#'], "&").as_bytes())
            .into_owned()
            .collect();
        let decoded =
            percent_encoding::percent_decode_str(&escaped).decode_utf8_lossy().into_owned();
        Self { text: text.to_owned(), decoded, is_alone, parameters }
    }

    /// The link less the punctuation that ends its sentence, if it has any.
    pub fn without_stop(&self) -> Option<Self> {
        Some(Self::new(self.text.strip_suffix(['.', ',', '!', '?'])?, self.is_alone))
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }
}
