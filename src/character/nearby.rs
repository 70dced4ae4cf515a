//! The obstacles within a character's reach, read from the scene once.
//!
//! A step searches them several times, and walking a tile map costs more than all the rest. So they are
//! kept, if they fit. If they do not, each search walks the scene again and takes them a page at a time.

use super::edges::Edges;
use crate::num::{Scalar, Vec2, greater};
use crate::scene::{Corridor, Obstacle, Scene};
use crate::shape::{Aabb, Anchored, Flight, Geometry};

/// A body of a tile's size that stands in a corner has five tiles around it.
const PAGE_LENGTH: usize = 6;

/// An obstacle that is a box.
pub(super) type Block<S, Id> = Obstacle<Id, Aabb<S>>;

/// Some of the blocks near a body.
pub(super) struct Page<S: Scalar, Id> {
    blocks: heapless::Vec<Block<S, Id>, PAGE_LENGTH>,
    /// Whether there are no others.
    is_whole: bool,
    has_curve: bool,
}

/// A closure that is shown blocks. `dyn FnMut` would do, but compiles each closure twice.
pub(super) trait Reader<S: Scalar, Id> {
    fn read(&mut self, blocks: &[Block<S, Id>]);
}

impl<S: Scalar, Id, F: FnMut(&[Block<S, Id>])> Reader<S, Id> for F {
    fn read(&mut self, blocks: &[Block<S, Id>]) {
        self(blocks);
    }
}

/// A scene without its type, so that all scenes share one copy of the walk.
pub(super) trait Source<S: Scalar, Id> {
    /// Adds the blocks near a corridor to `page`. Whenever that is full, `reader` gets it and it is emptied.
    fn fill(&self, corridor: &Corridor<S>, page: &mut Page<S, Id>, reader: &mut dyn Reader<S, Id>);
}

impl<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized> Source<S, L::Id> for &L {
    fn fill(&self, corridor: &Corridor<S>, page: &mut Page<S, L::Id>, reader: &mut dyn Reader<S, L::Id>) {
        let area = corridor.extent();
        self.near(*corridor, |obstacle| {
            if !obstacle.may_enter(&area) || Flight::new(obstacle.shape, obstacle.motion).validate().is_err() {
                return;
            }
            if L::Shape::CAN_CURVE && !obstacle.shape.is_box() {
                page.has_curve = true;
                return;
            }
            if page.blocks.is_full() {
                reader.read(&page.blocks);
                page.blocks.clear();
                page.is_whole = false;
            }
            let _has_room = page.blocks.push(obstacle.map_shape(|shape| shape.bounds()));
        });
    }
}

/// The blocks near a body on its way.
pub(super) struct Nearby<'a, S: Scalar, Id> {
    source: &'a dyn Source<S, Id>,
    page: Page<S, Id>,
    /// Where the page's blocks are from, if it is whole.
    area: Edges<S>,
}

impl<'a, S: Scalar, Id: Copy> Nearby<'a, S, Id> {
    pub(super) fn new(source: &'a dyn Source<S, Id>) -> Self {
        let page = Page { blocks: heapless::Vec::new(), is_whole: false, has_curve: false };
        Self { source, page, area: Edges::new(Vec2::ZERO, Vec2::ZERO) }
    }

    /// Whether anything round has been near. The searches leave such things out.
    pub(super) const fn has_curve(&self) -> bool {
        self.page.has_curve
    }

    /// Shows `reader` the blocks that a body could touch on its way `from` one place `to` another, with `margin` around it.
    pub(super) fn search(
        &mut self,
        from: &Edges<S>,
        to: &Edges<S>,
        margin: S,
        mut reader: impl FnMut(&[Block<S, Id>]),
    ) {
        let (area, kept) = (from.hull(to), &self.area);
        let is_within = kept.min.x <= area.min.x
            && kept.min.y <= area.min.y
            && area.max.x <= kept.max.x
            && area.max.y <= kept.max.y;
        if !(self.page.is_whole && is_within) {
            self.refill(from, to, margin, &mut reader);
        }
        reader(&self.page.blocks);
    }

    fn refill(&mut self, from: &Edges<S>, to: &Edges<S>, margin: S, reader: &mut dyn Reader<S, Id>) {
        let (motion, size) = (to.min.minus(from.min), from.max.minus(from.min));
        // A slide leaves the straight line, so all of the way's bounds are wanted. For a long slanted way
        // that would be too many tiles.
        let is_short = motion.largest_part().halved().halved() <= greater(size.x, size.y);
        self.area = from.hull(to);
        let (Edges { min, max }, motion) = if is_short { (self.area, Vec2::ZERO) } else { (*from, motion) };
        let (min, max) = (min.map(|part| part.minus(margin)), max.map(|part| part.plus(margin)));
        self.page.blocks.clear();
        self.page.is_whole = is_short;
        self.source.fill(&Corridor { min, max, motion }, &mut self.page, reader);
    }
}
