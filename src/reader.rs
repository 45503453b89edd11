//! Reads dice, or ten choices of piece, from text as people type and save it.

use std::fmt;
use std::str::FromStr;

use crate::decode::decode;
use crate::dice::{Dice, DiceError, TURNS, shorten};
use crate::die::Die;
use crate::play::PieceError;
use crate::rules::Piece;

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// Why a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    cause: Cause,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    TooLong,
    Encoding,
    Unclosed(char),
    Unexpected(String),
    EmptyField,
    Dice(DiceError),
    AnswerAttached(String),
    RunLength(usize),
    Pieces(PieceError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Word,
    Separator,
    Bracket,
}

struct Token {
    kind: Kind,
    text: String,
    place: Place,
    /// Only invisible characters part it from the word before.
    touches_previous: bool,
}

impl FromStr for Dice {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let words = words(text)?;
        let mut dice = [Die::ALL[0]; TURNS];
        for (index, (die, word)) in dice.iter_mut().zip(&words).enumerate() {
            *die = word.digit().and_then(Die::new).ok_or_else(|| match words.as_slice() {
                [run] if run.is_digits() && run.text.len() > 1 => {
                    word.error(Cause::RunLength(run.text.len()))
                }
                _ => word
                    .error(Cause::Dice(DiceError::Value { die: index + 1, found: word.quoted() })),
            })?;
        }
        let Some(extra) = words.get(TURNS..) else {
            return Err(Cause::Dice(DiceError::TooFew(words.len())).into());
        };
        let Some(first) = extra.first() else {
            return Ok(dice.into());
        };
        let numbers: Vec<_> = extra.iter().filter_map(Token::trailing_number).collect();
        Err(first.error(match numbers.as_slice() {
            [answer] if answer.len() > 1 => Cause::AnswerAttached(shorten(answer)),
            _ if first.is_digits() || first.digit().is_some() => {
                Cause::Dice(DiceError::TooMany { found: first.quoted() })
            }
            _ => Cause::Unexpected(first.quoted()),
        }))
    }
}

impl Dice {
    /// Reads saved text: UTF-8, UTF-16 with a byte-order mark, or CP949.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, TextError> {
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(Cause::TooLong.into());
        }
        match decode(bytes) {
            (text, false) => text.parse(),
            (_, true) => Err(Cause::Encoding.into()),
        }
    }
}

/// Reads ten piece numbers, written in any way that dice may be.
pub fn read_pieces(text: &str) -> Result<[Piece; TURNS], TextError> {
    let words = words(text)?;
    let pieces = words.iter().enumerate().map(|(index, word)| {
        let bad = || {
            word.error(Cause::Pieces(PieceError::Value { turn: index + 1, found: word.quoted() }))
        };
        word.digit().and_then(Piece::new).ok_or_else(bad)
    });
    let pieces = pieces.collect::<Result<Vec<_>, _>>()?;
    pieces.try_into().map_err(|_| Cause::Pieces(PieceError::Count(words.len())).into())
}

/// The values in a text, without the punctuation around and between them.
fn words(text: &str) -> Result<Vec<Token>, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong.into());
    }
    let mut words = Vec::new();
    let mut open: Option<(Token, char)> = None;
    let mut closed = false;
    let mut empty_field = None;
    let mut after_word = false;
    for token in tokens(text) {
        let first = token.text.chars().next();
        match token.kind {
            // What follows ten values is judged by the caller, which can say more about it.
            Kind::Word if closed && words.len() < TURNS => return Err(token.unexpected()),
            Kind::Word => {
                // An earlier word that is no number is the better thing to report.
                let is_first_fault = |_: &TextError| {
                    words.len() < TURNS && words.iter().all(|word: &Token| word.digit().is_some())
                };
                if let Some(error) = empty_field.filter(is_first_fault) {
                    return Err(error);
                }
                (empty_field, after_word) = (None, true);
                words.push(token);
            }
            Kind::Separator if after_word => after_word = false,
            Kind::Separator => empty_field = empty_field.or(Some(token.error(Cause::EmptyField))),
            Kind::Bracket => match BRACKETS.iter().find(|pair| Some(pair.0) == first) {
                Some(pair) if words.is_empty() && open.is_none() => open = Some((token, pair.1)),
                None if open.as_ref().map(|(_, closer)| *closer) == first && !closed => {
                    closed = true;
                }
                _ => return Err(token.unexpected()),
            },
        }
    }
    match open {
        Some((token, closer)) if !closed => Err(token.error(Cause::Unclosed(closer))),
        _ => Ok(split_run(words)),
    }
}

/// Turns ten digits typed with nothing visible between them into ten words.
fn split_run(mut words: Vec<Token>) -> Vec<Token> {
    let touching = words.iter().skip(1).take_while(|word| word.touches_previous).count();
    let (run, _) = words.split_at((touching + 1).min(words.len()));
    if !run.iter().all(Token::is_digits)
        || run.iter().map(|word| word.text.len()).sum::<usize>() != TURNS
    {
        return words;
    }
    let rest = words.split_off(run.len());
    let digits = words.iter().flat_map(|word| {
        word.text.chars().enumerate().map(|(offset, digit)| Token {
            text: digit.into(),
            place: Place { column: word.place.column + offset, ..word.place },
            ..*word
        })
    });
    digits.chain(rest).collect()
}

fn tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for (line, characters) in text.lines().enumerate() {
        let (mut in_word, mut touches_previous) = (false, false);
        for (column, character) in characters.chars().map(narrow).enumerate() {
            if is_invisible(character) || character.is_whitespace() {
                in_word = false;
                touches_previous &= is_invisible(character);
                continue;
            }
            let kind = match character {
                ',' | ';' => Kind::Separator,
                _ if BRACKETS.iter().any(|&(a, b)| character == a || character == b) => {
                    Kind::Bracket
                }
                _ => Kind::Word,
            };
            match tokens.last_mut() {
                Some(word) if in_word && kind == Kind::Word => word.text.push(character),
                _ => tokens.push(Token {
                    kind,
                    text: character.into(),
                    place: Place { line: line + 1, column: column + 1 },
                    touches_previous,
                }),
            }
            in_word = kind == Kind::Word;
            touches_previous = in_word;
        }
    }
    tokens
}

/// The ASCII twin of a full-width character.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// Zero-width spaces and joiners, direction marks, and the byte-order mark.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl Token {
    /// The value of `3`, and of `3.`, `3.0` and `3.000e+00` as NumPy writes it.
    fn digit(&self) -> Option<u32> {
        let mut characters = self.text.chars();
        let digit = characters.next()?.to_digit(10)?;
        let is_whole = match characters.as_str().strip_prefix('.') {
            Some(fraction) => matches!(fraction.trim_start_matches('0'), "" | "e+00"),
            None => characters.as_str().is_empty(),
        };
        is_whole.then_some(digit)
    }

    fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The digits that end a word such as `205`, `->205` or `답:205`.
    fn trailing_number(&self) -> Option<&str> {
        let label = self.text.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = &self.text[label.len()..];
        (!number.is_empty() && !label.ends_with('.')).then_some(number)
    }

    fn quoted(&self) -> String {
        let shown = shorten(&self.text).escape_debug().to_string();
        format!("'{}'", shown.replace(r#"\""#, "\""))
    }

    fn error(&self, cause: Cause) -> TextError {
        TextError { cause, place: Some(self.place) }
    }

    fn unexpected(&self) -> TextError {
        self.error(Cause::Unexpected(self.quoted()))
    }
}

impl TextError {
    /// Whether the text is good so far, and only stops too soon.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.cause, Cause::Dice(DiceError::TooFew(_)) | Cause::Unclosed(_))
    }
}

impl From<Cause> for TextError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::TooLong => write!(f, "the text is over {} KiB long", MAX_TEXT_BYTES / 1024),
            Cause::Encoding => write!(f, "the text is not UTF-8, UTF-16 or CP949"),
            Cause::Unclosed(closer) => write!(f, "this bracket has no closing '{closer}'"),
            Cause::Unexpected(found) => write!(f, "unexpected {found}"),
            Cause::EmptyField => write!(f, "a value is missing before this separator"),
            Cause::Dice(error) => error.fmt(f),
            Cause::AnswerAttached(answer) => write!(
                f,
                "expected 10 dice, found 11 numbers: if {answer} is the answer, leave it out"
            ),
            Cause::RunLength(count) => {
                write!(f, "expected 10 dice, found {count} digits run together")
            }
            Cause::Pieces(error) => error.fmt(f),
        }?;
        match self.place {
            Some(Place { line, column }) => write!(f, " (line {line}, column {column})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for TextError {}
