//! Pinball in a terminal.
//!
//! ```text
//! cargo run --example pinball --features spin          # f32
//! cargo run --example pinball --features spin,fixed    # I16F16
//! cargo run --release --example pinball --features spin -- --auto 200000 --speed 16
//! ```
//!
//! Hold a flipper up to catch the ball: it comes to exact rest there.
//!
//! Roll over all the lamps to raise the bonus, which multiplies every score. `--speed` is the
//! ball's top speed. Under 5 it counts as 5, which the ball needs to leave the lane.
//!
//! The game itself is in `showcase/src/pinball`.

use showcase::pinball::rules::Pinball;
use showcase::terminal;

#[cfg(feature = "fixed")]
type Number = fixed::types::I16F16;
#[cfg(not(feature = "fixed"))]
type Number = f32;

const ABOUT: terminal::About = terminal::About {
    name: "pinball",
    keys: "←→ flip  space launch  p pause",
    keys_for_two: None,
    in_doubt: terminal::InDoubt::Held,
    speed: 5.5,
    // Any faster, and the referee could take a ball that went round a wall for one that went through.
    top_speed: 16.0,
    switch: None,
};

fn main() -> std::process::ExitCode {
    terminal::run(&ABOUT, |options| Pinball::<Number>::new(options.speed(), options.seed))
}
