//! Embeds every file under `scenarios/`, so that adding a scenario is adding one file.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error, fs};

fn files(folder: &Path, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files(&path, found)?;
        } else if path
            .extension()
            .is_some_and(|extension| extension == "toml" || extension == "json")
        {
            found.push(path);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn error::Error>> {
    println!("cargo::rerun-if-changed=scenarios");
    let mut found = Vec::new();
    files(Path::new("scenarios"), &mut found)?;
    found.sort();
    let mut table = String::from("&[\n");
    for path in found {
        let name = path
            .strip_prefix("scenarios")?
            .to_string_lossy()
            .replace('\\', "/");
        let file = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/scenarios/\", {name:?})");
        writeln!(
            table,
            "Scenario {{ path: {name:?}, bytes: include_bytes!({file}) }},"
        )?;
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("scenarios.rs"),
        table + "]",
    )?;
    Ok(())
}
