//! A Helm chart's files with its archives unpacked, and the two things in them that no flag of
//! `helm template` can change: it always renders revision 1, and it claims APIs that no cluster has
//! any more. Where a template asks about either, Helm gets a copy of the chart that has the answer.

use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};

use crate::kube::validity::is_removed;
use crate::kube::{KubeVersion, Object, read_objects};
use crate::support::input::{self, Text};
use crate::support::interrupt::TemporaryFolder;
use crate::support::origin::Origin;

/// Helm itself refuses a chart that unpacks to more than this.
const MAX_BYTES: u64 = 100 << 20;

static REVISION: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?-u)(\$\w*)?(\.\w+)*\.Release\.Revision\b").ok());
static ASKS_FOR_API: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#"(?-u)(APIVersions\.Has\s+\(?")([\w./-]+)""#).ok());

/// Each path is below the chart's folder.
#[derive(Default)]
pub struct ChartFiles {
    files: Vec<(PathBuf, Vec<u8>)>,
    bytes: u64,
}

impl ChartFiles {
    /// Whatever cannot be read is left out. Helm will say what is wrong with it.
    pub fn read(chart: &Path) -> Self {
        let mut all = Self::default();
        if chart.is_file() {
            all.unpack(&std::fs::read(chart).unwrap_or_default(), Path::new(""));
            return all;
        }
        // A chart at the top of a repository has much beside it that is no part of it.
        for folder in ["templates", "charts", "crds"].map(|name| chart.join(name)) {
            for file in input::files_below(&folder).unwrap_or_default() {
                all.add(
                    file.strip_prefix(chart).unwrap_or(&file).to_owned(),
                    std::fs::read(&file).unwrap_or_default(),
                );
            }
        }
        all
    }

    /// The chart's own values.yaml.
    pub fn defaults(chart: &Path) -> Option<Text> {
        let name = Path::new("values.yaml");
        if chart.is_dir() {
            return Text::read(&chart.join(name)).ok();
        }
        let (_, content) = Self::read(chart).files.into_iter().find(|(path, _)| path == name)?;
        Text::decode(Origin::NOWHERE, &content).ok()
    }

    fn add(&mut self, path: PathBuf, content: Vec<u8>) {
        self.bytes += content.len() as u64;
        let is_packed_subchart = path.parent().is_some_and(|it| it.ends_with("charts"))
            && path.extension().is_some_and(|it| it == "tgz");
        if is_packed_subchart && path.components().count() < 32 {
            // Two versions of one subchart would unpack into one folder, so each keeps its file's name.
            self.unpack(&content, &path.with_extension(""));
        } else {
            self.files.push((path, content));
        }
    }

    /// An archive has one folder at its top, which `into` stands for.
    fn unpack(&mut self, archive: &[u8], into: &Path) {
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(archive).take(MAX_BYTES));
        for mut entry in archive.entries().into_iter().flatten().map_while(Result::ok) {
            let path = PathBuf::from_iter(entry.path().unwrap_or_default().components().skip(1));
            let is_inside = path.components().all(|it| matches!(it, Component::Normal(_)));
            let mut content = Vec::new();
            if is_inside
                && entry.header().entry_type().is_file()
                && self.bytes < MAX_BYTES
                && entry.read_to_end(&mut content).is_ok()
            {
                self.add(into.join(path), content);
            }
        }
    }

    fn in_folder<'s>(path: &'s Path, name: &'s str) -> bool {
        path.iter().any(|part| part == name)
    }

    /// What `helm install` creates before it renders.
    pub fn definitions(&self) -> Vec<Object> {
        let asks = |(path, content): &(PathBuf, Vec<u8>)| {
            Self::in_folder(path, "templates")
                && String::from_utf8_lossy(content).contains("APIVersions")
        };
        if !self.files.iter().any(asks) {
            return Vec::new();
        }
        let in_crds = self.files.iter().filter(|(path, _)| {
            Self::in_folder(path, "crds") && !Self::in_folder(path, "templates")
        });
        let texts = in_crds.filter_map(|(_, content)| Text::decode(Origin::NOWHERE, content).ok());
        texts.flat_map(|text| read_objects(&text, &mut Vec::new()).unwrap_or_default()).collect()
    }

    /// A copy of the chart that has the answers, or `None` if no template asks.
    pub fn answered(
        mut self,
        chart: &Path,
        is_upgrade: bool,
        version: Option<KubeVersion>,
    ) -> std::io::Result<Option<TemporaryFolder>> {
        let mut has_asked = false;
        for (_, content) in
            self.files.iter_mut().filter(|(path, _)| Self::in_folder(path, "templates"))
        {
            let answered = answered(content, is_upgrade, version);
            has_asked |= answered != *content;
            *content = answered;
        }
        if !has_asked {
            return Ok(None);
        }
        let copy = TemporaryFolder::new()?;
        if chart.is_dir() {
            let is_read = |below: &Path| {
                ["templates", "charts", "crds"].iter().any(|it| below.starts_with(it))
            };
            let files = input::files_below(chart).unwrap_or_default().into_iter();
            for file in files.chain(Some(chart.join(".helmignore")).filter(|it| it.is_file())) {
                if let Some(below) = file.strip_prefix(chart).ok().filter(|it| !is_read(it)) {
                    copy.write(&copy.path().join(below), &std::fs::read(&file)?)?;
                }
            }
        }
        for (path, content) in &self.files {
            copy.write(&copy.path().join(path), content)?;
        }
        Ok(Some(copy))
    }
}

fn answered(template: &[u8], is_upgrade: bool, version: Option<KubeVersion>) -> Vec<u8> {
    let mut text = template.to_vec();
    if is_upgrade && let Some(revision) = &*REVISION {
        text = revision.replace_all(&text, &b"(add1 $0)"[..]).into_owned();
    }
    if let Some(question) = &*ASKS_FOR_API {
        let answer = |found: &Captures| {
            if is_removed(&String::from_utf8_lossy(&found[2]), version) {
                [&found[1], b"removed/", &found[2], b"\""].concat()
            } else {
                found[0].to_vec()
            }
        };
        text = question.replace_all(&text, answer).into_owned();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_is_answered_as_the_cluster_would_answer() {
        let cases = [
            ("{{ .Release.Revision | quote }}", "{{ (add1 .Release.Revision) | quote }}"),
            ("{{ $.context.Release.Revision }}", "{{ (add1 $.context.Release.Revision) }}"),
            (r#"APIVersions.Has "policy/v1beta1""#, r#"APIVersions.Has "removed/policy/v1beta1""#),
            (r#"APIVersions.Has "policy/v1""#, r#"APIVersions.Has "policy/v1""#),
            (
                r#"APIVersions.Has "example.com/v1beta1""#,
                r#"APIVersions.Has "example.com/v1beta1""#,
            ),
        ];
        for (template, expected) in cases {
            assert_eq!(
                answered(template.as_bytes(), true, Some(KubeVersion::v1(30))),
                expected.as_bytes()
            );
        }
        let asks = br#"APIVersions.Has "policy/v1beta1" .Release.Revision"#;
        assert_eq!(answered(asks, false, Some(KubeVersion::v1(24))), asks);
    }
}
