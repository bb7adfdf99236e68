//! Builds the programs that are measured.

use crate::Outcome;
use std::path::{Path, PathBuf};
use std::process::Command;

fn build(manifest: &str, target: &str, flags: &str, name: &str) -> Outcome<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--quiet", "--manifest-path", manifest, "--target-dir", target]);
    if !cargo.current_dir(&root).env("RUSTFLAGS", flags).status()?.success() {
        return Err(format!("could not build {name}").into());
    }
    Ok(root.join(target).join("release").join(name))
}

/// With default flags, as users get it.
pub fn ninefold() -> Outcome<PathBuf> {
    build("crates/cli/Cargo.toml", "target", "", "ninefold")
}

/// For this very CPU, which is the best case for it.
pub fn sudoku_crate() -> Outcome<PathBuf> {
    build("peers/sudoku/Cargo.toml", "target/peers", "-Ctarget-cpu=native", "sudoku-peer")
}
