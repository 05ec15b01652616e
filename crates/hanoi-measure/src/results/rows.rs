//! Picking out the measurements that belong together.

use std::collections::BTreeSet;
use std::ops::Deref;

use crate::{Case, Estimate, Measurement, Role};

/// Some of a run's measurements.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows<'a>(Vec<&'a Measurement>);

impl<'a> Rows<'a> {
    /// Those whose case is `wanted`.
    pub fn only(&self, wanted: impl Fn(&Case) -> bool) -> Self {
        self.iter().copied().filter(|row| wanted(&row.case)).collect()
    }

    /// Those in this role.
    pub fn in_role(&self, role: Role) -> Self {
        self.only(|case| case.role == role)
    }

    /// The first of this name.
    pub fn named(&self, name: &str) -> Option<&'a Measurement> {
        self.iter().copied().find(|row| row.case.name == name)
    }

    /// Those with the same `key` together, in the order in which the keys first appear.
    pub fn grouped<K: PartialEq>(&self, key: impl Fn(&'a Case) -> K) -> Vec<Self> {
        grouped(self.iter().copied(), |row| key(&row.case)).into_iter().map(Self).collect()
    }

    /// The sets of rivals, the smallest size first. Each has the fastest of each role first.
    pub fn comparisons(&self) -> Vec<Self> {
        // The leader's ratio is exactly 1, and comes first even if a rival's is as low.
        let order = |row: &Measurement| {
            row.ratio.filter(|&it| it != Estimate::ONE).map_or(0.0, |it| it.value)
        };
        let mut comparisons = self.grouped(Case::comparison);
        comparisons.sort_by_key(|rivals| rivals[0].case.n);
        for Self(rivals) in &mut comparisons {
            rivals
                .sort_by(|a, b| a.case.role.cmp(&b.case.role).then(order(a).total_cmp(&order(b))));
        }
        comparisons
    }

    /// The comparison at the largest size. It is empty if there are no rows.
    pub fn largest(&self) -> Self {
        self.comparisons().pop().unwrap_or_default()
    }

    /// Each entrant's rows, the smallest size first.
    pub fn curves(&self) -> Vec<Self> {
        let mut curves = self.grouped(|case| &case.name);
        curves.iter_mut().for_each(|curve| curve.0.sort_by_key(|row| row.case.n));
        curves
    }

    /// Each size once, the smallest first.
    pub fn sizes(&self) -> Vec<u32> {
        Vec::from_iter(BTreeSet::from_iter(self.iter().map(|row| row.case.n)))
    }

    /// The row with no solver that takes the longest. No solver that writes its own text can beat it.
    pub fn limit(&self) -> Option<&'a Measurement> {
        let limits = self.only(|case| matches!(case.role, Role::Limit | Role::Harness));
        limits.0.into_iter().max_by(|a, b| a.cost().total_cmp(&b.cost()))
    }
}

impl<'a> Deref for Rows<'a> {
    type Target = [&'a Measurement];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a> FromIterator<&'a Measurement> for Rows<'a> {
    fn from_iter<I: IntoIterator<Item = &'a Measurement>>(rows: I) -> Self {
        Self(Vec::from_iter(rows))
    }
}

pub(crate) fn grouped<T, K: PartialEq>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| key(&group[0]) == key(&item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
