//! The colours of `inks.css`, which the page imports.

use crate::catalogue::choices;

choices! {
    /// The colours of a picture.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Theme as "theme" {
        /// The page's, by day.
        #[default]
        Light = "light",
        /// The page's, by night.
        Dark = "dark",
        /// Print's: lines and digits in black and grey.
        Paper = "paper",
    }
}

impl Theme {
    /// The hex digits of a colour, 6 or 8 of them, `under` the selector of a role or a player's
    /// colour. As in CSS, the last rule that applies wins.
    pub(super) fn ink(self, name: &str, under: Option<&str>) -> &'static str {
        let applies = |selectors: &str| {
            selectors.contains(":root")
                || self == Self::Paper && selectors.contains("\"paper\"")
                || under
                    .is_some_and(|it| selectors.contains(it) || selectors.contains("[data-role] "))
        };
        let rules = include_str!("inks.css").rsplit('}').filter_map(|rule| rule.split_once('{'));
        let value = (rules.filter(|(selectors, _)| applies(selectors)))
            .flat_map(|(_, body)| body.lines())
            .find_map(|line| line.strip_prefix("  --")?.strip_prefix(name)?.strip_prefix(": "))
            .expect("inks.css has every colour that is named")
            .trim_end()
            .trim_end_matches([')', ';']);
        if let Some(other) = value.strip_prefix("var(--") {
            return self.ink(other, under);
        }
        let (light, dark) = value.split_once(',').unwrap_or((value, value));
        let colour = if self == Self::Dark { dark } else { light };
        colour.rsplit('#').next().unwrap_or_default()
    }
}

#[cfg(test)]
#[test]
fn clues_that_become_figures_keep_their_colours() {
    let names = include_str!("inks.css").lines().filter_map(|it| it.strip_prefix("  --clue-"));
    for name in names.filter_map(|it| it.split(':').next()) {
        let ink: crate::rules::Ink = serde_json::from_value(name.into()).unwrap();
        assert_eq!(ink.by_day().to_string()[1..], *Theme::Light.ink(&format!("clue-{name}"), None));
    }
}
