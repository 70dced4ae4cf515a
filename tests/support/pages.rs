//! Runs the snippets of the README and the guides as tests, and those that must not compile.

#[doc = include_str!("../../README.md")]
struct Readme;
#[cfg(feature = "spin")]
#[doc = include_str!("../../docs/recipes.md")]
struct Recipes;
#[doc = include_str!("../../docs/guarantees.md")]
struct Guarantees;
#[doc = include_str!("../../docs/numbers.md")]
struct Numbers;
#[doc = include_str!("../../docs/levels.md")]
struct Levels;
#[doc = include_str!("../../docs/questions.md")]
struct Questions;
#[doc = include_str!("../../docs/slopes.md")]
struct Slopes;
#[doc = include_str!("../../docs/balls.md")]
struct Balls;
#[cfg(feature = "serde")]
#[doc = include_str!("../../docs/saving.md")]
struct Saving;
#[doc = include_str!("../../docs/traps.md")]
struct Traps;
#[doc = include_str!("sealing.md")]
struct Sealing;
