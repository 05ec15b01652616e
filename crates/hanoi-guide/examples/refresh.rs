//! Rewrites the guide's listings, figures and player from the code.

fn main() -> anyhow::Result<()> {
    for (path, text) in hanoi_guide::generated_files()? {
        std::fs::write(path, text)?;
    }
    Ok(())
}
