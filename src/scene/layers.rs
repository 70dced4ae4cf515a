//! Which things meet which.

use core::ops::{BitAnd, BitOr, Not};

use super::{Corridor, Earliest, Obstacle, Radius, ScalarOf, Scene};
use crate::shape::Hit;

/// A set of collision layers, which are numbered from 0 to 31.
///
/// Put an obstacle on layers with [`Obstacle::on`], and limit a query to some layers with [`Scene::only`]. By
/// default an obstacle is on layer 0.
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Layers(pub(crate) u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);

    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// The set that holds only the layer `index`, from 0 to 31.
    ///
    /// # Panics
    ///
    /// In debug builds, if `index` is above 31. Release builds return [`NONE`](Self::NONE).
    ///
    /// ```
    /// assert_eq!(sweepkit::Layers::layer(3).bits(), 0b1000);
    /// ```
    #[track_caller]
    pub const fn layer(index: u32) -> Self {
        debug_assert!(index < 32, "the layers are numbered from 0 to 31");
        Self(1_u32.unbounded_shl(index))
    }

    /// Makes a set from a bit mask, in which bit n stands for layer n.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The set as a bit mask, in which bit n stands for layer n.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The layers that are in either set. This is the same as `|`, but works in a `const`.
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

/// A table of which layers collide with which. It is symmetric: if A collides with B, then B collides with A.
///
/// No query reads the table by itself. Pass the result of [`met_by`](Self::met_by) to [`Scene::only`].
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
    /// Makes a table in which no layers collide.
    pub const fn new() -> Self {
        Self { rows: [0; 32] }
    }

    /// Returns the table with each layer in `first` set to collide with each layer in `second`.
    #[must_use]
    pub const fn with(mut self, first: Layers, second: Layers) -> Self {
        let mut index = 0;
        while index < 32 {
            self.rows[index] |= ((first.0 >> index & 1) * second.0) | ((second.0 >> index & 1) * first.0);
            index += 1;
        }
        self
    }

    /// All the layers that collide with at least one of `layers`.
    pub const fn met_by(&self, layers: Layers) -> Layers {
        let (mut left, mut met) = (layers.0, 0);
        while left != 0 {
            met |= self.rows[left.trailing_zeros() as usize];
            left &= left - 1;
        }
        Layers(met)
    }

    /// Whether any layer in `first` collides with any layer in `second`.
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

    fn first_radius(&self) -> Radius<ScalarOf<Self>> {
        self.scene.first_radius()
    }
}
