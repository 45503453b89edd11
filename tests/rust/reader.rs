//! Dice as people type and save them.

use yut_dice::{Dice, MAX_TEXT_BYTES, Piece, read_pieces};

const CLEAN: &str = "1 2 3 4 1 2 3 4 1 2";
const VALUES: [u8; 10] = [1, 2, 3, 4, 1, 2, 3, 4, 1, 2];

fn error(text: &str) -> String {
    text.parse::<Dice>().unwrap_err().to_string()
}

#[test]
fn every_way_of_typing_them() {
    let separators = [
        " ",
        "",
        "  ",
        "\t",
        ",",
        ", ",
        " , ",
        ";",
        "\n",
        "\r",
        "\r\n",
        "\n\n",
        ",\n",
        ". ",
        ".0, ",
        ".000000000000000000e+00\n",
        "\u{a0}",
        "\u{200b}",
        " \u{200b}",
        "\u{2060}",
        "\u{3000}",
        "，",
        "；",
        " | ",
        "E+00 ",
        ".00e0,",
    ];
    let frames = [
        ("", ""),
        ("\n ", " \r\n\r\n"),
        ("", ","),
        ("", ",,,"),
        ("[", "]"),
        ("(", ",)"),
        ("{", "};"),
        ("［", "］"),
        ("\u{feff}", "\n"),
        ("\"", "\""),
        ("“", "”"),
        ("```\n", "\n```"),
        (",,,\n,,", ",,\n,,,"),
        ("[[", "]]"),
        ("array([", "])"),
        ("np.array([", "], dtype=np.uint8)"),
        ("array([", "],\n      dtype='<U1')"),
        ("dice = [", "]"),
        ("dice = [\n", ",\n]"),
        (">>> solve('", "')"),
        ("Out[3]: (", ")"),
        ("int dice[10] = {", "};"),
        ("int d[4]=\n{", "};"),
        ("std::array<int, 10> dice{", "};"),
        ("int[] dice = new int[] {", "};"),
        ("{\"dice\": [", "]}"),
    ];
    for separator in separators {
        for (before, after) in frames {
            let text = format!("{before}{}{after}", CLEAN.replace(' ', separator));
            assert_eq!(text.parse::<Dice>().map(|dice| dice.values()), Ok(VALUES), "{text:?}");
        }
    }
    for label in ["dice=", "Kim's dice: ", "예제 입력 4: ", "Case #1: "] {
        assert_eq!(format!("{label}{CLEAN}").parse::<Dice>().unwrap().values(), VALUES);
        assert!(error(&format!("{label}{}", &CLEAN[2..])).contains("found 9"));
    }
    for text in ["１ ２ ３ ４ １ ２ ３ ４ １ ２", "１２３４１２３４１２", "1234\u{200b}123412"]
    {
        assert_eq!(text.parse::<Dice>().unwrap().values(), VALUES);
    }
}

#[test]
fn each_value_may_be_wrapped() {
    for (before, after) in [("\"", "\""), ("'", "'"), ("np.int64(", ")"), ("np.float32(", ".0)")] {
        let cells = VALUES.map(|die| format!("{before}{die}{after}"));
        for text in [cells.join(","), cells.join("\n"), format!("d = [{}]", cells.join(", "))] {
            assert_eq!(text.parse::<Dice>().map(|dice| dice.values()), Ok(VALUES), "{text:?}");
        }
    }
}

const TITLES: [&str; 12] = [
    "예제 입력 4",
    "예제 입력 4  복사",
    "예제 (4)",
    "Case: 4",
    "[백준 17825] 주사위 윷놀이\n\n예제 입력 4",
    "17825번\n------",
    "Exported 2024-12-25 15:33:21,,,\n,,,",
    "results_20241225.csv",
    "d1,d2,d3,d4,d5,d6,d7,d8,d9,d10",
    "\"주사위 1\",\"주사위 2\",\"주사위 3\",\"주사위 4\",\"주사위 5\"",
    "1번\t2번\t3번\t4번\t5번",
    "sep=;",
];

#[test]
fn titles_are_skipped_and_lend_no_die() {
    for (title, newline) in TITLES.iter().flat_map(|t| ["\n", "\r\n", "\r"].map(|n| (t, n))) {
        for separator in [" ", ",", "", newline] {
            let under = |dice: &str| format!("{title}{newline}{}", dice.replace(' ', separator));
            assert_eq!(under(CLEAN).parse::<Dice>().map(|d| d.values()), Ok(VALUES), "{title}");
            assert!(error(&under(&CLEAN[2..])).starts_with("expected 10 dice, found 9"), "{title}");
        }
        // As the arguments of a command, the title and the dice are on one line.
        let joined = format!("{title} {}", &CLEAN[2..]);
        assert!(title.contains(':') || joined.parse::<Dice>().is_err(), "{joined}");
    }
}

#[test]
fn a_row_with_a_slip_is_no_title() {
    for row in [
        "x 2 3 4 1 2 3 4 1 2",
        "1 x",
        "3",
        "l234123412",
        "12341x3412",
        "1234O23402",
        "dice = 12341234",
        "dice = [1, 2]",
        "1-2-3-4-1-2-3-4-1-2",
        "11 12 13 x",
        "2.5 1e1",
        "[]",
        "PK\x03\x04",
        "#N/A,#N/A,#N/A,#N/A,#N/A,#N/A,#N/A,#N/A,#N/A,#N/A",
        "일 이 삼 사 일 이 삼 사 일 이",
    ] {
        assert!(format!("{row}\n{CLEAN}").parse::<Dice>().is_err(), "{row}");
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let nine = &CLEAN[2..];
    for (text, cause) in [
        (format!("예제 입력 4\n{nine}"), "the '4' in the title is not a die (line 1, column 7)"),
        (format!("예제 입력\n4\n{nine}"), "may belong to the title"),
        (format!("예제: 4 1\n{}", &nine[2..]), "may belong to the title"),
        (format!(",0,1,2,3,4,5,6,7,8,9\n0 {CLEAN}"), "row"),
        (format!("d1,d10,d2,d3,d4,d5,d6,d7,d8,d9\n{CLEAN}"), "not in the order of the turns"),
        (format!("Kim {CLEAN}"), "if 'Kim' labels the row"),
        (format!("dice = [{CLEAN}]\nanswer = 190"), "if 190 is the answer"),
        (format!("f([{CLEAN}], answer=190)"), "if 190 is the answer"),
        (format!("{CLEAN}\n{CLEAN}"), "found 20: a second game begins here (line 2, column 1)"),
        (format!("[[{CLEAN}], [{CLEAN}]]"), "found 20: a second game"),
        ("1234123412 1234123412 1234123412".into(), "found 30: a second game"),
        (format!("dice = [{CLEAN}] * 2"), "unexpected '*'"),
        (format!("dice = [{CLEAN}][::-1]"), "unexpected '-1'"),
        (format!("dice = [x {nine}]"), "die 1 must be a whole number from 1 to 5, found 'x'"),
    ] {
        assert!(error(&text).contains(cause), "{text}: {}", error(&text));
    }
}

#[test]
fn every_way_of_saving_them() {
    let marked = format!("\u{feff}{CLEAN}\r\n");
    let cp949 = VALUES.iter().flat_map(|die| [0xa3, 0xb0 + die, 0xa1, 0xa1]).collect();
    for bytes in [
        CLEAN.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        cp949,
    ] {
        assert_eq!(Dice::from_bytes(&bytes).unwrap().values(), VALUES, "{bytes:?}");
    }
    for bytes in [&b"\xff\xfe1"[..], b"1 \xff"] {
        let message = Dice::from_bytes(bytes).unwrap_err().to_string();
        assert_eq!(message, "the text is not UTF-8, UTF-16 or CP949");
    }
}

#[test]
fn a_bad_die_is_named_with_its_place() {
    for word in
        ["x", "-1", "+1", "0", "6", "12", "01", "2.5", "2.01", "1e1", "1.0e+01", "다섯", "²"]
    {
        assert_eq!(
            error(&format!("1 2\n3  {word} 1 2 3 4 1 2")),
            format!("die 4 must be a whole number from 1 to 5, found '{word}' (line 2, column 4)")
        );
    }
    assert!(error("1234163412").ends_with("found '6' (line 1, column 6)"));
    assert!(error("1 \x1b[2J").starts_with("unexpected '['"));
    assert!(error("1 \x1b").contains(r"'\u{1b}'"));
    assert!(error(&"x".repeat(999)).contains(&format!("'{}...'", "x".repeat(40))));
}

#[test]
fn nothing_is_guessed() {
    for (text, message) in [
        ("", "expected 10 dice, found none"),
        ("[]", "expected 10 dice, found none"),
        ("1 2 3", "expected 10 dice, found 3: die 4 is missing"),
        ("7", "die 1 must be a whole number from 1 to 5, found '7' (line 1, column 1)"),
        ("123412341", "expected 10 dice, found 9 digits run together (line 1, column 1)"),
        (
            "12341 23412",
            "die 1 must be a whole number from 1 to 5, found '12341' (line 1, column 1)",
        ),
        ("1,,2,3,4,1,2,3,4,1,2", "a value is missing before this separator (line 1, column 3)"),
        ("1,2,3,4,1,2,3,4,1,,2", "a value is missing before this separator (line 1, column 19)"),
        ("dice,,1,2", "die 1 must be a whole number from 1 to 5, found 'dice' (line 1, column 1)"),
        ("dice", "die 1 must be a whole number from 1 to 5, found 'dice' (line 1, column 1)"),
        (
            "\"2,5\",3,4,1,2,3,4,1,2",
            "quotes must hold one value each, or all ten (line 1, column 2)",
        ),
        ("\"1\",\"\",\"2\"", "a value is missing before this separator (line 1, column 7)"),
        ("1 2=3", "unexpected '=' (line 1, column 4)"),
        (",1", "a value is missing before this separator (line 1, column 1)"),
        (" [1 2", "this bracket has no closing ']' (line 1, column 2)"),
        ("[1 2)", "unexpected ')' (line 1, column 5)"),
        ("[1]]", "unexpected ']' (line 1, column 4)"),
        ("[1, [2]]", "unexpected '[' (line 1, column 5)"),
        ("[1 2 3 4 1 2 3 4 1] 2", "unexpected '2' (line 1, column 21)"),
    ] {
        assert_eq!(error(text), message, "{text:?}");
    }
}

#[test]
fn what_follows_ten_dice_is_explained() {
    let attached = "expected 10 dice, found 11 numbers: if 205 is the answer, leave it out";
    for tail in [" -> 205", " 205", "\n답: 205", " =205", ",,205"] {
        assert!(error(&format!("{CLEAN}{tail}")).starts_with(attached), "{tail}");
        assert!(tail.contains(",,") || error(&format!("1234123412{tail}")).starts_with(attached));
        assert!(error(&format!("[{CLEAN}]{tail}")).starts_with(attached), "{tail}");
    }
    for (tail, start) in [
        ("3", "expected 10 dice, found 11 or more: die 11 is '3'"),
        ("3.00", "expected 10 dice, found 11 or more: die 11 is '3.00'"),
        ("20 30", "expected 10 dice, found 11 or more: die 11 is '20'"),
        ("end", "unexpected 'end'"),
    ] {
        assert_eq!(error(&format!("{CLEAN} {tail}")), format!("{start} (line 1, column 21)"));
    }
}

#[test]
fn only_text_that_stops_too_soon_is_unfinished() {
    for (text, unfinished) in [
        ("", true),
        ("1 2,", true),
        ("[1,\n", true),
        ("예제 4\n", true),
        ("예제 4\n1", true),
        ("1 x", false),
    ] {
        assert_eq!(text.parse::<Dice>().unwrap_err().is_unfinished(), unfinished, "{text:?}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    assert_eq!(MAX_TEXT_BYTES, 65_536);
    let mut text = CLEAN.to_owned() + &" ".repeat(MAX_TEXT_BYTES - CLEAN.len());
    assert_eq!(Dice::from_bytes(text.as_bytes()).unwrap().values(), VALUES);
    text.push(' ');
    assert_eq!(error(&text), "the text is over 64 KiB long");
    assert_eq!(Dice::from_bytes(&[0xff; 70_000]).unwrap_err().to_string(), error(&text));
}

#[test]
fn pieces_are_read_like_dice() {
    let pieces = read_pieces("0123012301").unwrap();
    assert_eq!(pieces.map(Piece::index), [0, 1, 2, 3, 0, 1, 2, 3, 0, 1]);
    assert_eq!(read_pieces("pieces = (0, 1, 2, 3, 0, 1, 2, 3, 0, 1)"), Ok(pieces));
    assert_eq!(read_pieces("pieces: 0123012301"), Ok(pieces));
    assert_eq!(read_pieces("0, 1").unwrap_err().to_string(), "expected 10 pieces, found 2");
    assert_eq!(
        read_pieces("0 4").unwrap_err().to_string(),
        "the piece for turn 2 must be 0, 1, 2 or 3, found '4' (line 1, column 3)"
    );
}
