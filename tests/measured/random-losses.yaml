
- name: losses-001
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
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 1, usual_zone_loss: 1}

- name: losses-002
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-003
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-004
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-005
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Ignore
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 1, usual_zone_loss: 1}

- name: losses-006
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-007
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
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 2, usual_zone_loss: 2}

- name: losses-008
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
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 1, usual_zone_loss: 1}

- name: losses-009
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-010
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 2, usual_node_loss: 3, zone_loss: 2, usual_zone_loss: 2}

- name: losses-011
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
      replicas: 4
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 1, usual_zone_loss: 2}

- name: losses-012
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-013
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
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
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 2, usual_zone_loss: 2}

- name: losses-014
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Ignore
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 1, usual_zone_loss: 1}

- name: losses-015
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Ignore
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 3, usual_node_loss: 3, zone_loss: 3, usual_zone_loss: 3}

- name: losses-016
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 3, usual_node_loss: 3, zone_loss: 2, usual_zone_loss: 2}

- name: losses-017
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 1, usual_zone_loss: 1}

- name: losses-018
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-019
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 0, usual_zone_loss: 1}

- name: losses-020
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
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 1, usual_zone_loss: 1}

- name: losses-021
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
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 3, usual_node_loss: 3, zone_loss: 3, usual_zone_loss: 3}

- name: losses-022
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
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
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 1, usual_zone_loss: 1}

- name: losses-023
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-024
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
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 1, usual_zone_loss: 1}

- name: losses-025
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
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
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 1, usual_zone_loss: 1}

- name: losses-026
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}

- name: losses-027
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 1, usual_zone_loss: 1}

- name: losses-028
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Ignore
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 0, usual_zone_loss: 0}

- name: losses-029
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 1, usual_node_loss: 1, zone_loss: 0, usual_zone_loss: 1}

- name: losses-030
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
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 3, usual_node_loss: 3, zone_loss: 2, usual_zone_loss: 2}

- name: losses-031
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
      replicas: 4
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
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 1, usual_zone_loss: 1}

- name: losses-032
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
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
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
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 3, usual_node_loss: 3, zone_loss: 2, usual_zone_loss: 3}

- name: losses-033
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Ignore
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 4, usual_node_loss: 4, zone_loss: 3, usual_zone_loss: 3}

- name: losses-034
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 3, usual_node_loss: 3, zone_loss: 2, usual_zone_loss: 2}

- name: losses-035
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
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
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  measured: {node_loss: 2, usual_node_loss: 2, zone_loss: 2, usual_zone_loss: 2}

- name: losses-036
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {node_loss: 0, usual_node_loss: 0, zone_loss: 0, usual_zone_loss: 0}
