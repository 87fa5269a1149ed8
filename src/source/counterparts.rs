//! Which old release each new one replaces, where their names may not say.

use std::collections::HashMap;

use super::variants::Variant;
use crate::kube::ObjectSet;
use crate::review::Side;

/// From 0 for sets with no object in common, to 1 for equal sets.
pub fn similarity(old: &ObjectSet, new: &ObjectSet) -> f64 {
    let by_id: HashMap<_, _> = old.objects().iter().map(|it| (&it.id, &it.node)).collect();
    let mut points = 0;
    for object in new.objects() {
        if let Some(node) = by_id.get(&object.id) {
            points += if **node == object.node { 2 } else { 1 };
        }
    }
    f64::from(points) / (old.objects().len() + new.objects().len()).max(1) as f64
}

/// Pairs new things with old ones, the most alike first. Each candidate has a score, and the
/// indexes of a new and an old thing. The result has the old index for each new one.
pub fn best_pairs(mut candidates: Vec<(f64, usize, usize)>) -> HashMap<usize, usize> {
    candidates.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut pairs = HashMap::new();
    for (_, new, old) in candidates {
        if !pairs.contains_key(&new) && !pairs.values().any(|taken| *taken == old) {
            pairs.insert(new, old);
        }
    }
    pairs
}

/// For each new variant, the index of the old one that it is applied over.
pub fn of_variants(old: &[Variant<Side>], new: &[Variant<Side>]) -> Vec<Option<usize>> {
    if let ([_], [_]) = (old, new) {
        return vec![Some(0)];
    }
    let namesake = |variant: &Variant<Side>| old.iter().position(|it| it.name == variant.name);
    let mut counterparts = Vec::from_iter(new.iter().map(namesake));

    let (mut all, mut unclaimed) = (Vec::new(), Vec::new());
    for (new_index, new) in new.iter().enumerate().filter(|(it, _)| counterparts[*it].is_none()) {
        for (old_index, old) in old.iter().enumerate() {
            let candidate = (similarity(&old.content.set, &new.content.set), new_index, old_index);
            all.push(candidate);
            if candidate.0 > 0.0 && !counterparts.contains(&Some(old_index)) {
                unclaimed.push(candidate);
            }
        }
    }
    for (new_index, old_index) in best_pairs(unclaimed) {
        counterparts[new_index] = Some(old_index);
    }
    // A further whole release replaces none. A further version of a few objects shares the rest of
    // the folder with the others, and so its past too.
    all.sort_by(|one, other| other.0.total_cmp(&one.0));
    for (_, new_index, old_index) in all {
        if !new[new_index].is_whole_release {
            counterparts[new_index].get_or_insert(old_index);
        }
    }
    counterparts
}
