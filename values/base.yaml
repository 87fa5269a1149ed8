# yaml-language-server: $schema=schema.json
# The defaults. schema.json describes every key, including those that are not set here.

options:
  featureSet: standard

  catalogd:
    enabled: true
    deployment:
      image: quay.io/operator-framework/catalogd:devel
      replicas: 1
      antiAffinity: none
      extraArguments: []
    podDisruptionBudget:
      enabled: auto
    features:
      enabled: []
      disabled: [APIV1MetasHandler]

  operatorController:
    enabled: true
    deployment:
      image: quay.io/operator-framework/operator-controller:devel
      replicas: 1
      antiAffinity: none
      extraArguments: []
    podDisruptionBudget:
      enabled: auto
    features:
      enabled: [WebhookProviderCertManager]
      disabled:
        - BoxcutterRuntime
        - BundleReleaseSupport
        - DeploymentConfig
        - SingleOwnNamespaceInstallSupport
        - WebhookProviderOpenshiftServiceCA

  certManager: {enabled: false}
  e2e: {enabled: false}
  profiling: {enabled: false}
  tilt: {enabled: false}
  openshift:
    enabled: false
    catalogs: {version: v4.20}

namespaces:
  olmv1: {name: olmv1-system}
  certManager: {name: cert-manager}

# These go into the pod and the container of both components as they are.
deployments:
  templateSpec:
    nodeSelector:
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
    tolerations:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - {key: kubernetes.io/arch, operator: In, values: [amd64, arm64, ppc64le, s390x]}
                - {key: kubernetes.io/os, operator: In, values: [linux]}
    securityContext:
      runAsNonRoot: true
      seccompProfile: {type: RuntimeDefault}
    terminationGracePeriodSeconds: 10
  containerSpec:
    imagePullPolicy: IfNotPresent
    terminationMessagePolicy: FallbackToLogsOnError
    securityContext:
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: {drop: [ALL]}
