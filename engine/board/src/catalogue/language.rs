//! The languages of explanations.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::names::UnknownName;

/// A language that explanations are written in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = unknown)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    /// `pt-BR`
    #[serde(rename = "pt-BR")]
    #[strum(serialize = "pt-BR")]
    BrazilianPortuguese,
}

fn unknown(tag: &str) -> UnknownName {
    UnknownName::new("language", tag, Language::VARIANTS)
}

/// Some words in every language, so that a missing translation does not compile.
#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    pub en: &'static str,
    pub pt_br: &'static str,
}

impl Phrase {
    pub const fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::BrazilianPortuguese => self.pt_br,
        }
    }
}
