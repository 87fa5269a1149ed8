//! Markdown for a pull request, in which users' text stays text.

use crate::support::problem::count;
use crate::support::terminal::inert;

/// In bytes. GitHub takes 65,536 characters, and the rest is left for a closing note.
pub const MAX_COMMENT: usize = 64_000;
const MAX_LINE: usize = 1_000;

/// Appends pieces until one does not fit, and returns how many are left.
pub fn append(out: &mut String, mut pieces: impl Iterator<Item = String>, limit: usize) -> usize {
    for piece in pieces.by_ref() {
        if out.len() + piece.len() > limit {
            return 1 + pieces.count();
        }
        *out += &piece;
    }
    0
}

/// One line of bounded length.
pub fn shortened(text: &str) -> String {
    let text = inert(text);
    match text.char_indices().nth(MAX_LINE) {
        Some((end, _)) => {
            let rest = count(text[end..].chars().count(), "character");
            format!("{}… ({rest} left out)", &text[..end])
        }
        None => text,
    }
}

pub fn code(name: &str) -> String {
    format!("<code>{}</code>", escaped(name))
}

/// A sentence of ours, in which what stands between backticks is code.
pub fn prose(text: &str) -> String {
    let text = shortened(text);
    let parts = Vec::from_iter(text.split('`'));
    if parts.len() % 2 == 0 {
        return entities(&text);
    }
    let marked =
        |(index, part): (usize, &&str)| if index % 2 == 1 { code(part) } else { entities(part) };
    parts.iter().enumerate().map(marked).collect()
}

pub fn escaped(text: &str) -> String {
    entities(&shortened(text))
}

/// Entities are text in both HTML and Markdown.
fn entities(text: &str) -> String {
    let is_markup = |c: char| "&<>\"`*_[]\\~|#!@$".contains(c);
    text.chars().map(|c| if is_markup(c) { format!("&#{};", c as u32) } else { c.into() }).collect()
}

/// Lines of code that open on a click. The title is taken to be escaped already.
pub fn folded_code(title: &str, language: &str, body: &str) -> String {
    // Nothing inside a fence is markup, as long as no run of backticks in it is as long.
    let longest_run = body.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!(
        "<details><summary>{title}</summary>\n\n{fence}{language}\n{body}{fence}\n\n</details>\n\n"
    )
}

/// The lines of a table.
pub fn table(heading: &[String], rows: &[Vec<String>]) -> Vec<String> {
    let line = |cells: &[String]| {
        let cells = cells.iter().map(|cell| match cell.as_str() {
            "stuck" | "depends" => format!("**{cell}**"),
            _ => escaped(cell),
        });
        format!("| {} |\n", Vec::from_iter(cells).join(" | "))
    };
    let head = line(heading) + &"|---".repeat(heading.len()) + "|\n";
    std::iter::once(head).chain(rows.iter().map(|row| line(row))).collect()
}
