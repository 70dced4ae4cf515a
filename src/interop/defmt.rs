//! `defmt`, for logging from a microcontroller.
//!
//! A fixed-point number is logged as its raw bits over a power of two, as `384/2^8`, so that no float is touched.

use defmt::{Format, Formatter, write};

use crate::crowd::Ball;
use crate::error::Error;
use crate::grid::{Blocked, Cell, Tile, TrailMove};
use crate::motion::Outcome;
use crate::num::{Direction, Fraction, Scalar, Vec2};
use crate::scene::{Either, Layers, TriggerEvent};
use crate::shape::{Aabb, Circle, Contact, Hit, Ray, Shape, Slope};
#[cfg(feature = "spin")]
use crate::slant::Capsule;
#[cfg(feature = "spin")]
use crate::spin::{Angle, SpeculativeContact, Turning};

/// A [`Scalar`] or a [`Unit`](crate::Unit). Those from other crates have no `Format` of their own here.
trait Number: Copy {
    fn logged(self) -> impl Format;
}

macro_rules! number {
    ($($type:ty),+ => |$number:ident| $logged:expr) => {$(
        impl Number for $type {
            fn logged(self) -> impl Format {
                let $number = self;
                $logged
            }
        }
    )+};
}

number!(f32, f64, i32, Fraction => |number| number);
#[cfg(feature = "micromath")]
number!(micromath::F32 => |number| number.0);

#[cfg(feature = "fixed")]
impl<Frac: fixed::types::extra::LeEqU32> Number for fixed::FixedI32<Frac> {
    fn logged(self) -> impl Format {
        Scaled(self.to_bits(), Frac::U8)
    }
}

#[cfg(feature = "agb-025")]
impl<const N: usize> Number for agb_fixnum::Num<i32, N> {
    fn logged(self) -> impl Format {
        Scaled(self.to_raw(), N as u8)
    }
}

struct Scaled(i32, u8);

macro_rules! logged {
    ($type:ident $(<$scalar:ident>)? $(where $unit:ident)?, |$value:ident| $($message:tt)+) => {
        impl$(<$scalar: Number>)? Format for $type$(<$scalar>)? $(where $unit: Scalar<Unit: Number>)? {
            fn format(&self, formatter: Formatter<'_>) {
                let $value = self;
                write!(formatter, $($message)+);
            }
        }
    };
}

/// Logs an enum's variants by name.
macro_rules! variants {
    ($type:ident $(<$scalar:ident>)? { $($variant:ident $(($field:ident))? => $text:literal),+ $(,)? }) => {
        impl$(<$scalar: Number>)? Format for $type$(<$scalar>)? {
            fn format(&self, formatter: Formatter<'_>) {
                match self {
                    $(Self::$variant $(($field))? => write!(formatter, $text $(, $field)?),)+
                }
            }
        }
    };
}

logged!(Scaled, |number| "{=i32}/2^{=u8}", number.0, number.1);
logged!(Fraction, |fraction| "{}", Scaled(fraction.0, 30));
logged!(Vec2<S>, |vector| "({}, {})", vector.x.logged(), vector.y.logged());
logged!(Aabb<S>, |aabb| "Aabb {{ position: {}, size: {} }}", aabb.position, aabb.size);
logged!(Circle<S>, |circle| "Circle {{ center: {}, radius: {} }}", circle.center, circle.radius.logged());
logged!(Ray<S>, |ray| "Ray {{ origin: {}, motion: {} }}", ray.origin, ray.motion);
logged!(Ball<S>, |ball| "Ball {{ shape: {}, motion: {}, mass: {=u16} }}", ball.shape, ball.motion, ball.mass);
logged!(Cell, |cell| "Cell({=i32}, {=i32})", cell.x, cell.y);
logged!(Layers, |layers| "Layers({=u32:#b})", layers.bits());
logged!(Hit<S> where S, |hit|
    "Hit {{ time: {}, position: {}, target_position: {}, normal: {}, point: {}, depth: {} }}",
    hit.time.logged(), hit.position, hit.target_position, hit.normal, hit.point, hit.depth.logged());
logged!(Contact<S> where S, |contact|
    "Contact {{ normal: {}, depth: {}, push: {} }}", contact.normal, contact.depth.logged(), contact.push);

logged!(Slope<S> where S, |slope| "Slope {{ bounds: {}, face: {}, is_ceiling: {=bool} }}",
    slope.bounds, slope.face(), slope.is_ceiling());

variants!(Shape<S> { Aabb(aabb) => "{}", Circle(circle) => "{}" });
variants!(Direction { Up => "Up", Down => "Down", Left => "Left", Right => "Right" });
variants!(Tile { Empty => "Empty", Solid => "Solid", OneWay(face) => "OneWay({})" });
variants!(TrailMove { Stay => "Stay", Advance(way) => "Advance({})", Grow(way) => "Grow({})" });
variants!(TriggerEvent { Enter => "Enter", Stay => "Stay", Exit => "Exit" });
variants!(Blocked {
    Edge => "Edge", Itself(cell) => "Itself({})", Other(cell) => "Other({})", Full => "Full", Unplaced => "Unplaced",
});
variants!(Outcome {
    Done => "Done", Stopped => "Stopped", OutOfImpacts => "OutOfImpacts", Crushed => "Crushed",
    Invalid(error) => "Invalid({})",
});
variants!(Error {
    NotFinite => "NotFinite", NegativeSize => "NegativeSize", OutOfRange => "OutOfRange", NoArea => "NoArea",
    ZeroPeriod => "ZeroPeriod", OffBoard => "OffBoard", CellTaken => "CellTaken", StorageTooShort => "StorageTooShort",
    Full => "Full", TurnTooFar => "TurnTooFar", NoMass => "NoMass", NotAShare => "NotAShare",
});

impl<First: Format, Second: Format> Format for Either<First, Second> {
    fn format(&self, formatter: Formatter<'_>) {
        match self {
            Self::First(first) => write!(formatter, "First({})", first),
            Self::Second(second) => write!(formatter, "Second({})", second),
        }
    }
}

#[cfg(feature = "spin")]
const _: () = {
    logged!(Angle, |angle| "{} turns", Scaled(angle.0, 32));
    logged!(
        Capsule<S>,
        |capsule| "Capsule {{ start: {}, end: {}, radius: {} }}",
        capsule.start,
        capsule.end,
        capsule.radius.logged()
    );
    logged!(
        Turning<S>,
        |turning| "Turning {{ capsule: {}, pivot: {}, from: {}, to: {} }}",
        turning.capsule,
        turning.pivot,
        turning.from,
        turning.to
    );
    logged!(SpeculativeContact<S> where S, |contact|
        "SpeculativeContact {{ gap: {}, normal: {}, point: {}, surface_motion: {} }}",
        contact.gap.logged(), contact.normal, contact.point, contact.surface_motion);
};
