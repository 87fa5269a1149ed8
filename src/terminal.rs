//! Styles and tables. Text is always built with styles, and the output stream drops them unless it
//! is a terminal.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

/// The runners of GitHub and Azure obey these wherever they stand in a line, followed by a `[`.
const RUNNER_PREFIXES: [&str; 2] = ["##", "##vso"];

fn is_control(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    reorders_text || (character.is_control() && !matches!(character, '\n' | '\t'))
}

/// Users' text with its control characters spelt out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    text.chars().fold(String::with_capacity(text.len()), |mut out, character| {
        if is_control(character) {
            out.extend(character.escape_default())
        } else if character == '[' && RUNNER_PREFIXES.iter().any(|prefix| out.ends_with(prefix)) {
            out.push_str("\\[")
        } else {
            out.push(character)
        }
        out
    })
}

/// Users' text as part of one line. With a line break, it could pass for a command to a CI runner.
pub fn one_line(text: impl std::fmt::Display) -> String {
    printable(&text.to_string()).replace('\n', "\\n")
}

/// Like `one_line`, for text that may start its line. There, even after blanks, `::` starts a
/// command to GitHub's runner, so it gets a backslash.
pub fn inert(text: &str) -> String {
    let line = one_line(text);
    if line.trim_start().starts_with("::") { line.replacen("::", "\\::", 1) } else { line }
}

/// The same JSON, with what `printable` spells out written as JSON's own escapes. Such characters
/// can only be inside its strings.
pub fn inert_json(json: &str) -> String {
    let mut out = String::with_capacity(json.len());
    for character in json.chars() {
        let starts_command = character == '[' && RUNNER_PREFIXES.iter().any(|it| out.ends_with(it));
        if is_control(character) || starts_command {
            out += &format!("\\u{:04x}", u32::from(character));
        } else {
            out.push(character);
        }
    }
    out
}

pub fn table(heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let cells = |row: Vec<String>| row.iter().map(one_line).collect::<Vec<_>>();
    let rows: Vec<_> = std::iter::once(heading).chain(rows).map(cells).collect();
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).map(|(cell, width)| {
            let style = match cell.as_str() {
                "no" => RED,
                cell if cell == "depends" || cell.starts_with("0 of ") => YELLOW,
                _ => Style::new(),
            };
            format!("{style}{cell}{style:#}{}", " ".repeat(width + 2 - cell.chars().count()))
        });
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
