//! Tells the crate which compiler builds it, and how far it optimises.

use std::env;
use std::process::Command;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let answer = Command::new(env::var("RUSTC")?).arg("--version").output()?;
    let (compiler, level) = (String::from_utf8(answer.stdout)?, env::var("OPT_LEVEL")?);
    println!("cargo::rustc-env=HANOI_COMPILER={}, opt-level {level}", compiler.trim());
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
