//! The report for a terminal.

use anstyle::Style;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::lines::Line;
use super::sections::DiffSection;
use super::summary::flip_in_words;
use crate::report::{digest, text};
use crate::review::diff::{Diff, Effect, ObjectStatus};
use crate::support::problem::count;
use crate::support::terminal::{BOLD, DIM, GREEN, RED, YELLOW, inert, paragraph};

/// Past this, finding the changed words would take longer than reading them.
const MAX_HIGHLIGHTED: usize = 2_000;

/// For text that is safe to print already.
fn painted(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

fn styled(style: Style, text: &str) -> String {
    painted(style, &inert(text))
}

/// Sentences fit the terminal. The lines of a change stay whole, as in any diff.
fn sentence(style: Style, indent: &str, text: &str) -> String {
    painted(style, paragraph(indent, text).trim_end())
}

impl Diff {
    pub fn to_text(&self) -> String {
        let mut out: Vec<String> =
            self.summary().iter().map(|line| sentence(BOLD, "", line)).collect();
        if !self.flips.is_empty() {
            out.push(String::new());
        }
        for (flip, bundles) in &self.flips {
            let style = if flip.new.can_fail() || flip.upgrade.can_fail() { RED } else { GREEN };
            out.push(sentence(
                style,
                "",
                &format!("! {} {}{}", flip.workload, flip_in_words(flip), self.within(bundles)),
            ));
        }
        for shared in digest::findings(&self.analyses) {
            out.push(format!("\n{}", text::finding(&shared).trim_end()));
        }
        // Objects that take one line stand together, and the others are set apart.
        let mut previous_was_long = true;
        for section in self.sections() {
            let lines = lines_of_section(&section);
            let is_long = lines.len() > 1;
            if is_long || previous_was_long {
                out.push(String::new());
            }
            previous_was_long = is_long;
            out.extend(lines);
        }
        out.join("\n") + "\n"
    }
}

fn lines_of_section(section: &DiffSection) -> Vec<String> {
    let (style, sign) = match section.status {
        ObjectStatus::Changed => (BOLD, '~'),
        ObjectStatus::Added => (GREEN, '+'),
        ObjectStatus::Removed => (RED, '-'),
    };
    let heading = match &section.objects[..] {
        [object] => styled(style, &format!("{sign} {object}")) + &styled(DIM, &section.within),
        objects => {
            let names = format!(": {}", objects.join(", "));
            styled(style, &format!("{sign} {}", count(objects.len(), "object")))
                + &styled(DIM, &names)
        }
    };
    let mut out = vec![heading];
    for mark in &section.marks {
        let style = if mark.effect >= Effect::RestartsPods { YELLOW } else { RED };
        out.push(sentence(style, "  ", &format!("! {}: {}", mark.effect.name(), mark.detail)));
    }
    out.extend(section.lines.iter().map(line));
    out
}

fn line(line: &Line) -> String {
    match line {
        Line::Heading(text) => format!("  {text}"),
        Line::Inline { path, old, new, note } => {
            let [old, new] = highlighted(old, new);
            format!("  {path}: {old} → {new}{}", painted(DIM, note))
        }
        Line::Replaced { old, new } => {
            let [old, new] = highlighted(old, new);
            format!("    {} {old}\n    {} {new}", painted(RED, "-"), painted(GREEN, "+"))
        }
        Line::Signed { sign, text } => {
            let style = match sign {
                '+' => GREEN,
                '-' => RED,
                _ => DIM,
            };
            format!("    {}", painted(style, &format!("{sign} {text}")))
        }
    }
}

/// Both texts in colour, with the words that differ standing out.
fn highlighted(old: &str, new: &str) -> [String; 2] {
    if old.len() + new.len() > MAX_HIGHLIGHTED {
        return [painted(RED, old), painted(GREEN, new)];
    }
    let [before, after] = [old, new]
        .map(|text| text.split_inclusive(|c: char| !c.is_alphanumeric()).collect::<Vec<_>>());
    let [mut old, mut new] = [String::new(), String::new()];
    for edit in capture_diff_slices(Algorithm::Myers, &before, &after) {
        let mark = |style: Style| if edit.tag() == DiffTag::Equal { style } else { style.invert() };
        old += &painted(mark(RED), &before[edit.old_range()].concat());
        new += &painted(mark(GREEN), &after[edit.new_range()].concat());
    }
    [old, new]
}
