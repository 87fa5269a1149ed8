//! Applying a topology and overrides to manifests that we did not render.
//!
//! `draft` works out the changes on objects, `topology` decides how far a topology may go with each
//! Deployment, and `file` and `in_place` carry the changes into the text.

mod admission_policy;
mod deployment;
mod draft;
mod file;
mod in_place;
mod json_patch;
mod overrides;
mod pdbs;
mod subscription;
mod topology;
mod twins;

use std::collections::HashMap;
use std::path::PathBuf;

pub use admission_policy::{admission_policies, apply_admission_policies};
pub use in_place::{Rewrite, rewrite_files};
use indexmap::IndexSet;
pub use json_patch::json_patch;
pub use overrides::Overrides;
pub use subscription::Subscription;
pub use twins::without_copies;

use self::draft::{Draft, Input};
use super::ObjectChange;
use crate::kube::topology::Cluster;
use crate::kube::{DEFAULT_NAMESPACE, Id, KubeVersion, Object, read_objects};
use crate::support::input::Text;
use crate::support::problem::{Problem, join};

#[derive(Default)]
pub struct PatchPlan {
    pub cluster: Option<Cluster>,
    pub overrides: Overrides,
    pub subscription: Option<Subscription>,
    /// Where objects with no namespace go, if the caller knows.
    pub namespace: Option<String>,
    pub kube_version: Option<KubeVersion>,
}

pub struct Patched {
    /// Everything, with the changes made.
    pub objects: Vec<Object>,
    pub changes: Vec<ObjectChange>,
    /// What was deliberately left as it is.
    pub notes: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub namespace: String,
    intents: Vec<deployment::Intent>,
}

impl PatchPlan {
    pub fn apply(&self, mut objects: Vec<Object>) -> Result<Patched, Problem> {
        let before_subscription = self.apply_subscription(&mut objects);
        let namespace = self.namespace.as_deref().or(sole_namespace(&objects));
        let namespace = namespace.unwrap_or(DEFAULT_NAMESPACE).to_owned();

        let input = Input::new(self, &objects, &namespace)?;
        let draft = match &self.cluster {
            Some(cluster) => topology::apply(&input, cluster)?,
            None => input.draft(&HashMap::new())?,
        };
        self.refuse_no_choice(&draft)?;
        let (mut notes, mut warnings) = (input.notes, input.warnings);
        let (objects, changes) = take_changes(objects, before_subscription, &draft);
        notes.extend(draft.notes);
        warnings.extend(draft.warnings);
        warnings.extend(twins::disagreements(&objects, &namespace));
        Ok(Patched { objects, changes, notes, warnings, namespace, intents: draft.intents })
    }

    /// Patches the objects of these texts, and carries the changes back into them. In one of
    /// `bundle_folders`, a ClusterServiceVersion's PDB gets a new file.
    pub fn apply_to_texts(
        &self,
        texts: Vec<Text>,
        bundle_folders: &[PathBuf],
    ) -> Result<(Patched, Vec<Rewrite>), Problem> {
        let (mut objects, mut warnings) = (Vec::new(), Vec::new());
        for text in &texts {
            objects.extend(read_objects(text, &mut warnings)?);
        }
        objects.iter().try_for_each(refuse_copy)?;
        let mut outcome = self.apply(objects)?;
        outcome.warnings.splice(..0, warnings);
        let new_files = in_place::separate_pdbs(&mut outcome.changes, bundle_folders)?;
        let mut rewrites = in_place::rewrite_texts(texts, &outcome.changes)?;
        rewrites.extend(new_files);
        Ok((outcome, rewrites))
    }

    /// Gives the objects that it may have changed as they were, by their position.
    fn apply_subscription(&self, objects: &mut [Object]) -> HashMap<usize, Object> {
        let mut originals = HashMap::new();
        let Some(subscription) = &self.subscription else { return originals };
        for (position, object) in objects.iter_mut().enumerate() {
            if draft::is_installed_whole(object) {
                originals.insert(position, object.clone());
                subscription.apply(object);
            }
        }
        originals
    }

    /// Helm hides a post-renderer's notes, so a note alone would let such a run pass for a success.
    fn refuse_no_choice(&self, draft: &Draft) -> Result<(), Problem> {
        if draft.unchosen.is_empty() || self.overrides.has_choice() {
            return Ok(());
        }
        let names = join(&draft.unchosen, ", ");
        Err(Problem::new("the topology would scale nothing: there are several Deployments, and none was chosen")
            .help(format!("pass --all, or --component for those that can run twice, or list those under `scale` in a project's topochart.yaml; choose from: {names}")))
    }
}

/// The objects once the draft is applied, and what has changed since before the Subscription.
fn take_changes(
    objects: Vec<Object>,
    mut originals: HashMap<usize, Object>,
    draft: &Draft,
) -> (Vec<Object>, Vec<ObjectChange>) {
    let (mut patched, mut changes) = (Vec::new(), Vec::new());
    for (position, object) in objects.into_iter().enumerate() {
        let mut change = draft.change_at(position, &object);
        if let Some(old) = originals.remove(&position).filter(|old| old.node != object.node) {
            let (new, added) =
                change.map_or((Some(object.clone()), Vec::new()), |it| (it.new, it.added));
            change = Some(ObjectChange { old, new, added });
        }
        match &change {
            None => patched.push(object),
            Some(change) => patched.extend(change.new.iter().chain(&change.added).cloned()),
        }
        changes.extend(change);
    }
    (patched, changes)
}

/// Tools such as Helm and Kustomize name the namespace on some objects and leave it to be implied on others.
fn sole_namespace(objects: &[Object]) -> Option<&str> {
    let is_relevant = |id: &&Id| ["apps", "policy", "autoscaling"].contains(&id.group.as_str());
    let relevant = objects.iter().map(|object| &object.id).filter(is_relevant);
    let named: IndexSet<&str> =
        relevant.map(|id| id.namespace.as_str()).filter(|it| !it.is_empty()).collect();
    if named.len() == 1 { named.first().copied() } else { None }
}

/// OLM copies a ClusterServiceVersion into each namespace that it watches, and undoes any change to a copy.
fn refuse_copy(object: &Object) -> Result<(), Problem> {
    match object.node.at("metadata.labels").get("olm.copiedFrom") {
        Some(home) if object.id.is_cluster_service_version() => {
            let (name, namespace) = (&object.id.name, home.text());
            let message = format!(
                "{} is a copy that OLM made, of ClusterServiceVersion/{namespace}/{name}",
                object.id
            );
            let help =
                format!("pass the original, from `kubectl get csv {name} -n {namespace} -o yaml`");
            Err(home.origin.problem(message).help(help))
        }
        _ => Ok(()),
    }
}
