//! The syntax of `--set` and its relatives.

use serde_json::Value as Json;

use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{MAX_DEPTH, Node, Path, Step, Value};

/// Helm's limits.
const MAX_INDEX: usize = 65_536;
const MAX_KEYS: usize = 31;

/// In the order that Helm applies them, wherever they stand on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SetFlag {
    Json,
    Typed,
    String,
    File,
    Literal,
}

/// A value and where it goes. With an empty path, it is a map to merge like a file.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub path: Path,
    pub node: Node,
}

type ReadFile<'a> = &'a dyn Fn(&str) -> Result<String, Problem>;

impl SetFlag {
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "--set-json",
            Self::Typed => "--set",
            Self::String => "--set-string",
            Self::File => "--set-file",
            Self::Literal => "--set-literal",
        }
    }

    pub fn parse(self, argument: &str, read_file: ReadFile) -> Result<Vec<Assignment>, Problem> {
        let mut origin = Origin::flag(self.name());
        if self == Self::Json && argument.trim_start().starts_with('{') {
            let json =
                serde_json::from_str(argument).map_err(|error| bad_json(&error).at(&origin))?;
            let node = Node::from_json(json, &origin);
            return Ok(vec![Assignment { path: Path::default(), node }]);
        }
        let mut scanner = Scanner { rest: argument, flag: self };
        let mut assignments = Vec::new();
        while !scanner.rest.is_empty() {
            let (path, has_value) = scanner.path().map_err(|problem| problem.at(&origin))?;
            if !has_value {
                // After a comma, what looks like a key is often the rest of a secret.
                let problem = if assignments.is_empty() {
                    origin.problem(format!("`{path}` has no value")).help("write KEY=VALUE")
                } else {
                    origin.problem("what follows the comma is not KEY=VALUE").help(COMMA_HELP)
                };
                return Err(problem);
            }
            origin = Origin::flag(format!("{} {path}", self.name()));
            let node = scanner.value(&origin, read_file).map_err(|it| it.or_at(&origin))?;
            assignments.push(Assignment { path, node });
        }
        Ok(assignments)
    }
}

const COMMA_HELP: &str = "write `\\,` for a comma in a value, or use --set-literal";

/// A path on its own, such as `a.b\.c[0]`.
pub fn parse_path(text: &str) -> Result<Path, Problem> {
    let mut scanner = Scanner { rest: text, flag: SetFlag::Typed };
    match scanner.path()? {
        (path, false) if scanner.rest.is_empty() => Ok(path),
        _ => Err(Problem::new("expected a path such as `a.b[0].c`, with no value")),
    }
}

struct Scanner<'a> {
    rest: &'a str,
    flag: SetFlag,
}

impl Scanner<'_> {
    /// The text up to one of `stops`, and the stop, which is consumed.
    fn until(&mut self, stops: &str) -> (String, Option<char>) {
        let literal = self.flag == SetFlag::Literal;
        let mut characters = self.rest.chars();
        let mut text = String::new();
        let stop = loop {
            match characters.next() {
                Some('\\') if !literal => text.extend(characters.next()),
                Some(',') if literal => text.push(','),
                Some(character) if !stops.contains(character) => text.push(character),
                stop => break stop,
            }
        };
        self.rest = characters.as_str();
        (text, stop)
    }

    fn skip(&mut self, character: char) -> bool {
        self.rest.strip_prefix(character).map(|rest| self.rest = rest).is_some()
    }

    /// A path, and whether `=` follows it.
    fn path(&mut self) -> Result<(Path, bool), Problem> {
        let mut path = Path::default();
        for _ in 0..MAX_KEYS {
            let (key, mut stop) = self.until("=[,.");
            if key.is_empty() {
                return Err(Problem::new("a key is empty").help("look for a stray `.`, `,` or `=`"));
            }
            path.0.push(Step::Key(key));
            while stop == Some('[') {
                path.0.push(Step::Index(self.index()?));
                let (stray, next) = self.until("=[.");
                if !stray.is_empty() || path.len() > MAX_DEPTH / 2 {
                    return Err(Problem::new("expected `=` or `.` after a list index"));
                }
                stop = next;
            }
            if stop != Some('.') {
                return Ok((path, stop == Some('=')));
            }
        }
        Err(Problem::new(format!("the path is past the limit of {MAX_KEYS} keys")))
    }

    fn index(&mut self) -> Result<usize, Problem> {
        let (digits, stop) = self.until("]");
        let index = digits.parse::<i64>().ok().and_then(|index| usize::try_from(index).ok());
        index.filter(|index| *index <= MAX_INDEX && stop.is_some()).ok_or_else(|| {
            Problem::new(format!("a list index must be a number from 0 to {MAX_INDEX}, then `]`"))
                .help("write `\\[` for a bracket in a key")
        })
    }

    fn value(&mut self, origin: &Origin, read_file: ReadFile) -> Result<Node, Problem> {
        let flag = self.flag;
        let scalar = |text: String| {
            let value = match flag {
                SetFlag::Typed => typed_scalar(text),
                SetFlag::File => read_file(&text)?.into(),
                _ => text.into(),
            };
            Ok(Node::new(value, origin))
        };
        if flag == SetFlag::Json {
            return Ok(Node::from_json(self.json()?, origin));
        }
        if flag == SetFlag::Literal || self.rest.is_empty() {
            return Ok(Node::new(std::mem::take(&mut self.rest), origin));
        }
        if !self.skip('{') {
            return scalar(self.until(",").0);
        }
        let mut items = Vec::new();
        let mut closed = self.skip('}');
        while !closed {
            let (text, Some(stop)) = self.until(",}") else {
                let help = "write `\\{` for a brace that starts a value, or use --set-json";
                return Err(Problem::new("the list has no closing `}`").help(help));
            };
            items.push(scalar(text)?);
            closed = stop == '}';
        }
        self.skip(',');
        Ok(Node::new(Value::List(items), origin))
    }

    fn json(&mut self) -> Result<Json, Problem> {
        self.rest = self.rest.trim_start();
        if self.rest.is_empty() || self.skip(',') {
            return Ok(Json::Null);
        }
        let mut stream = serde_json::Deserializer::from_str(self.rest).into_iter::<Json>();
        let json = stream.next().transpose().map_err(|error| bad_json(&error))?;
        self.rest = self.rest[stream.byte_offset()..].trim_start();
        self.skip(',');
        Ok(json.unwrap_or_default())
    }
}

/// `--set` knows fewer types than YAML: no floats, and no number with a leading zero.
fn typed_scalar(text: String) -> Value {
    match (text.to_ascii_lowercase().as_str(), text.parse()) {
        ("true", _) => Value::Bool(true),
        ("false", _) => Value::Bool(false),
        ("null", _) => Value::Null,
        (_, Ok(number)) if text == "0" || !text.starts_with('0') => Value::Int(number),
        _ => Value::Text(text),
    }
}

fn bad_json(error: &serde_json::Error) -> Problem {
    Problem::new(format!("invalid JSON: {error}")).help("a JSON string needs double quotes")
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::yaml::samples::pick;

    #[test]
    fn the_set_parser_answers_every_input() {
        let mut rng = Rng::with_seed(3);
        let pieces: Vec<&str> =
            r#"a|é|=|=|.|,|[|]|[0]|[99999999999999999999]|{|}|\|"|1| |null"#.split('|').collect();
        let flags =
            [SetFlag::Json, SetFlag::Typed, SetFlag::String, SetFlag::File, SetFlag::Literal];
        let (mut accepted, mut refused) = (0, 0);
        for _ in 0..30_000 {
            let argument: String = (0..rng.usize(..9)).map(|_| pick(&mut rng, &pieces)).collect();
            let flag = pick(&mut rng, &flags);
            match flag.parse(&argument, &|name| Ok(name.to_owned())) {
                Ok(assignments) => {
                    // A path as we print it is one that `--set` reads back.
                    for Assignment { path, .. } in
                        assignments.iter().filter(|it| !it.path.is_empty())
                    {
                        assert_eq!(parse_path(&path.to_string()).as_ref(), Ok(path));
                    }
                    accepted += 1;
                }
                Err(problem) => {
                    assert!(problem.origin.is_flag(), "{argument}: {problem}");
                    refused += 1;
                }
            }
        }
        assert!(accepted > 3_000 && refused > 3_000, "{accepted} accepted, {refused} refused");
    }
}
