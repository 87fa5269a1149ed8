manager:
  deployment:
    replicas: 2
    antiAffinity: preferred
