//! The report as a pull request comment.

use super::lines::Line;
use super::{Entry, Report, Status};
use crate::manifest::Id;
use crate::problem::count;
use crate::terminal::printable;

/// In bytes. GitHub takes 65,536 characters, and the rest is left for the closing note.
const MAX_COMMENT: usize = 64_000;
const MAX_HIGHLIGHTS: usize = 15_000;
/// So that one huge object cannot crowd out the others.
const MAX_OBJECT: usize = 12_000;
const MAX_LINE: usize = 1_000;

impl Report {
    pub fn to_markdown(&self) -> String {
        let mut out = format!("### Manifest changes\n\n{}\n\n", self.summary().join(" "));
        let flips = self
            .flips
            .iter()
            .map(|(flip, bundles)| (&flip.workload, format!("**{flip}**"), bundles));
        let mut impacts: Vec<_> = self
            .objects
            .iter()
            .flat_map(|((id, _), entry)| entry.impacts.iter().map(move |it| (id, it)))
            .collect();
        impacts.sort_by_key(|(_, (impact, _))| impact.effect as usize);
        let impacts = impacts.iter().map(|&(id, (it, bundles))| {
            (id, format!("**{}**: {}", it.effect.name(), escaped(&it.detail)), bundles)
        });
        let highlights = flips.chain(impacts).map(|(id, what, bundles)| {
            format!("- {} {what}{}\n", code(id), escaped(&self.within(bundles, 0)))
        });
        let highlights_left = append(&mut out, highlights, MAX_HIGHLIGHTS);
        out += if out.ends_with("\n\n") { "" } else { "\n" };
        let sections =
            self.objects.iter().map(|((id, status), entry)| self.section(id, *status, entry));
        let objects_left = append(&mut out, sections, MAX_COMMENT);
        if highlights_left + objects_left > 0 {
            let (objects, notes) = (count(objects_left, "object"), count(highlights_left, "note"));
            out += &format!(
                "Left out to fit in a comment: {objects} and {notes}. Run `topochart diff` to see everything.\n"
            );
        }
        out
    }

    fn section(&self, id: &Id, status: Status, entry: &Entry) -> String {
        let verb = ["Changed", "Added", "Removed"][status as usize];
        let title = format!("{verb} {}{}", code(id), escaped(&self.within(&entry.bundles(), 0)));
        let lines = self.lines(status, entry);
        if lines.is_empty() {
            return format!("<p>{title}</p>\n\n");
        }
        let mut body = String::new();
        let lines_left = append(&mut body, lines.iter().map(line), MAX_OBJECT);
        if lines_left > 0 {
            body += &format!("… {} left out\n", count(lines_left, "more line"));
        }
        // Nothing inside a fence is markup, as long as no run of backticks in it is as long.
        let fence =
            "`".repeat(body.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
        format!(
            "<details><summary>{title}</summary>\n\n{fence}diff\n{body}{fence}\n\n</details>\n\n"
        )
    }
}

/// Appends pieces until one does not fit, and returns how many are left.
fn append(out: &mut String, mut pieces: impl Iterator<Item = String>, limit: usize) -> usize {
    for piece in pieces.by_ref() {
        if out.len() + piece.len() > limit {
            return 1 + pieces.count();
        }
        *out += &piece;
    }
    0
}

fn line(line: &Line) -> String {
    let signed = |sign: char, text: &str| format!("{sign}   {}\n", shortened(text));
    match line {
        Line::Path(path) => format!("  {}\n", shortened(path)),
        Line::Inline([path, old, new, within]) => format!(
            "  {}\n{}{}",
            shortened(&format!("{path}{within}")),
            signed('-', old),
            signed('+', new)
        ),
        Line::Replaced(old, new) => signed('-', old) + &signed('+', new),
        Line::Signed(sign, text) => signed(*sign, text),
    }
}

/// One line of bounded length.
fn shortened(text: &str) -> String {
    let text = printable(text).replace('\n', "\\n");
    match text.char_indices().nth(MAX_LINE) {
        Some((end, _)) => format!(
            "{}… ({} left out)",
            &text[..end],
            count(text[end..].chars().count(), "character")
        ),
        None => text,
    }
}

fn code(id: &Id) -> String {
    format!("<code>{}</code>", escaped(&id.to_string()))
}

/// Entities are text in both HTML and Markdown.
fn escaped(text: &str) -> String {
    let is_markup = |c: char| "&<>\"`*_[]\\~|#!@$".contains(c);
    shortened(text)
        .chars()
        .map(|c| if is_markup(c) { format!("&#{};", c as u32) } else { c.into() })
        .collect()
}
