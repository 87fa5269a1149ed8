//! Styles and tables. Text is always built with styles, and the output stream drops them unless it
//! is a terminal.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

const GAP: usize = 2;
const SHORT_CELL: usize = 16;
/// Nothing readable fits into fewer columns.
const NARROWEST: usize = 40;

/// The runners of GitHub and Azure obey these wherever they stand in a line, followed by a `[`.
const RUNNER_PREFIXES: [&str; 2] = ["##", "##vso"];

/// The text, with another spelling for each character that could drive a terminal or a CI runner.
fn escaped(text: &str, spelling: fn(char) -> String) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        let is_control = character.is_control() && !matches!(character, '\n' | '\t');
        let reorders_text = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let starts_command = character == '[' && RUNNER_PREFIXES.iter().any(|it| out.ends_with(it));
        if is_control || reorders_text || starts_command {
            out += &spelling(character);
        } else {
            out.push(character);
        }
    }
    out
}

/// Users' text with its control characters spelt out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    escaped(text, |it| if it == '[' { "\\[".to_owned() } else { it.escape_default().to_string() })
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
    escaped(json, |character| format!("\\u{:04x}", u32::from(character)))
}

/// The columns of the terminal. In a pipe there is no limit, unless `COLUMNS` gives one.
fn width() -> usize {
    let stated = std::env::var("COLUMNS").ok().and_then(|it| it.parse().ok());
    let measured = || terminal_size::terminal_size_of(std::io::stdout()).map(|(it, _)| it.0.into());
    stated.or_else(measured).filter(|it| *it >= NARROWEST).unwrap_or(usize::MAX)
}

/// Users' text, broken at spaces to fit the terminal, with a line break at its end.
pub fn paragraph(indent: &str, text: &str) -> String {
    let (text, hanging) = (inert(text), format!("{indent}  "));
    let options = wrapping(width()).initial_indent(indent).subsequent_indent(&hanging);
    textwrap::wrap(&text, options).iter().map(|line| inert(line) + "\n").collect()
}

/// A name stays whole, so that it can be copied and searched for.
fn wrapping(width: usize) -> textwrap::Options<'static> {
    let whole_words = textwrap::WordSplitter::NoHyphenation;
    textwrap::Options::new(width).break_words(false).word_splitter(whole_words)
}

/// Where it is too wide, cells break at spaces. If that is not enough, each first cell gets a line
/// of its own.
pub fn table(heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let cells = |row: Vec<String>| Vec::from_iter(row.iter().map(|cell| inert(cell)));
    let mut rows = Vec::from_iter(std::iter::once(heading).chain(rows).map(cells));
    let mut widths = fitted(&rows);
    let mut titles = Vec::new();
    if total(&widths) > width() {
        titles.extend(rows.iter_mut().filter_map(|row| row.first_mut().map(std::mem::take)));
        widths = fitted(&rows);
    }
    let mut out = String::new();
    for (index, row) in rows.iter().enumerate() {
        if let Some(title) = titles.get(index).filter(|it| index == 0 || **it != titles[index - 1])
        {
            out += &format!("{title}\n");
        }
        let wrap = |(cell, width): (&String, &usize)| {
            Vec::from_iter(textwrap::wrap(cell, wrapping(*width)).iter().map(|line| inert(line)))
        };
        let wrapped = Vec::from_iter(row.iter().zip(&widths).map(wrap));
        for line in 0..wrapped.iter().map(Vec::len).max().unwrap_or(0) {
            let texts = wrapped.iter().map(|lines| lines.get(line).map_or("", |it| it));
            let line =
                String::from_iter(texts.zip(&widths).map(|(text, width)| padded(text, *width)));
            out += &format!("{}\n", line.trim_end());
        }
    }
    out
}

fn padded(text: &str, width: usize) -> String {
    let style = match text {
        "stuck" => RED,
        _ if text == "depends" || text.starts_with("0 of ") => YELLOW,
        _ => Style::new(),
    };
    format!("{style}{text}{style:#}{}", " ".repeat((width + GAP).saturating_sub(length(text))))
}

fn length(text: &str) -> usize {
    text.chars().count()
}

fn total(widths: &[usize]) -> usize {
    widths.iter().map(|it| it + GAP).sum::<usize>().saturating_sub(GAP)
}

/// The width of each column, where the widest give way first.
fn fitted(rows: &[Vec<String>]) -> Vec<usize> {
    let column = |index: usize| rows.iter().filter_map(move |row| row.get(index));
    let mut widths =
        Vec::from_iter((0..).map_while(|it| column(it).map(|cell| length(cell)).max()));
    // A heading or a list may break, and a short cell such as `1 of 2` may not.
    let unbroken = |(row, cell): (usize, &String)| {
        if row > 0 && length(cell) <= SHORT_CELL {
            length(cell)
        } else {
            cell.split(' ').map(length).max().unwrap_or(0)
        }
    };
    let floor = |index: usize| column(index).enumerate().map(unbroken).max().unwrap_or(0);
    let (floors, room) = (Vec::from_iter((0..widths.len()).map(floor)), width());
    while total(&widths) > room {
        let can_shrink = (0..widths.len()).filter(|&it| widths[it] > floors[it]);
        let Some(widest) = can_shrink.max_by_key(|&it| widths[it]) else { break };
        widths[widest] -= 1;
    }
    widths
}
