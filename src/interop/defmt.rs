//! `defmt`, for logging from a microcontroller.
//!
//! A fixed-point number is logged as its raw bits over a power of two, as `384/2^8`, so that no float is touched.
//! Enums that hold no number derive their `Format`.

use defmt::{Format, Formatter, write};

use crate::crowd::Ball;
use crate::grid::Cell;
use crate::num::{Fraction, Scalar, Vec2};
use crate::scene::Layers;
use crate::shape::{Aabb, Capsule, Circle, Contact, Hit, Ray, Shape, Slope};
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

impl<S: Number> Format for Shape<S> {
    fn format(&self, formatter: Formatter<'_>) {
        match self {
            Self::Aabb(aabb) => write!(formatter, "{}", aabb),
            Self::Circle(circle) => write!(formatter, "{}", circle),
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
