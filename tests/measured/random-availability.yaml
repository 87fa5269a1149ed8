# One Deployment and its budget, in random cases.
# Each was run at least four times on Kubernetes 1.34.3. docs/contributing/evidence.md describes the fields.

- name: availability-001
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: availability-002
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: unstable
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-003
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-004
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: c}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  - {name: n3, labels: {topology.kubernetes.io/zone: c}}
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: availability-005
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-006
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-007
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: c}}
  - {name: n2, labels: {topology.kubernetes.io/zone: c}}
  - name: n3
    labels: {topology.kubernetes.io/zone: c}
    taints: [{key: dedicated, effect: NoSchedule}]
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-008
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: web, ports: [{containerPort: 80, hostPort: 80}]}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: availability-009
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-010
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-011
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-012
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          tolerations: [{key: dedicated, operator: Exists}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-013
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: false

- name: availability-014
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: false

- name: availability-015
  nodes:
  - {name: n0}
  - {name: n1}
  - {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}
  - {name: n3, taints: [{key: dedicated, effect: NoSchedule}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: false

- name: availability-016
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  - {name: n3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [pod-template-hash]
            nodeTaintsPolicy: Honor
            minDomains: 2
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-017
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: false

- name: availability-018
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-019
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-020
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: availability-021
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [pod-template-hash]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [pod-template-hash]
            nodeTaintsPolicy: Honor
            minDomains: 3
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-022
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  - name: n3
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: web, ports: [{containerPort: 80, hostPort: 80}]}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-023
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}, {name: n4}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
            minDomains: 3
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-024
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-025
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{operator: Exists}]
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: availability-026
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-027
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: c}}
  - {name: n2, labels: {topology.kubernetes.io/zone: c}}
  - name: n3
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-028
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-029
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{key: dedicated, operator: Exists}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-030
  nodes:
  - {name: n0}
  - {name: n1}
  - {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}
  - {name: n3}
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-031
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - name: n2
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  - {name: n3, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-032
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: web, ports: [{containerPort: 80, hostPort: 80}]}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: true

- name: availability-033
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-034
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-035
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-036
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: unstable
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-037
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: c}}
  - {name: n3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: false

- name: availability-038
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - name: n2
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-039
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: false

- name: availability-040
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-041
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: web, ports: [{containerPort: 80, hostPort: 80}]}]
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-042
  nodes:
  - {name: n0}
  - {name: n1}
  - {name: n2}
  - {name: n3, taints: [{key: dedicated, effect: NoSchedule}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-043
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-044
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-045
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - name: n2
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-046
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: availability-047
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - name: n2
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  - {name: n3, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-048
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-049
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - name: n2
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
  - name: n3
    labels: {topology.kubernetes.io/zone: c}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-050
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-051
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-052
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-053
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          tolerations: [{operator: Exists}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-054
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - name: n2
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: true

- name: availability-055
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: false

- name: availability-056
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-057
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: availability-058
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - name: n2
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-059
  nodes: [{name: n0}, {name: n1}]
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: false

- name: availability-060
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-061
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: false

- name: availability-062
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: availability-063
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}, {name: n4}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-064
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-065
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-066
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}, {name: n4}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-067
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: c}}
  - {name: n2, labels: {topology.kubernetes.io/zone: c}}
  - {name: n3, labels: {topology.kubernetes.io/zone: c}}
  - {name: n4, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
            minDomains: 2
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-068
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            minDomains: 2
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-069
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: true

- name: availability-070
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-071
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-072
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-073
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  - {name: n3, labels: {topology.kubernetes.io/zone: c}}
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [pod-template-hash]
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-074
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-075
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  - name: n3
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-076
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-077
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-078
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  - name: n3
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-079
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: c}}
  - name: n2
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
  - {name: n3, labels: {topology.kubernetes.io/zone: a}}
  - name: n4
    labels: {topology.kubernetes.io/zone: c}
    taints: [{key: dedicated, effect: NoSchedule}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-080
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-081
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: c}}
  - {name: n3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-082
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-083
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-084
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-085
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}, {name: n4}]
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: availability-086
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-087
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [pod-template-hash]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: availability-088
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - name: n2
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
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
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            nodeTaintsPolicy: Honor
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-089
  nodes: [{name: n0}, {name: n1}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 2
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
            minDomains: 2
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-090
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: c}}
  - name: n2
    labels: {topology.kubernetes.io/zone: a}
    taints: [{key: dedicated, effect: NoSchedule}]
  - {name: n3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable

- name: availability-091
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: c}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  - {name: n3, labels: {topology.kubernetes.io/zone: b}}
  - {name: n4, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: true

- name: availability-092
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-093
  nodes: [{name: n0}, {name: n1}, {name: n2, taints: [{key: dedicated, effect: NoSchedule}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: true

- name: availability-094
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  - name: n2
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  - {name: n3, labels: {topology.kubernetes.io/zone: b}}
  objects:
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
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            nodeTaintsPolicy: Honor
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 34%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: availability-095
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: a}}
  - {name: n3, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: false

- name: availability-096
  nodes: [{name: n0}, {name: n1}, {name: n2}, {name: n3}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: web, ports: [{containerPort: 80, hostPort: 80}]}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: availability-097
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: b}}
  - {name: n1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: availability-098
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - name: n2
    labels: {topology.kubernetes.io/zone: b}
    taints: [{key: dedicated, effect: NoSchedule}]
  - {name: n3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: web, ports: [{containerPort: 80, hostPort: 80}]}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: availability-099
  nodes: [{name: n0}, {name: n1}, {name: n2}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{key: dedicated, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: availability-100
  nodes:
  - {name: n0, labels: {topology.kubernetes.io/zone: a}}
  - {name: n1, labels: {topology.kubernetes.io/zone: a}}
  - {name: n2, labels: {topology.kubernetes.io/zone: b}}
  - {name: n3, labels: {topology.kubernetes.io/zone: b}}
  - {name: n4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'app:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          tolerations: [{operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: true
    rollout_node_down: unstable
