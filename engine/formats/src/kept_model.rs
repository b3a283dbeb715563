//! A puzzle's model, or what it can be compiled from again.

use std::borrow::Cow;

use whydoku_board::grid::Geometry;
use whydoku_board::rules::{Model, Preface, Rules};

/// A compiled variant takes a hundred times the room of its rules, so a long list keeps only those.
#[derive(Clone, Debug)]
pub enum KeptModel {
    Compiled(Model),
    /// Few have a preface, which is larger than most rules.
    Shelved(Geometry, Box<Rules>, Option<Box<Preface>>),
}

impl KeptModel {
    pub fn shelved(self) -> Self {
        match self {
            Self::Compiled(it) if !it.rules().is_empty() => {
                let preface = (*it.preface() != Preface::NONE).then(|| it.preface().clone().into());
                Self::Shelved(it.geometry(), it.rules().clone().into(), preface)
            }
            other => other,
        }
    }

    pub fn get(&self) -> Cow<'_, Model> {
        match self {
            Self::Compiled(model) => Cow::Borrowed(model),
            Self::Shelved(geometry, rules, _) => {
                let model =
                    Model::new(*geometry, Rules::clone(rules)).expect("they have compiled before");
                Cow::Owned(model.with_preface(self.preface().clone()))
            }
        }
    }

    pub fn rules(&self) -> &Rules {
        match self {
            Self::Compiled(model) => model.rules(),
            Self::Shelved(_, rules, _) => rules,
        }
    }

    pub fn preface(&self) -> &Preface {
        match self {
            Self::Compiled(model) => model.preface(),
            Self::Shelved(.., preface) => preface.as_deref().unwrap_or(const { &Preface::NONE }),
        }
    }

    pub fn is_classic(&self) -> bool {
        matches!(self, Self::Compiled(model) if model.is_classic())
    }
}

impl PartialEq for KeptModel {
    fn eq(&self, other: &Self) -> bool {
        self.rules() == other.rules() && self.preface() == other.preface()
    }
}

impl Eq for KeptModel {}
