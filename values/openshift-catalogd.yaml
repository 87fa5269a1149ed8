# yaml-language-server: $schema=schema.json
# catalogd alone, as OpenShift ships it. A later step fills in the ${…} variables.
options:
  openshift:
    enabled: true
    catalogs: {version: v5.0}
  catalogd:
    deployment:
      image: ${CATALOGD_IMAGE}
      antiAffinity: preferred
  operatorController: {enabled: false}

namespaces:
  olmv1: {name: openshift-catalogd}

deployments:
  templateSpec:
    priorityClassName: system-cluster-critical
    securityContext:
      seLinuxOptions: {type: spc_t}
    nodeSelector:
      node-role.kubernetes.io/master: ""
    tolerations:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
      - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
