//! Shows the linker where the example's `gba.ld` is.

fn main() {
    println!("cargo::rustc-link-search={}/../../examples/gba", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=../../examples/gba/gba.ld");
}
