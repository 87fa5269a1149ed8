# Random releases on nodes with little room, from `python3 -m rig.generate`.
# Each was run at least four times on Kubernetes 1.34.3. docs/contributing/evidence.md describes the fields.

- name: resources-001
  nodes: [{name: node-0, allocatable: {cpu: 7750m}}, {name: node-1, allocatable: {cpu: 7250m}}]
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 4500m}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: resources-002
  nodes:
  - {name: node-0, allocatable: {cpu: 2750m}}
  - {name: node-1, allocatable: {cpu: 2250m}}
  - {name: node-2, allocatable: {cpu: 2250m}}
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {kubernetes.io/hostname: node-0}
          containers: [{name: main, image: 'agent:1', resources: {limits: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-003
  nodes: [{name: node-0, allocatable: {pods: '3'}}, {name: node-1, allocatable: {pods: '4'}}]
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
      Deployment/db: {rollout: true, rollout_keeps_serving: true}

- name: resources-004
  nodes:
  - {name: node-0, allocatable: {memory: 768Mi}}
  - {name: node-1, allocatable: {memory: 768Mi}}
  - {name: node-2, allocatable: {memory: 768Mi}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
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
          initContainers:
          - name: init-0
            image: init:1
            resources: {requests: {memory: 256Mi}, limits: {memory: 512Mi}}
          containers: [{name: main, image: 'web:1', resources: {requests: {memory: 512Mi}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          containers:
          - name: main
            image: api:1
            resources: {requests: {memory: 256Mi}, limits: {memory: 512Mi}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {requests: {memory: 256Mi}}
          containers:
          - name: main
            image: db:1
            resources: {requests: {memory: 512Mi}, limits: {memory: 768Mi}}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      StatefulSet/api: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/db: {rollout: unstable, rollout_keeps_serving: null}

- name: resources-005
  nodes: [{name: node-0, allocatable: {cpu: 1500m}}, {name: node-1, allocatable: {cpu: 1750m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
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
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 250m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}
      Deployment/db: {rollout: true, rollout_keeps_serving: false}
  depends: [schedules]

- name: resources-006
  nodes:
  - {name: node-0, allocatable: {memory: 1536Mi}}
  - {name: node-1, allocatable: {memory: 1024Mi}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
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
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {requests: {memory: 256Mi}}
          containers: [{name: main, image: 'web:1', resources: {limits: {memory: 768Mi}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {memory: 512Mi}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          priorityClassName: medium
          containers: [{name: main, image: 'db:1', resources: {limits: {memory: 512Mi}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}
      StatefulSet/db: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-007
  nodes: [{name: node-0, allocatable: {cpu: 750m}}, {name: node-1, allocatable: {cpu: 250m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {cpu: 250m}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: false}}

- name: resources-008
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {kubernetes.io/hostname: node-0}
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-009
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '12'}}
  - {name: node-1, allocatable: {example.com/gpu: '11'}}
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec:
      hard: {requests.example.com/gpu: '5'}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]}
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '2'}}}]
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: resources-010
  nodes: [{name: node-0, allocatable: {cpu: 1750m}}]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-011
  nodes: [{name: node-0, allocatable: {cpu: 7750m}}, {name: node-1, allocatable: {cpu: 8000m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec:
      hard: {requests.cpu: 1500m}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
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
          priorityClassName: medium
          initContainers: [{name: init-0, image: 'init:1', restartPolicy: Always, resources: {requests: {cpu: 500m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          priorityClassName: high
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}
          containers: [{name: main, image: 'db:1', resources: {limits: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: false}

- name: resources-012
  nodes: [{name: node-0, allocatable: {pods: '4'}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-013
  nodes:
  - {name: node-0, allocatable: {pods: '2'}}
  - {name: node-1, allocatable: {pods: '2'}}
  - {name: node-2, allocatable: {pods: '2'}}
  - {name: node-3, allocatable: {pods: '1'}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-014
  nodes: [{name: node-0, allocatable: {cpu: 2500m}}]
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 1250m}, scopes: [NotTerminating]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-015
  nodes:
  - {name: node-0, allocatable: {pods: '3'}}
  - {name: node-1, allocatable: {pods: '3'}}
  - {name: node-2, allocatable: {pods: '2'}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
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
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 3
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      StatefulSet/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-016
  nodes:
  - {name: node-0, allocatable: {cpu: 3000m}}
  - {name: node-1, allocatable: {cpu: 3000m}}
  - {name: node-2, allocatable: {cpu: 2750m}}
  - {name: node-3, allocatable: {cpu: 2750m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 1500m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-017
  nodes: [{name: node-0, allocatable: {cpu: 2250m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 250m}}]}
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-018
  nodes:
  - {name: node-0, allocatable: {memory: 512Mi, pods: '3'}}
  - {name: node-1, allocatable: {memory: 256Mi}}
  - {name: node-2, allocatable: {memory: 256Mi}}
  - {name: node-3, allocatable: {memory: 256Mi}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {memory: 512Mi}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: false}}

- name: resources-019
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 1500m, pods: '3'}}
  - {name: node-2, allocatable: {cpu: 500m}}
  - {name: node-3, allocatable: {cpu: 500m}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-020
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '1'}}
  - {name: node-1, allocatable: {example.com/gpu: '2'}}
  - {name: node-2, allocatable: {example.com/gpu: '2'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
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
          priorityClassName: medium
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-021
  nodes: [{name: node-0, allocatable: {pods: '3'}}, {name: node-1, allocatable: {pods: '3'}}]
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
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-022
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '2'}}
  - {name: node-1, allocatable: {example.com/gpu: '2'}}
  - {name: node-2, allocatable: {example.com/gpu: '1', pods: '3'}}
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
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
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
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {example.com/gpu: '1'}}}]
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: unstable
    drain: true
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-023
  nodes:
  - {name: node-0, allocatable: {cpu: 1250m}}
  - {name: node-1, allocatable: {cpu: 2250m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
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
          priorityClassName: high
          initContainers:
          - {name: init-0, image: 'init:1', restartPolicy: Always, resources: {requests: {cpu: 250m}}}
          - {name: init-1, image: 'init:1', resources: {limits: {cpu: 750m}}}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-024
  nodes:
  - {name: node-0, allocatable: {memory: 10240Mi}}
  - {name: node-1, allocatable: {memory: 9984Mi}}
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.memory: 5376Mi}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {memory: 256Mi}}}]}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {memory: 512Mi}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {memory: 1280Mi}}}]
          containers: [{name: main, image: 'api:1', resources: {requests: {memory: 1024Mi}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-025
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}, {name: node-1, allocatable: {cpu: 2000m}}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 1000m}}}]}
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: false}

- name: resources-026
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '18'}}
  - {name: node-1, allocatable: {example.com/gpu: '16'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec:
      hard: {requests.example.com/gpu: '4'}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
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
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {example.com/gpu: '4'}}}]
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-027
  nodes:
  - {name: node-0, allocatable: {memory: 768Mi}}
  - {name: node-1, allocatable: {memory: 768Mi}}
  - {name: node-2, allocatable: {memory: 768Mi}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {memory: 512Mi}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: main
            image: web:1
            resources: {requests: {memory: 768Mi}, limits: {memory: 1024Mi}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-028
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '7', pods: '3'}}
  - {name: node-1, allocatable: {example.com/gpu: '5'}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {kubernetes.io/hostname: node-0}
          containers: [{name: main, image: 'agent:1', resources: {limits: {example.com/gpu: '1'}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {limits: {example.com/gpu: '1'}}
          - name: init-1
            image: init:1
            restartPolicy: Always
            resources: {limits: {example.com/gpu: '1'}}
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-029
  nodes:
  - {name: node-0, allocatable: {pods: '2'}}
  - {name: node-1, allocatable: {pods: '2'}}
  - {name: node-2, allocatable: {pods: '1'}}
  - {name: node-3, allocatable: {pods: '1'}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}
      Deployment/db: {rollout: true, rollout_keeps_serving: true}

- name: resources-030
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '5'}}
  - {name: node-1, allocatable: {example.com/gpu: '2'}}
  - {name: node-2, allocatable: {example.com/gpu: '2'}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {example.com/gpu: '1'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '2'}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-031
  nodes: [{name: node-0, allocatable: {cpu: 2250m}}, {name: node-1, allocatable: {cpu: 2000m}}]
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: medium}
    value: 100
    preemptionPolicy: Never
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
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
          priorityClassName: high
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}, limits: {cpu: 1250m}}}]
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
          priorityClassName: medium
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 1000m}}}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: null}

- name: resources-032
  nodes: [{name: node-0, allocatable: {cpu: 1500m}}, {name: node-1, allocatable: {cpu: 1250m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 750m}}]}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {priorityClassName: high, containers: [{name: main, image: 'api:1'}]}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
  depends: [drain]

- name: resources-033
  nodes: [{name: node-0, allocatable: {cpu: 2000m}}, {name: node-1, allocatable: {cpu: 2250m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {cpu: 750m}}]}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {kubernetes.io/hostname: node-0}
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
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
          priorityClassName: medium
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}
          - name: init-1
            image: init:1
            restartPolicy: Always
            resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          priorityClassName: high
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1'}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: false}

- name: resources-034
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1500m}}
  - {name: node-2, allocatable: {cpu: 1500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 1000m}, scopes: [Terminating]}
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-035
  nodes: [{name: node-0, allocatable: {memory: 2304Mi, pods: '2'}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers:
          - name: main
            image: agent:1
            resources: {requests: {memory: 256Mi}, limits: {memory: 512Mi}}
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
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {memory: 1024Mi}}}]
          containers:
          - name: main
            image: web:1
            resources: {requests: {memory: 768Mi}, limits: {memory: 1024Mi}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-036
  nodes: [{name: node-0, allocatable: {cpu: 2000m}}, {name: node-1, allocatable: {cpu: 2250m}}]
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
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
          priorityClassName: high
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {cpu: 1000m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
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
          priorityClassName: medium
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 750m}}}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: resources-037
  nodes: [{name: node-0, allocatable: {cpu: 3750m}}, {name: node-1, allocatable: {cpu: 4250m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]}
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
          priorityClassName: medium
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}
          - {name: init-1, image: 'init:1', resources: {requests: {cpu: 750m}}}
          containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 1000m}}}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-038
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 500m}}}]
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
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {cpu: 500m}}}]
          containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 1000m}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      StatefulSet/web: {rollout: unstable, rollout_keeps_serving: unstable}
      StatefulSet/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-039
  nodes:
  - {name: node-0, allocatable: {memory: 2048Mi}}
  - {name: node-1, allocatable: {memory: 1792Mi}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {memory: 1024Mi}}}]}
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {requests: {memory: 768Mi}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-040
  nodes:
  - {name: node-0, allocatable: {cpu: 500m, pods: '3'}}
  - {name: node-1, allocatable: {cpu: 500m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  - {name: node-3, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 3, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-041
  nodes: [{name: node-0, allocatable: {memory: 3840Mi}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: medium}
    value: 100
    preemptionPolicy: Never
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {memory: 256Mi}}}]}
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
          priorityClassName: high
          containers:
          - name: main
            image: web:1
            resources: {requests: {memory: 1024Mi}, limits: {memory: 1280Mi}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: medium
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {memory: 1280Mi}}}
          - {name: init-1, image: 'init:1', resources: {requests: {memory: 768Mi}}}
          containers: [{name: main, image: 'api:1', resources: {requests: {memory: 256Mi}}}]
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-042
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '6'}}
  - {name: node-1, allocatable: {example.com/gpu: '4'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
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
          priorityClassName: high
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {limits: {example.com/gpu: '2'}}
          - name: init-1
            image: init:1
            restartPolicy: Always
            resources: {limits: {example.com/gpu: '2'}}
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '2'}}}]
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '2'}}}]
  measured:
    schedules: false
    drain: null
    workloads:
      Deployment/web: {rollout: null, rollout_keeps_serving: null}
      Deployment/api: {rollout: null, rollout_keeps_serving: null}

- name: resources-043
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '6'}}
  - {name: node-1, allocatable: {example.com/gpu: '7', pods: '2'}}
  - {name: node-2, allocatable: {example.com/gpu: '5'}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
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
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {example.com/gpu: '5'}}}]
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '1'}}}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      StatefulSet/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-044
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '5'}}
  - {name: node-1, allocatable: {example.com/gpu: '4'}}
  - {name: node-2, allocatable: {example.com/gpu: '2', pods: '3'}}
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {example.com/gpu: '2'}}}]
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '2'}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-045
  nodes:
  - {name: node-0, allocatable: {memory: 256Mi}}
  - {name: node-1, allocatable: {memory: 256Mi}}
  - {name: node-2, allocatable: {memory: 256Mi}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {memory: 256Mi}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-046
  nodes:
  - {name: node-0, allocatable: {memory: 512Mi}}
  - {name: node-1, allocatable: {memory: 1024Mi}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {limits: {memory: 512Mi}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {memory: 256Mi}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-047
  nodes:
  - {name: node-0, allocatable: {cpu: 2000m}}
  - {name: node-1, allocatable: {cpu: 1750m}}
  - {name: node-2, allocatable: {cpu: 1750m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '4'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-048
  nodes: [{name: node-0, allocatable: {cpu: 2750m}}, {name: node-1, allocatable: {cpu: 3250m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 500m}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {kubernetes.io/hostname: node-0}
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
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
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}, limits: {cpu: 1250m}}}]
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-049
  nodes:
  - {name: node-0, allocatable: {memory: 2048Mi}}
  - {name: node-1, allocatable: {memory: 2304Mi}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {memory: 1024Mi}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-050
  nodes:
  - {name: node-0, allocatable: {cpu: 1250m}}
  - {name: node-1, allocatable: {cpu: 2000m}}
  - {name: node-2, allocatable: {cpu: 1500m}}
  - {name: node-3, allocatable: {cpu: 2000m}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', resources: {limits: {cpu: 1000m}}}
          - {name: init-1, image: 'init:1', resources: {requests: {cpu: 750m}}}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: false}}

- name: resources-051
  nodes: [{name: node-0, allocatable: {cpu: 2000m}}]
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-052
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '1', pods: '3'}}
  - {name: node-1, allocatable: {example.com/gpu: '2'}}
  - {name: node-2, allocatable: {example.com/gpu: '1'}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 3, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]}
  measured:
    schedules: true
    drain: false
    workloads: {StatefulSet/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-053
  nodes:
  - {name: node-0, allocatable: {cpu: 3500m}}
  - {name: node-1, allocatable: {cpu: 2250m}}
  - {name: node-2, allocatable: {cpu: 2750m, pods: '2'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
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
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {cpu: 500m}}}
          - {name: init-1, image: 'init:1', restartPolicy: Always, resources: {requests: {cpu: 500m}}}
          containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 750m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
  depends: [drain]

- name: resources-054
  nodes:
  - {name: node-0, allocatable: {pods: '9'}}
  - {name: node-1, allocatable: {pods: '9'}}
  - {name: node-2, allocatable: {pods: '8'}}
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {pods: '5'}, scopes: [NotBestEffort]}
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
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-055
  nodes:
  - {name: node-0, allocatable: {memory: 1536Mi}}
  - {name: node-1, allocatable: {memory: 1280Mi}}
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {memory: 512Mi}}}]}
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
          containers:
          - name: main
            image: api:1
            resources: {requests: {memory: 256Mi}, limits: {memory: 512Mi}}
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-056
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '3'}}
  - {name: node-1, allocatable: {example.com/gpu: '3'}}
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {kubernetes.io/hostname: node-0}
          containers: [{name: main, image: 'agent:1', resources: {limits: {example.com/gpu: '1'}}}]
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
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '1'}}}]}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-057
  nodes: [{name: node-0, allocatable: {cpu: 2000m}}, {name: node-1, allocatable: {cpu: 1250m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 750m}}}]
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
          priorityClassName: medium
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: unstable
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-058
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 500m}}
  - {name: node-2, allocatable: {cpu: 250m}}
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
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-059
  nodes: [{name: node-0, allocatable: {pods: '3'}}, {name: node-1, allocatable: {pods: '5'}}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-060
  nodes:
  - {name: node-0, allocatable: {memory: 8704Mi}}
  - {name: node-1, allocatable: {memory: 9216Mi}}
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.memory: 5120Mi}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: main
            image: web:1
            resources: {requests: {memory: 1024Mi}, limits: {memory: 1280Mi}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {memory: 768Mi}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-061
  nodes: [{name: node-0, allocatable: {cpu: 1750m}}, {name: node-1, allocatable: {cpu: 1500m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {kubernetes.io/hostname: node-0}
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}}}]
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
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: medium
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 500m}}}]
          containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-062
  nodes:
  - {name: node-0, allocatable: {pods: '3'}}
  - {name: node-1, allocatable: {pods: '1'}}
  - {name: node-2, allocatable: {pods: '2'}}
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-063
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '3'}}
  - {name: node-1, allocatable: {example.com/gpu: '2', pods: '2'}}
  - {name: node-2, allocatable: {example.com/gpu: '1'}}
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
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '2'}}}]
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-064
  nodes:
  - {name: node-0, allocatable: {cpu: 5250m}}
  - {name: node-1, allocatable: {cpu: 5250m}}
  - {name: node-2, allocatable: {cpu: 4750m}}
  - {name: node-3, allocatable: {cpu: 4750m}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 500m}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 4500m}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-065
  nodes: [{name: node-0, allocatable: {cpu: 1750m}}, {name: node-1, allocatable: {cpu: 1000m}}]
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
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {cpu: 250m}}}
          - {name: init-1, image: 'init:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}
          containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', restartPolicy: Always, resources: {requests: {cpu: 250m}}}
          - {name: init-1, image: 'init:1', restartPolicy: Always, resources: {requests: {cpu: 250m}}}
          containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 500m}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      StatefulSet/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-066
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 500m, pods: '3'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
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
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-067
  nodes: [{name: node-0, allocatable: {cpu: 750m}}, {name: node-1, allocatable: {cpu: 750m}}]
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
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
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 500m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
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
          priorityClassName: high
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  measured:
    schedules: false
    drain: null
    workloads:
      Deployment/web: {rollout: null, rollout_keeps_serving: null}
      StatefulSet/api: {rollout: null, rollout_keeps_serving: null}

- name: resources-068
  nodes:
  - {name: node-0, allocatable: {cpu: 3500m}}
  - {name: node-1, allocatable: {cpu: 3250m}}
  - {name: node-2, allocatable: {cpu: 2750m}}
  - {name: node-3, allocatable: {cpu: 2750m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: api}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {pods: '3'}, scopes: [NotTerminating]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}]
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
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-069
  nodes: [{name: node-0, allocatable: {cpu: 3500m, pods: '2'}}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: api}}}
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 1250m}}}]
          containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 250m}}}]
  measured:
    schedules: false
    drain: null
    workloads:
      Deployment/web: {rollout: null, rollout_keeps_serving: null}
      Deployment/api: {rollout: null, rollout_keeps_serving: null}

- name: resources-070
  nodes:
  - {name: node-0, allocatable: {cpu: 750m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 750m}}]}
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
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-071
  nodes: [{name: node-0, allocatable: {cpu: 500m, pods: '3'}}]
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-072
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  - {name: node-3, allocatable: {cpu: 750m}}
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
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 1000m}}}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 250m}}}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      StatefulSet/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: null}
      StatefulSet/db: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-073
  nodes: [{name: node-0, allocatable: {pods: '4'}}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-074
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 1000m, pods: '2'}}
  - {name: node-2, allocatable: {cpu: 750m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {cpu: 500m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-075
  nodes:
  - {name: node-0, allocatable: {cpu: 1250m}}
  - {name: node-1, allocatable: {cpu: 1250m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {cpu: 250m}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 1000m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-076
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 500m}}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-077
  nodes: [{name: node-0, allocatable: {cpu: 7500m}}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 3250m}, scopes: [NotBestEffort]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 750m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: resources-078
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 500m, pods: '2'}}
  - {name: node-2, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-079
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '3'}}
  - {name: node-1, allocatable: {example.com/gpu: '2'}}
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '2'}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-080
  nodes: [{name: node-0, allocatable: {cpu: 750m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: resources-081
  nodes:
  - {name: node-0, allocatable: {cpu: 2500m}}
  - {name: node-1, allocatable: {cpu: 1250m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', restartPolicy: Always, resources: {requests: {cpu: 250m}}}
          - {name: init-1, image: 'init:1', resources: {requests: {cpu: 750m}}}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}]
  measured:
    schedules: true
    drain: false
    workloads: {StatefulSet/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-082
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m, pods: '2'}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1250m, pods: '2'}}
  - {name: node-3, allocatable: {cpu: 1250m}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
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
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', resources: {limits: {cpu: 250m}}}
          - {name: init-1, image: 'init:1', restartPolicy: Always, resources: {requests: {cpu: 250m}}}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 250m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-083
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '12'}}
  - {name: node-1, allocatable: {example.com/gpu: '6'}}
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
          initContainers:
          - name: init-0
            image: init:1
            restartPolicy: Always
            resources: {limits: {example.com/gpu: '2'}}
          - {name: init-1, image: 'init:1', resources: {limits: {example.com/gpu: '4'}}}
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-084
  nodes:
  - {name: node-0, allocatable: {memory: 2816Mi}}
  - {name: node-1, allocatable: {memory: 3072Mi}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {memory: 256Mi}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {memory: 1280Mi}}}
          - name: init-1
            image: init:1
            resources: {requests: {memory: 768Mi}, limits: {memory: 1024Mi}}
          containers: [{name: main, image: 'web:1', resources: {limits: {memory: 256Mi}}}]
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-085
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '9'}}
  - {name: node-1, allocatable: {example.com/gpu: '9'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec:
      hard: {requests.example.com/gpu: '1'}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {example.com/gpu: '1'}}}]}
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
          priorityClassName: medium
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}

- name: resources-086
  nodes: [{name: node-0, allocatable: {cpu: 1500m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]}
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
  depends: [Deployment/web rollout]

- name: resources-087
  nodes: [{name: node-0, allocatable: {pods: '11'}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: medium}
    value: 100
    preemptionPolicy: Never
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: db}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec:
      hard: {pods: '1'}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {nodeSelector: {kubernetes.io/hostname: node-0}, containers: [{name: main, image: 'agent:1'}]}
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
          priorityClassName: medium
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'web:1'}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          priorityClassName: high
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1'}]
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
      Deployment/db: {rollout: false, rollout_keeps_serving: null}

- name: resources-088
  nodes: [{name: node-0, allocatable: {memory: 768Mi}}]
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
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {memory: 768Mi}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-089
  nodes:
  - {name: node-0, allocatable: {cpu: 750m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 750m}}
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: medium}
    value: 100
    preemptionPolicy: Never
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: medium
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      StatefulSet/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: null}

- name: resources-090
  nodes:
  - {name: node-0, allocatable: {memory: 2816Mi}}
  - {name: node-1, allocatable: {memory: 1792Mi}}
  - {name: node-2, allocatable: {memory: 1024Mi}}
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: medium}
    value: 100
    preemptionPolicy: Never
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
          priorityClassName: high
          containers:
          - name: main
            image: web:1
            resources: {requests: {memory: 768Mi}, limits: {memory: 1024Mi}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: medium
          containers: [{name: main, image: 'api:1', resources: {requests: {memory: 1024Mi}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-091
  nodes:
  - {name: node-0, allocatable: {cpu: 1250m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 750m}}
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 250m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-092
  nodes:
  - {name: node-0, allocatable: {cpu: 250m, pods: '3'}}
  - {name: node-1, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {cpu: 250m}}]}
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
  measured:
    schedules: true
    drain: false
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-093
  nodes:
  - {name: node-0, allocatable: {cpu: 5000m}}
  - {name: node-1, allocatable: {cpu: 5000m}}
  - {name: node-2, allocatable: {cpu: 4000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 2000m}, scopes: [NotTerminating]}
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
          initContainers: [{name: init-0, image: 'init:1', restartPolicy: Always, resources: {limits: {cpu: 250m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-094
  nodes: [{name: node-0, allocatable: {cpu: 1500m}}, {name: node-1, allocatable: {cpu: 1250m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/db: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-095
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}, {name: node-1, allocatable: {cpu: 1500m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  measured:
    schedules: false
    drain: null
    workloads:
      Deployment/web: {rollout: null, rollout_keeps_serving: null}
      Deployment/api: {rollout: null, rollout_keeps_serving: null}
  depends: [schedules]

- name: resources-096
  nodes:
  - {name: node-0, allocatable: {cpu: 1750m, pods: '3'}}
  - {name: node-1, allocatable: {cpu: 1750m}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {cpu: 250m}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}, limits: {cpu: 1250m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
  depends: [schedules]

- name: resources-097
  nodes: [{name: node-0, allocatable: {pods: '2'}}, {name: node-1, allocatable: {pods: '2'}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {priorityClassName: medium, containers: [{name: main, image: 'web:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {priorityClassName: high, containers: [{name: main, image: 'api:1'}]}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-098
  nodes: [{name: node-0, allocatable: {cpu: 1750m}}, {name: node-1, allocatable: {cpu: 1750m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {cpu: 500m}}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-099
  nodes:
  - {name: node-0, allocatable: {memory: 5376Mi}}
  - {name: node-1, allocatable: {memory: 5120Mi}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '7'}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {memory: 256Mi}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {memory: 512Mi}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {memory: 256Mi}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {memory: 768Mi}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-100
  nodes:
  - {name: node-0, allocatable: {memory: 1280Mi}}
  - {name: node-1, allocatable: {memory: 1024Mi}}
  - {name: node-2, allocatable: {memory: 256Mi}}
  - {name: node-3, allocatable: {memory: 256Mi}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {memory: 256Mi}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {memory: 1024Mi}}}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: null}

- name: resources-101
  nodes:
  - {name: node-0, allocatable: {memory: 2304Mi}}
  - {name: node-1, allocatable: {memory: 1792Mi}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers:
          - name: main
            image: agent:1
            resources: {requests: {memory: 256Mi}, limits: {memory: 512Mi}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: medium
          containers: [{name: main, image: 'web:1', resources: {requests: {memory: 1024Mi}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {memory: 256Mi}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-102
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {cpu: 750m}}]}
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
          containers: [{name: main, image: 'web:1'}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-103
  nodes: [{name: node-0, allocatable: {cpu: 1250m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 750m}}]}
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
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}, limits: {cpu: 1250m}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: false}}

- name: resources-104
  nodes:
  - {name: node-0, allocatable: {cpu: 2000m}}
  - {name: node-1, allocatable: {cpu: 750m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  - {name: node-3, allocatable: {cpu: 1750m}}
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
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: null}

- name: resources-105
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '4'}}
  - {name: node-1, allocatable: {example.com/gpu: '2'}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: medium}, value: 100}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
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
          priorityClassName: medium
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-106
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '14'}}
  - {name: node-1, allocatable: {example.com/gpu: '14'}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 2, selector: {matchLabels: {app: api}}}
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
          initContainers:
          - {name: init-0, image: 'init:1', resources: {limits: {example.com/gpu: '5'}}}
          - {name: init-1, image: 'init:1', resources: {limits: {example.com/gpu: '4'}}}
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '2'}}}]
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
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {example.com/gpu: '4'}}}]
          containers: [{name: main, image: 'api:1', resources: {limits: {example.com/gpu: '2'}}}]
  measured:
    schedules: true
    drain: unstable
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-107
  nodes:
  - {name: node-0, allocatable: {cpu: 6000m}}
  - {name: node-1, allocatable: {cpu: 6000m}}
  - {name: node-2, allocatable: {cpu: 6000m}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: medium}
    value: 100
    preemptionPolicy: Never
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec:
      hard: {requests.cpu: 1500m}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]}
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          priorityClassName: medium
          containers: [{name: main, image: 'db:1', resources: {limits: {cpu: 250m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: false}
      Deployment/db: {rollout: true, rollout_keeps_serving: false}

- name: resources-108
  nodes:
  - {name: node-0, allocatable: {cpu: 2500m}}
  - {name: node-1, allocatable: {cpu: 2500m}}
  - {name: node-2, allocatable: {cpu: 2000m}}
  - {name: node-3, allocatable: {cpu: 2000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: '4'}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-109
  nodes: [{name: node-0, allocatable: {cpu: 3500m}}]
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
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {cpu: 1250m}, limits: {cpu: 1500m}}}
          - {name: init-1, image: 'init:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}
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
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 1000m}}}]}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-110
  nodes:
  - {name: node-0, allocatable: {cpu: 1750m}}
  - {name: node-1, allocatable: {cpu: 1500m}}
  - {name: node-2, allocatable: {cpu: 1250m}}
  - {name: node-3, allocatable: {cpu: 750m, pods: '2'}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 500m}}}]}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: api}}, topologyKey: kubernetes.io/hostname}]
          initContainers: [{name: init-0, image: 'init:1', resources: {limits: {cpu: 1250m}}}]
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-111
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '6'}}
  - {name: node-1, allocatable: {example.com/gpu: '4'}}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '2'}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-112
  nodes: [{name: node-0, allocatable: {cpu: 3250m}}, {name: node-1, allocatable: {cpu: 2250m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {cpu: 750m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {cpu: 1250m}, limits: {cpu: 1500m}}}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 750m}, limits: {cpu: 1000m}}}]
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/db: {rollout: true, rollout_keeps_serving: true}
  depends: [drain]

- name: resources-113
  nodes:
  - {name: node-0, allocatable: {cpu: 750m, pods: '2'}}
  - {name: node-1, allocatable: {cpu: 750m}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 250m}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: 'api:1'}]}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'db:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/web: {rollout: true, rollout_keeps_serving: false}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: false}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}
  depends: [drain]

- name: resources-114
  nodes:
  - {name: node-0, allocatable: {memory: 1280Mi}}
  - {name: node-1, allocatable: {memory: 1792Mi}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, default: {memory: 768Mi}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: false
    drain: null
    workloads: {Deployment/web: {rollout: null, rollout_keeps_serving: null}}

- name: resources-115
  nodes:
  - {name: node-0, allocatable: {memory: 1792Mi}}
  - {name: node-1, allocatable: {memory: 1792Mi}}
  - {name: node-2, allocatable: {memory: 768Mi}}
  - {name: node-3, allocatable: {memory: 768Mi}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {memory: 256Mi}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: main
            image: web:1
            resources: {requests: {memory: 1024Mi}, limits: {memory: 1280Mi}}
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {requests: {memory: 256Mi}}}]
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-116
  nodes:
  - {name: node-0, allocatable: {memory: 256Mi, pods: '2'}}
  - {name: node-1, allocatable: {memory: 256Mi}}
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
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {limits: {memory: 256Mi}}}]}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: false}}

- name: resources-117
  nodes:
  - {name: node-0, allocatable: {pods: '2'}}
  - {name: node-1, allocatable: {pods: '3'}}
  - {name: node-2, allocatable: {pods: '2'}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {nodeSelector: {kubernetes.io/hostname: node-0}, containers: [{name: main, image: 'agent:1'}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: true}}

- name: resources-118
  nodes: [{name: node-0, allocatable: {cpu: 5500m}}, {name: node-1, allocatable: {cpu: 5000m}}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {minAvailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: db}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {requests.cpu: 2500m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}}}]}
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
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 750m}}}]
          containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', resources: {limits: {cpu: 250m}}}
          - {name: init-1, image: 'init:1', restartPolicy: Always, resources: {limits: {cpu: 250m}}}
          containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: false}

- name: resources-119
  nodes:
  - {name: node-0, allocatable: {memory: 1280Mi}}
  - {name: node-1, allocatable: {memory: 1280Mi}}
  - {name: node-2, allocatable: {memory: 1536Mi}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec: {limits: [{type: Container, defaultRequest: {memory: 256Mi}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - {name: init-0, image: 'init:1', restartPolicy: Always, resources: {limits: {memory: 512Mi}}}
          - name: init-1
            image: init:1
            restartPolicy: Always
            resources: {requests: {memory: 256Mi}, limits: {memory: 512Mi}}
          containers:
          - name: main
            image: web:1
            resources: {requests: {memory: 512Mi}, limits: {memory: 768Mi}}
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: false, rollout_keeps_serving: null}}

- name: resources-120
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 2000m}}
  - {name: node-2, allocatable: {cpu: 1750m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {cpu: 250m}}}]}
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
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 250m}, limits: {cpu: 500m}}}]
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
          initContainers:
          - {name: init-0, image: 'init:1', restartPolicy: Always, resources: {limits: {cpu: 250m}}}
          - {name: init-1, image: 'init:1', resources: {requests: {cpu: 1000m}, limits: {cpu: 1250m}}}
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 750m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: false}

- name: resources-121
  nodes:
  - {name: node-0, allocatable: {cpu: 2000m}}
  - {name: node-1, allocatable: {cpu: 3000m}}
  - {name: node-2, allocatable: {cpu: 1250m}}
  objects:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: high}
    value: 1000
    preemptionPolicy: Never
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
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 1000m}}}]}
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
          priorityClassName: high
          containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}, limits: {cpu: 1250m}}}]
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: true}
      Deployment/api: {rollout: true, rollout_keeps_serving: true}

- name: resources-122
  nodes:
  - {name: node-0, allocatable: {example.com/gpu: '16'}}
  - {name: node-1, allocatable: {example.com/gpu: '12'}}
  - {name: node-2, allocatable: {example.com/gpu: '12'}}
  - {name: node-3, allocatable: {example.com/gpu: '12'}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: quota}
    spec: {hard: {pods: '1'}, scopes: [Terminating]}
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
          initContainers:
          - {name: init-0, image: 'init:1', resources: {limits: {example.com/gpu: '4'}}}
          - {name: init-1, image: 'init:1', resources: {limits: {example.com/gpu: '4'}}}
          containers: [{name: main, image: 'web:1', resources: {limits: {example.com/gpu: '1'}}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/web: {rollout: true, rollout_keeps_serving: false}}

- name: resources-123
  nodes:
  - {name: node-0, allocatable: {cpu: 1250m}}
  - {name: node-1, allocatable: {cpu: 1250m}}
  - {name: node-2, allocatable: {cpu: 1250m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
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
          initContainers:
          - {name: init-0, image: 'init:1', resources: {requests: {cpu: 500m}, limits: {cpu: 750m}}}
          - {name: init-1, image: 'init:1', resources: {limits: {cpu: 1000m}}}
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: api}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', resources: {requests: {cpu: 750m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      Deployment/web: {rollout: true, rollout_keeps_serving: false}
      StatefulSet/api: {rollout: true, rollout_keeps_serving: false}
      StatefulSet/db: {rollout: true, rollout_keeps_serving: false}

- name: resources-124
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: api}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: api}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {limits: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init-0, image: 'init:1', resources: {requests: {cpu: 1250m}}}]
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 750m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {limits: {cpu: 250m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', resources: {limits: {cpu: 250m}}}]}
  measured:
    schedules: unstable
    drain: unstable
    workloads:
      Deployment/web: {rollout: unstable, rollout_keeps_serving: null}
      Deployment/api: {rollout: unstable, rollout_keeps_serving: unstable}
      Deployment/db: {rollout: unstable, rollout_keeps_serving: unstable}

- name: resources-125
  nodes: [{name: node-0, allocatable: {memory: 3584Mi}}]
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
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {memory: 1024Mi}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: main, image: 'api:1', resources: {requests: {memory: 512Mi}}}]}
  measured:
    schedules: true
    drain: false
    workloads:
      Deployment/web: {rollout: false, rollout_keeps_serving: null}
      Deployment/api: {rollout: false, rollout_keeps_serving: null}
