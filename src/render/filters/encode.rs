//! Filters that encode and decode.

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, State, Value};
use sha2::{Digest, Sha256};

use crate::render::convert::{to_node, to_text};
use crate::render::errors::{raise, refuse};
use crate::render::output::TemplateOutput;
use crate::render::parts::flatten;
use crate::render::run::{TemplateRun, pay_for_bytes};
use crate::render::scalars::flattened;
use crate::render::slots::{Form, Slot};
use crate::render::tree::to_value;
use crate::support::origin::Origin;
use crate::yaml::{self, Node};

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("toyaml", to_yaml);
    environment.add_filter("tojson", to_json);
    environment.add_filter("fromyaml", parse);
    environment.add_filter("fromjson", parse);
    environment.add_filter("quote", quote);
    environment.add_filter("string", string);
    environment.add_filter("b64encode", |state: &State, value: &Value| {
        to_text(state, value).map(|text| BASE64_STANDARD.encode(text))
    });
    environment.add_filter("b64decode", base64_decode);
    environment.add_filter("sha256", sha256);
    // Nothing that is printed gets escaped, so there is nothing for `safe` to turn off.
    environment.add_filter("safe", |value: Value| value);
    for name in ["escape", "e"] {
        environment.add_filter(name, |state: &State, value: &Value| {
            // The engine's own also escapes a slash, and spells quotes otherwise than Jinja2 does.
            let entities =
                [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&#34;"), ('\'', "&#39;")];
            let mut escaped = to_text(state, value)?;
            for (character, entity) in entities {
                escaped = escaped.replace(character, entity);
            }
            flatten(state, escaped.into(), std::slice::from_ref(value))
        });
    }
}

/// In `replace("PORT", port | string)`, Jinja's habit, the number is still meant as a number.
fn string(state: &State, value: &Value) -> Result<Value, Error> {
    let text = to_text(state, value)?.into();
    if value.as_str().is_some() {
        return Ok(text);
    }
    let run = TemplateRun::of(state)?;
    Ok(run.draft(text, &run.hold(state, Slot::of(to_node(state, value)?))?))
}

/// As a whole value the result is the data itself, and anywhere else it is the data's encoding.
fn encoded(state: &State, node: Node, form: Form, encoding: String) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    let slot = Slot { form, spelling: Some(encoding.clone()), lines_up: true, ..Slot::of(node) };
    Ok(run.remember(&encoding, &run.hold(state, slot)?))
}

fn to_yaml(state: &State, value: &Value) -> Result<Value, Error> {
    let node = to_node(state, value)?;
    let mut text = yaml::to_yaml(&node);
    // The last line break stays only if it belongs to a block scalar.
    if !(text.contains('|') && ends_in_line_break(&node)) {
        text.pop();
    }
    encoded(state, node, Form::Encoded, text)
}

fn ends_in_line_break(node: &Node) -> bool {
    node.children().last().map_or(node.text().ends_with('\n'), ends_in_line_break)
}

fn to_json(
    state: &State,
    value: &Value,
    indent: Option<usize>,
    options: Kwargs,
) -> Result<Value, Error> {
    let is_pretty = indent.or(options.get("indent")?).is_some();
    options.assert_all_used()?;
    let node = to_node(state, value)?;
    let text = if is_pretty { yaml::to_pretty_json(&node) } else { yaml::to_json(&node) };
    encoded(state, node, Form::Encoded, text.trim_end().to_owned())
}

fn quote(state: &State, value: &Value) -> Result<Value, Error> {
    let text = match value.as_str() {
        Some(_) => to_node(state, value)?,
        None => Node::new(to_text(state, value)?, &Origin::NOWHERE),
    };
    let quoted = yaml::to_json(&text);
    encoded(state, text, Form::Quoted, quoted)
}

/// A macro's output is parsed as a template's is, so the values in it stay what they are.
fn parse(state: &State, value: &Value) -> Result<Value, Error> {
    // The tree is many times the size of its text, and is paid for before it is built.
    pay_for_bytes(state, value.as_str().map_or(0, str::len).saturating_mul(16))?;
    let run = TemplateRun::of(state)?;
    if run.slot_of(value).is_some_and(|slot| slot.form == Form::Flattened { reads_back: false }) {
        return Err(raise(flattened()));
    }
    let is_template_text = |marked: &str| run.with(|record| record.slots.is_template_text(marked));
    let documents = match run.marks_of(value).filter(|marked| is_template_text(marked)) {
        Some(marked) => run.with(|record| TemplateOutput::captured(&marked, &record.slots).read()),
        None => yaml::read(&to_text(state, value)?, &Origin::NOWHERE),
    };
    let node =
        documents.and_then(|all| yaml::only_document(all, &Origin::NOWHERE)).map_err(raise)?;
    // Aliases make a short text a large tree.
    pay_for_bytes(state, node.weight())?;
    Ok(to_value(&node))
}

fn base64_decode(state: &State, value: &Value) -> Result<String, Error> {
    let bytes = BASE64_STANDARD.decode(to_text(state, value)?).ok();
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    text.ok_or_else(|| refuse("the value is not base64 of text"))
}

fn sha256(state: &State, value: &Value) -> Result<String, Error> {
    let digest = Sha256::digest(to_text(state, value)?);
    Ok(digest.iter().map(|byte| format!("{byte:02x}")).collect())
}
