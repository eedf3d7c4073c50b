//! Trunk's post-build hook, written in Rust so that the build needs no shell.
//!
//! It adds the style sheet and moves each worker into a folder named for its contents. Unless the
//! page is being served with live reload, it also adds the content security policy and the list of
//! files that the service worker keeps.

mod files;
mod styles;
mod workers;

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use files::Files;
use workers::Worker;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// The comment in `index.html` that the new tags replace.
const PLACEHOLDER: &str = "<!-- Added by xtask/finish-build. -->";
/// Part of Trunk's live reload script, which the policy would block.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";
/// Requests may go to other hosts only so that the desk can fetch an address that the user gives it.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    connect-src 'self' https: http://localhost:* http://127.0.0.1:*; \
    img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; \
    object-src 'none'; base-uri 'none'; form-action 'none'";

fn main() -> Result<()> {
    let staging = env::var_os("TRUNK_STAGING_DIR").context("this program is run by Trunk")?;
    let built = Files::read(Path::new(&staging))?;
    let finished = finish(built, &Files::read(Path::new("styles"))?)?;
    finished.replace_folder(Path::new(&staging))
}

fn finish(mut site: Files, sheets: &Files) -> Result<Files> {
    let page = String::from_utf8(site.take(PAGE)?)?;
    ensure!(page.contains(PLACEHOLDER), "{PAGE} lacks {PLACEHOLDER}; is Trunk minifying it?");

    let styles = styles::join(sheets);
    let styles_name = format!("styles-{}.css", files::short_digest(&styles));
    site.insert(styles_name.clone(), styles);
    let workers = workers::move_to_folders(&mut site)?;

    let mut tags = Vec::new();
    if !page.contains(LIVE_RELOAD) {
        tags.push(format!(
            r#"<meta id="policy" http-equiv="Content-Security-Policy" content="{POLICY}" />"#
        ));
        let list = release_list(&site);
        tags.push(format!(r#"<script id="release" type="text/plain">{list}</script>"#));
    }
    for Worker { name, folder } in &workers {
        tags.push(format!(
            r#"<meta id="{name}-folder" name="{name}-folder" content="{folder}" />"#
        ));
    }
    tags.push(format!(r#"<link rel="stylesheet" href="{styles_name}" />"#));

    site.insert(PAGE.into(), page.replace(PLACEHOLDER, &tags.join("\n    ")).into());
    Ok(site)
}

/// A line for each file: its SHA-256 and its path.
/// The service workers of earlier releases read this too, so the format must not change.
fn release_list(site: &Files) -> String {
    let mut list = String::from("\n");
    for (path, bytes) in site.iter().filter(|&(path, _)| path != SERVICE_WORKER) {
        list += &format!("{} {path}\n", files::digest(bytes));
    }
    list
}

#[cfg(test)]
mod tests;
