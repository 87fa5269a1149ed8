//! Reading objects only to judge them, which makes room for a dump of a whole cluster.
//!
//! As a tree, such a dump takes ten times its size. So it is parsed in batches, side by side, and
//! each object is slimmed before the next batch is read.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::batches::{Batch, batches};
use super::slim::slim;
use super::{Object, objects_in, read_objects};
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::parallel;
use crate::support::problem::Problem;
use crate::yaml::{self, MAX_TREE_MB, Repeats};

const BATCH_BYTES: usize = 256 << 10;
/// A longer text would be past the limit on memory if it were parsed in one piece.
const MAX_UNCUT_BYTES: usize = 64 << 20;

/// Like `read_objects`, but objects from a cluster keep only the fields that the analysis reads.
pub fn read_objects_to_judge(
    file: &Text,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Object>, Problem> {
    if file.content.len() > BATCH_BYTES {
        let result = read_in_batches(file, BATCH_BYTES, warnings);
        // The text may be sound, and only the cuts wrong.
        if result.is_ok() || file.content.len() > MAX_UNCUT_BYTES {
            return result;
        }
    }
    let mut objects = read_objects(file, warnings)?;
    objects.iter_mut().for_each(slim);
    Ok(objects)
}

/// Takes the indentation out of a long JSON text, where it is more than half of the bytes and means
/// nothing. Every value stays on its line.
pub fn unindent_json(file: &mut Text) {
    let text = &file.content;
    // After a `---`, a document in block style could follow.
    if text.len() <= BATCH_BYTES || !text.starts_with('{') || text.contains("\n---") {
        return;
    }
    // This works in place, since a copy is what there is no room for.
    let mut bytes = std::mem::take(&mut file.content).into_bytes();
    let (mut read, mut written) = (0, 0);
    while read < bytes.len() {
        read += bytes[read..].iter().take_while(|byte| **byte == b' ').count();
        let line_break = bytes[read..].iter().position(|byte| *byte == b'\n');
        let end = line_break.map_or(bytes.len(), |at| read + at + 1);
        bytes.copy_within(read..end, written);
        written += end - read;
        read = end;
    }
    bytes.truncate(written);
    bytes.shrink_to_fit();
    // Only whole spaces were taken out, so it is still UTF-8.
    file.content = String::from_utf8(bytes).unwrap_or_default();
}

fn read_in_batches(
    file: &Text,
    batch_bytes: usize,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Object>, Problem> {
    let mut jobs = Vec::new();
    let (mut lines_before, mut counted) = (0, 0);
    for batch in batches(&file.content, batch_bytes) {
        let skipped = &file.content.as_bytes()[counted..batch.range.start];
        lines_before += skipped.iter().filter(|byte| **byte == b'\n').count();
        counted = batch.range.start;
        jobs.push((batch, file.origin.unshared().at_line(lines_before)));
    }
    let kept = AtomicUsize::new(0);
    let is_too_large = || kept.load(Ordering::Relaxed) > MAX_TREE_MB * 1_000_000;
    let read = |(batch, origin): &(Batch, Origin)| {
        let (mut objects, mut warnings) = (Vec::new(), Vec::new());
        if is_too_large() {
            return Ok((objects, warnings));
        }
        let text = batch.text(&file.content);
        for document in yaml::read_with(&text, origin, Repeats::Warn(&mut warnings))? {
            // Empty documents leave nothing behind, but there must be an end to them too.
            if document.is_empty() {
                kept.fetch_add(document.weight(), Ordering::Relaxed);
            }
            objects.extend(objects_in(document)?);
        }
        objects.iter_mut().for_each(slim);
        let weight: usize = objects.iter().map(counted_weight).sum();
        kept.fetch_add(weight + warnings.len() * yaml::WARNING_WEIGHT, Ordering::Relaxed);
        Ok::<_, Problem>((objects, warnings))
    };
    let results = parallel::try_map(&jobs, read)?;
    if is_too_large() {
        return Err(yaml::too_large(&file.origin));
    }
    let mut all = Vec::new();
    for (objects, more_warnings) in results {
        all.extend(objects);
        warnings.extend(more_warnings);
    }
    Ok(all)
}

/// A cluster's objects count for a third towards the limit on memory, so that the 5,000 nodes
/// that Kubernetes supports fit into it.
fn counted_weight(object: &Object) -> usize {
    object.node.weight() / if object.is_from_cluster { 3 } else { 1 }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::yaml::samples::node;

    fn text(content: &str) -> Text {
        Text::decode(Origin::file("dump"), content.as_bytes()).unwrap()
    }

    fn config_map(number: usize) -> Value {
        let data = json!({"a": "- kind: Pod\n---\nitems:\n", "b": "], \"items\": [{"});
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": format!("m{number}")}, "data": data})
    }

    /// Each object with the line of every node in it.
    fn with_lines(objects: Vec<Object>) -> Vec<(yaml::Node, Vec<Origin>)> {
        let lines = |object: Object| {
            let mut origins = Vec::new();
            object.node.walk(&mut |_, node| origins.push(node.origin.clone()));
            (object.node, origins)
        };
        objects.into_iter().map(lines).collect()
    }

    #[test]
    fn batches_give_the_same_objects_on_the_same_lines() {
        let items: Vec<Value> = (0..9).map(config_map).collect();
        let list = json!({"apiVersion": "v1", "items": items, "kind": "List", "metadata": {}});
        let as_yaml = |value: &Value| yaml::to_yaml(&node(value));
        let indented: String =
            as_yaml(&json!(items)).lines().map(|line| format!("  {line}\n")).collect();
        let forms = [
            as_yaml(&list),
            as_yaml(&list).replace('\n', "\r\n"),
            format!("# Saved.\nkind: List\nitems:\n\n# First.\n{indented}"),
            format!("{}---\n{}---\n{}", as_yaml(&items[0]), as_yaml(&list), as_yaml(&list)),
            items.iter().map(|item| format!("---\n{}", as_yaml(item))).collect(),
            yaml::to_pretty_json(&list),
            yaml::to_pretty_json(&list).repeat(2),
            yaml::to_json(&list),
        ];
        for form in forms {
            let whole = with_lines(read_objects(&text(&form), &mut Vec::new()).unwrap());
            for size in [1, 300] {
                assert!(batches(&form, size).len() >= 3, "{form}");
                let cut = read_in_batches(&text(&form), size, &mut Vec::new()).unwrap();
                assert_eq!(with_lines(cut), whole, "{form}");
            }
        }
    }

    #[test]
    fn json_reads_the_same_without_its_indentation() {
        let items: Vec<Value> = (0..1_500).map(config_map).collect();
        let form = yaml::to_pretty_json(&json!({"items": items, "kind": "List"}));
        let mut file = text(&form);
        unindent_json(&mut file);
        assert!(file.content.len() < form.len() * 3 / 4);
        assert_eq!(
            with_lines(read_objects_to_judge(&file, &mut Vec::new()).unwrap()),
            with_lines(read_objects(&text(&form), &mut Vec::new()).unwrap()),
        );
    }

    #[test]
    fn an_object_that_only_has_items_is_not_cut() {
        let items: Vec<Value> = (0..9).map(config_map).collect();
        let object = json!({"apiVersion": "a/v1", "kind": "ShoppingList", "metadata": {"name": "a"}, "items": items});
        for form in [yaml::to_yaml(&node(&object)), yaml::to_pretty_json(&object)] {
            assert_eq!(batches(&form, 1).len(), 1, "{form}");
        }
    }

    #[test]
    fn an_alias_across_a_cut_is_read_all_the_same() {
        let padding = "x".repeat(BATCH_BYTES);
        let form = format!(
            "kind: List\nitems:\n- {{apiVersion: v1, kind: A, metadata: &m {{name: a}}, pad: {padding}}}\n\
             - {{apiVersion: v1, kind: B, metadata: *m}}\n"
        );
        let objects = read_objects_to_judge(&text(&form), &mut Vec::new()).unwrap();
        assert_eq!(Vec::from_iter(objects.iter().map(|it| it.id.to_string())), ["A/a", "B/a"]);
    }

    #[test]
    fn only_a_running_pod_is_cut_down_to_what_is_judged() {
        let required =
            json!({"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "zone"}]});
        let pvc = json!({"name": "data", "persistentVolumeClaim": {"claimName": "data"}});
        let ready = json!({"type": "Ready", "status": "True"});
        let mut pod = json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"name": "a", "annotations": {"a": "b", "helm.sh/hook": "test"}, "managedFields": [{}]},
            "spec": {
                "nodeName": "one", "dnsPolicy": "Default",
                "affinity": {"nodeAffinity": {}, "podAntiAffinity": required},
                "volumes": [{"name": "tmp", "emptyDir": {}}, pvc],
                "containers": [{"name": "main", "env": [], "resources": {"requests": {"cpu": 1}}}],
            },
        });
        let read = |object: &Value| {
            let objects = read_objects_to_judge(&text(&object.to_string()), &mut Vec::new());
            json!(objects.unwrap()[0].node)
        };
        assert_eq!(read(&pod), pod);

        pod["status"] = json!({"phase": "Running", "podIP": "x", "conditions": [{"type": "PodScheduled"}, ready]});
        let slimmed = json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"name": "a", "annotations": {"helm.sh/hook": "test"}},
            "spec": {
                "nodeName": "one", "affinity": {"nodeAffinity": {}, "podAntiAffinity": required}, "volumes": [pvc],
                "containers": [{"name": "main", "resources": {"requests": {"cpu": 1}}}],
            },
            "status": {"phase": "Running", "conditions": [ready]},
        });
        assert_eq!(read(&pod), slimmed);
    }
}
