//! What the test binaries share.
//!
//! `SEED=7` changes the random cases, and `TEST_SCALE=100` runs a hundred times as many.

mod form;
#[cfg(doctest)]
mod pages;
mod random;
mod scalar;

pub use form::Form;
pub use random::{cases, random_source, seed};
pub use scalar::{TestScalar, aabb, circle, coordinates, vector};

/// Makes a test for every scalar out of each named `fn name<S: TestScalar>()`.
#[macro_export]
macro_rules! for_every_scalar {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            #[test]
            fn in_f32() {
                super::$name::<f32>();
            }

            #[test]
            fn in_f64() {
                super::$name::<f64>();
            }

            #[test]
            fn in_i32() {
                super::$name::<i32>();
            }

            #[cfg(feature = "fixed")]
            #[test]
            fn in_i16f16() {
                super::$name::<fixed::types::I16F16>();
            }

            #[cfg(feature = "fixed")]
            #[test]
            fn in_i24f8() {
                super::$name::<fixed::types::I24F8>();
            }

            #[cfg(feature = "micromath")]
            #[test]
            fn in_micromath() {
                super::$name::<micromath::F32>();
            }
        }
    )+};
}
