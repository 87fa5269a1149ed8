# One release applied over another, in cases chosen to cover each rule.
# Each was run at least four times on Kubernetes 1.34.3. docs/contributing/evidence.md describes the fields.

- name: anti-affinity-none-to-required-three-nodes
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: anti-affinity-none-to-required-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: anti-affinity-preferred-to-required-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: anti-affinity-preferred-to-required-two-nodes-surge-zero
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: anti-affinity-required-to-none-single-node
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: anti-affinity-required-to-none-two-nodes-surge-zero
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: anti-affinity-required-to-preferred-three-nodes
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: anti-affinity-required-to-preferred-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: host-port-added-single-node
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: host-port-added-single-node-two-replicas
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: host-port-kept-single-node
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: host-port-removed-single-node
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: match-label-keys-added-single-node-surge-one
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: match-label-keys-added-single-node-surge-zero
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: match-label-keys-added-three-nodes-three-replicas-25-percent
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: match-label-keys-added-three-nodes-three-replicas-surge-zero
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: match-label-keys-added-three-nodes-two-replicas-25-percent
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: match-label-keys-added-three-nodes-two-replicas-surge-one
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: match-label-keys-added-two-nodes-surge-one
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: match-label-keys-added-two-nodes-surge-zero
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: match-label-keys-kept-two-nodes-surge-one
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: neighbour-added-takes-the-surge-room
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '2', memory: 16Gi, pods: '110'}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 800m}}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: exporter}
    spec:
      selector: {matchLabels: {app: exporter}}
      template:
        metadata: {labels: {app: exporter}}
        spec:
          containers: [{name: exporter, image: 'registry.example/exporter:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2', resources: {requests: {cpu: 800m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: node-selector-moves-to-other-pool
  nodes:
  - {name: worker-0, roles: [worker], labels: {pool: a}}
  - {name: worker-1, roles: [worker], labels: {pool: a}}
  - {name: worker-2, roles: [worker], labels: {pool: b}}
  - {name: worker-3, roles: [worker], labels: {pool: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          nodeSelector: {pool: a}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          nodeSelector: {pool: b}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: node-selector-moves-to-tainted-pool
  nodes:
  - {name: worker-0, roles: [worker], labels: {pool: a}}
  - {name: worker-1, roles: [worker], labels: {pool: a}}
  - name: worker-2
    roles: [worker]
    labels: {pool: b}
    taints: [{key: dedicated, value: infra, effect: NoSchedule}]
  - name: worker-3
    roles: [worker]
    labels: {pool: b}
    taints: [{key: dedicated, value: infra, effect: NoSchedule}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          nodeSelector: {pool: a}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          nodeSelector: {pool: b}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: node-selector-narrows-to-a-node-the-old-pod-may-hold
  nodes:
  - {name: worker-0, roles: [worker], labels: {pool: a}}
  - {name: worker-1, roles: [worker], labels: {pool: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
          nodeSelector: {pool: a}
  measured: {Deployment/web: {upgrade: unstable, upgrade_keeps_serving: unstable}}

- name: one-to-two-replicas-preferred-anti-affinity-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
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
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: one-to-two-replicas-required-anti-affinity-three-nodes
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: one-to-two-replicas-required-anti-affinity-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: quota-no-room-for-surge
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:2'}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: quota-no-room-surge-zero
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:2'}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: quota-removed-in-the-same-change
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:2'}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: recreate-adopted-alone
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: recreate-adopted-with-template
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: recreate-dropped-with-template-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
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
          containers: [{name: web, image: 'registry.example/web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: renamed-but-old-deployment-kept
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: frontend}
    spec:
      replicas: 1
      selector: {matchLabels: {app: frontend}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: frontend}}
        spec:
          containers:
          - name: frontend
            image: registry.example/frontend:1
            ports: [{containerPort: 8080, hostPort: 8080}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/frontend: {upgrade: false, upgrade_keeps_serving: null}

- name: renamed-old-pods-hold-the-port
  nodes: [{name: worker-0, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: frontend}
    spec:
      replicas: 1
      selector: {matchLabels: {app: frontend}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: frontend}}
        spec:
          containers:
          - name: frontend
            image: registry.example/frontend:1
            ports: [{containerPort: 8080, hostPort: 8080}]
  measured: {Deployment/frontend: {upgrade: true, upgrade_keeps_serving: null}}

- name: requests-lowered-but-not-beside-an-old-pod
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 800m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 300m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: requests-raised-on-full-nodes
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 600m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 700m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: requests-raised-on-full-nodes-surge-zero
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 600m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 700m}}}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: scale-down-with-template-frees-a-node
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: scale-from-zero-with-template
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: null}}

- name: scale-up-alone-fills-the-nodes
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: scale-up-with-template-fills-the-nodes
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: spread-added-tainted-third-node
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - name: worker-2
    roles: [worker]
    taints: [{key: dedicated, value: infra, effect: NoSchedule}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: spread-added-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: spread-replaces-required-anti-affinity
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: statefulset-parallel-scale-up-with-anti-affinity-removed
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers: [{name: db, image: 'registry.example/db:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      serviceName: db
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  measured: {StatefulSet/db: {upgrade: false, upgrade_keeps_serving: null}}

- name: statefulset-scale-down-to-one-with-template
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: 'registry.example/db:2'}]}
  measured: {StatefulSet/db: {upgrade: true, upgrade_keeps_serving: false}}

- name: statefulset-scale-up-with-anti-affinity-removed
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers: [{name: db, image: 'registry.example/db:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  measured: {StatefulSet/db: {upgrade: false, upgrade_keeps_serving: null}}

- name: statefulset-template-one-replica
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: 'registry.example/db:2'}]}
  measured: {StatefulSet/db: {upgrade: true, upgrade_keeps_serving: false}}

- name: statefulset-template-required-anti-affinity
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers: [{name: db, image: 'registry.example/db:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers: [{name: db, image: 'registry.example/db:2'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
  measured: {StatefulSet/db: {upgrade: true, upgrade_keeps_serving: true}}

- name: strategy-to-surge-one-alone
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: strategy-to-surge-one-with-template
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:2'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: toleration-added-opens-a-spare-node
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - name: worker-2
    roles: [worker]
    taints: [{key: dedicated, value: infra, effect: NoSchedule}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          tolerations: [{key: dedicated, operator: Equal, value: infra, effect: NoSchedule}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: two-to-one-replica-anti-affinity-removed
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}
