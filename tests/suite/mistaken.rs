//! The solutions in `tests/mistaken` and `tests/mistaken_tower`, each built once.

#[path = "../mistaken_tower/tower.rs"]
pub mod tower;

use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use std::sync::LazyLock;

pub static MISTAKEN: LazyLock<String> = LazyLock::new(|| built("mistaken"));
pub static MISTAKEN_TOWER: LazyLock<String> = LazyLock::new(|| built("mistaken_tower"));

/// The program's path. Cargo only lints it, as a test target with no tests.
fn built(name: &str) -> String {
    let program = format!("{}/{name}{EXE_SUFFIX}", env!("CARGO_TARGET_TMPDIR"));
    let source = format!("tests/{name}/main.rs");
    let arguments = ["--edition=2024", "-Copt-level=2", &source, "-o", &program];
    assert!(Command::new("rustc").args(arguments).status().unwrap().success());
    program
}
