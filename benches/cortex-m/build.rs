//! Links again when `memory.x` changes, which Cargo would not otherwise notice.

fn main() {
    println!("cargo::rerun-if-changed=memory.x");
}
