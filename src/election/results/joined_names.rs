//! Names that have been declared to be the same seat.

use crate::election::model::{Name, NameIndex};

/// Groups of names. If A is joined to B, and B to C, all three are one group.
#[derive(Clone, Debug, Default)]
pub(super) struct JoinedNames {
    groups: Vec<Vec<Name>>,
    group_of: NameIndex,
}

impl JoinedNames {
    pub fn new(pairs: &[[Name; 2]]) -> Self {
        let mut joined = Self::default();
        for pair in pairs {
            let mut groups = pair.each_ref().map(|name| joined.group(name));
            groups.sort_by_key(|&group| joined.groups[group].len());
            let [smaller, larger] = groups;
            for name in std::mem::take(&mut joined.groups[smaller]) {
                joined.group_of.insert(name.clone(), larger);
                joined.groups[larger].push(name);
            }
        }
        joined
    }

    fn group(&mut self, name: &Name) -> usize {
        *self.group_of.entry(name.clone()).or_insert_with(|| {
            self.groups.push(vec![name.clone()]);
            self.groups.len() - 1
        })
    }

    pub fn contains(&self, name: &Name) -> bool {
        self.group_of.contains_key(name)
    }

    /// `name`, and then every name that is joined to it.
    pub fn spellings<'a>(&'a self, name: &'a Name) -> impl Iterator<Item = &'a Name> {
        let group = self.group_of.get(name).map_or(&[][..], |&group| &self.groups[group]);
        [name].into_iter().chain(group.iter().filter(move |other| *other != name))
    }
}
