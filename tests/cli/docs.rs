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

/// A fenced block of a page.
struct Block<'a> {
    language: &'a str,
    /// The name after `file=` on its first line.
    file: Option<&'a str>,
    body: &'a str,
}

/// A command of a `console` block, and the lines under it.
struct Example<'a> {
    line: &'a str,
    shown: &'a str,
}

fn blocks(page: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for fenced in page.split("```").skip(1).step_by(2) {
        let (marks, body) = fenced.split_once('\n').unwrap();
        let (language, file) = match marks.split_once(" file=") {
            Some((language, file)) => (language, Some(file)),
            None => (marks, None),
        };
        blocks.push(Block { language, file, body });
    }
    blocks
}

impl Block<'_> {
    /// Saves a block that names a file. A `diff` block changes the file instead.
    fn save(&self, sandbox: &Sandbox) {
        let Some(file) = self.file else { return };
        if self.language != "diff" {
            sandbox.write(file, self.body);
            return;
        }
        let side = |mark: char| -> String {
            let lines = self.body.split_inclusive('\n');
            lines.filter_map(|line| line.strip_prefix([' ', mark])).collect()
        };
        let (text, old) = (sandbox.read(file), side('-'));
        assert_eq!(text.matches(&old).count(), 1, "{file} must hold this once:\n{old}");
        sandbox.write(file, text.replace(&old, &side('+')));
    }

    fn examples(&self) -> Vec<Example<'_>> {
        if self.language != "console" {
            return Vec::new();
        }
        let commands = self.body.strip_prefix("$ ").expect("a console block starts with a command");
        let mut examples = Vec::new();
        for command in commands.trim_end().split("\n$ ") {
            let (line, shown) = command.split_once('\n').unwrap_or((command, ""));
            examples.push(Example { line, shown });
        }
        examples
    }
}

fn pages() -> Vec<String> {
    let mut pages = vec!["README.md".to_owned(), "CONTRIBUTING.md".to_owned()];
    for folder in ["docs", "docs/contributing"] {
        let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
        let names = entries.map(|it| format!("{folder}/{}", it.unwrap().file_name().display()));
        pages.extend(names.filter(|name| name.ends_with(".md")));
    }
    pages
}

/// Each page runs in a folder of its own. Each command of a `console` block must print what
/// follows it, or succeed if nothing does.
#[test]
fn the_examples_print_what_the_pages_show() {
    let mut commands = 0;
    for page in pages() {
        let sandbox = Sandbox::new();
        for block in blocks(&read(&page)) {
            block.save(&sandbox);
            for Example { line, shown } in block.examples() {
                let run = shell(&sandbox, line);
                if shown.is_empty() {
                    run.exits(0);
                } else {
                    assert_eq!(run.stdout.trim_end(), shown.trim_end(), "{page}: {line}");
                }
                commands += 1;
            }
        }
    }
    assert!(commands > 20, "only {commands} examples were found");
}

#[test]
fn every_command_is_documented_with_examples_that_run() {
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

/// Each section runs in a folder of its own, since `explain` prints it alone.
#[test]
fn every_rule_has_an_example_that_its_change_fixes() {
    let (listing, page) = (run("explain").exits(0).stdout, read("docs/rules.md"));
    let rows = Vec::from_iter(listing.lines().skip(1));
    assert_eq!(rows.len(), page.matches("\n## ").count(), "docs/rules.md should have:\n{listing}");
    for row in rows {
        let [rule, severity, ..] = Vec::from_iter(row.split_whitespace())[..] else {
            panic!("{row}")
        };
        let section = run(&format!("explain {rule}")).exits(0).stdout;
        assert!(page.contains(&format!("\n## {rule}\n\n{section}")), "no section on {rule}");
        assert!(section.starts_with(&format!("Severity: {severity}. ")), "{rule}: {section}");

        let (sandbox, blocks) = (Sandbox::new(), blocks(&section));
        let (fix, setup) = blocks.split_last().expect(rule);
        assert_eq!(fix.language, "diff", "the last block on {rule} should fix the example");
        let mut lint = None;
        for block in setup {
            block.save(&sandbox);
            for Example { line, .. } in block.examples() {
                match line.strip_prefix("topochart ") {
                    Some(arguments) => lint = arguments.split(" | ").next(),
                    None => drop(shell(&sandbox, line).exits(0)),
                }
            }
        }
        let lint = format!("{} -o json", lint.expect(rule));
        let severity_in = |run: Run| {
            let report = run.json();
            let finding =
                report["findings"].as_array().unwrap().iter().find(|it| it["rule"] == rule);
            finding.map(|it| it["severity"].clone())
        };
        assert_eq!(severity_in(sandbox.run(&lint)), Some(severity.into()), "{rule}");
        fix.save(&sandbox);
        assert_eq!(severity_in(sandbox.run(&lint).exits(0)), None, "{rule}, once fixed");
    }
}

/// The name by which a link reaches a heading, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    heading.trim().to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

#[test]
fn no_link_is_broken() {
    let mut broken = Vec::new();
    for page in pages() {
        let prose = String::from_iter(read(&page).split("```").step_by(2));
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            if link.contains("://") {
                continue;
            }
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let here = Path::new(env!("CARGO_MANIFEST_DIR")).join(&page);
            let target = if file.is_empty() { here } else { here.with_file_name(file) };
            let has_heading = || {
                let text = std::fs::read_to_string(&target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                headings.any(|line| anchor(line.trim_start_matches('#')) == fragment)
            };
            if !target.exists() || !(fragment.is_empty() || has_heading()) {
                broken.push(format!("{page}: {link}"));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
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

#[test]
fn short_help_fits_one_screen() {
    let narrow = |line: &str| {
        shell(&Sandbox::new(), &format!("COLUMNS=80 topochart {line} 2> /dev/null")).stdout
    };
    let fits = |text: &str| !text.is_empty() && text.lines().all(|it| it.chars().count() <= 80);
    for command in
        topochart::cli::Cli::command().get_subcommands().map(|it| it.get_name()).chain([""])
    {
        let help = narrow(&format!("{command} -h"));
        assert!(fits(&help) && help.lines().count() <= 24, "{help}");
    }
}

#[test]
fn reports_fit_80_columns() {
    let narrow = |line: &str| {
        shell(&Sandbox::new(), &format!("COLUMNS=80 topochart {line} 2> /dev/null")).stdout
    };
    let fits = |text: &str| !text.is_empty() && text.lines().all(|it| it.chars().count() <= 80);
    for line in [
        "preview standard --zones 3",
        "lint standard --anti-affinity required --max-surge 1",
        "explain",
    ] {
        assert!(fits(&narrow(line)), "{}", narrow(line));
    }
}
