//! The words of the Finnish dialogue. Scripts compare them byte for byte, missing umlauts and all.

use super::{Kind, Roll};

pub(crate) const ASK_FOR_SEED: &str =
    "Tervetuloa pelaamaan noppapelia!\nAnna siemenluku nopan alustamiseksi.";
pub(crate) const ASK_TO_ROLL: &str = "Paina enteria heittaaksesi noppia.";

/// The three lines that follow a roll.
pub(crate) fn report(roll: Roll) -> String {
    let verdict = match roll.kind() {
        Kind::Triple => "Hyva: tulosrivissasi on kolme samaa silmalukua.",
        Kind::Straight => "Hyva: tulosrivissasi on suora.",
        Kind::Pair => "Hyva: tulosrivissasi on kaksi samaa silmalukua.",
        Kind::Highest => "Tulosrivisi ei sisalla samoja silmalukuja tai suoraa.",
    };
    let points = roll.points();
    format!("Heittotuloksesi on [{roll}]\n{verdict}\nSarja [{roll}] antaa {points} pistetta.")
}
