use super::*;

/// The SHA-256 of "abc", from FIPS 180-2.
const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

fn files(entries: &[(&str, &str)]) -> Files {
    let mut files = Files::default();
    for &(path, text) in entries {
        files.insert(path.into(), text.into());
    }
    files
}

/// What Trunk leaves for the hook, with two workers.
fn staged(page: &str) -> Files {
    files(&[
        (PAGE, page),
        (SERVICE_WORKER, ""),
        ("page.js", "abc"),
        ("worker.js", "a"),
        ("worker_bg.wasm", "b"),
        ("worker_loader.js", ""),
        ("book.bin", "c"),
        ("extra.js", "abc"),
        ("extra_bg.wasm", ""),
        ("extra_loader.js", ""),
    ])
}

fn finished_page(site: Files) -> String {
    let mut site = finish(site, &Files::default()).unwrap();
    String::from_utf8(site.take(PAGE).unwrap()).unwrap()
}

#[test]
fn every_sheet_is_joined_and_nothing_else() {
    let sheets = files(&[("base.css", "1"), ("dice.css", "2"), ("dice.css~", "a backup")]);
    assert_eq!(styles::join(&sheets), b"1\n2");
}

#[test]
fn each_worker_moves_to_a_folder_named_for_its_contents() {
    let mut site = finish(staged(PLACEHOLDER), &Files::default()).unwrap();
    let short = &ABC[..16];
    assert_eq!(site.take(&format!("engine-{short}/book.bin")).unwrap(), b"c");
    assert_eq!(site.take(&format!("extra-{short}/extra.js")).unwrap(), b"abc");
    assert!(site.take("worker.js").is_err());
    let page = String::from_utf8(site.take(PAGE).unwrap()).unwrap();
    assert!(page.contains(&format!(r#"name="extra-folder" content="extra-{short}""#)), "{page}");
}

#[test]
fn a_release_lists_its_files() {
    let page = finished_page(staged(PLACEHOLDER));
    assert!(page.contains(&format!("\n{ABC} page.js\n")), "{page}");
    assert!(page.contains("/extra.js\n") && page.contains("/book.bin\n"), "{page}");
    assert!(page.contains(POLICY) && !page.contains(SERVICE_WORKER), "{page}");
}

#[test]
fn a_page_with_live_reload_gets_styles_but_no_policy_or_list() {
    let page = finished_page(staged(&format!("{PLACEHOLDER}{LIVE_RELOAD}")));
    assert!(page.contains("stylesheet"), "{page}");
    assert!(!page.contains(POLICY) && !page.contains(ABC), "{page}");
}

#[test]
fn a_missing_file_or_placeholder_fails_the_build_and_is_named() {
    let failure = |site| finish(site, &Files::default()).err().unwrap().to_string();
    assert!(failure(staged("<html>")).contains(PLACEHOLDER));
    let mut site = staged(PLACEHOLDER);
    site.take("book.bin").unwrap();
    assert_eq!(failure(site), "Trunk did not build book.bin");
}
