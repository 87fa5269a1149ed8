# yaml-language-server: $schema=schema.json
# Two replicas, on different nodes where possible. The PDB is `auto` and not true, so that
# `--replicas 1` on top of this cannot leave one pod under a PDB that blocks every drain.
options:
  catalogd: &component
    deployment:
      replicas: 2
      antiAffinity: preferred
    podDisruptionBudget:
      enabled: auto
  operatorController: *component
