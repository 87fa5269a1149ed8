//! Kubernetes objects: their identity, their order, their validity, and the workloads among them.

mod amount;
mod api_types;
mod inventory;
mod object;
mod order;
mod read;
mod secrets;
mod selector;
mod validate;
mod workload;

pub use amount::Amount;
pub use api_types::{API_VERSION, AllowedFields, faults, is_built_in};
pub use inventory::{Autoscaler, Budget, Claim, Inventory, OtherPods, Owner};
pub use object::{Id, Object, refuse_repeats, to_stream};
pub use order::install_rank;
pub use read::{json_objects, object_paths, objects_in, pieces, read_documents, read_objects};
pub use secrets::{Masker, holds_secret};
pub use selector::{
    LabelIndex, Labels, labels_of, node_term_matches, selector_keys, selects, telling_label,
    tolerates,
};
pub use workload::{HostPort, Placement, Site, Update, Workload, sites};
