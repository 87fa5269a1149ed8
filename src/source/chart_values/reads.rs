//! Where a template's text seems to read a value. No template is parsed, so these are only leads.

use std::sync::LazyLock;

use regex::Regex;

use crate::yaml::Path;

/// A chain of fields such as `$.Values.a.b` or `pdb.enabled`, or a quoted word.
static MENTION: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r#"(?-u)(?<chain>\w*(?:\.\w+)+|\bvalues\b)|["'](?<word>[\w./-]+)["']"#).ok()
});

pub struct Template {
    /// As `Object::template` has it.
    pub name: String,
    /// Where its chart's values are in those of the whole release.
    values: Path,
    pub text: String,
}

pub enum Read<'a> {
    /// The way from the top of the values, as in `.Values.a.b`.
    Key(Path),
    /// The last fields of a way that starts at a variable, or inside a `with`.
    Fields(Vec<&'a str>),
    /// It may be a key, as in `index .Values "a"`, or a choice, as in `eq .Values.mode "a"`.
    Word(&'a str),
}

impl Template {
    pub fn new(name: String, values: Path, text: String) -> Self {
        Self { name, values, text }
    }

    pub fn reads(&self) -> impl Iterator<Item = Read<'_>> {
        self.reads_in(&self.text)
    }

    pub fn reads_in<'t>(&self, text: &'t str) -> impl Iterator<Item = Read<'t>> {
        MENTION.iter().flat_map(|it| it.captures_iter(text)).filter_map(|found| {
            let Some(chain) = found.name("chain") else {
                return found.name("word").map(|it| Read::Word(it.as_str()));
            };
            let fields = Vec::from_iter(chain.as_str().split('.'));
            let Some(top) = fields.iter().position(|it| it.eq_ignore_ascii_case("values")) else {
                return Some(Read::Fields(fields[1..].to_vec()));
            };
            let key = Path::dotted(&fields[top + 1..].join("."));
            let is_global = key.starts_with(&Path::dotted("global"));
            Some(Read::Key(if is_global { key } else { self.values.append(&key) }))
        })
    }
}

impl Read<'_> {
    /// Whether this may be a read of that very key, and not of one below it.
    pub fn may_end_at(&self, key: &Path) -> bool {
        let name = key.last().and_then(|it| it.as_key());
        match self {
            Self::Key(path) => path == key,
            Self::Fields(fields) => fields.last().copied() == name,
            Self::Word(word) => Some(*word) == name,
        }
    }

    /// Whether this may be a read of a key, or of one below it.
    pub fn may_reach(&self, key: &Path) -> bool {
        match self {
            Self::Key(path) => path.starts_with(key),
            Self::Fields(fields) => {
                key.last().and_then(|it| it.as_key()).is_some_and(|it| fields.contains(&it))
            }
            Self::Word(_) => self.may_end_at(key),
        }
    }
}
