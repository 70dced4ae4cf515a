//! The boxes and slopes near a body.
//!
//! A hike looks through these pieces several times, and reading a tile map costs more than a look. So the
//! pieces around the body are cached, if they fit on a page. A look that goes beyond the cached area reads
//! the scene again.

use core::cell::Cell;

use super::outline::Piece;
use super::sides::Sides;
use crate::num::{Scalar, Vec2, greater, lesser};
use crate::scene::{Corridor, Scene};
use crate::shape::{Anchored, Flight, Geometry};

/// A body of a tile's size on a steep hill has up to eight tiles around it.
const PAGE_LENGTH: usize = 8;

/// A closure that is shown pieces. `dyn FnMut` would do, but compiles each closure twice.
pub(super) trait Look<S: Scalar, Id> {
    fn at(&mut self, piece: &Piece<S, Id>);
}

impl<S: Scalar, Id, F: FnMut(&Piece<S, Id>)> Look<S, Id> for F {
    fn at(&mut self, piece: &Piece<S, Id>) {
        self(piece);
    }
}

/// A scene without its type.
pub(super) trait Source<S: Scalar, Id> {
    fn read(&self, corridor: &Corridor<S>, look: &mut dyn Look<S, Id>);
}

/// A game's scene, and whether anything round has turned up in it.
pub(super) struct Reader<'a, L: ?Sized> {
    pub(super) scene: &'a L,
    pub(super) has_curve: Cell<bool>,
}

impl<S: Scalar, L: Scene<Shape: Geometry<Scalar = S>> + ?Sized> Source<S, L::Id> for Reader<'_, L> {
    #[inline(never)]
    fn read(&self, corridor: &Corridor<S>, look: &mut dyn Look<S, L::Id>) {
        self.scene.near(*corridor, |obstacle| {
            let (slope, motion) = (obstacle.shape.slope(), obstacle.motion);
            // A slope is as valid as its bounds, and the check for a box is in the program already.
            let validate = || match slope {
                Some(slope) => Flight::new(slope.bounds, motion).validate(),
                None => Flight::new(obstacle.shape, motion).validate(),
            };
            if !obstacle.may_enter(corridor) || validate().is_err() {
                return;
            }
            if L::Shape::CAN_CURVE && slope.is_none() && !obstacle.shape.is_box() {
                self.has_curve.set(true);
            } else if slope.is_none_or(|slope| !slope.is_empty()) {
                let shape = slope.unwrap_or_else(|| obstacle.shape.bounds().into());
                look.at(&Piece { one_way: obstacle.one_way, motion, id: obstacle.id, shape });
            }
        });
    }
}

pub(super) struct Terrain<'a, S: Scalar, Id> {
    source: &'a dyn Source<S, Id>,
    /// The area whose pieces are all on the page, stored in the same form as a body's sides.
    area: Option<Sides<S>>,
    page: heapless::Vec<Piece<S, Id>, PAGE_LENGTH>,
}

impl<'a, S: Scalar, Id: Copy> Terrain<'a, S, Id> {
    #[inline(always)]
    pub(super) fn new(source: &'a dyn Source<S, Id>) -> Self {
        Self { source, area: None, page: heapless::Vec::new() }
    }

    /// Keeps what is in an area, if there is room.
    pub(super) fn keep(&mut self, area: &Sides<S>) {
        let (page, mut fits) = (&mut self.page, true);
        self.source.read(&corridor_of(area, Vec2::ZERO), &mut |piece: &Piece<S, Id>| fits = page.push(*piece).is_ok());
        self.area = fits.then_some(*area);
    }

    /// The pieces on the page. See [`has_kept`](Self::has_kept) for whether those are all that matter.
    pub(super) fn kept(&self) -> &[Piece<S, Id>] {
        &self.page
    }

    /// Whether every piece that a `body` touches is on the page.
    pub(super) fn has_kept(&self, body: &Sides<S>) -> bool {
        self.area.as_ref().is_some_and(|area| area.holds(body))
    }

    /// Shows `look` every piece that a `body` touches on its way along `motion`, and perhaps others.
    #[inline(never)]
    pub(super) fn each(&self, body: &Sides<S>, motion: Vec2<S>, look: &mut dyn Look<S, Id>) {
        if self.has_kept(&body.swept(motion)) {
            self.page.iter().for_each(|piece| look.at(piece));
        } else {
            self.source.read(&corridor_of(body, motion), look);
        }
    }
}

#[inline(never)]
fn corridor_of<S: Scalar>(body: &Sides<S>, motion: Vec2<S>) -> Corridor<S> {
    // A gait's reach can lead past the limit, where there is nothing.
    let min = body.position().map(|part| greater(part, S::LIMIT.negated()));
    Corridor::new(min, body.far_corner().map(|part| lesser(part, S::LIMIT)), motion)
}
