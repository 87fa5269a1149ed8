manager:
  deployment:
    replicas: 1
  podDisruptionBudget:
    enabled: false
