//! The user's rule, as a table.

use crate::grid::Grid;

/// What a move onto a cell leads to.
#[derive(Clone, Copy)]
pub struct Entry {
    pub layer: u32,
    pub cost: u32,
}

/// One of the different cells of a map: a column of the table.
#[derive(Clone, Copy)]
pub struct Kind(u16);

impl Kind {
    /// What lies beyond the map. It has no entry.
    pub const OUTSIDE: Self = Self(0);
}

pub struct Rule {
    /// By cell.
    kinds: [Kind; 256],
    columns: usize,
    /// A row for each layer.
    table: Vec<Option<Entry>>,
}

impl Rule {
    /// Asks `enter` about each layer, and each cell that `map` has.
    pub fn tabulate(map: &Grid<u8>, layers: usize, enter: &mut dyn FnMut(usize, u8) -> Option<Entry>) -> Self {
        let mut is_present = [false; 256];
        for &cell in map.cells() {
            is_present[usize::from(cell)] = true;
        }
        let cells: Vec<u8> = (0..=u8::MAX).filter(|&cell| is_present[usize::from(cell)]).collect();
        let mut kinds = [Kind::OUTSIDE; 256];
        for (column, &cell) in (1..).zip(&cells) {
            kinds[usize::from(cell)] = Kind(column);
        }
        let columns = 1 + cells.len();
        let mut table = Vec::with_capacity(layers * columns);
        for layer in 0..layers {
            table.push(None);
            table.extend(cells.iter().map(|&cell| enter(layer, cell)));
        }
        Self { kinds, columns, table }
    }

    pub fn layers(&self) -> u32 {
        (self.table.len() / self.columns) as u32
    }

    pub fn kind(&self, cell: u8) -> Kind {
        self.kinds[usize::from(cell)]
    }

    /// What a move from `layer` onto each kind of cell leads to.
    #[inline]
    pub fn leaving(&self, layer: u32) -> impl Fn(Kind) -> Option<Entry> + '_ {
        let row = &self.table[layer as usize * self.columns..][..self.columns];
        move |kind| row[usize::from(kind.0)]
    }

    /// The cost of every entry.
    pub fn costs(&self) -> impl Iterator<Item = u32> + '_ {
        self.table.iter().flatten().map(|entry| entry.cost)
    }
}
