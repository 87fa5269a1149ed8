//! The schedule of a CronJob, as the `robfig/cron` library that Kubernetes uses reads it.

struct Column {
    name: &'static str,
    least: u32,
    most: u32,
    /// The names of its values, starting from the least.
    words: &'static [&'static str],
}

const MONTHS: &[&str] =
    &["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS: &[&str] = &["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

const COLUMNS: [Column; 5] = [
    Column { name: "minute", least: 0, most: 59, words: &[] },
    Column { name: "hour", least: 0, most: 23, words: &[] },
    Column { name: "day of the month", least: 1, most: 31, words: &[] },
    Column { name: "month", least: 1, most: 12, words: MONTHS },
    Column { name: "day of the week", least: 0, most: 6, words: WEEKDAYS },
];

const SHORTHANDS: [&str; 7] =
    ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];

/// The error continues a sentence that starts with the field's path.
pub fn parse(schedule: &str) -> Result<(), String> {
    if SHORTHANDS.contains(&schedule) || schedule.strip_prefix("@every ").is_some_and(is_duration) {
        return Ok(());
    }
    let fields: Vec<&str> = schedule.split_whitespace().collect();
    if fields.len() != COLUMNS.len() {
        return Err(
            "must have five fields, as in `30 2 * * *`, or be a word such as `@daily`".into()
        );
    }
    for (field, column) in fields.iter().zip(&COLUMNS) {
        if !field.split(',').all(|range| range.is_empty() || column.accepts(range)) {
            let Column { name, least, most, .. } = column;
            return Err(format!(
                "must give the {name} as `*`, or as values from {least} to {most}"
            ));
        }
    }
    Ok(())
}

impl Column {
    /// Takes `*`, `5` or `1-5`, each with or without a step such as `/2`.
    fn accepts(&self, range: &str) -> bool {
        let (span, step) = range.split_once('/').unwrap_or((range, "1"));
        let (first, last) = span.split_once('-').unwrap_or((span, span));
        let is_in_order = match (self.value(first), self.value(last)) {
            (Some(first), Some(last)) => first <= last,
            _ => first == "*" || first == "?",
        };
        is_in_order && step.parse::<u64>().is_ok_and(|step| step > 0)
    }

    fn value(&self, text: &str) -> Option<u32> {
        let mut named = self.words.iter().zip(self.least..);
        match named.find(|(word, _)| word.eq_ignore_ascii_case(text)) {
            Some((_, number)) => Some(number),
            None => text.parse().ok().filter(|number| (self.least..=self.most).contains(number)),
        }
    }
}

/// A duration as Go writes it, such as `1h30m`.
fn is_duration(text: &str) -> bool {
    let text = text.trim_start_matches(['+', '-']);
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let is_unit = |unit| ["", "ns", "us", "µs", "ms", "s", "m", "h"].contains(&unit);
    text == "0"
        || (text.starts_with(is_digit)
            && !text.ends_with(is_digit)
            && text.split(is_digit).all(is_unit))
}
