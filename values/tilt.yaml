# yaml-language-server: $schema=schema.json
# For Tilt, which restarts and debugs the process: no probes and no leader election.
options:
  tilt: {enabled: true}
  certManager: {enabled: true}
  featureSet: experimental
  catalogd:
    features:
      enabled: [APIV1MetasHandler]
      disabled: []
  operatorController:
    features:
      enabled: [SingleOwnNamespaceInstallSupport]
      disabled: [WebhookProviderOpenshiftServiceCA]
