//! Changes to a text, each given by its place in the original, and applied together at the end.

use std::ops::Range;

pub struct Splices<'a> {
    pub text: &'a str,
    /// Each range with its replacement.
    all: Vec<(Range<usize>, String)>,
}

/// New lines end as the first line of the text does.
pub fn line_break_of(text: &str) -> &'static str {
    let first_line = text.split('\n').next().unwrap_or_default();
    if first_line.ends_with('\r') { "\r\n" } else { "\n" }
}

impl<'a> Splices<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, all: Vec::new() }
    }

    pub fn replace(&mut self, range: Range<usize>, replacement: String) {
        self.all.push((range, replacement));
    }

    pub fn delete(&mut self, range: Range<usize>) {
        self.replace(range, String::new());
    }

    /// Deletes the lines that the range is on, with the line break before them. The one after them
    /// stays, since other lines may be inserted before it.
    pub fn delete_lines(&mut self, range: Range<usize>) {
        match self.text[..self.line_start(range.start)].strip_suffix('\n') {
            Some(above) => {
                self.delete(above.trim_end_matches('\r').len()..self.line_end(range.end))
            }
            None => self.delete(0..self.next_line(range.end)),
        }
    }

    /// Inserts lines at a column, below the line that `position` is on and after any comment there.
    pub fn insert_below(&mut self, position: usize, column: usize, lines: &str) {
        let margin = format!("{}{}", line_break_of(self.text), " ".repeat(column));
        let end = self.line_end(position);
        self.replace(end..end, lines.lines().flat_map(|line| [&margin, line]).collect());
    }

    /// What stands on a line before this position.
    pub fn line_before(&self, position: usize) -> &'a str {
        &self.text[self.line_start(position)..position]
    }

    pub fn next_line(&self, position: usize) -> usize {
        self.text[position..].find('\n').map_or(self.text.len(), |at| position + at + 1)
    }

    fn line_start(&self, position: usize) -> usize {
        self.text[..position].rfind('\n').map_or(0, |at| at + 1)
    }

    fn line_end(&self, position: usize) -> usize {
        self.text[position..].find(['\r', '\n']).map_or(self.text.len(), |at| position + at)
    }

    pub fn apply(mut self) -> Option<String> {
        // The sort is stable, so an inner map's additions come before those of the map around it.
        self.all.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut done) = (String::new(), 0);
        for (range, replacement) in &self.all {
            result += self.text.get(done..range.start.max(done))?;
            result += replacement;
            done = done.max(range.end);
        }
        Some(result + self.text.get(done..)?)
    }
}
