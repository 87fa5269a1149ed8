# yaml-language-server: $schema=schema.json
# Serving certificates from cert-manager, which must be installed first.
options:
  certManager: {enabled: true}
