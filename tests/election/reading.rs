//! Feeds as they are really typed and saved.

use parlour::election::{Refusal, Returns, Role};

use crate::support::{messages, problems, results, seats};

#[test]
fn a_bad_count_is_explained_for_the_phone() {
    let night = results("\n".repeat(13) + "Cardiff West, 11014, C, 17,8O3, L").night();
    let wanted = "Line 14, Cardiff West: the Labour Party's votes are given as \"17,8O3\", which is not a number. \
        This seat is left out until the results service corrects it.\n";
    assert_eq!(messages(&night), wanted);
    assert_eq!(night.problems().next().unwrap().text(), "Cardiff West, 11014, C, 17,8O3, L");
}

#[test]
fn these_all_mean_the_same() {
    for line in [
        "Gower, 17803.0, C, 4, L",
        "Gower, 17\u{a0}803, C, 4, L,,,",
        "Gower, C, 17,803, L, 4",
        "Gower;17803,00;C;4;L",
        "Gower;17,803;C;4;L",
        "Gower,\t17803,\tC,\t4,\tL",
        "  \"Gower\" , \"17,803\" , \"C\" , \"4\" , \"L\"  ",
        "“Gower”, “17,803”, C, 4, L",
        "\"Gower, 17803, C, 4, L\"",
        "Gower, 17803, Conservative, 4, Labour and Co-operative",
        "Gower, 17803, Ｃ, 4, Lab Co-op # checked",
        "\u{feff}\u{feff}Gower, 17803, C, 4, L\r\u{1a}",
    ] {
        let night = results(line).night();
        assert_eq!(
            (seats(&night), messages(&night)),
            (vec!["Gower: C 17803, L 4".into()], String::new()),
            "{line}"
        );
    }
}

#[test]
fn a_line_that_could_be_misread_is_an_error_that_names_the_cause() {
    for (line, cause) in [
        ("Birmingham, Edgbaston, 8, L, 3", "no party"),
        ("Gower, 17.803, C, 4, L", "not a whole number"),
        ("Gower, 17.000, C, 4, L", "not a whole number"),
        ("Gower, 17,80, C, 4, L", "17,80"),
        ("Gower, 1000000000, C", "more than any seat"),
        ("Gower, 5, C 4 L", "commas are missing"),
        ("Gower 5 C, 4, L", "commas are missing"),
        ("Gower, Labour 5, Con, 4", "commas are missing"),
        ("Gower, 5, C, 4, L; 3; G", "commas are missing"),
        ("Gower, 5, Yrks 4 BNP", "commas are missing"),
        ("Gower 15862, Yrks, 4, L", "commas are missing"),
        ("TOTAL, 500, C, 400, L", "neither a seat nor a party"),
        ("Gower, 5, C, 4, L, 70000, Electorate", "neither a seat nor a party"),
        ("Gower|5|C|4|L", "commas are missing"),
        ("Gower, n/a, Yrks, 4, L", "n/a"),
        ("Gower, , 5, C", "no party"),
        ("Gower, 5, C, , , 4, L", "gap"),
        ("Gower, 5, C, 4, 3, L", "no party"),
        ("Gower, 5, C\", 4, L", "quotation mark"),
        ("Gower, 5, C, 4, L\0\0", "cannot be printed"),
        ("C, 5, L, 4", "no constituency"),
        ("#N/A, 5, C, 4, #REF!, 3", "no party"),
    ] {
        let night = results(format!("Arfon, 7, PC, 2, L\n{line}")).night();
        assert_eq!(seats(&night), ["Arfon: PC 7, L 2"], "{line}");
        assert_eq!(problems(&night), ["results 2 error"], "{line}");
        assert!(messages(&night).contains(cause), "{line}: {}", messages(&night));
    }
}

#[test]
fn odd_names_and_codes_are_not_mistaken_for_faults() {
    let night = results("Birmingham, Hall Green 2, 9, Comm L, 8, C28, 7, Ref 2000, 6, M.A.D., 5, Lib, 999999999, LD").night();
    assert_eq!(
        seats(&night),
        ["Birmingham, Hall Green 2: LD 999999999, Comm L 9, C28 8, Ref 2000 7, M.A.D. 6, Lib 5"]
    );
    assert_eq!(night.problems().filter(|problem| problem.is_unknown_party()).count(), 5);
}

#[test]
fn an_unknown_code_can_come_first_in_a_code_first_line() {
    assert_eq!(seats(&results("Gower, BNP, 5, L, 4").night()), ["Gower: BNP 5, L 4"]);
    let night =
        results("Bath, C, 2, L, 1\nArfon, PC, 2, L, 1\nGower, Yrks, 5, L, 4\nLeigh, Yrks, 5, L")
            .night();
    assert_eq!(seats(&night)[2..], ["Gower: Yrks 5, L 4"]);
    assert_eq!(problems(&night), ["results 3 warning", "results 4 error"]);
}

#[test]
fn titles_and_headers_are_only_warnings() {
    for title in [
        "General Election, 12 December 2019",
        "General Election, 2019",
        "Updated, 02:00",
        "Constituency, Votes 1, Party 1, Votes 2, Party 2",
        "Constituency,Votes,Party",
        "-----",
    ] {
        let night = results(format!("{title}\nGower, 5, C, 4, L")).night();
        assert_eq!(
            (seats(&night).len(), problems(&night)),
            (1, vec!["results 1 warning".into()]),
            "{title}"
        );
    }
}

#[test]
fn any_encoding_and_any_line_ends_are_read() {
    let night =
        results(b"Ynys M\xf4n, 2, L\rSt John\x92s, 3, L\r\nAsh, 4, L\n\nBath, x, L").night();
    assert_eq!(seats(&night), ["Ynys Môn: L 2", "St John’s: L 3", "Ash: L 4"]);
    assert_eq!(problems(&night), ["results 5 error"]);
    let cut_in_a_character = results(b"Glynd\xc5\xb5r, 4, L\nYnys M\xc3").night();
    assert_eq!(seats(&cut_in_a_character), ["Glyndŵr: L 4"]);
    let big_endian: Vec<u8> =
        "\u{feff}Ċy, 2, L\r\nŴ, 3, C".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(seats(&results(big_endian).night()), ["Ċy: L 2", "Ŵ: C 3"]);
}

#[test]
fn names_match_however_they_are_typed() {
    let night = results("Ashton-under-Lyne & Môn, 1, L\nŁódź, Škoda, 1, L").night();
    for name in ["ASHTON UNDER LYNE AND MON", "ashton under-lyne & mo\u{302}n", "Lodz Skoda"] {
        assert!(night.seat(name).is_some(), "{name}");
    }
}

#[test]
fn a_resent_seat_keeps_its_place_and_is_flagged_only_while_its_latest_line_is_broken() {
    let feed = "Gower, 5, C\nBath, 1, L\ngower, \"6, C\n";
    assert_eq!(results(feed).night().seats()[0].broken_resend(), Some(3));
    let night = results(format!("{feed}GOWER, 7, C")).night();
    assert_eq!(seats(&night), ["Gower: C 7", "Bath: L 1"]);
    assert_eq!(night.seats()[0].broken_resend(), None);
    assert_eq!(seats(&results("Gower, 5, C\nGower, 0, C").night()), ["Gower: C 5"]);
}

#[test]
fn what_cannot_be_results_is_refused_whole() {
    for (bytes, refusal) in [
        (&b"PK\x03\x04 a workbook"[..], Refusal::Workbook),
        (b"%PDF-1.7", Refusal::Binary),
        (b"\x7fELF\x02\x01\x01\0\0\0\n\x03\0", Refusal::Binary),
        (b"<!doctype html>\n<p>Not found", Refusal::Markup),
        (b"{\"seats\": []}", Refusal::Markup),
        (b"Constituency,Homes,Cars\nGower,5,4\nBath,1,2", Refusal::OtherLayout),
        (b"Place,Party,Votes\nGower,Lab,5\nBath,Con,4", Refusal::OtherLayout),
        (b"Gower,Lab,5\nGower,Con,4", Refusal::OtherLayout),
        ("Gower, x, C\n".repeat(1000).as_bytes(), Refusal::OtherLayout),
        (
            "It was a long night, and nobody at the count would say who was ahead.\n"
                .repeat(20)
                .as_bytes(),
            Refusal::OtherLayout,
        ),
        (b"Constituency,Majority,Winner\nGower,27,Con\nBath,9,LD", Refusal::OtherLayout),
        (b"Item,Price,Colour\nKettle,30,Red\nToaster,25,White", Refusal::OtherLayout),
        (&vec![b'\n'; 32 * 1024 * 1024 + 1], Refusal::TooLarge),
    ] {
        assert_eq!(Returns::read(Role::Results, bytes).err(), Some(refusal));
    }
}

#[test]
fn a_flood_of_bad_lines_ends_in_a_count_of_the_rest() {
    let night = results("Gower, x, C\n".repeat(100_007) + "Bath, 5, C").night();
    assert_eq!(night.problems().count(), 100_001);
    assert!(
        night
            .problems()
            .last()
            .unwrap()
            .to_string()
            .starts_with("Line 100001: the log leaves out 7 more errors")
    );
}

#[test]
fn a_comment_may_follow_a_tab() {
    assert_eq!(seats(&results("Gower, 5, C, 9, L\t# checked").night()), ["Gower: L 9, C 5"]);
    assert_eq!(seats(&results("Gower, 5, C, 9, No#2 # checked").night()), ["Gower: No#2 9, C 5"]);
}

#[test]
fn a_name_that_ends_in_what_may_be_a_code_needs_quotes() {
    let feed = "Gower, XYZ, 50, L\nDurham, NW, 5, L\nBATH, EAST, 5, L\n\"Ash, XYZ\", 5, L";
    let night = results(feed).night();
    assert_eq!(seats(&night), ["Durham, NW: L 5", "BATH, EAST: L 5", "Ash, XYZ: L 5"]);
    assert_eq!(problems(&night), ["results 1 error"]);
    assert!(messages(&night).contains("a party whose votes are missing"));
}

#[test]
fn a_line_that_holds_votes_is_never_skipped() {
    for line in [
        "Woking, C (26396), L (8827)",
        "Woking - 18371 - C - 20208 - L",
        "Woking 29787C 13022L",
        "Woking/27510/C/13447/L",
        "Woking: C=5 L=4",
        "Woking: LPC=16008 CPC=14749",
        "Woking (Yrks 26396)",
        "Woking, C (26396), 8827, L",
    ] {
        let night = results(format!("Arfon, 7, PC, 2, L\n{line}")).night();
        assert_eq!(seats(&night), ["Arfon: PC 7, L 2"], "{line}");
        assert_eq!(problems(&night), ["results 2 error"], "{line}");
        assert!(messages(&night).starts_with("Line 2, Woking"), "{}", messages(&night));
    }
}

#[test]
fn two_lines_run_together_are_an_error_that_names_both_seats() {
    for (line, second) in [
        ("Foyle, 26881, SDLP, 9771, SFLeigh, 19301, L, 21266, C", "Leigh"),
        ("Foyle, 26881, SDLP, 9771, SF Leigh, 19301, L, 21266, C", "Leigh"),
        ("Foyle, 26881, SDLP, 971, PBPLeigh, 19301, L, 21266, C", "Leigh"),
        ("Foyle, 26881, C, 971, YrksLeigh, 19301, L, 21266, C", "Leigh"),
        ("Foyle, 26881, C, 971, Ind Leigh, 19301, L, 21266, C", "Leigh"),
        ("Foyle, 26881, C, 971, LDudley North, 19301, G", "Dudley North"),
        ("Foyle, 26881, C, 971, LBirmingham, Erdington, 19301, G", "Birmingham, Erdington"),
        ("Foyle, SDLP, 26881, SF, 9771Leigh, L, 19301, C, 21266", "Leigh"),
    ] {
        let night = results(format!("Arfon, 7, PC, 2, L\n{line}")).night();
        assert_eq!(seats(&night), ["Arfon: PC 7, L 2"], "{line}");
        let wanted =
            format!("Line 2, Foyle: the line runs straight on into the result for {second},");
        assert!(messages(&night).starts_with(&wanted), "{}", messages(&night));
    }
    let night = results("Bath, 9, Ind Network, 80, ChristenUnie, 700, GroenLinks, 6000, L").night();
    assert_eq!(night.seats().len(), 1);
}

#[test]
fn the_others_and_none_of_the_above_count_towards_shares_but_never_win() {
    let night = results("Gower, 40, Others, 30, NOTA, 20, L, 10, C").night();
    let seat = &night.seats()[0];
    assert_eq!(seats(&night), ["Gower: L 20, C 10, Others 40, NOTA 30"]);
    assert_eq!((seat.votes(), seat.majority()), (100, 10));
}
