//! The report for a terminal.

use anstyle::Style;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::lines::Line;
use super::{Effect, Report, Status};
use crate::terminal::{BOLD, DIM, GREEN, RED, YELLOW, printable};

/// Past this, finding the changed words would take longer than reading them.
const MAX_HIGHLIGHTED: usize = 2_000;

fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", printable(text).replace('\n', "\\n"))
}

impl Report {
    pub fn to_text(&self) -> String {
        let mut out: Vec<String> = self.summary().iter().map(|line| styled(BOLD, line)).collect();
        out.extend((!self.flips.is_empty()).then(String::new));
        for (flip, bundles) in &self.flips {
            let style = if flip.new.can_fail() { RED } else { GREEN };
            out.push(styled(
                style,
                &format!("! {} {flip}{}", flip.workload, self.within(bundles, 0)),
            ));
        }
        let mut spaced = true;
        for ((id, status), entry) in &self.objects {
            let lines = self.lines(*status, entry);
            // Objects that take one line stand together.
            let is_long = !lines.is_empty() || !entry.impacts.is_empty();
            out.extend((std::mem::replace(&mut spaced, is_long) || is_long).then(String::new));
            let (style, sign) = match status {
                Status::Changed => (BOLD, '~'),
                Status::Added => (GREEN, '+'),
                Status::Removed => (RED, '-'),
            };
            let within = self.within(&entry.bundles(), 0);
            out.push(styled(style, &format!("{sign} {id}")) + &styled(DIM, &within));
            for (impact, bundles) in &entry.impacts {
                let style = if impact.effect == Effect::RestartsPods { YELLOW } else { RED };
                let within = self.within(bundles, entry.versions.len());
                out.push(styled(
                    style,
                    &format!("  ! {}: {}{within}", impact.effect.name(), impact.detail),
                ));
            }
            out.extend(lines.iter().map(line));
        }
        out.join("\n") + "\n"
    }
}

fn line(line: &Line) -> String {
    match line {
        Line::Path(path) => format!("  {}", styled(Style::new(), path)),
        Line::Inline([path, old, new, within]) => {
            let [old, new] = highlighted(old, new);
            format!("  {}: {old} → {new}{}", styled(Style::new(), path), styled(DIM, within))
        }
        Line::Replaced(old, new) => {
            let [old, new] = highlighted(old, new);
            format!("    {} {old}\n    {} {new}", styled(RED, "-"), styled(GREEN, "+"))
        }
        Line::Signed(sign, text) => {
            let style = match sign {
                '+' => GREEN,
                '-' => RED,
                _ => DIM,
            };
            format!("    {}", styled(style, &format!("{sign} {text}")))
        }
    }
}

/// Both texts in colour, with the words that differ standing out.
fn highlighted(old: &str, new: &str) -> [String; 2] {
    if old.len() + new.len() > MAX_HIGHLIGHTED {
        return [styled(RED, old), styled(GREEN, new)];
    }
    let [before, after] = [old, new]
        .map(|text| text.split_inclusive(|c: char| !c.is_alphanumeric()).collect::<Vec<_>>());
    let [mut old, mut new] = [String::new(), String::new()];
    for edit in capture_diff_slices(Algorithm::Myers, &before, &after) {
        let mark = |style: Style| if edit.tag() == DiffTag::Equal { style } else { style.invert() };
        old += &styled(mark(RED), &before[edit.old_range()].concat());
        new += &styled(mark(GREEN), &after[edit.new_range()].concat());
    }
    [old, new]
}
