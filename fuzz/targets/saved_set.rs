#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| grundy_board::fuzzing::saved_set(text));
