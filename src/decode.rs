//! Bytes as text, for dice and for users' programs alike.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text, and whether any bytes had to be replaced. Where in doubt, it is taken to be Korean.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_damaged) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text, is_damaged)
}
