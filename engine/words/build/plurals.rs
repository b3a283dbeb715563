//! CLDR's plural rules as a table, so that no program carries those of other languages.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::Result;
use crate::code::plural_index;

pub fn table(tag: &str) -> Result<String> {
    let id: LanguageIdentifier = tag.parse().map_err(|_| format!("{tag} is no language tag"))?;
    let language = LanguageIdentifier::from_parts(id.language, None, None, &[]);
    let rules = PluralRules::create(id, PluralRuleType::CARDINAL)
        .or_else(|_| PluralRules::create(language, PluralRuleType::CARDINAL))
        .map_err(|_| format!("CLDR has no plural rules for {tag}"))?;
    let category = |number: u64| match rules.select(number) {
        Ok(PluralCategory::ZERO) => b'0',
        Ok(PluralCategory::ONE) => b'1',
        Ok(PluralCategory::TWO) => b'2',
        Ok(PluralCategory::FEW) => b'3',
        Ok(PluralCategory::MANY) => b'4',
        Ok(PluralCategory::OTHER) | Err(_) => b'5',
    };
    let table = Vec::from_iter((0..200).map(category));
    if (200..2000).any(|number| category(number) != table[plural_index(number)]) {
        return Err(format!("the plurals of {tag} do not repeat with each hundred").into());
    }
    Ok(String::from_utf8(table)?)
}
