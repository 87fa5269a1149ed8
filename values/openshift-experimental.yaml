# yaml-language-server: $schema=schema.json
# OpenShift's technology preview. It goes over openshift-catalogd or openshift-operator-controller.
options:
  featureSet: experimental
  catalogd:
    features:
      enabled: [APIV1MetasHandler]
      disabled: []
  operatorController:
    features:
      enabled: [WebhookProviderOpenshiftServiceCA, SingleOwnNamespaceInstallSupport, PreflightPermissions]
      disabled: [WebhookProviderCertManager, BoxcutterRuntime]
