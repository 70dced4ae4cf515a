fn main() {
    println!("cargo::rerun-if-changed=memory.x"); // Without this, Cargo would not link again when that file changes.
}
