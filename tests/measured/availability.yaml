# One Deployment and its budgets, in cases chosen to cover each rule.
# Each was run at least four times on Kubernetes 1.34.3. docs/contributing/evidence.md describes the fields.

- name: anti-affinity-arbiter-three-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: anti-affinity-arbiter-tolerated
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{key: node-role.kubernetes.io/arbiter, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: anti-affinity-arbiter-two-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: anti-affinity-five-replicas-five-nodes
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  - {name: worker-3, roles: [worker]}
  - {name: worker-4, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: anti-affinity-five-replicas-six-nodes
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  - {name: worker-5, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: anti-affinity-match-label-keys-three-nodes
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: anti-affinity-one-replica-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: false, rollout_keeps_serving: null, rollout_node_down: null}

- name: anti-affinity-one-replica-single-node-surge-zero
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: null}

- name: anti-affinity-one-replica-two-nodes
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: anti-affinity-recreate
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: false

- name: anti-affinity-three-replicas-33-percent
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 33%}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: anti-affinity-three-replicas-34-percent
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 34%}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: anti-affinity-three-replicas-max-unavailable-two
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 2}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: anti-affinity-three-replicas-three-nodes
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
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

- name: anti-affinity-two-replicas-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: anti-affinity-two-replicas-three-nodes-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: anti-affinity-zone-five-replicas
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  - {name: worker-5, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: anti-affinity-zone-label-absent
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: anti-affinity-zone-preferred-uneven
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: anti-affinity-zone-three-replicas
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  - {name: worker-5, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: anti-affinity-zone-two-replicas
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  - {name: worker-5, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: container-port-only-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080}]}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: cordoned-one-of-three-required-anti-affinity
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - name: worker-2
    roles: [worker]
    taints: [{effect: NoSchedule, key: node.kubernetes.io/unschedulable}]
    unschedulable: true
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: cordoned-one-of-three-spread-honor-taints
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - name: worker-2
    roles: [worker]
    taints: [{effect: NoSchedule, key: node.kubernetes.io/unschedulable}]
    unschedulable: true
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: cordoned-one-of-three-spread-three-replicas
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - name: worker-2
    roles: [worker]
    taints: [{effect: NoSchedule, key: node.kubernetes.io/unschedulable}]
    unschedulable: true
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: ha-arbiter
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: ha-on-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: ha-three-nodes
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: ha-two-nodes
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: host-network-container-port
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080}]}]
          hostNetwork: true
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: host-network-no-ports
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}], hostNetwork: true}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: host-port-more-replicas-than-nodes
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: host-port-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {schedules: true, drain: true, rollout: false, rollout_keeps_serving: null, rollout_node_down: null}

- name: host-port-single-node-recreate
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: null}

- name: host-port-two-nodes-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: node-affinity-contradicts-selector
  nodes:
  - {name: worker-0, roles: [worker], labels: {disk: ssd, generation: '5'}}
  - {name: worker-1, roles: [worker], labels: {disk: nvme, generation: '4'}}
  - {name: worker-2, roles: [worker], labels: {disk: hdd, generation: '3'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          nodeSelector: {disk: hdd}
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd]}]}]}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: node-affinity-expressions-are-anded
  nodes:
  - {name: worker-0, roles: [worker], labels: {disk: ssd, generation: '5'}}
  - {name: worker-1, roles: [worker], labels: {disk: nvme, generation: '4'}}
  - {name: worker-2, roles: [worker], labels: {disk: hdd, generation: '3'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - {key: disk, operator: NotIn, values: [ssd]}
                  - {key: generation, operator: Gt, values: ['3']}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: node-affinity-in-two-nodes
  nodes:
  - {name: worker-0, roles: [worker], labels: {disk: ssd, generation: '5'}}
  - {name: worker-1, roles: [worker], labels: {disk: nvme, generation: '4'}}
  - {name: worker-2, roles: [worker], labels: {disk: hdd, generation: '3'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd, nvme]}]}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: node-affinity-terms-are-ored
  nodes:
  - {name: worker-0, roles: [worker], labels: {disk: ssd, generation: '5'}}
  - {name: worker-1, roles: [worker], labels: {disk: nvme, generation: '4'}}
  - {name: worker-2, roles: [worker], labels: {disk: hdd, generation: '3'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}
                - {matchExpressions: [{key: generation, operator: Lt, values: ['4']}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: node-selector-control-plane-untolerated
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          nodeSelector: {node-role.kubernetes.io/control-plane: ''}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: node-selector-matches-none
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}], nodeSelector: {disk: ssd}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: node-selector-matches-one
  nodes:
  - {name: worker-0, roles: [worker], labels: {disk: ssd, generation: '5'}}
  - {name: worker-1, roles: [worker], labels: {disk: nvme, generation: '4'}}
  - {name: worker-2, roles: [worker], labels: {disk: hdd, generation: '3'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}], nodeSelector: {disk: ssd}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: one-worker-ha
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: one-worker-tolerates-control-plane
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-empty-selector
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-match-expressions-in
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec:
      minAvailable: 1
      selector: {matchExpressions: [{key: tier, operator: In, values: [frontend, backend]}]}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-match-expressions-miss
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec:
      minAvailable: 1
      selector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: DoesNotExist}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-match-expressions-not-in-absent-label
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec:
      minAvailable: 1
      selector: {matchExpressions: [{key: track, operator: NotIn, values: [canary]}]}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-max-0-percent
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 0%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-max-100-percent-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 100%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: pdb-max-50-percent-of-two-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: pdb-max-51-percent-of-two-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 51%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: pdb-max-one-of-one-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: pdb-max-one-of-two-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: pdb-min-0-percent-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 0%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: pdb-min-1-percent-of-one
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-100-percent
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 100%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-50-percent-of-two
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-51-percent-of-two
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 51%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-67-percent-of-three
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 67%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-80-percent-of-five
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 80%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-81-percent-of-five
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 81%, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-above-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 3, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-four-of-five-two-nodes
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 4, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-two-of-two
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-min-zero-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: pdb-neither-field
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-no-selector
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-other-namespace
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: other}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-two-but-one-misses
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web-2}
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: other}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: pdb-two-permissive-on-same-pod
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web-2}
    spec: {maxUnavailable: 100%, selector: {matchLabels: {tier: frontend}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: replicas-omitted-with-pdb
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: required-preset-arbiter-2-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          nodeSelector: {node-role.kubernetes.io/control-plane: ''}
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: api}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: required-preset-dual-2-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          nodeSelector: {node-role.kubernetes.io/control-plane: ''}
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: api}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: required-preset-ha-1-replica
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          nodeSelector: {node-role.kubernetes.io/control-plane: ''}
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: required-preset-ha-2-replicas
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          nodeSelector: {node-role.kubernetes.io/control-plane: ''}
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: api}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: required-preset-ha-3-replicas
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          nodeSelector: {node-role.kubernetes.io/control-plane: ''}
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: api}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: required-preset-single-1-replica
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          nodeSelector: {node-role.kubernetes.io/control-plane: ''}
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: single-node-no-pdb
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: single-replica-with-pdb
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-arbiter-honor-taints
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-arbiter-three-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: spread-arbiter-two-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: spread-arbiter-two-replicas-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: spread-min-domains-unmet-three-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            minDomains: 3
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: spread-min-domains-unmet-two-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            minDomains: 3
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: spread-one-worker-tainted-control-plane
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: spread-selector-misses
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - name: arbiter-0
    roles: [arbiter]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/arbiter}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: other}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: spread-three-nodes-two-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: spread-two-nodes-five-replicas-honor-taints
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            nodeTaintsPolicy: Honor
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-two-nodes-five-replicas-max-one
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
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

- name: spread-two-nodes-max-skew-three
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 3
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-two-nodes-max-skew-two
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 2
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: spread-two-nodes-with-pdb
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: spread-two-workers-node-affinity-policy-ignore
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            nodeAffinityPolicy: Ignore
          nodeSelector: {node-role.kubernetes.io/worker: ''}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: spread-two-workers-node-selector
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
          nodeSelector: {node-role.kubernetes.io/worker: ''}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: spread-two-workers-tainted-control-plane
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: spread-two-workers-tainted-control-plane-surge-zero
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: spread-zone-and-hostname
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  - {name: worker-5, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-zone-label-absent
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: false, drain: null, rollout: null, rollout_keeps_serving: null, rollout_node_down: null}

- name: spread-zone-label-absent-schedule-anyway
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-zone-three-replicas
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  - {name: worker-5, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: spread-zone-uneven-five-replicas
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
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

- name: spread-zone-uneven-three-replicas
  nodes:
  - {name: worker-0, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-1, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-2, roles: [worker], labels: {topology.kubernetes.io/zone: zone-a}}
  - {name: worker-3, roles: [worker], labels: {topology.kubernetes.io/zone: zone-b}}
  - {name: worker-4, roles: [worker], labels: {topology.kubernetes.io/zone: zone-c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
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

- name: strategy-both-round-to-zero-one-replica
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 25%}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: strategy-recreate-three-replicas
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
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

- name: strategy-surge-100-percent-spare-node
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: strategy-surge-one-unavailable-one-one-replica
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: strategy-surge-zero-one-replica
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: strategy-surge-zero-unavailable-omitted-anti-affinity
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0%}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: strategy-unavailable-99-percent
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 99%}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: taint-prefer-no-schedule
  nodes:
  - {name: worker-0, roles: [worker]}
  - name: worker-1
    roles: [worker]
    taints: [{effect: PreferNoSchedule, key: dedicated, value: infra}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: tolerates-cordon-required-anti-affinity
  nodes:
  - {name: worker-0, roles: [worker]}
  - name: worker-1
    roles: [worker]
    taints: [{effect: NoSchedule, key: node.kubernetes.io/unschedulable}]
    unschedulable: true
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: tolerates-everything-single-node
  nodes: [{name: control-plane-0, roles: [control-plane, worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}], tolerations: [{operator: Exists}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: toleration-value-differs
  nodes:
  - {name: worker-0, roles: [worker]}
  - name: worker-1
    roles: [worker]
    taints: [{effect: NoExecute, key: dedicated, value: infra}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          tolerations: [{key: dedicated, operator: Equal, value: gpu}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: toleration-wrong-effect
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoExecute}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: false, rollout: true, rollout_keeps_serving: true, rollout_node_down: null}

- name: two-node-preferred-anti-affinity-default-strategy
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: two-node-preferred-anti-affinity-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: two-node-required-anti-affinity-default-strategy
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured:
    schedules: true
    drain: true
    rollout: false
    rollout_keeps_serving: null
    rollout_node_down: false

- name: two-node-required-anti-affinity-match-label-keys-default-strategy
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: two-node-required-anti-affinity-match-label-keys-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: two-node-required-anti-affinity-max-unavailable-two
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: two-node-required-anti-affinity-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: two-node-spread-default-strategy
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: two-node-spread-honor-taints-default-strategy
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            nodeTaintsPolicy: Honor
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: two-node-spread-honor-taints-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            nodeTaintsPolicy: Honor
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: two-node-spread-match-label-keys-default-strategy
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            matchLabelKeys: [pod-template-hash]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: two-node-spread-match-label-keys-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            matchLabelKeys: [pod-template-hash]
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: two-node-spread-max-unavailable-two
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: false, rollout_node_down: true}

- name: two-node-spread-recreate
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured:
    schedules: true
    drain: true
    rollout: true
    rollout_keeps_serving: false
    rollout_node_down: false

- name: two-node-spread-schedule-anyway
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: two-node-spread-surge-zero
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: two-workers-ha
  nodes:
  - name: control-plane-0
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-1
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - name: control-plane-2
    roles: [control-plane]
    taints: [{effect: NoSchedule, key: node-role.kubernetes.io/control-plane}]
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: zero-replicas-no-eligible-node
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}], nodeSelector: {disk: ssd}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: null, rollout_node_down: null}

- name: zero-replicas-with-pdb
  nodes:
  - {name: control-plane-0, roles: [control-plane, worker]}
  - {name: control-plane-1, roles: [control-plane, worker]}
  - {name: control-plane-2, roles: [control-plane, worker]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: frontend}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {schedules: true, drain: true, rollout: true, rollout_keeps_serving: null, rollout_node_down: null}
