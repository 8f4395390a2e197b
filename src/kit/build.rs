//! `include_dir!` notices a changed board by itself, but not a new one.

fn main() {
    println!("cargo::rerun-if-changed=boards");
}
