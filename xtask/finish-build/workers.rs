//! Trunk does not put a digest in a worker's file names, so it goes in their folder's name.
//! A page can then only meet the workers that it was built with.

use anyhow::Result;

use crate::files::{Files, short_digest};

/// The binary that runs the Connect Four engine, and the file that it fetches from beside itself.
const ENGINE_BINARY: &str = "worker";
const OPENING_BOOK: &str = "book.bin";

pub struct Worker {
    pub name: String,
    pub folder: String,
}

/// Finds every worker by the loader that Trunk wrote for it, and moves its files.
pub fn move_to_folders(site: &mut Files) -> Result<Vec<Worker>> {
    let binaries: Vec<String> = site
        .iter()
        .filter_map(|(path, _)| path.strip_suffix("_loader.js").map(str::to_owned))
        .collect();
    binaries.iter().map(|binary| move_to_folder(site, binary)).collect()
}

fn move_to_folder(site: &mut Files, binary: &str) -> Result<Worker> {
    let is_engine = binary == ENGINE_BINARY;
    let name = if is_engine { "engine" } else { binary };
    let mut paths = [".js", "_bg.wasm", "_loader.js"].map(|end| format!("{binary}{end}")).to_vec();
    if is_engine {
        paths.push(OPENING_BOOK.into());
    }
    let contents = paths.iter().map(|path| site.take(path)).collect::<Result<Vec<_>>>()?;
    let folder = format!("{name}-{}", short_digest(&contents.concat()));
    for (path, bytes) in paths.iter().zip(contents) {
        site.insert(format!("{folder}/{path}"), bytes);
    }
    Ok(Worker { name: name.into(), folder })
}
