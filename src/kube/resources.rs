//! Amounts of CPU, memory and other resources, as nodes offer them and pods request them.

use std::collections::BTreeMap;
use std::fmt;

use super::Quantity;
use crate::yaml::Node;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Resource {
    Cpu,
    Memory,
    Pods,
    EphemeralStorage,
    /// Huge pages, or what a device plugin offers, such as `nvidia.com/gpu`.
    Extended(String),
}

/// Every amount is in thousandths, so that one pod is 1000 and sums stay whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resources(BTreeMap<Resource, u64>);

impl Resource {
    /// One whole pod, core or byte.
    pub const ONE: u64 = 1000;

    pub fn named(name: &str) -> Self {
        match name {
            "cpu" => Self::Cpu,
            "memory" => Self::Memory,
            "pods" => Self::Pods,
            "ephemeral-storage" => Self::EphemeralStorage,
            other => Self::Extended(other.to_owned()),
        }
    }

    /// An amount of this resource as people write it, such as `1500m` or `64Mi`.
    pub fn format(&self, amount: u64) -> String {
        let is_bytes = match self {
            Self::Memory | Self::EphemeralStorage => true,
            Self::Extended(name) => name.starts_with("hugepages-"),
            Self::Cpu | Self::Pods => false,
        };
        if !amount.is_multiple_of(Self::ONE) && !is_bytes {
            return format!("{amount}m");
        }
        let whole = amount / Self::ONE;
        if is_bytes && whole > 0 {
            for (suffix, unit) in
                [("Gi", 1 << 30), ("Mi", 1 << 20), ("G", 1_000_000_000), ("M", 1_000_000)]
            {
                if whole.is_multiple_of(unit) {
                    return format!("{}{suffix}", whole / unit);
                }
            }
            // What is left on a real node is rarely a round number.
            if whole >= 1 << 20 {
                return format!("{}Mi", whole >> 20);
            }
        }
        whole.to_string()
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Cpu => "cpu",
            Self::Memory => "memory",
            Self::Pods => "pods",
            Self::EphemeralStorage => "ephemeral-storage",
            Self::Extended(name) => name,
        })
    }
}

impl Resources {
    /// From a map such as `requests`. What is no quantity is left to validation.
    pub fn of(map: &Node) -> Self {
        let amount = |(name, node): (&String, &Node)| {
            Some((Resource::named(name), Quantity::of(node)?.millis()))
        };
        Self(map.entries().filter_map(amount).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, resource: &Resource) -> Option<u64> {
        self.0.get(resource).copied()
    }

    /// Zero if it is not set.
    pub fn amount(&self, resource: &Resource) -> u64 {
        self.get(resource).unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Resource, u64)> {
        self.0.iter().map(|(resource, amount)| (resource, *amount))
    }

    pub fn set(&mut self, resource: Resource, amount: u64) {
        self.0.insert(resource, amount);
    }

    pub fn add(&mut self, other: &Self) {
        self.add_times(other, 1);
    }

    pub fn add_times(&mut self, other: &Self, times: u32) {
        self.combine(other, |own, more| own.saturating_add(more.saturating_mul(times.into())));
    }

    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, u64::saturating_sub);
    }

    /// Keeps the larger amount of each resource.
    pub fn raise_to(&mut self, other: &Self) {
        self.combine(other, u64::max);
    }

    /// Takes the amounts that are not set here.
    pub fn fill_from(&mut self, defaults: &Self) {
        for (resource, amount) in defaults.iter() {
            self.0.entry(resource.clone()).or_insert(amount);
        }
    }

    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        for (resource, amount) in other.iter() {
            let own = self.0.entry(resource.clone()).or_default();
            *own = operation(*own, amount);
        }
    }
}
