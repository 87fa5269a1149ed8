//! Kubernetes objects: their identity, their order, and the workloads among them.

mod amount;
mod batches;
mod dump;
mod inventory;
mod kinds;
mod object;
mod order;
mod quantity;
mod read;
mod secrets;
mod selector;
mod slim;
mod version;
mod workload;

pub use amount::Amount;
pub use dump::read_objects_to_judge;
pub use inventory::{Autoscaler, Budget, Claim, Inventory, OtherPods, Owner};
pub use kinds::{BuiltInKind, NEWEST_KNOWN, Scope, is_built_in_group};
pub use object::{Id, Object, refuse_repeats, to_stream};
pub use order::install_rank;
pub use quantity::Quantity;
pub use read::{json_objects, object_paths, objects_in, pieces, read_documents, read_objects};
pub use secrets::{Masker, holds_secret, quotes_secret, redact_path};
pub use selector::{
    LabelIndex, Labels, labels_of, node_term_matches, selector_keys, selects, telling_label,
    tolerates,
};
pub use version::KubeVersion;
pub use workload::{HostPort, Placement, Site, Update, Workload, sites};
