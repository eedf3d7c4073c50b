use parlour::fruit::{AmountError, Money, Setting, Settings, SettingsError};

#[test]
fn amounts_are_read_as_people_type_them() {
    for (text, pence) in [
        ("£1", 100),
        ("1.5", 150),
        ("0,20", 20),
        ("20p", 20),
        ("1,000", 100_000),
        ("1,5", 150),
        (".5", 50),
        (" £ 2.05 ", 205),
        ("150 P", 150),
        ("1,000p", 1000),
        ("£1,234.56", 123_456),
        ("0", 0),
        ("0.29", 29),
        ("1000,50", 100_050),
        ("£1,000,000", 100_000_000),
    ] {
        assert_eq!(text.parse(), Ok(Money::from_pence(pence)), "{text}");
    }
}

#[test]
fn anything_else_is_refused_with_its_reason() {
    let refused = |reason, texts: &[&str]| {
        for text in texts {
            assert_eq!(text.parse::<Money>(), Err(reason), "{text}");
        }
    };
    refused(
        AmountError::Unreadable,
        &[
            "", "£", "p", ".", "1.", "one", "1e3", "NaN", "$1", "£20p", "1 000", "1.2.3", "1,00,0",
            "0,200", "1,0000", "1234,567", "1.000,50", "+1", "１",
        ],
    );
    refused(AmountError::Negative, &["-1", "£-1", "-£1", "−20p"]);
    refused(AmountError::FractionOfAPenny, &["0.001", "1.000", "1.5p"]);
    refused(AmountError::TooLarge, &["1000000.01", "100000001p", &"9".repeat(400)]);
}

#[test]
fn amounts_are_shown_as_people_say_them() {
    for (pence, said, in_full) in [
        (0, "£0", "£0.00"),
        (5, "5p", "£0.05"),
        (150, "£1.50", "£1.50"),
        (100_200_300, "£1,002,003", "£1,002,003.00"),
    ] {
        assert_eq!(Money::from_pence(pence).to_string(), said);
        assert_eq!(Money::from_pence(pence).in_full(), in_full);
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    for (setting, text, error) in [
        (Setting::Stake, "0p", SettingsError::ZeroStake),
        (Setting::Float, "2,000,000", AmountError::TooLarge.into()),
        (Setting::Prize, "0", SettingsError::Prize),
        (Setting::Prize, "101", SettingsError::Prize),
        (Setting::Prize, "1.5", SettingsError::Prize),
        (Setting::Players, "0", SettingsError::Players),
        (Setting::Players, "5", SettingsError::Players),
    ] {
        assert_eq!(Settings::default().with_text(setting, text), Err(error), "{text}");
    }
}
