//! Houses and the other no-repeat groups, treated alike.

use crate::catalogue::Role;
use crate::grid::{CellSet, Digit, House};
use crate::prose::{Arg, IntoArg};
use crate::rules::{Group, Model};
use crate::step::{Drawing, Truth};

#[derive(Clone, Copy)]
pub(crate) struct Unit {
    pub cells: CellSet,
    pub name: Name,
}

#[derive(Clone, Copy)]
pub(crate) enum Name {
    House(House),
    Group(Group),
}

impl Unit {
    pub fn house(model: &Model, house: House) -> Self {
        Self { cells: model.houses().cells_of(house), name: Name::House(house) }
    }

    pub fn houses(model: &Model) -> impl Iterator<Item = Self> {
        model.houses().houses().iter().map(|&house| Self::house(model, house))
    }

    /// The groups that are not houses, small ones included.
    pub fn groups(model: &Model) -> impl Iterator<Item = Self> {
        model.groups().iter().map(|&group| Self { cells: group.cells, name: Name::Group(group) })
    }

    /// The groups that hold every digit.
    pub fn full_groups(model: &Model) -> impl Iterator<Item = Self> {
        Self::groups(model).filter(|group| group.cells.len() == model.geometry().size())
    }

    /// All that hold every digit: the houses, then the groups.
    pub fn full(model: &Model) -> impl Iterator<Item = Self> {
        Self::houses(model).chain(Self::full_groups(model))
    }

    pub fn as_house(self) -> Option<House> {
        if let Name::House(house) = self.name { Some(house) } else { None }
    }

    /// That it holds `digit`, or with none, every digit.
    pub fn truth(self, digit: Option<Digit>) -> Truth {
        match (self.name, digit) {
            (Name::House(house), Some(digit)) => Truth::house(house, digit),
            (Name::House(House { kind, index }), None) => Truth::WholeHouse { house: kind, index },
            (Name::Group(_), _) => Truth::Group { group: self.cells.iter().collect(), digit },
        }
    }

    pub fn light(self, drawing: &mut Drawing, role: Role) {
        match self.name {
            Name::House(house) => drawing.houses(role, [house]),
            Name::Group(_) => drawing.cells(role, self.cells),
        };
    }
}

impl IntoArg for Unit {
    fn into_arg(self) -> Arg {
        match self.name {
            Name::House(house) => house.into_arg(),
            Name::Group(group) => group.into_arg(),
        }
    }
}
