//! A folder's files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// Contents by path. Paths are relative, and use `/` on every system.
#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Reads everything in `folder` and the folders inside it.
    pub fn read(folder: &Path) -> Result<Files> {
        let mut files = Files::default();
        files
            .add_folder(folder, "")
            .with_context(|| format!("cannot read {}", folder.display()))?;
        Ok(files)
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = format!("{prefix}{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                self.add_folder(&entry.path(), &format!("{path}/"))?;
            } else {
                self.insert(path, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Makes `folder` hold these files and no others.
    pub fn replace_folder(&self, folder: &Path) -> Result<()> {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
        for (path, bytes) in self.iter() {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(())
    }

    pub fn insert(&mut self, path: String, bytes: Vec<u8>) {
        self.0.insert(path, bytes);
    }

    /// Removes a file and returns its contents.
    pub fn take(&mut self, path: &str) -> Result<Vec<u8>> {
        self.0.remove(path).with_context(|| format!("Trunk did not build {path}"))
    }

    /// The files, in the order of their paths.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }
}

/// SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// Enough of the digest to name a file by.
pub fn short_digest(bytes: &[u8]) -> String {
    digest(bytes)[..16].to_owned()
}
