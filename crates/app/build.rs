//! Cargo would not notice a new page by itself. A debug build embeds none, and need not be redone.

fn main() {
    let is_debug = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some();
    println!("cargo::rerun-if-changed={}", if is_debug { "build.rs" } else { "pages" });
}
