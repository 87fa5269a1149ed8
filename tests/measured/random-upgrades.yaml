# Random upgrades from `python3 -m rig.generate`. A number is left out where `before` did not
# become healthy, or equals `objects`.
# Each was run at least four times on Kubernetes 1.34.3. docs/contributing/evidence.md describes the fields.

- name: upgrade-001
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-002
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: general}}
  - {name: node-2, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          nodeSelector: {pool: general}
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
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          nodeSelector: {pool: general}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          nodeSelector: {pool: infra}
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2'}]
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-003
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:2'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-004
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-005
  nodes: [{name: node-0, allocatable: {cpu: 2250m}}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '5'}}}
  - apiVersion: apps/v1
    kind: StatefulSet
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 250m}}}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '5'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:2', resources: {requests: {cpu: 1000m}}}]
  measured:
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/db: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-006
  nodes: [{name: node-0, allocatable: {cpu: 2500m}}]
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'db:2', resources: {requests: {cpu: 500m}}}]
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    StatefulSet/api: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-007
  nodes:
  - {name: node-0, allocatable: {cpu: 1250m}}
  - {name: node-1, allocatable: {cpu: 1250m}}
  - {name: node-2, allocatable: {cpu: 1250m}}
  - {name: node-3, allocatable: {cpu: 1250m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 250m}}}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: false}

- name: upgrade-008
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-009
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}, {name: node-1, allocatable: {cpu: 750m}}]
  before:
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  objects:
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-010
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', ports: [{containerPort: 8082, hostPort: 8082}]}]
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
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: db}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'db:2', ports: [{containerPort: 8082, hostPort: 8082}]}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-011
  nodes:
  - {name: node-0, allocatable: {cpu: 2000m}}
  - {name: node-1, allocatable: {cpu: 1750m}}
  - {name: node-2, allocatable: {cpu: 1750m}}
  before:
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  objects:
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 500m}}}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-013
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:2'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-014
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '1'}}}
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 250m}}}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-015
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  before:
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
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  objects:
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
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-016
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  measured: {StatefulSet/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-017
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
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
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web-next}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web-next:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured:
    StatefulSet/web-next: {upgrade: true, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
  depends: [Deployment/api upgrade]

- name: upgrade-018
  nodes: [{name: node-0, allocatable: {cpu: 3000m}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]}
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
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 1000m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-019
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-020
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}, {name: node-1, allocatable: {cpu: 1250m}}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '5'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          containers:
          - name: main
            image: web:1
            ports: [{containerPort: 8083, hostPort: 8083}]
            resources: {requests: {cpu: 250m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-021
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {pool: general}, allocatable: {cpu: 1250m}}
  - name: node-2
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 500m}
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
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
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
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
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 1000m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-022
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 2000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 2000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1750m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers:
          - name: main
            image: db:1
            ports: [{containerPort: 8082, hostPort: 8082}]
            resources: {requests: {cpu: 500m}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers:
          - name: main
            image: db:2
            ports: [{containerPort: 8082, hostPort: 8082}]
            resources: {requests: {cpu: 500m}}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/db: {upgrade: true, upgrade_keeps_serving: false}

- name: upgrade-023
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  - {name: node-3, allocatable: {cpu: 750m}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 1000m}}}]
  measured: {StatefulSet/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-024
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: null}

- name: upgrade-025
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-026
  nodes: [{name: node-0, allocatable: {cpu: 500m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '5'}}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 250m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-027
  nodes: [{name: node-0, allocatable: {cpu: 500m}}, {name: node-1, allocatable: {cpu: 500m}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 750m}}}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-029
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: general}}
  - {name: node-2, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'web:1'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-030
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '4'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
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
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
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
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}
  depends: [Deployment/web upgrade]

- name: upgrade-031
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: general}}
  - {name: node-2, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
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
          nodeSelector: {pool: general}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1'}]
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
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:2'}]
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-032
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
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
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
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
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: infra}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-033
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-034
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  measured:
    StatefulSet/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: false}
  depends: [StatefulSet/web upgrade]

- name: upgrade-035
  nodes: [{name: node-0, labels: {pool: general}}, {name: node-1, labels: {pool: infra}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-036
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers:
          - name: main
            image: api:1
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 500m}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 750m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers:
          - name: main
            image: api:2
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 500m}}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: false}

- name: upgrade-037
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 750m}}
  - {name: node-1, labels: {pool: infra}, allocatable: {cpu: 750m}}
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '4'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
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
          nodeSelector: {pool: infra}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 250m}}}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-038
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 2250m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 2000m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: db}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 1000m}}}]
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: null}

- name: upgrade-039
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 750m}}
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web-next:2', resources: {requests: {cpu: 250m}}}]
  measured: {Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}}

- name: upgrade-041
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'api:1'}]
  measured:
    StatefulSet/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: null}
  depends: [StatefulSet/web upgrade, Deployment/api upgrade]

- name: upgrade-042
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-043
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:2'}]}}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: false}

- name: upgrade-044
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {StatefulSet/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-045
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'web:1'}]
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-046
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8083, hostPort: 8083}]}]
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-047
  nodes: [{name: node-0}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web-next:1'}]
  measured: {Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}}

- name: upgrade-048
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {pool: general}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {pool: infra}, allocatable: {cpu: 500m}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: general}
          containers:
          - name: main
            image: web:1
            ports: [{containerPort: 8080, hostPort: 8080}]
            resources: {requests: {cpu: 750m}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: general}
          containers:
          - name: main
            image: web:2
            ports: [{containerPort: 8080, hostPort: 8080}]
            resources: {requests: {cpu: 750m}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 250m}}}]
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: false}

- name: upgrade-049
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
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
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-051
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web-next}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web-next:1'}]
  measured: {StatefulSet/web-next: {upgrade: true, upgrade_keeps_serving: null}}

- name: upgrade-052
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1'}]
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-053
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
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
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-054
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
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
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-055
  nodes:
  - {name: node-0, allocatable: {cpu: 2250m}}
  - {name: node-1, allocatable: {cpu: 2000m}}
  - {name: node-2, allocatable: {cpu: 2250m}}
  - {name: node-3, allocatable: {cpu: 2000m}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 1000m}}}]
  measured: {Deployment/api: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-056
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 750m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 750m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 500m}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  measured: {StatefulSet/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-057
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 2500m}}
  - name: node-1
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 2000m}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers:
          - name: main
            image: web:1
            ports: [{containerPort: 8080, hostPort: 8080}]
            resources: {requests: {cpu: 1000m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers:
          - name: main
            image: api:1
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 1000m}}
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers:
          - name: main
            image: web:2
            ports: [{containerPort: 8080, hostPort: 8080}]
            resources: {requests: {cpu: 1000m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers:
          - name: main
            image: api:2
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 1000m}}
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-058
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-060
  nodes: [{name: node-0}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-061
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:2'}]
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-062
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8083, hostPort: 8083}]}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-063
  nodes: [{name: node-0, allocatable: {cpu: 1500m}}, {name: node-1, allocatable: {cpu: 2000m}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]}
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-064
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', ports: [{containerPort: 8081, hostPort: 8081}]}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'api:2'}]
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-065
  nodes: [{name: node-0, allocatable: {cpu: 500m}}, {name: node-1, allocatable: {cpu: 500m}}]
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-067
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  objects:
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-069
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web-next:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured: {Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}}

- name: upgrade-070
  nodes: [{name: node-0, allocatable: {cpu: 2500m}}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec: {containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: false}
    StatefulSet/db: {upgrade: true, upgrade_keeps_serving: false}

- name: upgrade-071
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '1'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '1'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:2'}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-072
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b, pool: general}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b, pool: infra}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          nodeSelector: {pool: infra}
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [controller-revision-hash]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: upgrade-073
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b, pool: general}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b, pool: infra}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web-next:2'}]
  measured: {Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}}

- name: upgrade-074
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: general}}
  - {name: node-2, labels: {pool: general}}
  - {name: node-3, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '5'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {nodeSelector: {pool: general}, containers: [{name: main, image: 'web:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: general}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1'}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {nodeSelector: {pool: general}, containers: [{name: main, image: 'web:2'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:2'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: false}

- name: upgrade-075
  nodes:
  - name: node-0
    labels: {topology.kubernetes.io/zone: a, pool: general}
    allocatable: {cpu: 500m}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: general}
    allocatable: {cpu: 500m}
  - name: node-2
    labels: {topology.kubernetes.io/zone: a, pool: general}
    allocatable: {cpu: 500m}
  - name: node-3
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    allocatable: {cpu: 1500m}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          nodeSelector: {pool: infra}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          nodeSelector: {pool: infra}
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-076
  nodes:
  - {name: node-0, allocatable: {cpu: 2500m}}
  - {name: node-1, allocatable: {cpu: 2500m}}
  - {name: node-2, allocatable: {cpu: 2500m}}
  before:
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
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 1000m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 1000m}}}]
  measured:
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-077
  nodes:
  - {name: node-0, allocatable: {cpu: 750m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 1250m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers:
          - name: main
            image: web:2
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 750m}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-078
  nodes: [{name: node-0}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [controller-revision-hash]
          containers: [{name: main, image: 'api:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db-next}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: db-next}}
      template:
        metadata: {labels: {app: db-next}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db-next:2'}]
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: false}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/db-next: {upgrade: true, upgrade_keeps_serving: null}

- name: upgrade-079
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:1', ports: [{containerPort: 8082, hostPort: 8082}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2', ports: [{containerPort: 8081, hostPort: 8081}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:2', ports: [{containerPort: 8082, hostPort: 8082}]}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-080
  nodes: [{name: node-0}, {name: node-1}]
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-081
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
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
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-082
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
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
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-083
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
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
          nodeSelector: {pool: general}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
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
          nodeSelector: {pool: general}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-085
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b, pool: general}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - name: node-3
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'api:1'}]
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
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'api:2'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/api: {upgrade: unstable, upgrade_keeps_serving: unstable}
  depends: [Deployment/web upgrade]

- name: upgrade-086
  nodes: [{name: node-0, labels: {pool: general}}, {name: node-1, labels: {pool: infra}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          containers: [{name: main, image: 'web:2', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-087
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {pool: infra}, allocatable: {cpu: 500m}}
  before:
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
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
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
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-088
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b, pool: infra}}
  before:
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
          tolerations: [{key: dedicated, operator: Exists}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web-next:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'api:2', ports: [{containerPort: 8081, hostPort: 8081}]}]
  measured:
    Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: unstable, upgrade_keeps_serving: unstable}

- name: upgrade-089
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '1'}}}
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
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 250m}}}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-090
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 500m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers:
          - name: main
            image: web:1
            ports: [{containerPort: 8080, hostPort: 8080}]
            resources: {requests: {cpu: 750m}}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-091
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'api:1'}]
  measured:
    StatefulSet/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-092
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          containers:
          - name: main
            image: web:1
            ports: [{containerPort: 8080, hostPort: 8080}]
            resources: {requests: {cpu: 1000m}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          containers:
          - name: main
            image: web:1
            ports: [{containerPort: 8080, hostPort: 8080}]
            resources: {requests: {cpu: 1000m}}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-093
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 1500m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  - {name: node-3, allocatable: {cpu: 1500m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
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
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 750m}}}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
  depends: [Deployment/api upgrade]

- name: upgrade-094
  nodes:
  - name: node-0
    labels: {topology.kubernetes.io/zone: a, pool: general}
    allocatable: {cpu: 2000m}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: general}
    allocatable: {cpu: 2250m}
  - name: node-2
    labels: {topology.kubernetes.io/zone: a, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 2500m}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: upgrade-095
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: api}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:2', ports: [{containerPort: 8081, hostPort: 8081}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-096
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', ports: [{containerPort: 8080, hostPort: 8080}]}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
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
        spec: {containers: [{name: main, image: 'web:2', ports: [{containerPort: 8081, hostPort: 8081}]}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api-next}
    spec:
      replicas: 4
      selector: {matchLabels: {app: api-next}}
      template:
        metadata: {labels: {app: api-next}}
        spec:
          containers: [{name: main, image: 'api-next:2', ports: [{containerPort: 8081, hostPort: 8081}]}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api-next: {upgrade: false, upgrade_keeps_serving: null}
  depends: [Deployment/web upgrade]

- name: upgrade-098
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b, pool: general}}
  - name: node-2
    labels: {topology.kubernetes.io/zone: a, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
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
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-099
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 750m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 750m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 250m}}}]
  objects:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 250m}}}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: true}
  depends: [Deployment/api upgrade]

- name: upgrade-100
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
  before:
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {containers: [{name: main, image: 'api:1'}]}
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-101
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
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
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {containers: [{name: main, image: 'api:2'}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: null}

- name: upgrade-102
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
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
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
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
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 3
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec: {containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/api: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-103
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:2', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 1000m}}}]}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}
    StatefulSet/db: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-104
  nodes: [{name: node-0}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-105
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b, pool: infra}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: topology.kubernetes.io/zone}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-106
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 750m}}}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 250m}}}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-107
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web-next:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-108
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: general}}
  - {name: node-2, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: upgrade-109
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next}}
        spec:
          containers: [{name: main, image: 'web-next:1', ports: [{containerPort: 8083, hostPort: 8083}]}]
  measured: {Deployment/web-next: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-110
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 500m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  - {name: node-3, allocatable: {cpu: 500m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web-next:1', resources: {requests: {cpu: 250m}}}]
  measured: {Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}}

- name: upgrade-111
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: false}
  depends: [Deployment/web upgrade, StatefulSet/api upgrade]

- name: upgrade-112
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-next}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web-next}}
      template:
        metadata: {labels: {app: web-next, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web-next:2'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured: {Deployment/web-next: {upgrade: true, upgrade_keeps_serving: null}}

- name: upgrade-113
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: back}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:1'}]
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
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, tier: back}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:2'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/db: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-114
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: upgrade-115
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers:
          - name: main
            image: web:2
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 250m}}
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-116
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: upgrade-117
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2'}]
  measured:
    Deployment/web: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-118
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 500m}}
  - name: node-1
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 2250m}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers:
          - name: main
            image: api:1
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 1000m}}
  measured:
    StatefulSet/web: {upgrade: unstable, upgrade_keeps_serving: unstable}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: null}

- name: upgrade-119
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {containers: [{name: main, image: 'api:1'}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1'}]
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {containers: [{name: main, image: 'api:2'}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:2'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/db: {upgrade: unstable, upgrade_keeps_serving: unstable}

- name: upgrade-120
  nodes: [{name: node-0}]
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-121
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 1000m}}}]
  measured: {StatefulSet/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: upgrade-122
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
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
          tolerations: [{key: dedicated, operator: Exists}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {nodeSelector: {pool: general}, containers: [{name: main, image: 'api:1'}]}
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
          nodeSelector: {pool: general}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: front}}
        spec: {nodeSelector: {pool: general}, containers: [{name: main, image: 'api:2'}]}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-123
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 750m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 750m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: topology.kubernetes.io/zone
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-124
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1750m}}
  - {name: node-1, labels: {pool: infra}, allocatable: {cpu: 500m}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          nodeSelector: {pool: general}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  measured: {Deployment/api: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-125
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1'}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:2'}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: false, upgrade_keeps_serving: null}

- name: upgrade-126
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}]
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [controller-revision-hash]
          containers:
          - name: main
            image: api:1
            ports: [{containerPort: 8081, hostPort: 8081}]
            resources: {requests: {cpu: 750m}}
  measured:
    StatefulSet/web: {upgrade: false, upgrade_keeps_serving: null}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: null}
  depends: [StatefulSet/web upgrade, StatefulSet/api upgrade]

- name: upgrade-127
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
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
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:2'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: api}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'api:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/api: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-128
  nodes: [{name: node-0}]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:1'}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec: {containers: [{name: main, image: 'api:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: main, image: 'web:2'}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  measured:
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
    StatefulSet/api: {upgrade: true, upgrade_keeps_serving: false}
    Deployment/db: {upgrade: true, upgrade_keeps_serving: true}

- name: upgrade-129
  nodes: [{name: node-0, allocatable: {cpu: 500m}}, {name: node-1, allocatable: {cpu: 500m}}]
  before:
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector: {matchLabels: {app: web}}
                topologyKey: kubernetes.io/hostname
                matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 750m}}}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-130
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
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
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [pod-template-hash]
          containers: [{name: main, image: 'web:1'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-131
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '3'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', ports: [{containerPort: 8081, hostPort: 8081}]}]}
  measured: {Deployment/api: {upgrade: true, upgrade_keeps_serving: true}}

- name: upgrade-132
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '2'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '2'}}}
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
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: false, upgrade_keeps_serving: null}}

- name: upgrade-133
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a, pool: general}}
  - name: node-1
    labels: {topology.kubernetes.io/zone: b, pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
  before:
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
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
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
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: web}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'web:2'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: false}}

- name: upgrade-134
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: api}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'api:1'}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 8083, hostPort: 8083}]}]}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: back}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  measured: {Deployment/web: {upgrade: true, upgrade_keeps_serving: true}}
