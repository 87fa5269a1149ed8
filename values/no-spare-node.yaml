# yaml-language-server: $schema=schema.json
# With only as many nodes as replicas, a drain puts pods that only prefer to be apart on one node,
# and nothing parts them again. A pod that must be apart waits for its node to come back.
options:
  catalogd: &component
    deployment:
      antiAffinity: required
  operatorController: *component
