//! Any bytes, as a table or a workbook, give contests or a message, whatever columns are chosen.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlour::election::fuzz::table(bytes));
