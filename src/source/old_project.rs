//! The settings that a project had at a git revision.

use std::path::Path;

use super::git::{Checkout, FileTree};
use super::{Loader, Remarks};
use crate::kube::topology::NamedCluster;
use crate::project::{CONFIG_FILE, HELM_FILE, Project, RenderRequest};
use crate::support::input::KUSTOMIZATION_FILES;
use crate::support::problem::Problems;

pub struct OldProject {
    /// Its files are copied out of git as they are needed. `None` if there was no project yet.
    pub project: Option<Project>,
    /// The flags, with the values files and the clusters that there were.
    pub request: RenderRequest,
}

impl OldProject {
    pub fn read(
        now: &Loader,
        checkout: &Checkout,
        remarks: &mut Remarks,
    ) -> Result<Self, Problems> {
        let project = read_project(now, checkout, remarks)?;
        let mut request = now.request.clone();
        request.files = checkout.versions_of(&request.files, &mut remarks.notes)?;
        if let Some(project) = &project {
            request.several = request.several.iter().map(|it| as_it_was(it, project)).collect();
            request.cluster = request.cluster.map(|it| as_it_was(&NamedCluster(it), project).0);
        }
        if let Some(file) = &request.cluster_file
            && let Some(copy) = checkout.copy_if_held(&file.path)?
        {
            let cluster = file.cluster_in(&FileTree::Git(checkout).read(&copy)?)?;
            request.cluster = Some(cluster.spread_over(request.zones).into());
        }
        Ok(Self { project, request })
    }
}

fn read_project(
    now: &Loader,
    checkout: &Checkout,
    remarks: &mut Remarks,
) -> Result<Option<Project>, Problems> {
    let today = now.project.files.path(CONFIG_FILE);
    if now.project.files.is_built_in() || !today.is_file() || checkout.copy_of(&today).is_none() {
        return Ok(None);
    }
    // Which of these are there decides what kind of project it is.
    let marks = [CONFIG_FILE, "values/base.yaml", HELM_FILE].into_iter().chain(KUSTOMIZATION_FILES);
    let copy_marks = |config: &Path| {
        checkout.copy_all(&Vec::from_iter(marks.clone().map(|name| config.with_file_name(name))))
    };
    copy_marks(&today)?;
    let mut config = checkout.copy_if_held(&today)?;
    if config.is_none() {
        config = checkout.copy_from_former_path(&today, &mut remarks.notes)?;
    }
    let Some(config) = config else { return Ok(None) };
    copy_marks(&config)?;
    let mut project = Project::find(config.parent())?;
    project.config.name_clusters(now.request.zones)?;
    Ok(Some(project))
}

/// A cluster that the project describes may have had other nodes.
pub fn as_it_was(cluster: &NamedCluster, project: &Project) -> NamedCluster {
    match project.config.cluster_named(cluster.name()) {
        Ok(former) if project.config.describes(cluster.name()) => former,
        _ => cluster.clone(),
    }
}
