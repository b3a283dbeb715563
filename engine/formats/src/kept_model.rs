//! A puzzle's model, or what it can be compiled from again.

use std::borrow::Cow;

use whydoku_board::grid::Geometry;
use whydoku_board::rules::{Model, Preface, Rules};

/// A compiled variant takes a hundred times the room of its rules, so a long list keeps only those.
#[derive(Clone, Debug)]
pub enum KeptModel {
    Compiled(Model),
    Shelved(Geometry, Box<(Rules, Preface)>),
}

impl KeptModel {
    pub fn shelved(self) -> Self {
        match self {
            Self::Compiled(it) if !it.rules().is_empty() => {
                Self::Shelved(it.geometry(), Box::new((it.rules().clone(), it.preface().clone())))
            }
            other => other,
        }
    }

    pub fn get(&self) -> Cow<'_, Model> {
        match self {
            Self::Compiled(model) => Cow::Borrowed(model),
            Self::Shelved(geometry, source) => {
                let (rules, preface) = (**source).clone();
                let model = Model::new(*geometry, rules).expect("these rules have compiled before");
                Cow::Owned(model.with_preface(preface))
            }
        }
    }

    pub fn rules(&self) -> &Rules {
        match self {
            Self::Compiled(model) => model.rules(),
            Self::Shelved(_, source) => &source.0,
        }
    }

    pub fn preface(&self) -> &Preface {
        match self {
            Self::Compiled(model) => model.preface(),
            Self::Shelved(_, source) => &source.1,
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
