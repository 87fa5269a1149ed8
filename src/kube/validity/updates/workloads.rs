//! The updates of StatefulSets, Jobs and Pods that the API server refuses.

use super::{ObjectUpdate, RECREATE};
use crate::kube::KubeVersion;
use crate::kube::validity::check::is_set;
use crate::kube::validity::stored::changes_pod_template;
use crate::yaml::Node;

impl ObjectUpdate<'_> {
    pub(super) fn stateful_set(&mut self, version: Option<KubeVersion>) {
        if version.is_some_and(|version| version < KubeVersion::v1(31)) {
            self.fixed("spec.revisionHistoryLimit");
        }
        // The server added `rollingUpdate` to the old object, and an apply leaves it there.
        let rolling = "spec.updateStrategy.rollingUpdate";
        let was_defaulted = is_set(self.before.at(rolling)) && !is_set(self.old.node.at(rolling));
        let written = self.new.node.at("spec.updateStrategy");
        if was_defaulted
            && written.at("type").text() == "OnDelete"
            && written.get("rollingUpdate").is_none()
        {
            self.refuse(
                "spec.updateStrategy.type",
                "cannot change to OnDelete while the default `rollingUpdate` is stored",
                "write `rollingUpdate: null` beside it, and apply this release client-side",
            );
        }
    }

    pub(super) fn job(&mut self) {
        self.fixed_once_set("spec.selector");
        let (before, after) = (self.before.at("spec"), self.after.at("spec"));
        // An apply that names no `completions` leaves the default of the old Job in place.
        let keeps_default = before.at("completions").as_int() == Some(1)
            && [self.old, self.new].iter().all(|it| it.node.at("spec.completions").is_null());
        let is_elastic = after.at("completionMode").text() == "Indexed"
            && after.at("completions") == after.at("parallelism");
        if !keeps_default && !is_elastic {
            self.fixed("spec.completions");
        }

        let [old, new] = [before, after].map(|spec| {
            let mut template = spec.at("template").clone();
            let labels = template.make("metadata.labels");
            for key in ["controller-uid", "job-name"] {
                labels.remove(key);
                labels.remove(&format!("batch.kubernetes.io/{key}"));
            }
            // While a Job waits to start, where its pods will go may still change.
            if before.at("suspend").is_true() {
                template.remove("metadata");
                let pod = template.make("spec");
                for field in ["nodeSelector", "schedulingGates", "tolerations"] {
                    pod.remove(field);
                }
                pod.make("affinity").make("nodeAffinity").make_map().clear();
            }
            template
        });
        if changes_pod_template(&self.new.id, &old, &new) {
            let help = "keep it, or make the Job a hook, or give it a new name in each release";
            self.refuse("spec.template", "cannot be updated", help);
        }
    }

    /// Only its images, its deadline and its scheduling gates can change, and tolerations be added.
    pub(super) fn pod(&mut self) {
        // Admission adds much to a running Pod that no manifest has.
        if self.old.is_from_cluster {
            return;
        }
        let [old, new] = [self.before, self.after].map(|pod| {
            let mut spec = pod.at("spec").clone();
            for field in ["activeDeadlineSeconds", "schedulingGates", "tolerations"] {
                spec.remove(field);
            }
            if is_set(self.before.at("spec.schedulingGates")) {
                spec.remove("nodeSelector");
                spec.remove("affinity");
            }
            for list in ["containers", "initContainers"] {
                for container in spec.get_mut(list).into_iter().flat_map(Node::children_mut) {
                    container.remove("image");
                    // A default that followed from the old image stays when the image changes.
                    if self.sets_no_pull_policy(list) {
                        container.remove("imagePullPolicy");
                    }
                }
            }
            spec
        });
        let is_kept = |old: &Node| {
            self.after.at("spec.tolerations").items().iter().any(|new| {
                ["key", "operator", "value", "effect"].iter().all(|key| old.at(key) == new.at(key))
            })
        };
        if old != new || !self.before.at("spec.tolerations").items().iter().all(is_kept) {
            self.refuse("spec", "cannot be updated, apart from its images", RECREATE);
        }
    }

    fn sets_no_pull_policy(&self, list: &str) -> bool {
        let containers = [self.old, self.new].map(|pod| pod.node.at("spec").at(list).items());
        containers.iter().copied().flatten().all(|it| !is_set(it.at("imagePullPolicy")))
    }
}
