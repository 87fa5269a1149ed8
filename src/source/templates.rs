//! Tracing rendered objects back to their templates, by the `# Source:` line above each.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::git::FileTree;
use crate::kube::Object;
use crate::support::input::Text;
use crate::support::origin::{Origin, Place};
use crate::yaml::Node;

const MARK: &str = "# Source: ";
/// Matching lines up costs the square of their number at worst, and longer templates are CRDs.
const MAX_LINES_TO_MATCH: usize = 2_000;

/// One document of a YAML stream that has a template.
struct SourcedDocument<'a> {
    /// Counted from 0.
    lines: Range<usize>,
    template: &'a str,
}

/// For output that was piped or saved. A file stays the origin, since that is where an edit goes.
pub fn trace_in_text(text: &Text, objects: &mut [Object]) {
    if !text.content.contains(MARK) {
        return;
    }
    let documents = documents(&text.content);
    for object in objects {
        let Some(document) = document_of(object, &documents) else { continue };
        let template = document.template.to_owned();
        object.template = Some(template.clone());
        if let Some(file) = text.origin.path() {
            let saved = Origin::new(Place::Saved { file: file.to_owned(), template });
            set_origins(&mut object.node, &|line| saved.at_line(line));
        } else {
            let template = Origin::new(Place::Template(template));
            set_origins(&mut object.node, &|_| template.clone());
        }
    }
}

/// For the output of `helm template` on `chart`, whose templates may be there to point into.
pub fn trace_to_chart(output: &Text, objects: &mut [Object], tree: FileTree, chart: &Path) {
    let documents = documents(&output.content);
    let output_lines: Vec<&str> = output.content.lines().collect();
    for object in objects {
        let Some(document) = document_of(object, &documents) else { continue };
        // Helm starts each name with the chart's own, which need not be its folder's.
        let within = document.template.split_once('/').map_or(document.template, |(_, rest)| rest);
        object.template = Some(within.to_owned());
        let path = chart.strip_prefix(".").unwrap_or(chart).join(within);
        if !path.is_file() {
            let packed = Origin::new(Place::Template(document.template.to_owned()));
            set_origins(&mut object.node, &|_| packed.clone());
            continue;
        }
        let rendered = output_lines.get(document.lines.clone()).unwrap_or_default();
        let template = if object.id.is_crd() { None } else { tree.read(&path).ok() };
        let matched = template.map(|it| match_lines(rendered, &it.content)).unwrap_or_default();
        let lines: HashMap<_, _> = (document.lines.start + 1..).zip(matched).collect();
        let file = tree.origin(&path);
        set_origins(&mut object.node, &|line| file.at_line(lines.get(&line).copied().unwrap_or(1)));
    }
}

fn documents(text: &str) -> Vec<SourcedDocument<'_>> {
    let mut documents: Vec<SourcedDocument> = Vec::new();
    let (mut template, mut has_content) = (None, false);
    for (number, line) in text.lines().enumerate() {
        if line.starts_with("---") {
            // Helm names a file of CRDs once, however many documents it has.
            template = template.filter(|name: &&str| name.contains("/crds/"));
            has_content = false;
        } else if !has_content && let Some(name) = line.strip_prefix(MARK) {
            // A comment of the same form that cites an address or a book names no template.
            if name.contains("templates/") || name.contains("crds/") {
                template = Some(name.trim_end()).filter(|name| !name.contains("://")).or(template);
            }
        } else if has_content {
            if let (Some(_), Some(document)) = (template, documents.last_mut()) {
                document.lines.end = number + 1;
            }
        } else if !line.trim_start().is_empty() && !line.trim_start().starts_with('#') {
            has_content = true;
            let lines = number..number + 1;
            documents.extend(template.map(|template| SourcedDocument { lines, template }));
        }
    }
    documents
}

fn document_of<'d, 't>(
    object: &Object,
    documents: &'d [SourcedDocument<'t>],
) -> Option<&'d SourcedDocument<'t>> {
    let line = object.node.origin.line()? as usize - 1;
    let index = documents.partition_point(|document| document.lines.end <= line);
    documents.get(index).filter(|document| document.lines.contains(&line))
}

/// Gives each node the origin for the line that it has now.
pub fn set_origins(node: &mut Node, origin_for: &dyn Fn(usize) -> Origin) {
    node.origin = origin_for(node.origin.line().unwrap_or(0) as usize);
    for child in node.children_mut() {
        set_origins(child, origin_for);
    }
}

/// For each rendered line, the line of the template that most likely wrote it, counted from 1.
///
/// Helm does not say, so the two are lined up by their keys, as a diff would. A line that the
/// template does not spell out goes to the last one above it that does:
///
/// ```text
/// rendered          template
/// replicas: 2       7  replicas: {{ .Values.replicas }}     -> 7
/// strategy:         8  strategy:                            -> 8
///   type: Recreate  9    {{- toYaml .Values.strategy }}     -> 8
/// ```
fn match_lines(rendered: &[&str], template: &str) -> Vec<usize> {
    fn key(line: &str) -> &str {
        // The kind tells the documents of one template apart.
        if line.starts_with("kind:") { line } else { line.split(':').next().unwrap_or(line) }
    }
    let rendered: Vec<&str> = rendered.iter().map(|line| key(line)).collect();
    let template: Vec<&str> = template.lines().map(key).collect();
    if rendered.len().max(template.len()) > MAX_LINES_TO_MATCH {
        return Vec::new();
    }
    let kind = rendered.iter().find(|line| line.starts_with("kind:"));
    let kind_line = template.iter().position(|line| Some(line) == kind).unwrap_or(0);
    let start = template[..kind_line].iter().rposition(|line| line.starts_with("---")).unwrap_or(0);
    let mut lines = vec![start + 1; rendered.len()];
    for step in capture_diff_slices(Algorithm::Myers, &rendered, &template[start..]) {
        if let DiffOp::Equal { old_index, new_index, len } = step {
            for offset in 0..len {
                lines[old_index + offset] = start + new_index + offset + 1;
            }
        }
    }
    for index in 1..lines.len() {
        lines[index] = lines[index].max(lines[index - 1]);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rendered_lines_are_found_in_the_right_document_of_their_template() {
        let template = "kind: Service\nspec:\n  type: x\n---\nkind: Deployment\nspec:\n  replicas: {{ .n }}\n  strategy:\n    {{- toYaml .s }}\n  paused: false\n";
        let rendered = [
            "kind: Deployment",
            "spec:",
            "  replicas: 2",
            "  strategy:",
            "    type: x",
            "  paused: false",
        ];
        assert_eq!(match_lines(&rendered, template), [5, 6, 7, 8, 8, 10]);
    }

    #[test]
    fn only_a_file_of_crds_names_the_documents_after_its_first() {
        let text = "---\n# Source: c/crds/a.yaml\na: 1\n---\nb: 1\n---\n# Source: c/templates/t.yaml\nc: 1\nd: 1\n---\ne: 1\n---\n# Source: https://example.com/templates/x\nf: 1\n";
        let found: Vec<_> = documents(text).into_iter().map(|it| (it.lines, it.template)).collect();
        assert_eq!(
            found,
            [(2..3, "c/crds/a.yaml"), (4..5, "c/crds/a.yaml"), (7..9, "c/templates/t.yaml")]
        );
    }
}
