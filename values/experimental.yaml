# yaml-language-server: $schema=schema.json
# The experimental CRDs and feature gates.
options:
  featureSet: experimental
  catalogd:
    features:
      enabled: [APIV1MetasHandler, GraphQLCatalogQueries]
      disabled: []
  operatorController:
    features:
      enabled:
        - BoxcutterRuntime
        - BundleReleaseSupport
        - DeploymentConfig
        - SingleOwnNamespaceInstallSupport
        - WebhookProviderCertManager
      disabled: [WebhookProviderOpenshiftServiceCA]
