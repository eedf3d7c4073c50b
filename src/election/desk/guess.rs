//! Guessing from its name what a file is for.

use crate::election::model::Role;

impl Role {
    /// The role of each file in one drop, given the files already `loaded`, or `None` if their
    /// names leave any doubt.
    pub(crate) fn guess(dropped: &[&str], loaded: &[(Self, &str)]) -> Option<Vec<Self>> {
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
