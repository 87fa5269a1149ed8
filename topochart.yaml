name: olmv1

# OLMv1 runs on the control plane.
follows: controlPlaneTopology

components:
  catalogd:
    values: options.catalogd
    workload: catalogd-controller-manager
  operator-controller:
    values: options.operatorController
    workload: operator-controller-controller-manager

topologies:
  HighlyAvailable: [high-availability]
  HighlyAvailableArbiter: [high-availability, no-spare-node]
  DualReplica: [high-availability, no-spare-node]
  SingleReplica: [single-replica]
  External: [single-replica, no-control-plane]

bundles:
  standard:
    overlays: [cert-manager]
    targets: &control-planes [HighlyAvailable, HighlyAvailableArbiter, DualReplica, SingleReplica]
  standard-e2e:
    overlays: [cert-manager, e2e]
    targets: [SingleReplica]
  experimental:
    overlays: [cert-manager, experimental]
    targets: *control-planes
  experimental-e2e:
    overlays: [cert-manager, experimental, e2e, high-availability]
    targets: [HighlyAvailable]
  standard-ha:
    overlays: [cert-manager]
    topology: HighlyAvailable

expect:
  - object: Deployment/*-controller-manager
    ready: 1
    through: [rollout, drain, upgrade]
    bundles: [standard-ha]

waivers:
  - rule: drain-outage
    object: Deployment/catalogd-controller-manager
    bundles: [standard, experimental]
    reason: These have one replica, so its webhook is away during a drain. standard-ha has two.
  - rule: shared-volume
    object: &managers Deployment/*-controller-manager
    bundles: [experimental-e2e]
    reason: &one-disk The nodes of a test cluster share one disk.
  # The others hold only in a sweep, each under the switch that it names.
  - rule: shared-volume
    object: *managers
    bundles: ["*"]
    values: options.e2e.enabled=true
    reason: *one-disk
  - rule: unschedulable
    object: *managers
    bundles: [experimental-e2e]
    values: "*.antiAffinity=required"
    reason: *one-disk
  - rule: unschedulable
    object: *managers
    bundles: ["*"]
    values: "*.securityContext.*"
    reason: The namespace is meant to refuse a pod that is less secure.
  - rule: drain-blocked
    object: *managers
    bundles: ["*"]
    values: "*.podDisruptionBudget.enabled=true"
    reason: This gives what the Helm chart gives, even for one replica. The default, `auto`, is safe.
