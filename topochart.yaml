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
  standard-e2e:
    overlays: [cert-manager, e2e]
  experimental:
    overlays: [cert-manager, experimental]
  experimental-e2e:
    overlays: [cert-manager, experimental, e2e, high-availability]
  standard-ha:
    overlays: [cert-manager]
    topology: HighlyAvailable

expect:
  - object: Deployment/*-controller-manager
    ready: 1
    through: [rollout, drain, upgrade]
    bundles: [standard-ha]
