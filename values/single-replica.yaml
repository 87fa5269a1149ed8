# yaml-language-server: $schema=schema.json
# One replica and no PDB: an evicted pod may have no other node to go to.
options:
  catalogd: &component
    deployment:
      replicas: 1
      antiAffinity: none
    podDisruptionBudget:
      enabled: false
  operatorController: *component
