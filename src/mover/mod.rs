//! Moves one shape through a scene for one step.
//!
//! A step is a chain of straight *legs*. Each leg ends at an impact, where the game's *answer* (bounce,
//! slide, stop or redirect) sets the motion for the next leg. The comments in this module also use these
//! words:
//!
//! - The *blocker* is the obstacle that ends a leg.
//! - A *face* is a surface whose normal lies along an axis. A *slant* or a *curve* is any other surface.
//! - A surface's *frame* means motions measured relative to that surface.
//! - A *dash* is a short, fast part of a leg that takes the mover out from between two surfaces. See `squeeze`.
//! - A *grain* is the smallest change that a number can take: one raw unit, or about one last place of a float.
//! - An obstacle's *name* is the game's `Id` for it.
//!
//! The files, from the plainest up:
//!
//! | File | Its job |
//! | --- | --- |
//! | `outcome` | How a step ends |
//! | `obstacles` | The scene without its type, so that all scenes share one copy of the rest |
//! | `search` | What blocks a leg first |
//! | `surface` | Turning a motion at one surface |
//! | `squeeze` | The way out from between two surfaces that close at an angle |
//! | `step` | The one rule, the phases of a step, and the running of a leg. **Start here** |
//! | `wedge` | The answer `slide`, which rests in a wedge or is squeezed out of it |
//! | `bounce` | How much of its speed a bounce keeps |
//! | `impact` | The game's answers |
//! | `rest` | The answer with a loss, and coming to rest by it |
//! | `pause` | Running a step beside others, for a crowd |
//! | `path` | Where the mover has been |
//! | `moving_shape` | The step as the game sees it |
//! | `crossing` | The triggers on the path |

mod bounce;
mod crossing;
mod impact;
mod moving_shape;
mod obstacles;
mod outcome;
mod path;
mod pause;
mod rest;
mod search;
mod squeeze;
mod step;
mod surface;
mod wedge;

pub use bounce::Bounce;
pub use impact::Impact;
pub use moving_shape::Mover;
pub(crate) use obstacles::{Name, Named, Obstacles};
pub use outcome::Outcome;
pub(crate) use path::{Path, Waypoint};
pub(crate) use pause::{Forecast, can_reach};
pub(crate) use search::Search;
pub(crate) use step::{Phase, Step};
