//! Saving the night on show as a file.

use js_sys::Date;

use super::worker;
use crate::election::desk::{Reply, Request, Screen};
use crate::election::publish::{file_stem, override_file, reporters_sheet, supplier_log};
use crate::ui::browser::download;
use crate::ui::notices::Notice;

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Csv,
    Contests,
    Json,
    Log,
    SupplierLog,
    Overrides,
    ReportersSheet,
    Desk,
    Site,
}

impl Export {
    /// `None` if it needs the worker, and that has failed.
    async fn bytes(self, screen: &Screen) -> Option<Vec<u8>> {
        let text = match self {
            Self::Site => {
                let request = Request::Zip(screen.site().into(), Date::now() as u64);
                let Reply::Zipped(zip) = worker::ask(request).await.ok()? else { return None };
                return zip;
            }
            Self::Contests => screen.shown.report().contests_csv(),
            Self::Csv => screen.shown.report().csv(),
            Self::Json => screen.shown.report().json(),
            Self::Log => screen.live_report().log(&screen.labels),
            Self::SupplierLog => supplier_log(&screen.live, &screen.labels),
            Self::Overrides => override_file(&screen.live),
            Self::ReportersSheet => {
                reporters_sheet(&screen.settings.choices.narrow(&screen.live.0))
            }
            Self::Desk => {
                screen.saved_desk(async |request| worker::ask(request).await.ok()).await?.to_json()
            }
        };
        Some(text.into_bytes())
    }

    /// The file's name and its media type. The name says if the night is made up, or only a patch.
    fn file(self, screen: &Screen) -> (String, &'static str) {
        let patch = screen.shown.report().patch_title().unwrap_or_default();
        let results = file_stem(&format!("election {patch}"));
        let (name, media_type) = match self {
            Self::Csv => (results + ".csv", "text/csv"),
            Self::Contests => (results + "-contests.csv", "text/csv"),
            Self::Site => ("election-site.zip".into(), "application/zip"),
            Self::Json => (results + ".json", "application/json"),
            Self::Log => ("election-errors.txt".into(), "text/plain"),
            Self::SupplierLog => ("errors-for-the-supplier.txt".into(), "text/plain"),
            Self::Overrides => ("override.csv".into(), "text/csv"),
            // The desk takes a file of this name for its override file.
            Self::ReportersSheet => ("reporters-override.csv".into(), "text/csv"),
            Self::Desk => ("election-desk.json".into(), "application/json"),
        };
        (if screen.live.is_fictional() { format!("fictional-{name}") } else { name }, media_type)
    }

    /// Gives a notice if it cannot be made.
    pub async fn save(self, screen: &Screen) -> Result<(), Notice> {
        let (name, media_type) = self.file(screen);
        let failed = || Notice::new(format!("{name} could not be made. Try again."));
        download(&name, media_type, self.bytes(screen).await.ok_or_else(failed)?);
        Ok(())
    }
}
