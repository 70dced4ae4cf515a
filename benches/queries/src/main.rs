//! Prints the table on the desktop. `SEED` picks other questions, and `ROW` the rows that end with a text.

fn main() {
    queries::print_table(std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a whole number")));
}
