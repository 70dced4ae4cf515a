//! Exact swept 2D collisions for small games.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]
