//! Links again when `gba.ld` changes, which Cargo would not otherwise notice.

fn main() {
    println!("cargo::rerun-if-changed=gba.ld");
}
