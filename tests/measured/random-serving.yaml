
- name: serving-001
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1000m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  measured: {node_loss: 2, zone_loss: 2, rollout: 1, drain: 1}

- name: serving-002
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  measured: {upgrade: 4}

- name: serving-003
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, zone_loss: 1, rollout: 2, drain: 2}

- name: serving-004
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, zone_loss: 1, rollout: 1, drain: 1}

- name: serving-005
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}, {name: node-4}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: null, rollout: 2, drain: 2}

- name: serving-006
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 3, drain: 0}

- name: serving-007
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: null, rollout: 1, drain: 0}

- name: serving-008
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}, {name: node-4}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, zone_loss: null, rollout: 1, drain: 0}

- name: serving-009
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, zone_loss: 0, rollout: 0, drain: null}

- name: serving-010
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, zone_loss: 2, rollout: 2, drain: 0}

- name: serving-011
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-5, labels: {topology.kubernetes.io/zone: c}}
  before:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:2'}]
  measured: {upgrade: 1}

- name: serving-012
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 4, drain: 0}

- name: serving-013
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 3, zone_loss: null, rollout: 5, drain: 3}

- name: serving-014
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  before:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  measured: {upgrade: 1}

- name: serving-015
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, zone_loss: 2, rollout: 2, drain: 1}

- name: serving-016
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:2'}]
  measured: {upgrade: 1}

- name: serving-017
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-5, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, zone_loss: 0, rollout: 1, drain: 1}

- name: serving-018
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, zone_loss: 1, rollout: 0, drain: 1}

- name: serving-019
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, zone_loss: 0, rollout: 2, drain: 2}

- name: serving-020
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-5, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 3, drain: 2}

- name: serving-021
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, zone_loss: 0, rollout: 1, drain: 0}

- name: serving-022
  nodes:
  - {name: node-0}
  - {name: node-1}
  - {name: node-2}
  - {name: node-3}
  - {name: node-4}
  - {name: node-5}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: null, rollout: 1, drain: null}

- name: serving-023
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1500m}}
  - {name: node-2, allocatable: {cpu: 1500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  measured: {node_loss: 2, zone_loss: null, rollout: 2, drain: 1}

- name: serving-024
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, zone_loss: 1, rollout: 1, drain: 1}

- name: serving-025
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 2, drain: 1}

- name: serving-026
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, zone_loss: 1, rollout: 1, drain: 1}

- name: serving-027
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1500m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1500m}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured: {node_loss: 2, zone_loss: 2, rollout: 4, drain: 2}

- name: serving-028
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, zone_loss: 0, rollout: 0, drain: null}

- name: serving-029
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 0, drain: null}

- name: serving-030
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}, {name: node-4}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, zone_loss: null, rollout: 3, drain: 2}

- name: serving-031
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, zone_loss: 1, rollout: 1, drain: 1}

- name: serving-032
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, zone_loss: 0, rollout: 4, drain: 2}

- name: serving-033
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 1, drain: 0}

- name: serving-034
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  measured: {node_loss: 1, zone_loss: 1, rollout: 2, drain: 1}

- name: serving-035
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, zone_loss: 0, rollout: 2, drain: 1}

- name: serving-036
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, zone_loss: 0, rollout: 1, drain: 1}

- name: serving-037
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-5, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  measured: {node_loss: 1, zone_loss: 1, rollout: 1, drain: 0}

- name: serving-038
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured: {node_loss: 0, zone_loss: 0, rollout: 0, drain: 0}

- name: serving-039
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1000m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-5, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 1, drain: 1}

- name: serving-040
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-5, labels: {topology.kubernetes.io/zone: c}}
  before:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  measured: {upgrade: 3}

- name: serving-041
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-5, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 2, drain: 1}

- name: serving-042
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 0, drain: null}

- name: serving-043
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}, {name: node-4}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, zone_loss: null, rollout: 1, drain: 1}

- name: serving-044
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, zone_loss: 0, rollout: 2, drain: 1}
