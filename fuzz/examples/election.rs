//! Any bytes, as up to three files with `~` between them, give a night or a message.

#![no_main]

use parlour::election::{Method, Report, Returns, Role, Sources};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = bytes.splitn(3, |&byte| byte == b'~');
    let files = [Role::Results, Role::Override, Role::Previous].into_iter().zip(files);
    let read = files.filter_map(|(role, file)| Returns::read(role, file).ok());
    let night = read.fold(Sources::new(), Sources::with).night();

    for seat in night.seats() {
        let shares: f64 = seat.candidates().map(|candidate| candidate.share()).sum();
        assert!((shares - 100.0).abs() < 1e-6);
    }
    let report = Report::new(night, Method::Forecast);
    let _ = (report.json(), report.csv(), report.text(), report.log(&[]));
    parlour::ui::fuzz::desk(&report, bytes);
});
