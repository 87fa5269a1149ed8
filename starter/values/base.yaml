# If you change the name, change `workload` in topochart.yaml with it.
name: my-operator
namespace: my-operator-system

manager:
  deployment:
    image: example.com/my-operator:0.1.0
    args: [--leader-elect]
    replicas: 1
    antiAffinity: none
  podDisruptionBudget:
    enabled: auto
