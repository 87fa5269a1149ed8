//! The LimitRanger admission plugin: the defaults that it gives a pod, and the pods that it refuses.

use super::AdmissionError;
use super::pod_resources::{Container, PodResources};
use crate::kube::{Object, Resource, Resources};
use crate::yaml::Node;

pub struct LimitRange<'a> {
    object: &'a Object,
    items: Vec<Item>,
}

struct Item {
    is_for_containers: bool,
    min: Resources,
    max: Resources,
    max_ratio: Resources,
    default_limits: Resources,
    default_requests: Resources,
}

impl<'a> LimitRange<'a> {
    pub fn of(object: &'a Object) -> Self {
        let mut items = Vec::new();
        for item in object.node.at("spec.limits").items() {
            let is_for_containers = match item.at("type").text() {
                "Container" => true,
                "Pod" => false,
                _ => continue,
            };
            let [min, max, max_ratio, mut default_limits, mut default_requests] =
                ["min", "max", "maxLimitRequestRatio", "default", "defaultRequest"]
                    .map(|field| Resources::of(item.at(field)));
            // The API server completes a range in this order, in `SetDefaults_LimitRangeItem`.
            default_limits.fill_from(&max);
            default_requests.fill_from(&default_limits);
            default_requests.fill_from(&min);
            items.push(Item {
                is_for_containers,
                min,
                max,
                max_ratio,
                default_limits,
                default_requests,
            });
        }
        Self { object, items }
    }

    pub fn fill_in_defaults(&self, containers: &mut [Container]) {
        for item in self.items.iter().filter(|item| item.is_for_containers) {
            for container in containers.iter_mut() {
                container.limits.fill_from(&item.default_limits);
                container.requests.fill_from(&item.default_requests);
            }
        }
    }

    /// `at` is where the pod's resources are written.
    pub fn refusal(
        &self,
        containers: &[Container],
        pod: &PodResources,
        at: &Node,
    ) -> Option<AdmissionError> {
        self.items.iter().find_map(|item| {
            if !item.is_for_containers {
                return self.breach(item, None, &pod.requests, &pod.limits, at);
            }
            containers
                .iter()
                .find_map(|it| self.breach(item, Some(it.name), &it.requests, &it.limits, at))
        })
    }

    fn breach(
        &self,
        item: &Item,
        container: Option<&str>,
        requests: &Resources,
        limits: &Resources,
        at: &Node,
    ) -> Option<AdmissionError> {
        let range = &self.object.id;
        let refusal = |resource: &Resource, demand: &str, bound: String| {
            let whose = container.map_or("the pod".into(), |name| format!("the container {name}"));
            let reason =
                format!("{range} refuses the pod: for {resource}, {whose} needs {demand} {bound}");
            AdmissionError::new(
                at,
                reason,
                format!("change the {resource} of the container, or change {range}"),
            )
        };
        for (resource, least) in item.min.iter() {
            if requests.amount(resource) < least {
                return Some(refusal(resource, "a request of at least", resource.format(least)));
            }
        }
        for (resource, most) in item.max.iter() {
            if limits.get(resource).is_none_or(|limit| limit > most)
                || requests.amount(resource) > most
            {
                return Some(refusal(resource, "a limit of at most", resource.format(most)));
            }
        }
        for (resource, ratio) in item.max_ratio.iter() {
            let (request, limit) = (requests.amount(resource), limits.amount(resource));
            let allowed = u128::from(request) * u128::from(ratio) / u128::from(Resource::ONE);
            if limit == 0 || u128::from(limit) > allowed {
                let ratio = (ratio as f64 / Resource::ONE as f64).to_string();
                return Some(refusal(resource, "a ratio of limit to request of at most", ratio));
            }
        }
        // A default limit below the container's own request makes the pod invalid.
        for (resource, default) in item.default_limits.iter() {
            if item.is_for_containers
                && limits.get(resource) == Some(default)
                && requests.amount(resource) > default
            {
                let demand = "a limit of its own, as its request is above the default limit of";
                return Some(refusal(resource, demand, resource.format(default)));
            }
        }
        None
    }
}
