//! Any text is a link or is refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| parlour::ui::fuzz::link(text));
