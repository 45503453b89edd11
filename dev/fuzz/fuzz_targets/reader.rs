//! The reader never panics, never invents or drops a die, and keeps its errors to one short line.

#![no_main]

use yut_dice::{Dice, read_pieces};

const GAME: &str = "5 1 2 3 4 5 5 3 2 4";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = Dice::from_bytes(bytes);
    match &read {
        Ok(dice) => assert_eq!(dice.to_string().parse(), Ok(*dice)),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
        }
    }
    let Ok(text) = std::str::from_utf8(bytes) else { return };
    let _ = read_pieces(text);
    // No text above a game changes it, and no game is skipped as a title.
    let above = format!("{text}\n{GAME}").parse::<Dice>();
    assert!(above.is_err() || above == GAME.parse() && read.is_err());
    // Nor does a title lend a die to nine.
    assert!(format!("title {text}\n{}", &GAME[2..]).parse::<Dice>().is_err());
    // The dice are written in order. Other digits stand only in titles and names.
    if let Some(dice) = read.ok().filter(|_| text.is_ascii()) {
        let written = text.bytes().filter(|byte| (b'1'..=b'9').contains(byte));
        let mut written = written.map(|digit| digit - b'0');
        if text.contains(|c: char| c.is_ascii_alphabetic() || c == '9') {
            assert!(dice.values().iter().all(|&die| written.any(|digit| digit == die)));
        } else {
            assert!(written.eq(dice.values()));
        }
    }
});
