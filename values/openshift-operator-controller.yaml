# yaml-language-server: $schema=schema.json
# operator-controller alone, as OpenShift ships it. A later step fills in the ${…} variables.
options:
  openshift:
    enabled: true
  operatorController:
    deployment:
      image: ${OPERATOR_CONTROLLER_IMAGE}
      antiAffinity: preferred
  catalogd: {enabled: false}

namespaces:
  olmv1: {name: openshift-operator-controller}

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
