//! The links that GitHub, Dropbox and Google Sheets give for sharing. Each is a page about a file.

/// The address of the file itself, if this is one of those links.
pub(crate) fn file_behind(link: &str) -> Option<String> {
    let link = link.strip_prefix("https://")?;
    let (link, fragment) = link.split_once('#').unwrap_or((link, ""));
    let (place, query) = link.split_once('?').unwrap_or((link, ""));
    let parameter = |start: &str| {
        let found = fragment.split('&').chain(query.split('&')).find(|it| it.starts_with(start));
        found.map_or(String::new(), |it| format!("&{it}"))
    };
    let parts: Vec<&str> = place.trim_start_matches("www.").split('/').collect();
    let file = match parts.as_slice() {
        ["github.com", owner, repository, "blob" | "raw", path @ ..] => {
            format!("raw.githubusercontent.com/{owner}/{repository}/{}", path.join("/"))
        }
        ["dropbox.com", path @ ..] if matches!(path, ["s", ..] | ["scl", "fi", ..]) => {
            format!("dl.dropboxusercontent.com/{}?dl=1{}", path.join("/"), parameter("rlkey="))
        }
        ["docs.google.com", "spreadsheets", .., "d", "e", id, "pubhtml"] => {
            format!("docs.google.com/spreadsheets/d/e/{id}/pub?output=csv{}", parameter("gid="))
        }
        ["docs.google.com", "spreadsheets", .., "d", id, "edit" | "view" | "htmlview" | ""] => {
            format!("docs.google.com/spreadsheets/d/{id}/export?format=csv{}", parameter("gid="))
        }
        _ => return None,
    };
    Some(format!("https://{file}"))
}

#[cfg(test)]
mod tests {
    use super::file_behind;

    #[test]
    fn a_link_to_a_page_about_a_file_gives_the_file() {
        for (link, file) in [
            (
                "github.com/us/vote/blob/main/a/b.csv?plain=1#L2",
                "raw.githubusercontent.com/us/vote/main/a/b.csv",
            ),
            (
                "www.dropbox.com/scl/fi/x1/b.csv?rlkey=k2&st=3&dl=0",
                "dl.dropboxusercontent.com/scl/fi/x1/b.csv?dl=1&rlkey=k2",
            ),
            (
                "docs.google.com/spreadsheets/d/x1/edit?gid=7#gid=7",
                "docs.google.com/spreadsheets/d/x1/export?format=csv&gid=7",
            ),
            (
                "docs.google.com/spreadsheets/u/0/d/e/x1/pubhtml",
                "docs.google.com/spreadsheets/d/e/x1/pub?output=csv",
            ),
        ] {
            assert_eq!(file_behind(&format!("https://{link}")), Some(format!("https://{file}")));
        }
    }

    #[test]
    fn any_other_address_is_left_alone() {
        for link in [
            "https://example.org/us/vote/blob/main/b.csv",
            "https://github.com.example.org/us/vote/blob/main/b.csv",
            "https://docs.google.com/spreadsheets/d/e/x1/pub?output=csv",
        ] {
            assert_eq!(file_behind(link), None);
        }
    }
}
