//! What each file is for, and guessing that from its name.

/// The part that a file plays on the desk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Tonight's feed.
    Results,
    /// Figures to use in place of the feed's.
    Override,
    /// The election before.
    Previous,
    /// Overrides typed at the desk, which apply after the override file.
    Corrections,
}

impl Role {
    /// The name that the JSON export uses.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Results => "results",
            Self::Override => "override",
            Self::Previous => "previous",
            Self::Corrections => "corrections",
        }
    }

    /// A heading for the file.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Results => "Results",
            Self::Override => "Override",
            Self::Previous => "Previous election",
            Self::Corrections => "Typed corrections",
        }
    }

    pub(super) fn overrides(self) -> bool {
        matches!(self, Self::Override | Self::Corrections)
    }

    /// What an error in this file costs.
    pub(super) fn consequence(self) -> &'static str {
        match self {
            Self::Results => "This seat is left out until the results service corrects it.",
            Self::Override | Self::Corrections => {
                "This override is not used until it is corrected."
            }
            Self::Previous => "This seat has no change or prediction until it is corrected.",
        }
    }

    /// The role of each file in one drop, given the files already `loaded`, or `None` if their
    /// names leave any doubt.
    ///
    /// ```
    /// use parlour::election::Role;
    ///
    /// let roles = Role::guess(&["ge2017.csv", "ge2019.csv"], &[]);
    /// assert_eq!(roles, Some(vec![Role::Previous, Role::Results]));
    /// assert_eq!(Role::guess(&["a.csv", "b.csv"], &[]), None);
    /// ```
    pub fn guess(dropped: &[&str], loaded: &[(Self, &str)]) -> Option<Vec<Self>> {
        let stated = |name: &str| {
            let again = loaded.iter().find(|(_, loaded)| *loaded == name);
            again.map(|(role, _)| *role).or_else(|| Self::named_in(name))
        };
        let unstated: Vec<&str> =
            dropped.iter().copied().filter(|name| stated(name).is_none()).collect();
        let tonight = loaded.iter().find(|(role, _)| *role == Self::Results).map(|(_, name)| *name);
        let inferred = |name: &str| match (unstated.as_slice(), tonight) {
            ([_], None) => Some(Self::Results),
            ([_], Some(tonight)) => (year(name)? < year(tonight)?).then_some(Self::Previous),
            ([a, b], _) if year(name)? < year(a)?.max(year(b)?) => Some(Self::Previous),
            ([_, _], _) => Some(Self::Results),
            _ => None,
        };
        let mut roles = Vec::new();
        for name in dropped {
            let role = stated(name).or_else(|| inferred(name))?;
            if roles.contains(&role) {
                return None;
            }
            roles.push(role);
        }
        Some(roles)
    }

    fn named_in(file: &str) -> Option<Self> {
        let file = file.to_ascii_lowercase();
        if file.contains("overrid") || file.contains("correction") {
            Some(Self::Override)
        } else if file.contains("prev") && !file.contains("preview") {
            Some(Self::Previous)
        } else {
            None
        }
    }
}

fn year(file: &str) -> Option<u32> {
    let numbers = file.split(|c: char| !c.is_ascii_digit());
    numbers.filter_map(|digits| digits.parse().ok()).find(|year| (1800..2200).contains(year))
}
