//! Which things meet which.

use core::ops::{BitAnd, BitOr, Not};

use super::{Corridor, Earliest, Obstacle, ScalarOf, Scene};
use crate::shape::Hit;

/// A set of the 32 layers. An obstacle is on layer 0 until [`Obstacle::on`] says otherwise.
///
/// ```
/// use sweepkit::{Aabb, Layers, Obstacle, Ray, Scene, vec2};
///
/// const WALLS: Layers = Layers::layer(0);
/// const GLASS: Layers = Layers::layer(1);
///
/// let level = [
///     Obstacle::new("window", Aabb::new(vec2(10, -5), vec2(1, 10))).on(GLASS),
///     Obstacle::new("wall", Aabb::new(vec2(50, -5), vec2(1, 10))).on(WALLS),
/// ];
/// let sight = Ray::new(vec2(0, 0), vec2(100, 0));
/// assert_eq!(level.only(WALLS).raycast(sight).unwrap().0, "wall");
/// assert_eq!(level.only(WALLS | GLASS).raycast(sight).unwrap().0, "window");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layers(pub(crate) u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);

    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// The set of one layer, from 0 to 31.
    ///
    /// # Panics
    ///
    /// In debug builds, for a higher index. In release builds that gives no layer.
    ///
    /// ```
    /// assert_eq!(sweepkit::Layers::layer(3).bits(), 0b1000);
    /// ```
    #[track_caller]
    pub const fn layer(index: u32) -> Self {
        debug_assert!(index < 32, "the layers are numbered from 0 to 31");
        Self(1_u32.unbounded_shl(index))
    }

    /// The set with layer n for each bit n.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// Bit n for each layer n.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The layers in either set: `|`, for constants.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the sets share a layer.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for Layers {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Layers {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Which layers meet which. If one meets another, the other meets it.
///
/// ```
/// use sweepkit::{LayerMatrix, Layers};
///
/// const PLAYER: Layers = Layers::layer(0);
/// const ENEMY: Layers = Layers::layer(1);
/// const SHOT: Layers = Layers::layer(2);
/// const RULES: LayerMatrix = LayerMatrix::new().with(ENEMY, PLAYER.union(SHOT));
///
/// assert!(RULES.meets(SHOT, ENEMY) && !RULES.meets(SHOT, PLAYER));
/// assert_eq!(RULES.met_by(SHOT), ENEMY); // for Scene::only
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LayerMatrix {
    rows: [u32; 32],
}

impl LayerMatrix {
    /// The matrix in which nothing meets.
    pub const fn new() -> Self {
        Self { rows: [0; 32] }
    }

    /// Makes each of the `first` layers meet each of the `second`.
    #[must_use]
    pub const fn with(mut self, first: Layers, second: Layers) -> Self {
        let mut index = 0;
        while index < 32 {
            self.rows[index] |= ((first.0 >> index & 1) * second.0) | ((second.0 >> index & 1) * first.0);
            index += 1;
        }
        self
    }

    /// The layers that any of these meets.
    pub const fn met_by(&self, layers: Layers) -> Layers {
        let (mut left, mut met) = (layers.0, 0);
        while left != 0 {
            met |= self.rows[left.trailing_zeros() as usize];
            left &= left - 1;
        }
        Layers(met)
    }

    /// Whether any of the `first` layers meets any of the `second`.
    pub const fn meets(&self, first: Layers, second: Layers) -> bool {
        self.met_by(first).intersects(second)
    }
}

/// A scene with only the obstacles on some layers, from [`Scene::only`]. See [`Layers`] for an example.
#[derive(Debug)]
pub struct Only<'a, L: ?Sized> {
    pub(super) scene: &'a L,
    pub(super) layers: Layers,
}

impl<L: ?Sized> Clone for Only<'_, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: ?Sized> Copy for Only<'_, L> {}

impl<L: Scene + ?Sized> Scene for Only<'_, L> {
    type Id = L::Id;
    type Shape = L::Shape;

    fn near(&self, corridor: Corridor<ScalarOf<L>>, mut visit: impl FnMut(Obstacle<L::Id, L::Shape>)) {
        self.scene.near(corridor, |obstacle| {
            if obstacle.layers.intersects(self.layers) {
                visit(obstacle);
            }
        });
    }

    fn find_earliest<Name>(
        &self,
        corridor: Corridor<ScalarOf<Self>>,
        first: &mut Earliest<Name, ScalarOf<Self>>,
        mut test: impl FnMut(Obstacle<Self::Id, Self::Shape>) -> Option<(Name, Hit<ScalarOf<Self>>)>,
    ) {
        self.scene.find_earliest(corridor, first, |obstacle| {
            obstacle.layers.intersects(self.layers).then(|| test(obstacle))?
        });
    }
}
