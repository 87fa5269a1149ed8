//! Which files of a chart are templates, and their text as the engine gets it.

use minijinja::Error;
use minijinja::syntax::SyntaxConfig;

use super::errors::raise;
use super::{Files, hooks, limits, slots};
use crate::support::input;
use crate::support::origin::Origin;
use crate::support::problem::Problem;

const LIBRARY_NAME: &str = "topochart/availability.j2";
const LIBRARY: &str = include_str!("availability.j2");

/// The templates that give objects, relative to the chart.
pub fn template_names(files: &Files) -> Result<Vec<String>, Problem> {
    let all = files.list("templates")?;
    if all.is_empty() && !files.path("templates").is_dir() {
        let problem = input::origin_of(&files.path("templates")).problem("the folder is missing");
        return Err(problem.help("a chart keeps its `*.yaml.j2` files there"));
    }
    let mut names = Vec::new();
    for name in all.into_iter().filter(|name| !name.contains("/_")) {
        // A manifest that is silently left out would be worse than a stop.
        if [".yaml", ".yml", ".yml.j2"].iter().any(|ending| name.ends_with(ending)) {
            let help =
                "end its name in `.yaml.j2` to render it, or start it with `_` to leave it out";
            return Err(files.origin(&name).problem("this file would not be rendered").help(help));
        }
        if name.ends_with(".yaml.j2") {
            names.push(name);
        }
    }
    Ok(names)
}

/// The engine names a template by its path below `templates/`.
pub fn origin_of(files: &Files, name: &str) -> Origin {
    match name {
        LIBRARY_NAME => Origin::elsewhere(name),
        _ => files.origin(&format!("templates/{name}")),
    }
}

pub fn load(files: &Files, name: &str, syntax: &SyntaxConfig) -> Result<Option<String>, Error> {
    let (origin, text) = if name == LIBRARY_NAME {
        (origin_of(files, name), LIBRARY.to_owned())
    } else {
        let Some(file) = files.read(&format!("templates/{name}")).map_err(raise)? else {
            return Ok(None);
        };
        (file.origin, file.content)
    };
    // Any line end is a line feed to YAML, so `indent` and a hash must see the same.
    let mut source = text.replace("\r\n", "\n").replace('\r', "\n");
    // Jinja drops a file's last line break. A manifest keeps it, as it may end in a block scalar.
    let is_a_manifest = name.ends_with(".yaml.j2") && !format!("/{name}").contains("/_");
    if !is_a_manifest && source.ends_with('\n') {
        source.pop();
    }
    refuse_traps(&source, &origin).map_err(raise)?;
    limits::check_chains(&source, &origin, syntax).map_err(raise)?;
    hooks::hooked(&source, name, syntax).map(Some)
}

fn refuse_traps(source: &str, origin: &Origin) -> Result<(), Problem> {
    let at = |offset: usize| origin.at_line(source[..offset].matches('\n').count() + 1);
    if let Some(offset) = source.find(slots::OPEN) {
        let problem = at(offset).problem("the template holds U+FDD0, which is reserved");
        return Err(problem.help("write it as `\\uFDD0`"));
    }
    // The shell's length operator would open a comment, which swallows all up to the next one's end.
    for (offset, _) in source.match_indices("${#") {
        if !ends_in_raw_block(&source[..offset]) {
            let problem = at(offset).problem("the `{#` in `${#` starts a Jinja comment");
            return Err(problem.help("put it between `{% raw %}` and `{% endraw %}`"));
        }
    }
    Ok(())
}

fn ends_in_raw_block(source: &str) -> bool {
    let tags = source.rsplit("{%").map(|tag| tag.trim_start_matches(['-', '+', ' ']));
    tags.take_while(|tag| !tag.starts_with("endraw")).any(|tag| tag.starts_with("raw"))
}
