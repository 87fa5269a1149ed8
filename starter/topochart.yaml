# The operator runs on workers. For one that runs on the control plane, use controlPlaneTopology.
follows: infrastructureTopology

# What the availability flags apply to, as in `--replicas manager=3`.
components:
  manager:
    values: manager
    workload: my-operator-manager

topologies:
  HighlyAvailable: [high-availability]
  HighlyAvailableArbiter: [high-availability]
  DualReplica: [high-availability]
  SingleReplica: [single-replica]
  External: [single-replica]

# `topochart generate` writes each of these to manifests/NAME.yaml.
bundles:
  standard: {}
  standard-ha:
    topology: HighlyAvailable
