//! Taking the user's values out of what Helm and Kustomize say.
//!
//! They quote a value whole, cut short, escaped, in base64 or inside a dump of a map. So a message is
//! compared with the values word by word, with case and punctuation set aside. A value may well be
//! a word such as `error` or the chart's name, and such words stay where they are used as words.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use regex::Regex;

use crate::support::origin::Origin;
use crate::yaml::{self, Node, Value};

const MARK: &str = "(hidden)";
/// Nobody reads more of one line, and the search takes time for each word.
const MAX_MESSAGE_BYTES: usize = 4_000;
/// With fewer letters and digits, a value or its start cannot be told from a line number or a word.
const SHORTEST_VALUE: usize = 4;
/// From this length on, it is no accident that a message has a part from the middle of a value.
const SHORTEST_PART: usize = 8;
const SECRET_WORDS: [&str; 7] = ["pass", "secret", "token", "key", "credential", "auth", "cert"];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Words of the programs' own messages, which values tend to have too.
const VOCABULARY: &str = "error warning info level template templates chart charts values value
    yaml json string object array boolean integer number null true false type table interface map
    file files directory path line name namespace metadata resource resources secret config configmap
    patch source target field index kind version schema pattern property properties required missing
    invalid valid failed found function expected execution executing evaluating parse default
    dependencies additional allowed minimum maximum match does not with from must helm kubernetes";

#[derive(Default)]
pub struct Redactor {
    values: Vec<String>,
    /// The letters and digits of each value, on a line of their own.
    squashed: String,
    /// Keys, file names and templates, which a message needs in order to be of use.
    public: String,
}

impl Redactor {
    pub fn hide_text(&mut self, value: &str) {
        let decoded = STANDARD.decode(value).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        for form in [value.to_owned(), STANDARD.encode(value)].into_iter().chain(decoded) {
            self.squashed += &format!("\n{}\n", squash(&form));
            self.values.push(form);
        }
    }

    /// Hides the values of a tree, and shows its keys.
    pub fn hide_values(&mut self, node: &Node) {
        match &node.value {
            Value::Text(text) => self.hide_text(text),
            Value::Int(number) => self.hide_text(&number.to_string()),
            Value::Float(number) => self.hide_text(&number.to_string()),
            _ => node.children().for_each(|child| self.hide_values(child)),
        }
        for (key, value) in node.entries() {
            // In `{password: hun,ter2}`, part of the value is a key with no value.
            if value.is_null() { self.hide_text(key) } else { self.show(key) }
        }
    }

    pub fn hide_yaml(&mut self, text: &str) {
        match yaml::read(text, &Origin::default()) {
            Ok(documents) => documents.iter().for_each(|document| self.hide_values(document)),
            Err(_) => self.hide_lines(text, ": "),
        }
    }

    /// A chart's defaults are as public as the chart, but for those under a key that names a secret.
    pub fn hide_credentials(&mut self, text: &str) {
        let Ok(defaults) = yaml::read_one(text, &Origin::default()) else {
            return self.hide_lines(text, ": ");
        };
        defaults.walk(&mut |path, node| {
            let keys = path.to_string().to_lowercase();
            self.show(&keys);
            if SECRET_WORDS.iter().any(|word| keys.contains(word)) {
                self.hide_values(node);
            } else if !node.text().contains(['@', '=']) {
                self.show(node.text());
            } else {
                self.hide_text(node.text());
            }
        });
    }

    /// Hides what a manifest, a patch or a kustomization puts into Secrets, and shows the rest.
    pub fn hide_secret_data(&mut self, text: &str) {
        match yaml::read(text, &Origin::default()) {
            Ok(documents) => documents.iter().for_each(|document| self.hide_data_in(document)),
            Err(_) => self.hide_lines(text, ": "),
        }
    }

    /// A patch need not say that it is for a Secret, so this goes by the keys alone.
    fn hide_data_in(&mut self, node: &Node) {
        let text = node.text();
        if text.contains(": ") || text.contains("\":") {
            // This may be a patch, which is written as a string.
            match yaml::read_one(text, &Origin::default()) {
                Ok(inner) if inner.is_collection() => self.hide_data_in(&inner),
                _ => self.hide_lines(text, ": "),
            }
        } else if !text.is_empty() {
            self.show(text);
        }
        node.items().iter().for_each(|item| self.hide_data_in(item));
        for (key, value) in node.entries() {
            self.show(key);
            match key.to_lowercase().as_str() {
                "data" | "stringdata" | "value" => self.hide_values(value),
                "literals" => value.items().iter().for_each(|it| self.hide_lines(it.text(), "=")),
                _ => self.hide_data_in(value),
            }
        }
    }

    /// For an env file, or for YAML that does not parse.
    pub fn hide_lines(&mut self, text: &str, after_key: &str) {
        for line in text.lines().map(str::trim) {
            match line.split_once(after_key) {
                // A line of base64 ends in `=`, and has no key.
                Some((key, value)) if !value.trim_matches('=').is_empty() => {
                    self.show(key);
                    self.hide_text(value.trim_matches(QUOTES));
                }
                _ => self.hide_text(line),
            }
        }
    }

    pub fn show(&mut self, text: &str) {
        self.public.extend([text, "\n"]);
    }

    pub fn redact(&self, message: &str) -> String {
        let kept = &message[..message.floor_char_boundary(MAX_MESSAGE_BYTES)];
        let public = format!(" {} ", spaced(&format!("{VOCABULARY}\n{}", self.public)));
        let is_public = |text: &str| public.contains(&format!(" {} ", spaced(text)));

        let mut hidden = encoded_parts(kept);
        hidden.retain(|part| !is_public(&kept[part.clone()]));
        for value in self.values.iter().filter(|value| value.len() >= SHORTEST_VALUE) {
            for (start, _) in kept.match_indices(value) {
                // A short value within a longer word, as `test` is in `latest`, is an accident.
                let part = start..start + value.len();
                let is_within_word = kept[..part.start].ends_with(char::is_alphabetic)
                    || kept[part.end..].starts_with(char::is_alphabetic);
                if (value.len() >= SHORTEST_PART || !is_within_word) && !is_public(value) {
                    hidden.push(part);
                }
            }
        }
        let words = words(kept);
        let mut first = 0;
        while first < words.len() {
            let run = self.longest_run(kept, &words[first..]);
            let parts = (1..=run).rev().map(|n| (n, words[first].start..words[first + n - 1].end));
            let mut parts = parts.filter(|(_, part)| self.gives_away(kept, part, is_public));
            let found = parts.next();
            first += found.as_ref().map_or(1, |(length, _)| *length);
            hidden.extend(found.map(|(_, part)| part));
        }
        let ellipsis = if kept.len() < message.len() { " ..." } else { "" };
        replace(kept, hidden) + ellipsis
    }

    /// How many of the words follow each other in some value too.
    fn longest_run(&self, message: &str, words: &[Range<usize>]) -> usize {
        let mut run = String::new();
        let goes_on = |word: &&Range<usize>| {
            run += &message[(*word).clone()].to_lowercase();
            self.squashed.contains(&run)
        };
        words.iter().take_while(goes_on).count()
    }

    /// Whether a part of the message that some value has too must have come from that value.
    fn gives_away(
        &self,
        message: &str,
        part: &Range<usize>,
        is_public: impl Fn(&str) -> bool,
    ) -> bool {
        let (before, after) = (&message[..part.start], &message[part.end..]);
        let text = &message[part.clone()];
        let letters = squash(text);
        let is_whole = self.squashed.contains(&format!("\n{letters}\n"));
        let is_quoted =
            before.ends_with(QUOTES) && after.trim_start_matches('\\').starts_with(QUOTES);
        let is_dumped = before.ends_with([':', '=']) && text.starts_with(char::is_alphabetic);
        if is_whole && (is_quoted || is_dumped) {
            // A password may be the chart's name, but one of a schema's choices is no secret.
            return !self.public.contains(&format!("\"{text}\""));
        }
        let is_start = self.squashed.contains(&format!("\n{letters}"));
        let shortest = if is_start { SHORTEST_VALUE } else { SHORTEST_PART };
        let is_prose = || words(text).into_iter().all(|word| is_in_vocabulary(&text[word]));
        (is_quoted || letters.len() >= shortest) && !is_public(text) && !is_prose()
    }
}

fn is_in_vocabulary(word: &str) -> bool {
    VOCABULARY.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

/// The runs of letters and the runs of digits. The letter of an escape such as `\n` is in none.
fn words(text: &str) -> Vec<Range<usize>> {
    static WORD: std::sync::LazyLock<Option<Regex>> = std::sync::LazyLock::new(|| {
        Regex::new(r"\\(?:[nrt\\]|[ux][0-9a-f]{2,4})|\p{Alphabetic}+|\d+").ok()
    });
    let found = WORD.iter().flat_map(|word| word.find_iter(text));
    found.filter(|it| !it.as_str().starts_with('\\')).map(|it| it.range()).collect()
}

fn squash(text: &str) -> String {
    text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "")
}

fn spaced(text: &str) -> String {
    let text = text.to_lowercase();
    Vec::from_iter(words(&text).into_iter().map(|word| &text[word])).join(" ")
}

/// What a template or Kustomize may have made of values: base64, a digest, or a list of bytes.
fn encoded_parts(message: &str) -> Vec<Range<usize>> {
    let Ok(pattern) = Regex::new(r"\[\d+( \d+){3,}\]|[A-Za-z0-9+/]{12,}=*") else {
        return Vec::new();
    };
    let is_encoded = |text: &str| {
        let digits = text.trim_end_matches('=');
        let decoded = STANDARD_NO_PAD.decode(&digits[..digits.len() / 4 * 4]);
        let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        text.starts_with('[')
            || (text.len() >= 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit()))
            || decoded.is_ok_and(|bytes| bytes.iter().all(is_text))
    };
    pattern.find_iter(message).filter(|it| is_encoded(it.as_str())).map(|it| it.range()).collect()
}

/// Parts that overlap or touch get one mark.
fn replace(message: &str, mut parts: Vec<Range<usize>>) -> String {
    parts.sort_by_key(|part| part.start);
    let (mut result, mut done) = (String::new(), 0);
    for part in parts {
        if part.start > done || result.is_empty() {
            result.extend([&message[done..part.start], MARK]);
        }
        done = done.max(part.end);
    }
    result + &message[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redact(values: &str, message: &str) -> String {
        let mut redactor = Redactor::default();
        redactor.hide_yaml(values);
        redactor.show("shop/templates/a.yaml {\"enum\": [\"ClusterIP\"]}");
        redactor.redact(message)
    }

    #[test]
    fn a_value_is_hidden_in_every_form_that_a_program_gives_it() {
        for (value, form, expected) in [
            ("Made-Up-2", "over Made-Up-2", "over (hidden)"),
            ("Made-Up-2", "bad Made-U, sorry", "bad (hidden), sorry"),
            ("Made-Up-2", "bad MADE-UP-2", "bad (hidden)"),
            ("Made-Up-2", "xMade-Up-2y", "x(hidden)y"),
            ("Made-Up-2", "bad TWFkZS1VcC0y", "bad (hidden)"),
            ("Made-Up-2", "bad YWRtaW46TWFkZS1VcC0y", "bad (hidden)"),
            ("TWFkZS1VcC0y", "bad Made-Up-2", "bad (hidden)"),
            ("Made-Up-2", "line [77 97 100 101 45] has", "line (hidden) has"),
            ("'Made{{Up'", "function \"Up\" not defined", "function \"(hidden)\" not defined"),
            (r#""it's \"q\"\nnext""#, r#"'it\'s "q"\nnext' is"#, "'(hidden)' is"),
            ("918273", "got 918,273, want 3", "got (hidden), want 3"),
            ("shop", "shop: map[password:shop]", "shop: map[password:(hidden)]"),
            ("ab", "at '/password': 'ab' is", "at '/password': '(hidden)' is"),
            ("*Made-Up-2", "unknown anchor 'Made-Up-2'", "unknown anchor '(hidden)'"),
            ("p@$$!", "over p@$$!", "over (hidden)"),
        ] {
            assert_eq!(redact(&format!("password: {value}"), form), expected);
        }
    }

    #[test]
    fn words_that_are_also_values_stay() {
        let values = "{log: error, name: shop, key: password, password: x, n: 1, type: ClusterIP}";
        let message = "Error: execution error at (shop/templates/a.yaml:1:3): password is required, and must be one of 'ClusterIP'";
        assert_eq!(redact(values, message), message);
    }

    #[test]
    fn no_long_part_of_a_random_password_is_left() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let letters = std::iter::repeat_with(|| random.alphanumeric());
            let password: String = letters.take(24).collect();
            let part = &password[random.usize(..8)..random.usize(16..=24)];
            let message = redact(&format!("a: '{password}'"), &format!("bad {part}: é"));
            assert_eq!(message, "bad (hidden): é", "{part}");
        }
    }
}
