//! Building trees from the parser's events: scalars, anchors, merge keys, repeats and limits.

use std::collections::{HashMap, HashSet};
use std::mem;

use granit_parser::{Event, Marker, Parser, ScalarStyle, StrInput, StructureStyle, Tag};

use super::dialect::{self, parser};
use super::mistakes::{no_break_spaces, syntax_problem, too_deep, too_large};
use super::{Fill, Map, Node, Position, Quoting, Value, scalar};
use crate::support::origin::Origin;
use crate::support::problem::Problem;

pub const MAX_DEPTH: usize = 128;
/// What one file may take in memory, by `Node::weight`.
pub const MAX_TREE_MB: usize = 800;
/// What a warning counts for towards that limit.
pub const WARNING_WEIGHT: usize = 1_000;
/// What anchors and aliases may copy in one file, by `Node::weight`.
const MAX_COPIED_MB: usize = 50;

/// What to do when a map has one key twice.
pub enum Repeats<'a> {
    Refuse,
    /// Keep the last, as Kubernetes does, and add a warning.
    Warn(&'a mut Vec<Problem>),
}

/// The documents of a file. An empty document is null.
pub fn read(text: &str, file: &dyn Fill) -> Result<Vec<Node>, Problem> {
    read_with(text, file, Repeats::Refuse)
}

/// A file of settings, which has one document. An empty file is an empty map.
pub fn read_one(text: &str, file: &Origin) -> Result<Node, Problem> {
    only_document(read(text, file)?, file)
}

pub fn only_document(documents: Vec<Node>, file: &Origin) -> Result<Node, Problem> {
    let mut documents = documents.into_iter().filter(|document| !document.is_null());
    let first = documents.next().unwrap_or_else(|| Node::new(Map::default(), file));
    match documents.next() {
        Some(second) => Err(second
            .origin
            .problem("a second document starts here")
            .help("remove the `---` above")),
        None => Ok(first),
    }
}

pub fn read_with(text: &str, fill: &dyn Fill, mut repeats: Repeats) -> Result<Vec<Node>, Problem> {
    let mut read = |parsed: &str| {
        let (parser, anchors, repeats) = (parser(parsed), HashMap::new(), &mut repeats);
        Reader { text, parser, fill, repeats, anchors, copied: 0, weight: 0, in_brackets: false }
            .documents()
    };
    read(text)
        .or_else(|problem| dialect::standardised(text).map_or(Err(problem), |text| read(&text)))
}

struct Reader<'a, 'w> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    fill: &'a dyn Fill,
    repeats: &'a mut Repeats<'w>,
    anchors: HashMap<usize, Node>,
    copied: usize,
    weight: usize,
    in_brackets: bool,
}

impl<'a> Reader<'a, '_> {
    fn documents(mut self) -> Result<Vec<Node>, Problem> {
        let mut documents = Vec::new();
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(documents),
                (Event::DocumentStart { .. }, _) => {
                    self.anchors.clear();
                    let (event, origin) = self.next()?;
                    documents.push(self.node(event, origin, 0)?);
                }
                _ => {}
            }
        }
    }

    fn origin(&self, marker: &Marker) -> Origin {
        self.fill.origin(marker.line())
    }

    fn next(&mut self) -> Result<(Event<'a>, Origin), Problem> {
        let next = if self.in_brackets {
            dialect::next_event_in_brackets(&mut self.parser, self.text)
        } else {
            self.parser.next_event()
        };
        match next {
            Some(Ok((event, span))) => Ok((event, self.origin(&span.start))),
            Some(Err(error)) => {
                Err(syntax_problem(&error, self.text, &self.origin(error.marker())))
            }
            None => Err(self.fill.origin(1).problem("invalid YAML: it ends too soon")),
        }
    }

    fn node(&mut self, event: Event, origin: Origin, depth: usize) -> Result<Node, Problem> {
        if depth > MAX_DEPTH {
            return Err(too_deep(&origin));
        }
        let anchor = event.anchor_id();
        let node = match event {
            Event::Scalar { value, style, tag, .. } => {
                let mut node = self.scalar(&value, style, tag.as_deref(), origin)?;
                if let Value::Float(number) = node.value {
                    if !number.is_finite() {
                        let message = "Kubernetes has no infinity and no NaN";
                        return Err(node
                            .origin
                            .problem(message)
                            .help("quote it to keep it as text"));
                    }
                    node.value = number.into();
                }
                node
            }
            Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } => {
                let outside = mem::replace(&mut self.in_brackets, style == StructureStyle::Flow);
                let is_list = matches!(event, Event::SequenceStart { .. });
                let value = if is_list { self.list(depth)? } else { self.map(depth)? };
                self.in_brackets = outside;
                Node { value, origin }
            }
            Event::Alias { anchor_id, .. } => {
                let Some(node) = self.anchors.get(&anchor_id) else {
                    return Err(origin.problem("the alias is inside its own anchor"));
                };
                if depth + node.depth() > MAX_DEPTH {
                    return Err(too_deep(&origin));
                }
                copy(node, &mut self.copied, &origin)?
            }
            _ => return Err(origin.problem("invalid YAML: expected a value")),
        };
        self.weight += node.own_weight();
        if self.weight > MAX_TREE_MB * 1_000_000 {
            return Err(too_large(&node.origin));
        }
        if let Some(anchor) = anchor {
            self.anchors.insert(anchor, copy(&node, &mut self.copied, &node.origin)?);
        }
        Ok(node)
    }

    fn scalar(
        &self,
        text: &str,
        style: ScalarStyle,
        tag: Option<&Tag>,
        origin: Origin,
    ) -> Result<Node, Problem> {
        let quoting = Quoting::of(style, tag.is_some());
        let bare = quoting == Quoting::Bare;
        let position = Position { quoting, in_brackets: self.in_brackets };
        let filled =
            self.fill.scalar(text, position).transpose().map_err(|error| error.at(&origin))?;
        let value =
            match (tag.and_then(|tag| tag.suffix_in_namespace("tag:yaml.org,2002:")), filled) {
                (Some(tag), filled) => {
                    scalar::resolve_tagged(&tag, filled.as_ref().map_or(text, Node::text))
                        .ok_or_else(|| origin.problem(format!("the value is not a `!!{tag}`")))?
                }
                (None, Some(node)) => return Ok(placed(node, &origin)),
                (None, None) if matches!(style, ScalarStyle::Plain { implicit: true, .. }) => {
                    if bare {
                        Value::Null
                    } else {
                        "".into()
                    }
                }
                (None, None) => {
                    bare.then(|| scalar::resolve(text)).flatten().unwrap_or_else(|| text.into())
                }
            };
        Ok(Node { value, origin })
    }

    fn spliced(&self, event: &Event) -> Option<Node> {
        self.fill.splice(event.scalar()?.0)
    }

    fn list(&mut self, depth: usize) -> Result<Value, Problem> {
        let mut items = Vec::new();
        loop {
            let (event, origin) = self.next()?;
            if let Event::SequenceEnd { .. } = event {
                return Ok(Value::List(items));
            }
            match self.spliced(&event) {
                Some(mut list) => {
                    items.extend(list.make_list().drain(..).map(|item| placed(item, &origin)))
                }
                None => items.push(self.node(event, origin, depth + 1)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value, Problem> {
        let mut map = Map::default();
        // Keys that came from a merge, which a key written later may replace.
        let mut merged = HashSet::new();
        let mut repeats_kind = false;
        loop {
            let (event, origin) = self.next()?;
            if let Event::MappingEnd { .. } = event {
                return Ok(map.into());
            }
            let spliced = self.spliced(&event);
            if spliced.is_some() || is_merge_key(&event) {
                let written = self.entry_value(depth)?;
                // Unlike the YAML standard, Kubernetes lets a merge replace the keys above it.
                for (key, node) in merged_entries(spliced.unwrap_or(written), &origin)? {
                    merged.insert(key.clone());
                    map.insert(key, placed(node, &origin));
                }
                continue;
            }
            let key = self.key(event, &origin, depth)?;
            let mut node = self.entry_value(depth)?;
            // A value that was filled in from another file keeps pointing there.
            if node.origin.shares_place_with(&origin) {
                node.origin = origin.clone();
            }
            let is_null = node.is_null();
            if let (index, Some(first)) = map.insert_full(key, node)
                && let Some((key, _)) = map.get_index(index)
                && !merged.remove(key)
            {
                repeats_kind |= key == "kind";
                if depth == 0 && repeats_kind && key == "metadata" {
                    let problem =
                        origin.problem("a second object starts here, and replaces the first");
                    return Err(problem.help("put a line with `---` between the two"));
                }
                // A key with no value may be part of a secret, as `b` is in `{password: a,b,b}`.
                let name = if first.is_null() || is_null { None } else { Some(key.as_str()) };
                self.repeated(name, &first.origin, &origin)?;
            }
        }
    }

    fn entry_value(&mut self, depth: usize) -> Result<Node, Problem> {
        let (event, origin) = self.next()?;
        self.node(event, origin, depth + 1)
    }

    fn key(&mut self, event: Event, origin: &Origin, depth: usize) -> Result<String, Problem> {
        let node = match event {
            // Text pasted from a web page, which would otherwise put the key at the top level.
            _ if matches!(event.scalar(), Some((key, ScalarStyle::Plain { .. })) if key.starts_with('\u{A0}')) =>
            {
                return Err(no_break_spaces(origin));
            }
            // A float key keeps its form, which `node` would normalise.
            Event::Scalar { value, style, tag, anchor_id: 0, .. } => {
                self.scalar(&value, style, tag.as_deref(), origin.clone())?
            }
            event => self.node(event, origin.clone(), depth + 1)?,
        };
        let kind = node.kind();
        scalar::key_text(node.value).ok_or_else(|| {
            origin.problem(format!("{kind} cannot be a key")).help("put the key in quotes")
        })
    }

    fn repeated(
        &mut self,
        key: Option<&str>,
        first: &Origin,
        again: &Origin,
    ) -> Result<(), Problem> {
        let key = key.map_or("a key".into(), |name| format!("the key `{name}`"));
        let problem = again
            .problem(format!("{key} is repeated; it is first at {first}"))
            .help("join the two: Helm and Kubernetes drop the first without a word");
        self.weight += WARNING_WEIGHT;
        match self.repeats {
            Repeats::Refuse => return Err(problem),
            Repeats::Warn(warnings) => warnings.push(problem),
        }
        Ok(())
    }
}

pub(super) fn is_merge_key(event: &Event) -> bool {
    matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. })))
}

/// Gives computed nodes the place where they were put in.
fn placed(mut node: Node, origin: &Origin) -> Node {
    fn place(node: &mut Node, origin: &Origin) {
        if node.origin.place().is_none() {
            node.origin = origin.clone();
        }
        match &mut node.value {
            Value::List(items) => items.iter_mut().for_each(|item| place(item, origin)),
            Value::Map(map) => map.values_mut().for_each(|child| place(child, origin)),
            _ => {}
        }
    }
    place(&mut node, origin);
    node
}

/// The entries that `<<` brings in. Of several maps, the first to have a key wins.
fn merged_entries(source: Node, origin: &Origin) -> Result<Map, Problem> {
    let sources = if let Value::List(maps) = source.value { maps } else { vec![source] };
    let mut entries = Map::default();
    for source in sources {
        let kind = source.kind();
        let Value::Map(map) = source.value else {
            return Err(origin.problem(format!("`<<` merges maps, and this is {kind}")));
        };
        for (key, node) in *map {
            entries.entry(key).or_insert(node);
        }
    }
    Ok(entries)
}

fn copy(node: &Node, copied: &mut usize, origin: &Origin) -> Result<Node, Problem> {
    *copied += node.weight();
    if *copied > MAX_COPIED_MB * 1_000_000 {
        let message = format!("aliases expand past the limit of {MAX_COPIED_MB} MB");
        return Err(origin.problem(message).help("use fewer aliases, or smaller anchors"));
    }
    Ok(node.clone())
}
