# yaml-language-server: $schema=schema.json
# A hosted control plane has no nodes in the cluster, so the pods run on workers.
deployments:
  templateSpec:
    nodeSelector:
      node-role.kubernetes.io/control-plane: null
      node-role.kubernetes.io/master: null
