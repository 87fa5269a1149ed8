//! What one pod takes of a node and of a quota, once admission has filled in its defaults.

use super::AdmissionError;
use super::limit_range::LimitRangeItem;
use super::support::Lookup;
use crate::kube::{Object, Resource, Resources};
use crate::yaml::Node;

#[derive(Clone, Default)]
pub struct PodResources<'a> {
    /// With one of the resource `pods`.
    pub requests: Resources,
    pub limits: Resources,
    /// Of CPU and memory, those that some container leaves out. A quota on one refuses the pod.
    pub unset_requests: Vec<Resource>,
    pub unset_limits: Vec<Resource>,
    pub priority: i64,
    pub may_preempt: bool,
    pub priority_class: &'a str,
}

/// One container's own numbers.
pub struct Container<'a> {
    pub name: &'a str,
    role: ContainerRole,
    pub requests: Resources,
    pub limits: Resources,
}

#[derive(Clone, Copy, PartialEq)]
enum ContainerRole {
    Init,
    /// An init container that keeps running.
    Sidecar,
    App,
}

const SYSTEM_PRIORITIES: [(&str, i64); 2] =
    [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];

impl<'a> PodResources<'a> {
    /// Of a pod that exists, and so has its defaults.
    pub fn of_running(pod: &'a Node) -> Self {
        let mut pod_resources = Self::of_containers(pod, &containers_of(pod), pod.at("overhead"));
        pod_resources.priority = pod.at("priority").as_int().unwrap_or(pod_resources.priority);
        pod_resources
    }

    /// Of a template, as the admission plugins for limits, priority and runtime class complete it.
    pub(super) fn admitted(
        pod: &'a Node,
        lookup: &mut Lookup<'_, 'a>,
    ) -> (Self, Option<AdmissionError>) {
        let Lookup { support, home, references } = lookup;
        references.extend(support.limit_ranges(home.namespace));
        let ranges = LimitRangeItem::all_in(support.limit_ranges(home.namespace));
        let mut containers = containers_of(pod);
        for range in &ranges {
            range.fill_in_defaults(&mut containers);
        }
        let runtime = support.cluster_scoped("RuntimeClass", pod.at("runtimeClassName").text());
        references.extend(runtime);
        let overhead =
            runtime.map_or(pod.at("overhead"), |class| class.node.at("overhead.podFixed"));
        let mut pod_resources = Self::of_containers(pod, &containers, overhead);
        let at = Self::written_in(pod);
        let refusal =
            ranges.iter().find_map(|range| range.refusal(&containers, &pod_resources, at));

        let is_default = |class: &&Object| class.node.at("globalDefault").is_true();
        let class = match pod_resources.priority_class {
            "" => support.of_kind("PriorityClass").iter().copied().find(is_default),
            name => support.cluster_scoped("PriorityClass", name),
        };
        if let Some(class) = class {
            references.push(class);
            pod_resources.priority_class = &class.id.name;
            pod_resources.priority = class.node.at("value").as_int().unwrap_or(0);
            pod_resources.may_preempt = class.node.at("preemptionPolicy").text() != "Never";
        }
        (pod_resources, refusal)
    }

    /// The place to point at for a pod's requests and limits.
    pub fn written_in(pod: &Node) -> &Node {
        let mut containers = pod.at("containers").items().iter();
        containers.find_map(|it| it.get("resources")).unwrap_or(pod.nearest("containers"))
    }

    fn of_containers(pod: &'a Node, containers: &[Container], overhead: &Node) -> Self {
        let mut requests = pod_total(containers, |container| &container.requests);
        let mut limits = pod_total(containers, |container| &container.limits);
        // Resources that are set for the whole pod replace the containers' sum.
        let pod_limits = Resources::of(pod.at("resources.limits"));
        requests.fill_from(&pod_limits);
        for (resource, amount) in Resources::of(pod.at("resources.requests")).iter() {
            requests.set(resource.clone(), amount);
        }
        for (resource, amount) in pod_limits.iter() {
            limits.set(resource.clone(), amount);
        }
        for (resource, amount) in Resources::of(overhead).iter() {
            requests.set(resource.clone(), requests.amount(resource).saturating_add(amount));
            if let Some(limit) = limits.get(resource) {
                limits.set(resource.clone(), limit.saturating_add(amount));
            }
        }
        requests.set(Resource::Pods, Resource::ONE);

        let unset = |amounts: for<'c> fn(&'c Container) -> &'c Resources| {
            let mut unset = vec![Resource::Cpu, Resource::Memory];
            unset.retain(|resource| {
                pod.at("resources").is_empty()
                    && containers.iter().any(|container| amounts(container).get(resource).is_none())
            });
            unset
        };
        let priority_class = pod.at("priorityClassName").text();
        let system = SYSTEM_PRIORITIES.iter().find(|(name, _)| *name == priority_class);
        Self {
            requests,
            limits,
            unset_requests: unset(|container| &container.requests),
            unset_limits: unset(|container| &container.limits),
            priority: system.map_or(0, |(_, value)| *value),
            may_preempt: true,
            priority_class,
        }
    }

    pub fn is_best_effort(&self) -> bool {
        let sets =
            |resource| self.requests.amount(resource) > 0 || self.limits.amount(resource) > 0;
        !sets(&Resource::Cpu) && !sets(&Resource::Memory)
    }
}

fn containers_of(pod: &Node) -> Vec<Container<'_>> {
    let mut containers = Vec::new();
    for list in ["initContainers", "containers"] {
        for container in pod.at(list).items() {
            let role = match (list, container.at("restartPolicy").text()) {
                ("containers", _) => ContainerRole::App,
                (_, "Always") => ContainerRole::Sidecar,
                _ => ContainerRole::Init,
            };
            let limits = Resources::of(container.at("resources.limits"));
            let mut requests = Resources::of(container.at("resources.requests"));
            // The API server takes a limit for the request, before any LimitRange is asked.
            requests.fill_from(&limits);
            let name = container.at("name").text();
            containers.push(Container { name, role, requests, limits });
        }
    }
    containers
}

/// The most that a pod needs at any moment, as `resource.PodRequests` sums it.
///
/// With a sidecar of 100m, then an init container of 500m, then an app of 200m, the init container
/// runs beside the sidecar (600m), and so does the app (300m). The pod needs 600m.
fn pod_total(
    containers: &[Container],
    amounts: for<'c> fn(&'c Container) -> &'c Resources,
) -> Resources {
    let (mut running, mut peak) = (Resources::default(), Resources::default());
    for container in containers {
        if container.role == ContainerRole::Init {
            let mut moment = running.clone();
            moment.add(amounts(container));
            peak.raise_to(&moment);
        } else {
            running.add(amounts(container));
        }
    }
    peak.raise_to(&running);
    peak
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::origin::Origin;

    #[test]
    fn requests_are_summed_as_the_scheduler_sums_them() {
        let app = "containers: [{resources: {requests: {cpu: 200m}}}]";
        let init = "{resources: {requests: {cpu: 500m}}}";
        let sidecar = "{restartPolicy: Always, resources: {requests: {cpu: 100m}}}";
        let cases = [
            ("an app alone", app.to_owned(), 200),
            ("a limit stands in", "containers: [{resources: {limits: {cpu: 1}}}]".into(), 1000),
            ("a larger init container", format!("{app}, initContainers: [{init}]"), 500),
            ("a sidecar is added", format!("{app}, initContainers: [{sidecar}]"), 300),
            ("a sidecar before", format!("{app}, initContainers: [{sidecar}, {init}]"), 600),
            ("a sidecar after", format!("{app}, initContainers: [{init}, {sidecar}]"), 500),
            ("overhead is added", format!("{app}, overhead: {{cpu: 50m}}"), 250),
            ("the pod's own request", format!("{app}, resources: {{requests: {{cpu: 2}}}}"), 2000),
        ];
        for (name, fields, millicores) in cases {
            let pod = crate::yaml::read_one(&format!("{{{fields}}}"), &Origin::NOWHERE).unwrap();
            let requests = PodResources::of_running(&pod).requests;
            assert_eq!(requests.get(&Resource::Cpu), Some(millicores), "{name}");
        }
    }
}
