//! Runs the snippets of the README and the guides as tests, and those that must not compile.

#[doc = include_str!("../../README.md")]
struct Readme;
#[doc = include_str!("../../docs/balls.md")]
struct Balls;
#[cfg(feature = "broadphase")]
#[doc = include_str!("../../docs/broadphase.md")]
struct Broadphase;
#[doc = include_str!("../../docs/characters.md")]
struct Characters;
#[doc = include_str!("../../docs/levels.md")]
struct Levels;
#[doc = include_str!("../../docs/numbers.md")]
struct Numbers;
#[doc = include_str!("../../docs/questions.md")]
struct Questions;
#[cfg(feature = "spin")]
#[doc = include_str!("../../docs/recipes.md")]
struct Recipes;
#[cfg(feature = "serde")]
#[doc = include_str!("../../docs/saving.md")]
struct Saving;
#[doc = include_str!("../../docs/snake.md")]
struct Snake;
#[doc = include_str!("sealing.md")]
struct Sealing;
