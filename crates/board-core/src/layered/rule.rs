//! The user's rule, as a table.

use crate::error::BoardError;
use crate::geometry::Size;
use crate::grid::Grid;

/// The table has a row for each, however small the map.
const MOST_LAYERS: u64 = 1 << 16;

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

/// The entries from one layer.
#[derive(Clone, Copy)]
pub struct Entries<'a>(&'a [Option<Entry>]);

impl Entries<'_> {
    #[inline]
    pub fn onto(self, kind: Kind) -> Option<Entry> {
        self.0[usize::from(kind.0)]
    }
}

pub struct Rule {
    /// By cell.
    kinds: [Kind; 256],
    columns: usize,
    /// A row for each layer.
    table: Vec<Option<Entry>>,
}

impl Rule {
    /// Returns `layers` if a map of this size can have so many.
    pub fn check_layers(layers: u64, size: Size) -> Result<u32, BoardError> {
        let most = MOST_LAYERS.min(Size::MAX_STORED_AREA / size.area().max(1));
        if layers > most {
            return Err(BoardError::Refused(format!("the search has over {most} layers, too many for this map")));
        }
        Ok(layers as u32)
    }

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

    #[inline]
    pub fn leaving(&self, layer: u32) -> Entries<'_> {
        Entries(&self.table[layer as usize * self.columns..][..self.columns])
    }

    /// The cost of every entry.
    pub fn costs(&self) -> impl Iterator<Item = u32> + '_ {
        self.table.iter().flatten().map(|entry| entry.cost)
    }
}
