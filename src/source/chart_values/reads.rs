//! Where a template's text seems to read a value. No template is parsed, so these are only leads.

use std::sync::LazyLock;

use regex::Regex;

use crate::yaml::{Path, Step};

/// A chain of fields such as `$.Values.a.b` or `pdb.enabled`, or a quoted word.
static MENTION: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r#"(?-u)(?<chain>\w*(?:\.\w+)+|\bvalues\b)|["'](?<word>[\w./-]+)["']"#).ok()
});

/// In Helm, a map is printed or looked through with one of these. Jinja prints it as it is.
const WHOLE_USES: [&str; 6] = ["toYaml", "toJson", "toPrettyJson", "toToml", "range ", "(printf "];

#[derive(Default)]
pub struct Template {
    /// As `Object::template` has it.
    pub name: String,
    /// Where its chart's values are in those of the whole release.
    pub values: Path,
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
            Self::Fields(fields) => name.is_some() && fields.last().copied() == name,
            Self::Word(word) => Some(*word) == name,
        }
    }
}

/// A read, with what the lines around it show of its purpose.
pub struct Mention<'t> {
    template: &'t Template,
    read: Read<'t>,
    /// Whether all that is below the key may be printed or looked through.
    takes_all: bool,
}

impl Template {
    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let has = |line: &str, words: &[&str]| words.iter().any(|word| line.contains(word));
        let (lines, mut mentions) = (Vec::from_iter(self.text.lines()), Vec::new());
        for (number, line) in lines.iter().enumerate() {
            // After `with`, the lines below use the key as `.`.
            let reach = if line.contains("with ") { 4 } else { 1 };
            let mut users = lines[number..].iter().take(reach);
            let takes_all = users.any(|it| has(it, &WHOLE_USES)) || self.name.ends_with(".j2");
            for read in self.reads_in(line) {
                if !matches!(read, Read::Word(_))
                    || has(line, &["index ", "get", "dig", "hasKey ", "pluck ", "["])
                {
                    mentions.push(Mention { template: self, read, takes_all });
                }
            }
        }
        mentions
    }
}

/// Whether a template may read a key under some values, if not under those at hand.
pub fn may_be_read(key: &Path, mentions: &[Mention]) -> bool {
    let above = |depth: usize| Path(key[..depth].to_vec());
    let (name, parent) =
        (key.last().and_then(Step::as_key).unwrap_or_default(), above(key.len() - 1));
    let of_the_parent = Vec::from_iter(mentions.iter().filter(|it| it.read.may_end_at(&parent)));
    // A bare `.name` can be this key only where its parent is at hand, or in a helper that is given it.
    let has_parent_at_hand = |template: &Template| {
        let is_a_helper = template.name.contains("/_");
        of_the_parent.iter().any(|it| is_a_helper || it.template.name == template.name)
    };
    let reads_it = |Mention { template, read, .. }: &Mention| match read {
        Read::Key(path) => path.starts_with(key),
        Read::Fields(fields) => match fields.iter().position(|it| *it == name) {
            Some(0) => has_parent_at_hand(template),
            Some(at) => {
                Some(fields[at - 1]) == parent.last().and_then(Step::as_key)
                    || has_parent_at_hand(template)
            }
            None => false,
        },
        Read::Word(word) => *word == name && has_parent_at_hand(template),
    };
    let ancestors = Vec::from_iter((0..key.len()).map(above));
    mentions.iter().any(|it| {
        reads_it(it) || (it.takes_all && ancestors.iter().any(|above| it.read.may_end_at(above)))
    })
}
