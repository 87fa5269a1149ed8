//! Walking the layout of a document beside its old and new trees, and changing the text to match.

use std::collections::HashMap;

use granit_parser::StructureStyle as Style;

use super::layout::{DocumentLayout, Key, Layout, MemberLayout, NodeLayout};
use super::plan::{self, Addition, EditAction, EditPlan};
use super::spelling;
use super::splices::Splices;
use crate::yaml::{Node, Value, to_json};

/// What has become of an anchor. One that was removed or written anew is not listed.
#[derive(PartialEq)]
enum Anchor<'a> {
    Unchanged,
    ChangedTo(&'a Node),
}

pub struct Editor<'a> {
    splices: Splices<'a>,
    /// The anchors above the place that is being edited, by the parser's numbers for them.
    anchors: HashMap<usize, Anchor<'a>>,
}

impl<'a> Editor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { splices: Splices::new(text), anchors: HashMap::new() }
    }

    pub fn finish(self) -> Option<String> {
        self.splices.apply()
    }

    pub fn delete_document(&mut self, document: &DocumentLayout) {
        self.splices.delete(document.start..self.splices.next_line(document.root.span.end));
    }

    /// Returns false, having done nothing, if the node must be written anew.
    pub fn edit_in_place(&mut self, layout: &Layout, old: &Node, new: &'a Node) -> bool {
        if old == new && self.keep(layout) {
            return true;
        }
        let is_edited = match (&layout.shape, &old.value, &new.value) {
            // An alias can stay if its anchor has changed in the same way.
            (NodeLayout::Alias(anchor), ..) => {
                self.anchors.get(anchor) == Some(&Anchor::ChangedTo(new))
            }
            (NodeLayout::Word, ..) if !new.is_collection() => {
                let text = self.splices.text;
                let file_is_json = text.trim_start().starts_with('{');
                let written = spelling::like(&text[layout.span.clone()], new, file_is_json);
                self.splices.replace(layout.span.clone(), written);
                true
            }
            (NodeLayout::Collection { style, members }, Value::Map(_), Value::Map(_)) => {
                let mut merges = members.iter().filter(|member| member.key == Key::Merge);
                let anchors_hold = merges.all(|it| self.means_the_same(&it.value, &mut Vec::new()));
                self.carry_out(&plan::for_map(members, old, new, anchors_hold), members, *style)
            }
            (NodeLayout::Collection { style, members }, Value::List(old), Value::List(new)) => {
                self.carry_out(&plan::for_list(old, new), members, *style)
            }
            _ => false,
        };
        if is_edited && let Some(anchor) = layout.anchor {
            let state = if old == new { Anchor::Unchanged } else { Anchor::ChangedTo(new) };
            self.anchors.insert(anchor, state);
        }
        is_edited
    }

    /// Leaves the text of a node alone, if that still gives the same node.
    fn keep(&mut self, layout: &Layout) -> bool {
        let mut own_anchors = Vec::new();
        if !self.means_the_same(layout, &mut own_anchors) {
            return false;
        }
        self.anchors.extend(own_anchors.into_iter().map(|anchor| (anchor, Anchor::Unchanged)));
        true
    }

    /// Text stops meaning what it did when an anchor that it uses changes. To scale only `web`:
    ///
    /// ```text
    /// web: &size {replicas: 1}        web: &size {replicas: 2}
    /// db: *size                       db:
    ///                                   replicas: 1
    /// ```
    fn means_the_same(&self, layout: &Layout, own_anchors: &mut Vec<usize>) -> bool {
        own_anchors.extend(layout.anchor);
        match layout.shape {
            NodeLayout::Alias(anchor) => {
                own_anchors.contains(&anchor)
                    || self.anchors.get(&anchor) == Some(&Anchor::Unchanged)
            }
            _ => layout.members().iter().all(|it| self.means_the_same(&it.value, own_anchors)),
        }
    }

    /// Returns false if no member would be left, since additions are placed by one that is.
    fn carry_out(
        &mut self,
        plan: &EditPlan<'_, 'a>,
        members: &[MemberLayout],
        style: Style,
    ) -> bool {
        let stays = |action: &EditAction| !matches!(action, EditAction::Remove);
        let (Some(first_kept), Some(last_kept)) =
            (plan.actions.iter().position(stays), plan.actions.iter().rposition(stays))
        else {
            return false;
        };
        // The first entry of a map that is an item shares its line with the dash.
        let follows_dash = || !self.splices.line_before(members[0].head.start).trim().is_empty();
        let next_moves_up = style == Style::Block && first_kept > 0 && follows_dash();
        for (position, (member, action)) in members.iter().zip(&plan.actions).enumerate() {
            let (start, end) = (member.head.start, member.value.span.end);
            match *action {
                EditAction::Keep => drop(self.keep(&member.value)),
                EditAction::Update { old, new } => {
                    if !self.edit_in_place(&member.value, old, new) {
                        self.write_anew(member, style, new);
                    }
                }
                EditAction::Swap { key, new } => {
                    let key = if style == Style::Flow { to_json(&key) } else { spelling::key(key) };
                    self.splices.replace(member.head.clone(), key + ":");
                    self.write_anew(member, style, new);
                }
                // `[a, b]` loses `, b`.
                EditAction::Remove if style == Style::Flow && position > last_kept => {
                    self.splices.delete(members[position - 1].value.span.end..end);
                }
                // `[a, b]` loses `a, `, and in `- a: 1` the next entry moves up to the dash.
                EditAction::Remove
                    if style == Style::Flow || (next_moves_up && position < first_kept) =>
                {
                    self.splices.delete(start..members[position + 1].head.start);
                }
                EditAction::Remove => self.splices.delete_lines(start..end),
            }
        }
        for addition in &plan.additions {
            self.add_after(&members[last_kept], style, addition);
        }
        true
    }

    fn add_after(&mut self, last: &MemberLayout, style: Style, Addition { key, node }: &Addition) {
        let end = last.value.span.end;
        if style == Style::Block {
            let column = self.splices.line_before(last.head.start).len();
            return self.splices.insert_below(end, column, &spelling::member(*key, node));
        }
        // If the last member has a line of its own, as in JSON, so does the new one.
        let before = &self.splices.text[..last.head.start];
        let blanks = &before[before.trim_end().len()..];
        let gap = if blanks.contains('\n') { blanks } else { " " };
        let head = key.map(|key| to_json(&key) + ": ").unwrap_or_default();
        self.splices.replace(end..end, format!(",{gap}{head}{}", to_json(node)));
    }

    /// Replaces all that follows a member's colon or dash.
    fn write_anew(&mut self, member: &MemberLayout, style: Style, new: &Node) {
        let value = member.head.end..member.value.span.end;
        if style == Style::Block
            && let Some(lines) = spelling::block(new)
        {
            let lines = match member.key {
                Key::Item => spelling::indented(&lines),
                _ => spelling::under_key(new, &lines),
            };
            let column = self.splices.line_before(member.head.start).len();
            self.splices.insert_below(value.end, column, &lines);
            return self.splices.delete(value);
        }
        let space = if member.head.is_empty() { "" } else { " " };
        let written = if style == Style::Flow { to_json(new) } else { spelling::one_line(new) };
        self.splices.replace(value, format!("{space}{written}"));
    }
}
