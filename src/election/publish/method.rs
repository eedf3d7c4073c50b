//! The two ways of calling a seat that has not declared.

use serde::{Deserialize, Serialize};

use crate::election::results::{Forecast, Night};

/// How undeclared seats are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Last time's shares plus each party's average swing.
    #[default]
    #[serde(rename = "swing")]
    AverageSwing,
    /// The forecast.
    Forecast,
}

impl Method {
    /// What an undeclared seat is said to be.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::AverageSwing => "predicted",
            Self::Forecast => "forecast",
        }
    }

    /// The night's forecast, if that is the method.
    pub(super) fn forecast(self, night: &Night) -> Option<&Forecast> {
        (self == Self::Forecast).then(|| night.forecast()).flatten()
    }
}
