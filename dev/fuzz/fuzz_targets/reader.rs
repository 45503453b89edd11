//! The reader never panics, never invents a die, and keeps its errors to one short line.

#![no_main]

use yut_dice::{Dice, read_pieces};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = std::str::from_utf8(bytes);
    match Dice::from_bytes(bytes) {
        Ok(dice) => {
            assert_eq!(dice.to_string().parse(), Ok(dice));
            if let Some(text) = text.ok().filter(|text| text.is_ascii()) {
                let written = text.bytes().filter(|byte| (b'1'..=b'9').contains(byte));
                assert!(written.map(|digit| digit - b'0').eq(dice.values()));
            }
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
        }
    }
    if let Ok(text) = text {
        let _ = read_pieces(text);
    }
});
