//! `parlour election --publish`, and `--watch`.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::tempdir;

const ASH: &str = "Ash, 5200, L, 4800, C\n";

/// It is stopped when it is dropped.
struct Watching(Child);

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
fn wait_for(file: &Path, words: &str) {
    let has_come = |_| {
        sleep(Duration::from_millis(50));
        fs::read_to_string(file).is_ok_and(|text| text.contains(words))
    };
    assert!((0..600).any(has_come), "{words} never came to {}", file.display());
}

#[test]
fn the_site_is_written_beside_other_files_and_never_over_them() {
    let folder = tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::write(at("secret-feed.csv"), ASH).unwrap();
    let publish = |to| {
        let args = ["election", "secret-feed.csv", "--title", "The Gazette", "--publish", to];
        cargo_bin_cmd!("parlour").current_dir(&folder).args(args).assert()
    };
    publish("new/site").success();
    let page = fs::read_to_string(at("new/site/seat-ash.html")).unwrap();
    assert!(page.contains("5,200") && page.contains("The Gazette") && !page.contains("secret"));

    fs::write(at("index.html"), "Our own front page").unwrap();
    let refusal = publish(".").failure();
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("index.html"));
    assert_eq!(fs::read_to_string(at("index.html")).unwrap(), "Our own front page");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn a_watched_feed_is_followed_by_the_desks_rules() {
    let folder = tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let supply = |text: &str| fs::write(at("feed.csv"), text).unwrap();
    supply(ASH);
    fs::write(at("override.csv"), "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args([
        "election",
        "feed.csv",
        "--override",
        "override.csv",
        "--publish",
        "site",
        "--watch",
    ]);
    command.current_dir(&folder).stdout(Stdio::null()).stderr(fs::File::create(at("log")).unwrap());
    let _watching = Watching(command.spawn().unwrap());
    wait_for(&at("site/index.html"), "Lab win Ash");

    supply(&format!("{ASH}Elm, 7000, C, 3000, L\nOak, 900, G, 1"));
    wait_for(&at("site/index.html"), "Con win Elm");
    supply("<html>502 Bad Gateway</html>");
    wait_for(&at("log"), "The last good copy is being kept");
    fs::write(at("override.csv"), "Ash, 5300, C\n").unwrap();
    wait_for(&at("site/index.html"), "Correction: Con win Ash");
    assert!(at("site/seat-elm.html").exists() && !at("site/seat-oak.html").exists());
}
