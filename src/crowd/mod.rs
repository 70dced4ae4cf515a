//! Moves many balls that hit each other, for one step.
//!
//! Each ball has its own mover's `Step`, and knows its next *event*: hitting an obstacle or another ball. The
//! crowd runs the earliest event of all, which moves only the one or two balls involved. Those balls then
//! find their next events. A ball is *suspect* if it may end the step overlapping another, and so must be
//! checked then.
//!
//! Each file imports only from those before it in this table:
//!
//! | File | Its job |
//! | --- | --- |
//! | `ball` | A ball as the game keeps it, and as it is during a step |
//! | `neighbours` | Which balls are near one another |
//! | `agenda` | Whose event comes first |
//! | `clash` | Two balls meet, and the game answers |
//! | `separate` | Parting the balls that end a step overlapped |
//! | `events` | The step, event by event. **Start here** |
//! | `balls` | The crowd as the game sees it |

mod agenda;
mod ball;
mod balls;
mod clash;
mod events;
mod neighbours;
mod separate;

pub use ball::Ball;
pub use balls::{Crowd, Meeting};
pub use clash::Clash;
