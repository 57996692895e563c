//! Links and game files.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if text.starts_with('{') {
        memo_fuzz::check_page(String::new(), text.to_owned());
    } else {
        memo_fuzz::check_page(text.trim().to_owned(), String::new());
    }
});
