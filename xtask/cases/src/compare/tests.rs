use super::Comparison::{Caseless, Exact, Lines, Tokens};

#[test]
fn each_comparison_forgives_only_what_it_says() {
    let table = [
        ("1 2\n3\n", [true, true, true]),
        ("1 2 \t\r\n3", [false, true, true]),
        ("1 2\r3\r\n\n", [false, true, true]),
        ("1  2\n3\n", [false, false, true]),
        ("1 2\n\n3\n", [false, false, true]),
        (" 1 2\n3\n", [false, false, true]),
        ("12\n3\n", [false, false, false]),
        ("1 2\n3\n4\n", [false, false, false]),
        ("", [false, false, false]),
    ];
    for (found, same) in table {
        let verdicts = [Exact, Lines, Tokens].map(|by| by.first_difference(b"1 2\n3\n", found.as_bytes()).is_none());
        assert_eq!(verdicts, same, "{found:?}");
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_finite_numbers() {
    let table = [
        ("0.5", "0.500001", true),
        ("0.5", "0.5000011", false),
        ("0", "-0.0000009", true),
        ("2000000", "2000001.9", true),
        ("2000000", "2000002.1", false),
        ("-2000000", "-1.999999e6", true),
        ("Case 1: 3.0", "Case 1:\n3", true),
        ("YES 3.0", "yes 3.0", false),
        ("1.0 2.0", "1.0", false),
        ("1.0", "1.0 2.0", false),
        ("1.0", "nan", false),
        ("nan", "1.0", false),
        ("nan", "-nan", false),
        ("1.0", "inf", false),
        ("1e999", "2e999", false),
        ("Inf", "Inf", true),
    ];
    for (expected, found, is_same) in table {
        let difference = Tokens.first_difference_beyond(Some(1e-6), expected.as_bytes(), found.as_bytes());
        assert_eq!(difference.is_none(), is_same, "{expected} and {found}");
    }
    assert!(Lines.first_difference_beyond(Some(0.1), b"1 2\n", b"1.05 2").is_none());
    assert!(Lines.first_difference_beyond(Some(0.1), b"1 2\n", b"1\n2").is_some());
}

#[test]
fn a_difference_shows_what_cannot_be_seen() {
    let difference = Exact.first_difference(b"1\n2 3\n", b"1\n2\xC2\xA03\xFF\r\n").unwrap();
    let lines = [r"    at line 2, column 2", r#"    expected "2 3\n""#, r#"    found    "2\u{a0}3\xff\r\n""#];
    assert_eq!(difference.to_string(), lines.join("\n"));
}

#[test]
fn only_the_caseless_comparison_forgives_capitals() {
    let verdicts = [Exact, Lines, Tokens, Caseless].map(|by| by.first_difference(b"Yes 1\n", b"YES 1\n").is_none());
    assert_eq!(verdicts, [false, false, false, true]);
    assert!(Caseless.first_difference(b"Yes 1\n", b"yes\n1").is_none());
    assert!(Caseless.first_difference(b"Yes 1\n", b"No 1\n").is_some());
    assert!(Caseless.first_difference_beyond(Some(0.1), b"Yes 1\n", b"yes 1.05").is_none());
}
