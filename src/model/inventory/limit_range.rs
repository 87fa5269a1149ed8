//! The LimitRanger admission plugin: the defaults that it gives a pod, and the pods that it refuses.

use super::AdmissionError;
use super::pod_resources::{Container, PodResources};
use crate::kube::{Id, Object, Resource, Resources};
use crate::yaml::Node;

/// One entry under a LimitRange's `limits`.
pub struct LimitRangeItem<'a> {
    range: &'a Id,
    is_for_containers: bool,
    min: Resources,
    max: Resources,
    max_ratio: Resources,
    default_limits: Resources,
    default_requests: Resources,
}

impl<'a> LimitRangeItem<'a> {
    /// Those that are about containers or pods.
    pub fn all_in(ranges: &[&'a Object]) -> Vec<Self> {
        let mut items = Vec::new();
        for range in ranges {
            let written = range.node.at("spec.limits").items().iter();
            items.extend(written.filter_map(|item| Self::of(item, &range.id)));
        }
        items
    }

    fn of(item: &Node, range: &'a Id) -> Option<Self> {
        let is_for_containers = match item.at("type").text() {
            "Container" => true,
            "Pod" => false,
            _ => return None,
        };
        let [min, max, max_ratio, mut default_limits, mut default_requests] =
            ["min", "max", "maxLimitRequestRatio", "default", "defaultRequest"]
                .map(|field| Resources::of(item.at(field)));
        // The API server completes a range in this order, in `SetDefaults_LimitRangeItem`.
        default_limits.fill_from(&max);
        default_requests.fill_from(&default_limits);
        default_requests.fill_from(&min);
        Some(Self {
            range,
            is_for_containers,
            min,
            max,
            max_ratio,
            default_limits,
            default_requests,
        })
    }

    pub fn fill_in_defaults(&self, containers: &mut [Container]) {
        if self.is_for_containers {
            for container in containers {
                container.limits.fill_from(&self.default_limits);
                container.requests.fill_from(&self.default_requests);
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
        if !self.is_for_containers {
            return self.breach(None, &pod.requests, &pod.limits, at);
        }
        containers.iter().find_map(|it| self.breach(Some(it.name), &it.requests, &it.limits, at))
    }

    fn breach(
        &self,
        container: Option<&str>,
        requests: &Resources,
        limits: &Resources,
        at: &Node,
    ) -> Option<AdmissionError> {
        let range = self.range;
        let refusal = |resource: &Resource, demand: &str, bound: String| {
            let whose = container.map_or("the pod".into(), |name| format!("the container {name}"));
            let reason =
                format!("{range} refuses the pod: for {resource}, {whose} needs {demand} {bound}");
            let help = format!("change the {resource} of the container, or change {range}");
            AdmissionError::new(at, reason, help)
        };
        for (resource, least) in self.min.iter() {
            if requests.amount(resource) < least {
                return Some(refusal(resource, "a request of at least", resource.format(least)));
            }
        }
        for (resource, most) in self.max.iter() {
            if limits.get(resource).is_none_or(|limit| limit > most)
                || requests.amount(resource) > most
            {
                return Some(refusal(resource, "a limit of at most", resource.format(most)));
            }
        }
        for (resource, ratio) in self.max_ratio.iter() {
            let (request, limit) = (requests.amount(resource), limits.amount(resource));
            let allowed = u128::from(request) * u128::from(ratio) / u128::from(Resource::ONE);
            if limit == 0 || u128::from(limit) > allowed {
                let ratio = (ratio as f64 / Resource::ONE as f64).to_string();
                return Some(refusal(resource, "a ratio of limit to request of at most", ratio));
            }
        }
        // A default limit below the container's own request makes the pod invalid.
        for (resource, default) in self.default_limits.iter() {
            if self.is_for_containers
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
