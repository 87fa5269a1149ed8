# Values files and settings for every target that renders, as in
#   make manifests VALUES="a.yaml b.yaml" SET="namespaces.olmv1.name=olm" ARGS="--replicas 3"
VALUES =
SET =
ARGS =
BUNDLE = standard
# A git revision, from which `verify-manifests` also judges the upgrade.
BASE =
PYTHON = python3
# The binary that `bench` times, such as a release's. With none, it times what `cargo install` builds.
BINARY =

# A debug build takes far less time to compile, and still renders in a blink.
TOPOCHART = cargo run --quiet --locked --
LAYERS = $(foreach file,$(VALUES),-f '$(file)') $(foreach setting,$(SET),--set '$(setting)') $(ARGS)

.PHONY: manifests verify-manifests diff preview-ha test test-cluster test-helm test-browser measure bench

manifests:
	$(TOPOCHART) generate $(LAYERS)

verify-manifests:
	@$(TOPOCHART) check $(if $(BASE),--ref '$(BASE)') $(LAYERS) || { echo 'If files are stale, `make manifests` updates them.' >&2; exit 1; }

# `diff` exits 1 when there are differences, which is no failure here.
diff:
	$(TOPOCHART) diff $(LAYERS) || [ $$? -eq 1 ]

preview-ha:
	$(TOPOCHART) diff $(BUNDLE)@SingleReplica $(BUNDLE)@HighlyAvailable $(LAYERS) || [ $$? -eq 1 ]

test:
	cargo test --locked

# Needs PyYAML, pytest and Jinja2, and etcd, kube-apiserver, kube-controller-manager, kube-scheduler and kubectl on PATH.
test-cluster:
	cargo build --locked
	$(PYTHON) -m pytest rig/tests $(ARGS)

# Measures the cases of FILE that have no result yet, or those that CASE names. See docs/contributing/evidence.md.
measure:
	$(PYTHON) -m rig.measure $(or $(FILE),$(error give a FILE from tests/measured/)) $(foreach name,$(CASE),'$(name)') $(ARGS)

# Needs Helm 3 or Helm 4, git, and kustomize or kubectl on PATH.
test-helm:
	cargo test --locked --test programs -- --ignored

# Needs Chromium on PATH.
test-browser:
	cargo test --locked --test browser -- --ignored

# Needs hyperfine, jq and Helm on PATH, and OLMV1 set to a checkout of operator-controller.
bench:
	$(if $(BINARY),,cargo build --locked --release)
	cargo bench --locked --profile dev --bench speed -- $(or $(BINARY),$(or $(CARGO_TARGET_DIR),target)/release/topochart) $(OLMV1)
