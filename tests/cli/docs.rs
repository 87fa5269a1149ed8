//! The manual says what the product does.

use std::path::Path;
use std::process::Command;

use clap::CommandFactory;
use serde_json::Value;

use crate::helpers::*;

fn read(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

fn shell(sandbox: &Sandbox, line: &str) -> Run {
    sandbox.execute(Command::new("sh").args(["-c", &format!("exec 2>&1; {line}")]), "")
}

/// Each page runs in a folder of its own. A block marked `file=NAME` is saved there, and each
/// command of a `console` block must print what follows it, or succeed if nothing does.
#[test]
fn the_examples_print_what_the_pages_show() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").read_dir().unwrap();
    let mut commands = 0;
    for page in docs
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()))
        .chain(["README.md".into()])
    {
        let sandbox = Sandbox::new();
        for (marks, body) in
            read(&page).split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            if let Some((_, name)) = marks.split_once("file=") {
                sandbox.write(name, body);
            }
            for example in format!("\n{}", body.trim_end())
                .split("\n$ ")
                .skip(1)
                .filter(|_| marks == "console")
            {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                match shown {
                    "" => drop(shell(&sandbox, line).exits(0)),
                    _ => assert_eq!(
                        shell(&sandbox, line).stdout.trim_end(),
                        shown.trim_end(),
                        "{page}: {line}"
                    ),
                }
                commands += 1;
            }
        }
    }
    assert!(commands > 20, "only {commands} examples were found");
}

#[test]
fn every_command_has_examples_that_run_and_flags_that_are_documented() {
    let (mut cli, manual) = (topochart::cli::Cli::command(), read("docs/commands.md"));
    cli.build();
    for command in cli.get_subcommands().filter(|command| command.get_name() != "help") {
        let (sandbox, help) = (Sandbox::new(), command.get_after_help().unwrap().to_string());
        // The others start with a program that needs a cluster or a repository.
        let examples = Vec::from_iter(
            help.lines().map(str::trim).filter(|line| line.starts_with("topochart ")),
        );
        assert!(!examples.is_empty(), "{help}");
        for line in examples {
            let run = shell(&sandbox, line);
            assert!(
                run.code == 0 || (run.code == 1 && command.get_name() == "diff"),
                "{line}\n{}",
                run.stdout
            );
        }
        for flag in command
            .get_arguments()
            .filter_map(|argument| argument.get_long())
            .filter(|flag| *flag != "help")
        {
            assert!(manual.contains(&format!("--{flag}")), "docs/commands.md lacks --{flag}");
        }
    }
}

#[test]
fn every_rule_is_documented() {
    for rule in topochart::analysis::RULES {
        assert!(
            read("docs/lint.md")
                .contains(&format!("| `{}` | {:?} |", rule.name, rule.severity).to_lowercase()),
            "{}",
            rule.name
        );
    }
}

/// A table row for each key that holds a value. A component's keys stand once, for both.
fn rows(root: &Value, schema: &Value, path: &str) -> String {
    let target = schema["$ref"].as_str().map_or(schema, |to| root.pointer(&to[1..]).unwrap());
    if let Some(keys) = target["properties"].as_object() {
        let name =
            |key: &str| if key == "catalogd" { "COMPONENT".to_owned() } else { key.to_owned() };
        let shown = keys.iter().filter(|(key, _)| *key != "operatorController");
        return shown
            .map(|(key, child)| rows(root, child, &format!("{path}.{}", name(key))))
            .collect();
    }
    let choices = target["enum"]
        .as_array()
        .or(target["type"].as_array())
        .cloned()
        .unwrap_or_else(|| vec![target["type"].clone()]);
    let choices =
        Vec::from_iter(choices.iter().map(|choice| choice.to_string().replace('"', ""))).join(", ");
    format!("| `{}` | {choices} | {} |\n", &path[1..], schema["description"].as_str().unwrap())
}

#[test]
fn the_values_reference_is_the_schema() {
    let schema: Value = serde_json::from_str(&read("values/schema.json")).unwrap();
    let table = format!("|---|---|---|\n{}\n", rows(&schema, &schema, ""));
    assert!(read("docs/values.md").contains(&table), "docs/values.md should have:\n{table}");
}
