//! Any text is a save or is refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| parlour::ui::fuzz::save(text));
