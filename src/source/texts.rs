//! Sources as texts, for `patch`, which keeps their comments and layout.

use std::collections::HashSet;
use std::path::PathBuf;

use super::files::{self, ReadDetail};
use super::variants::variants;
use super::{Kind, Loaded, Loader, Remarks, Source, editable, paths};
use crate::kube::{ObjectSet, to_stream};
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::parallel;
use crate::support::problem::{Problem, Problems};

/// What texts are read for.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Printing,
    /// They will be changed where they are.
    Editing,
}

impl Loader<'_> {
    /// The texts that `patch` works on: files as they are, and any other source as it renders.
    pub fn texts(
        &self,
        arguments: &[PathBuf],
        purpose: Use,
    ) -> Result<Loaded<Vec<Text>>, Problems> {
        let (mut remarks, mut texts) = (Remarks::default(), Vec::new());
        for path in arguments {
            // Here a file wins over a bundle of the same name, since files are what is patched.
            let source = if purpose == Use::Editing || path.exists() {
                Source::path(path)
            } else {
                Source::parse(path.as_os_str(), self.project)?
            };
            source.refuse_cluster()?;
            if purpose == Use::Editing {
                texts.extend(editable::texts(path, &mut remarks.warnings)?);
            } else if matches!(source, Source { kind: Kind::Files(_), topology: None })
                && !files::has_kustomizations(path)
            {
                texts.extend(files::texts(path, &mut remarks.warnings)?);
            } else {
                let side = remarks.take(self.load_one(&source)?);
                let stream = to_stream(self.printed(&source, &side).objects());
                let origin = Origin::elsewhere(format!("<output of {source}>"));
                texts.push(Text::decode(origin, stream.as_bytes())?);
            }
        }
        let mut seen = HashSet::new();
        texts.retain(|text| {
            seen.insert(text.origin.path().map(paths::real_path).ok_or(text.origin.clone()))
        });
        Ok(remarks.with(texts))
    }

    /// Texts that are not on disk yet, grouped into sets as files are.
    pub fn sets_of(&self, texts: &[Text]) -> Result<Vec<ObjectSet>, Problem> {
        let read = |text: &Text| {
            let objects = ReadDetail::Whole.read(text, &mut Vec::new());
            objects.map(|objects| files::File::new(text.origin.to_string(), text, objects))
        };
        let variants = variants(parallel::try_map(texts, read)?);
        Ok(variants.into_iter().map(|it| self.set_of_files(it).content).collect())
    }
}
