//! Kubernetes objects: what they are, which of them the API server accepts, the shapes of the clusters
//! that they go to, and which old object becomes which new one.

pub mod availability;
pub mod pairing;
pub mod topology;
pub mod validity;

mod amount;
mod batches;
mod dump;
mod hook;
mod kinds;
mod object;
mod order;
mod placement;
mod preferences;
mod quantity;
mod read;
mod resources;
mod scheduling;
mod secrets;
mod selector;
mod set;
mod site;
mod slim;
mod update;
mod version;

pub use amount::Amount;
pub use dump::{read_objects_to_judge, unindent_json};
pub use hook::HookEvent;
pub use kinds::{BuiltInKind, KindScope, NEWEST_KNOWN, group_of, is_built_in_group};
pub use object::{Id, Object, refuse_repeats, to_stream};
pub use order::install_rank;
pub use placement::{HostPort, Placement, all_containers};
pub use preferences::Preferences;
pub use quantity::Quantity;
pub use read::{json_objects, object_paths, objects_in, pieces, read_documents, read_objects};
pub use resources::{Resource, Resources};
pub use scheduling::{
    LabelSelector, NodeSelectorTerm, PodAffinityTerm, Requirement, Taint, Toleration,
    TopologySpreadConstraint,
};
pub use secrets::{Masker, holds_secret, quotes_secret, redact_path};
pub use selector::{
    Labels, distinguishing_label, labels_of, meets, selector_keys, selects, tolerates,
};
pub use set::{ChartInputs, ComponentKeys, DEFAULT_NAMESPACE, ObjectSet, Provenance};
pub use site::{created_by, sites};
pub use update::{ManualUpdate, PodManagement, RollingLimits, Update};
pub use version::{FullVersion, KubeVersion};
