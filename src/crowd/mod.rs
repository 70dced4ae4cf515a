//! Many balls that hit each other, for one step.
//!
//! Each ball has a mover's step of its own, and knows its next *event*: an obstacle or another ball. The earliest event
//! of all is run, and moves only the balls that it names. Those then look ahead again. Each file imports only from those
//! before it here:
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
