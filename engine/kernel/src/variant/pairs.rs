//! Relations between two cells, as tables from one cell's options to the other's.

use std::collections::BTreeMap;

use crate::grid::MAX_SIZE;

/// For each digit of one cell, what the other may hold.
pub(super) type Partners = [u16; MAX_SIZE];

/// [`Partners`] for every set of digits, a byte of it at a time.
pub(super) struct Table([[u16; 256]; 2]);

impl Table {
    fn new(partners: &Partners) -> Self {
        let mut halves = [[0; 256]; 2];
        for (half, partners) in halves.iter_mut().zip(partners.chunks(8)) {
            for set in 1..256_usize {
                half[set] = half[set & (set - 1)] | partners[set.trailing_zeros() as usize];
            }
        }
        Self(halves)
    }

    #[inline(always)]
    pub fn partners(&self, options: u16) -> u16 {
        let [low, high] = options.to_le_bytes();
        self.0[0][usize::from(low)] | self.0[1][usize::from(high)]
    }
}

#[derive(Default)]
pub(super) struct Pairs {
    pub tables: Vec<Table>,
    /// For each cell, the cells that it limits, each with the number of a table.
    pub links: Vec<Vec<(u8, u16)>>,
}

impl Pairs {
    /// Compiles the partners of each ordered pair of cells. Equal ones share a table.
    pub fn new(cells: usize, partners: &BTreeMap<(u8, u8), Partners>) -> Self {
        let mut pairs = Self { tables: Vec::new(), links: vec![Vec::new(); cells] };
        let mut numbers = BTreeMap::new();
        for (&(from, to), partners) in partners {
            let number = *numbers.entry(partners).or_insert_with(|| {
                pairs.tables.push(Table::new(partners));
                pairs.tables.len() as u16 - 1
            });
            pairs.links[usize::from(from)].push((to, number));
        }
        pairs
    }
}
