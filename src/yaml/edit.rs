//! Changing YAML text to hold other trees, touching as few bytes as possible.

use std::collections::HashMap;
use std::ops::Range;

use super::layout::{Key, Layout, Member, Shape, layouts};
use super::{Node, Repeats, Value, read_with, to_json, to_yaml};
use crate::origin::Origin;

/// Rewrites `text`, whose documents are `old`, to hold `new` and then `added`. `None` in `new`
/// removes a document. The result is read back, and is `None` unless it is exactly as intended.
pub fn edit(text: &str, old: &[Node], new: &[Option<Node>], added: &[Node]) -> Option<String> {
    let newline = if text.split('\n').next().is_some_and(|line| line.ends_with('\r')) {
        "\r\n"
    } else {
        "\n"
    };
    let mut editor = Editor { text, newline, edits: Vec::new(), anchors: HashMap::new() };
    for ((document, old), new) in layouts(text)?.iter().zip(old).zip(new) {
        match new {
            Some(new) => editor.node(&document.root, old, new).then_some(())?,
            None => editor.delete(document.start..editor.next_line(document.root.span.end)),
        }
    }
    let mut result = editor.apply()?;
    for document in added {
        let break_first = if result.is_empty() || result.ends_with('\n') { "" } else { "\n" };
        result += &format!("{break_first}---\n{}", to_yaml(document)).replace('\n', newline);
    }
    let reread = read_with(&result, &Origin::NOWHERE, Repeats::Warn(&mut Vec::new())).ok()?;
    let intended = new.iter().flatten().chain(added);
    reread
        .iter()
        .filter(|it| !it.is_null())
        .eq(intended.filter(|it| !it.is_null()))
        .then_some(result)
}

struct Editor<'a> {
    text: &'a str,
    newline: &'a str,
    edits: Vec<(Range<usize>, String)>,
    /// The anchors that survive, each with its new value if that changed.
    anchors: HashMap<usize, Option<&'a Node>>,
}

impl<'a> Editor<'a> {
    fn apply(&mut self) -> Option<String> {
        // Stable, so that an inner map's additions come before those of the map around it.
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut done) = (String::new(), 0);
        for (range, replacement) in &self.edits {
            result += self.text.get(done..range.start.max(done))?;
            result += replacement;
            done = done.max(range.end);
        }
        Some(result + self.text.get(done..)?)
    }

    fn delete(&mut self, range: Range<usize>) {
        self.edits.push((range, String::new()));
    }

    /// Inserts lines below the line that `position` is on.
    fn insert_below(&mut self, position: usize, column: usize, lines: &str) {
        let margin = format!("{}{}", self.newline, " ".repeat(column));
        let end = self.line_end(position);
        self.edits.push((end..end, lines.lines().flat_map(|line| [&margin, line]).collect()));
    }

    fn line_start(&self, position: usize) -> usize {
        self.text[..position].rfind('\n').map_or(0, |at| at + 1)
    }

    fn line_end(&self, position: usize) -> usize {
        self.text[position..].find(['\r', '\n']).map_or(self.text.len(), |at| position + at)
    }

    fn next_line(&self, position: usize) -> usize {
        self.text[position..].find('\n').map_or(self.text.len(), |at| position + at + 1)
    }

    fn column(&self, member: &Member) -> usize {
        member.head.start - self.line_start(member.head.start)
    }

    /// Whether the text still means what it did, which it does not once an anchor it uses has changed.
    fn is_intact(&self, layout: &Layout, own_anchors: &mut Vec<usize>) -> bool {
        own_anchors.extend(layout.anchor);
        match layout.shape {
            Shape::Alias(anchor) => {
                own_anchors.contains(&anchor) || self.anchors.get(&anchor) == Some(&None)
            }
            _ => layout.members().iter().all(|member| self.is_intact(&member.value, own_anchors)),
        }
    }

    fn keep(&mut self, layout: &Layout) -> bool {
        let mut anchors = Vec::new();
        let intact = self.is_intact(layout, &mut anchors);
        self.anchors.extend(anchors.into_iter().filter(|_| intact).map(|anchor| (anchor, None)));
        intact
    }

    /// Edits a node where it stands. Returns false, having done nothing, if it must be written anew.
    fn node(&mut self, layout: &Layout, old: &Node, new: &'a Node) -> bool {
        if old == new && self.keep(layout) {
            return true;
        }
        let edited = match (&layout.shape, &old.value, &new.value) {
            (Shape::Alias(anchor), ..) => self.anchors.get(anchor) == Some(&Some(new)),
            (Shape::Word, ..) if !new.is_collection() => {
                let written = match (self.text[layout.span.clone()].chars().next(), new.as_str()) {
                    (Some('\''), Some(text)) if text.chars().all(|c| matches!(c, ' '..='~')) => {
                        format!("'{}'", text.replace('\'', "''"))
                    }
                    (Some('"' | '\''), _) => to_json(new),
                    _ if self.text.trim_start().starts_with('{') => to_json(new),
                    _ => word(new),
                };
                self.edits.push((layout.span.clone(), written));
                true
            }
            (Shape::Collection { flow, members }, Value::Map(_), Value::Map(_)) => {
                self.map(members, *flow, old, new)
            }
            (Shape::Collection { flow, members }, Value::List(old), Value::List(new)) => {
                self.list(members, *flow, old, new)
            }
            _ => false,
        };
        self.anchors.extend(
            layout.anchor.filter(|_| edited).map(|anchor| (anchor, (old != new).then_some(new))),
        );
        edited
    }

    fn map(&mut self, members: &[Member], flow: bool, old: &Node, new: &'a Node) -> bool {
        let position = |key: &str| {
            members
                .iter()
                .rposition(|member| matches!(&member.key, Key::Named(name) if name == key))
        };
        let merge = members.iter().rposition(|member| member.key == Key::Merge);
        // A `<<` would bring back a key that is removed, and overrides one that is written above it.
        let merge_holds = old.entries().all(|(key, was)| {
            new.get(key)
                .is_some_and(|is| is == was || position(key).is_none_or(|at| Some(at) > merge))
        });
        let merges = || members.iter().filter(|member| member.key == Key::Merge);
        let merge_stays =
            merge_holds && merges().all(|member| self.is_intact(&member.value, &mut Vec::new()));
        let fate = |(at, member): (usize, &Member)| match &member.key {
            // Of a repeated key, only the last counts.
            Key::Named(key) if new.get(key).is_some() && position(key) != Some(at) => Fate::Stays,
            Key::Named(key) => old
                .get(key)
                .zip(new.get(key))
                .map_or(Fate::Goes, |(old, new)| Fate::Becomes(old, new)),
            _ if merge_stays => Fate::Stays,
            _ => Fate::Goes,
        };
        let mut fates: Vec<_> = members.iter().enumerate().map(fate).collect();
        let is_missing = |(key, node): &(&String, &Node)| {
            position(key).is_none() && !(merge_stays && old.get(key) == Some(node))
        };
        let mut added: Vec<_> = new
            .entries()
            .filter(is_missing)
            .map(|(key, node)| (Some(key.as_str()), node))
            .collect();
        // One scalar entry that gives way to another keeps its line, and so its comment.
        let swapped = |(member, fate): (&Member, &Fate)| {
            matches!((fate, &member.value.shape), (Fate::Goes, Shape::Word))
        };
        if let (Some(at), &[(Some(key), node)], None) =
            (members.iter().zip(&fates).position(swapped), &added[..], merge)
            && !node.is_collection()
        {
            let key = if flow { to_json(&key) } else { word(&Node::new(key, &Origin::NOWHERE)) };
            self.edits.push((members[at].head.clone(), key + ":"));
            self.rewrite(&members[at], flow, node);
            (fates[at], added) = (Fate::Rewritten, Vec::new());
        }
        self.members(members, flow, &fates, &added)
    }

    fn list(&mut self, members: &[Member], flow: bool, old: &[Node], new: &'a [Node]) -> bool {
        let is_same_object = |old: &Node, new: &Node| {
            old == new
                || (!old.at("kind").is_null()
                    && ["kind", "metadata.name"].iter().all(|key| old.at(key) == new.at(key)))
        };
        // An item goes only if its successor is there to take its place, or nothing is left.
        let mut remaining = new;
        let mut fates = Vec::new();
        for (at, item) in old.iter().enumerate() {
            fates.push(match remaining.split_first() {
                Some((next, rest))
                    if is_same_object(item, next)
                        || !old[at..].iter().any(|later| is_same_object(later, next)) =>
                {
                    remaining = rest;
                    Fate::Becomes(item, next)
                }
                _ => Fate::Goes,
            });
        }
        self.members(
            members,
            flow,
            &fates,
            &remaining.iter().map(|item| (None, item)).collect::<Vec<_>>(),
        )
    }

    fn members(
        &mut self,
        members: &[Member],
        flow: bool,
        fates: &[Fate<'_, 'a>],
        added: &[(Option<&str>, &Node)],
    ) -> bool {
        let stays = |fate: &Fate| !matches!(fate, Fate::Goes);
        let (Some(first_kept), Some(last_kept)) =
            (fates.iter().position(stays), fates.iter().rposition(stays))
        else {
            return false;
        };
        for (at, (member, fate)) in members.iter().zip(fates).enumerate() {
            let (start, end) = (member.head.start, member.value.span.end);
            match fate {
                Fate::Stays => drop(self.keep(&member.value)),
                Fate::Rewritten => {}
                Fate::Becomes(old, new) if self.node(&member.value, old, new) => {}
                Fate::Becomes(_, new) => self.rewrite(member, flow, new),
                Fate::Goes if flow && at > last_kept => {
                    self.delete(members[at - 1].value.span.end..end)
                }
                // The first entry of a list's item shares its line with the dash.
                Fate::Goes
                    if flow
                        || (at < first_kept
                            && !self.text[self.line_start(members[0].head.start)
                                ..members[0].head.start]
                                .trim()
                                .is_empty()) =>
                {
                    self.delete(start..members[at + 1].head.start);
                }
                // The line break before it goes, since something may be inserted before the one after.
                Fate::Goes => match self.text[..self.line_start(start)].strip_suffix('\n') {
                    Some(before) => {
                        self.delete(before.trim_end_matches('\r').len()..self.line_end(end))
                    }
                    None => self.delete(0..self.next_line(end)),
                },
            }
        }
        let last = &members[last_kept];
        for (key, node) in added {
            if flow {
                let before = &self.text[..last.head.start];
                let gap = Some(&before[before.trim_end().len()..])
                    .filter(|gap| gap.contains('\n'))
                    .unwrap_or(" ");
                let head = key.map(|key| to_json(&key) + ": ").unwrap_or_default();
                self.edits.push((
                    last.value.span.end..last.value.span.end,
                    format!(",{gap}{head}{}", to_json(node)),
                ));
            } else {
                let head =
                    key.map_or("-".into(), |key| word(&Node::new(key, &Origin::NOWHERE)) + ":");
                let lines = match block(node) {
                    Some(lines) if key.is_none() => {
                        format!("- {}", lines.replace('\n', "\n  ").trim_end())
                    }
                    Some(lines) => format!("{head}\n{}", nested(node, &lines)),
                    None => format!("{head} {}", word(node)),
                };
                self.insert_below(last.value.span.end, self.column(last), &lines);
            }
        }
        true
    }

    fn rewrite(&mut self, member: &Member, flow: bool, new: &Node) {
        let value = member.head.end..member.value.span.end;
        let space = if member.head.is_empty() { "" } else { " " };
        match block(new).filter(|_| !flow) {
            Some(lines) => {
                let lines =
                    if member.key == Key::Item { indented(&lines) } else { nested(new, &lines) };
                self.insert_below(value.end, self.column(member), &lines);
                self.delete(value);
            }
            None => self
                .edits
                .push((value, format!("{space}{}", if flow { to_json(new) } else { word(new) }))),
        }
    }
}

enum Fate<'old, 'new> {
    Stays,
    Becomes(&'old Node, &'new Node),
    Rewritten,
    Goes,
}

/// A node on one line, in a form that holds between brackets too.
fn word(node: &Node) -> String {
    let yaml = to_yaml(node);
    let plain = yaml.trim_end_matches('\n');
    if plain.contains(['\n', ',', '[', ']', '{', '}', '?']) || node.is_collection() {
        to_json(node)
    } else {
        plain.to_owned()
    }
}

/// A collection in block style. One with a block scalar is left out: what follows could join that.
fn block(node: &Node) -> Option<String> {
    fn has_line_break(node: &Node) -> bool {
        node.text().contains('\n') || node.children().any(has_line_break)
    }
    (node.is_collection() && !node.is_empty() && !has_line_break(node)).then(|| to_yaml(node))
}

/// Lines as they stand under a key. A list's dashes line up with the key, as kubectl writes them.
fn nested(node: &Node, lines: &str) -> String {
    if node.as_map().is_some() { indented(lines) } else { lines.to_owned() }
}

fn indented(lines: &str) -> String {
    lines.lines().map(|line| format!("  {line}\n")).collect()
}
