# StatefulSets, neighbours, requests, quotas and priorities, in cases chosen to cover each rule.
# Each was run at least four times on Kubernetes 1.34.3. docs/contributing/evidence.md describes the fields.

- name: affinity-follows-a-neighbour
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: cache}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cache}
    spec:
      replicas: 1
      selector: {matchLabels: {app: cache}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: cache}}
        spec: {containers: [{name: cache, image: 'registry.example/cache:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/cache: {rollout: true, rollout_keeps_serving: true}

- name: affinity-follows-a-pinned-neighbour
  nodes:
  - {name: worker-0, roles: [worker], labels: {pool: a}}
  - {name: worker-1, roles: [worker], labels: {pool: b}}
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
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: cache}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cache}
    spec:
      replicas: 1
      selector: {matchLabels: {app: cache}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: cache}}
        spec: {containers: [{name: cache, image: 'registry.example/cache:1'}], nodeSelector: {pool: a}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/cache: {rollout: true, rollout_keeps_serving: true}

- name: affinity-mutual-neither-starts
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: cache}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cache}
    spec:
      replicas: 1
      selector: {matchLabels: {app: cache}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: cache}}
        spec:
          containers: [{name: cache, image: 'registry.example/cache:1'}]
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured:
    schedules: false
    drain: null
    workloads:
      Deployment/web: {rollout: null, rollout_keeps_serving: null}
      Deployment/cache: {rollout: null, rollout_keeps_serving: null}

- name: cpu-drain-replacement-does-not-fit
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: cpu-drain-replacement-fits
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: 1500m, memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: 1500m, memory: 16Gi, pods: '110'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: cpu-surge-pod-does-not-fit
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 501m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: cpu-surge-pod-fits-exactly
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: cpu-surge-pod-fits-only-when-the-neighbour-is-packed
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-2, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 600m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: daemonset-holds-the-host-port-on-the-spare-node
  nodes:
  - {name: worker-0, roles: [worker], labels: {pool: a}}
  - {name: worker-1, roles: [worker], labels: {pool: b}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: exporter}
    spec:
      selector: {matchLabels: {app: exporter}}
      template:
        metadata: {labels: {app: exporter}}
        spec:
          containers:
          - name: exporter
            image: registry.example/exporter:1
            ports: [{containerPort: 8080, hostPort: 8080}]
          nodeSelector: {pool: b}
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
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: daemonset-leaves-the-surge-room
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: exporter}
    spec:
      selector: {matchLabels: {app: exporter}}
      template:
        metadata: {labels: {app: exporter}}
        spec:
          containers: [{name: exporter, image: 'registry.example/exporter:1', resources: {requests: {cpu: 200m}}}]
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 400m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: daemonset-takes-the-surge-room
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: exporter}
    spec:
      selector: {matchLabels: {app: exporter}}
      template:
        metadata: {labels: {app: exporter}}
        spec:
          containers: [{name: exporter, image: 'registry.example/exporter:1', resources: {requests: {cpu: 300m}}}]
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 400m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: init-container-larger-than-the-app
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}]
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
          initContainers: [{name: migrate, image: 'registry.example/migrate:1', resources: {requests: {cpu: 600m}}}]
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 300m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: limit-range-default-request-overridden
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 600m}}]}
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 100m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: limit-range-default-satisfies-the-quota
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec: {hard: {limits.memory: 4Gi}}
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {memory: 1Gi}}]}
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
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: limits-above-small-requests
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}]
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
          containers:
          - name: web
            image: registry.example/web:1
            resources: {requests: {cpu: 100m}, limits: {cpu: 600m}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: limits-only-become-requests
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}]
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
        spec: {containers: [{name: web, image: 'registry.example/web:1', resources: {limits: {cpu: 600m}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: memory-surge-pod-does-not-fit
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '4', memory: 2G, pods: '110'}}]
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {memory: 1Gi}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: memory-surge-pod-fits-exactly
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '4', memory: 2Gi, pods: '110'}}]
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {memory: 1Gi}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: mutual-anti-affinity-single-node
  nodes: [{name: worker-0, roles: [worker]}]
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured:
    schedules: false
    drain: null
    workloads:
      Deployment/web: {rollout: null, rollout_keeps_serving: null}
      Deployment/api: {rollout: null, rollout_keeps_serving: null}

- name: mutual-anti-affinity-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: one-sided-anti-affinity-blocks-the-neighbours-surge
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: one-sided-anti-affinity-drain-depends-on-the-neighbours-spread
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: api, image: 'registry.example/api:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: one-sided-anti-affinity-neighbour-may-take-every-node
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: api, image: 'registry.example/api:1'}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: pod-slots-none-for-the-drain-replacement
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '4', memory: 16Gi, pods: '2'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '4', memory: 16Gi, pods: '2'}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 3, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: false
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: priority-drain-replacement-preempts
  nodes:
  - {name: worker-0, roles: [worker], allocatable: {cpu: '2', memory: 16Gi, pods: '110'}}
  - {name: worker-1, roles: [worker], allocatable: {cpu: '2', memory: 16Gi, pods: '110'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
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
          priorityClassName: high
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: '1'}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: batch}
    spec:
      replicas: 1
      selector: {matchLabels: {app: batch}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: batch}}
        spec:
          containers: [{name: batch, image: 'registry.example/batch:1', resources: {requests: {cpu: '1'}}}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/batch: {rollout: true, rollout_keeps_serving: false}

- name: priority-equal-cannot-preempt
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '2', memory: 16Gi, pods: '110'}}]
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
        spec: {containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: '1'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: batch}
    spec:
      replicas: 1
      selector: {matchLabels: {app: batch}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: batch}}
        spec:
          containers: [{name: batch, image: 'registry.example/batch:1', resources: {requests: {cpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/batch: {rollout: false, rollout_keeps_serving: null}

- name: priority-surge-pod-preempts
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '2', memory: 16Gi, pods: '110'}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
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
          priorityClassName: high
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: '1'}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: batch}
    spec:
      replicas: 1
      selector: {matchLabels: {app: batch}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: batch}}
        spec:
          containers: [{name: batch, image: 'registry.example/batch:1', resources: {requests: {cpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/batch: {rollout: false, rollout_keeps_serving: null}

- name: quota-limits-memory-no-room-for-surge
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec: {hard: {limits.memory: 2Gi}}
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
          containers:
          - name: web
            image: registry.example/web:1
            resources: {requests: {memory: 128Mi}, limits: {memory: 1Gi}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: quota-limits-memory-pod-sets-no-limit
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec: {hard: {limits.memory: 4Gi}}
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
  measured:
    schedules: false
    drain: null
    workloads: {Deployment/web: {rollout: null, rollout_keeps_serving: null}}

- name: quota-pods-full-stops-only-the-surging-workload
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: '4'}}}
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
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}

- name: quota-pods-no-room-for-surge
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: quota-pods-room-for-surge
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team}, spec: {hard: {pods: '3'}}}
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
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: quota-requests-cpu-no-room-for-surge
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec: {hard: {requests.cpu: 1400m}}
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
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: shared-budget-66-percent-over-two-kinds
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, part-of: shop}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: db
      podManagementPolicy: OrderedReady
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db, part-of: shop}}
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec: {minAvailable: 66%, selector: {matchLabels: {part-of: shop}}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: false}

- name: shared-budget-min-one-of-two
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, part-of: shop}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api, part-of: shop}}
        spec: {containers: [{name: api, image: 'registry.example/api:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec: {minAvailable: 1, selector: {matchLabels: {part-of: shop}}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: shared-budget-min-two-of-two
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: web, part-of: shop}}
        spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api, part-of: shop}}
        spec: {containers: [{name: api, image: 'registry.example/api:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec: {minAvailable: 2, selector: {matchLabels: {part-of: shop}}}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: shared-host-port-other-protocol-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers:
          - name: api
            image: registry.example/api:1
            ports: [{containerPort: 8080, hostPort: 8080, protocol: UDP}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: shared-host-port-single-node
  nodes: [{name: worker-0, roles: [worker]}]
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
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured:
    schedules: false
    drain: null
    workloads:
      Deployment/web: {rollout: null, rollout_keeps_serving: null}
      Deployment/api: {rollout: null, rollout_keeps_serving: null}

- name: shared-host-port-two-nodes
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: api, image: 'registry.example/api:1', ports: [{containerPort: 8080, hostPort: 8080}]}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: sidecar-is-added-to-a-later-init-container
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}]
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
          initContainers:
          - name: proxy
            image: registry.example/proxy:1
            restartPolicy: Always
            resources: {requests: {cpu: 200m}}
          - {name: migrate, image: 'registry.example/migrate:1', resources: {requests: {cpu: 400m}}}
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 100m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: sidecar-is-added-to-the-app
  nodes: [{name: worker-0, roles: [worker], allocatable: {cpu: '1', memory: 16Gi, pods: '110'}}]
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
          initContainers:
          - name: proxy
            image: registry.example/proxy:1
            restartPolicy: Always
            resources: {requests: {cpu: 300m}}
          containers: [{name: web, image: 'registry.example/web:1', resources: {requests: {cpu: 300m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: statefulset-max-unavailable-one-single-node
  nodes: [{name: worker-0, roles: [worker]}]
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
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  measured:
    schedules: true
    drain: false
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: statefulset-min-67-percent-of-three
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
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
        spec:
          containers: [{name: db, image: 'registry.example/db:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 67%, selector: {matchLabels: {app: db}}}
  measured:
    schedules: true
    drain: false
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: statefulset-min-available-three-of-three
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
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
        spec:
          containers: [{name: db, image: 'registry.example/db:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 3, selector: {matchLabels: {app: db}}}
  measured:
    schedules: true
    drain: false
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: statefulset-min-available-two-of-three
  nodes:
  - {name: worker-0, roles: [worker]}
  - {name: worker-1, roles: [worker]}
  - {name: worker-2, roles: [worker]}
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
        spec:
          containers: [{name: db, image: 'registry.example/db:1'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 2, selector: {matchLabels: {app: db}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: statefulset-one-replica-max-10-percent
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 10%, selector: {matchLabels: {app: db}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: false}}

- name: statefulset-one-replica-min-available-one
  nodes: [{name: worker-0, roles: [worker]}, {name: worker-1, roles: [worker]}]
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
        spec: {containers: [{name: db, image: 'registry.example/db:1'}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
  measured:
    schedules: true
    drain: false
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: false}}
