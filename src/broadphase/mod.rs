//! Which of many boxes overlap, without testing every pair.
//!
//! Each box goes in the one cell that holds its least corner, on a grid whose cells are larger than
//! it is. Whatever overlaps it is then in that cell or the eight around it. Boxes of very different
//! sizes go on different grids, so that a giant does not coarsen the grid of the rest. Cells fold
//! into as many buckets as there are boxes, so the world needs no bounds and a stray costs nothing.
//! Points have no size to go by, so their grid goes by how they are spread.
//!
//! Long thin boxes can crowd a cell without touching. A grid where they do also sorts each of its
//! buckets, as `bundle` explains.

mod bundle;
mod edges;
mod grid;
mod index;
mod over;
mod search;

pub use index::Broadphase;
pub use over::Over;
