//! The solution in `tests/mistaken`, built once.

use std::process::Command;
use std::sync::LazyLock;

/// The program's path. Cargo only lints it, as a test target with no tests.
pub static MISTAKEN: LazyLock<String> = LazyLock::new(|| {
    let program =
        format!("{}/mistaken{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let arguments = ["--edition=2024", "-Copt-level=2", "tests/mistaken/main.rs", "-o", &program];
    assert!(Command::new("rustc").args(arguments).status().unwrap().success());
    program
});
