
- name: daemon-sets-101
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 500m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  - {name: node-3, allocatable: {cpu: 500m}}
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers:
          - name: main
            image: agent:1
            ports: [{containerPort: 9100, hostPort: 9100}]
            resources: {requests: {cpu: 500m}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers:
          - name: main
            image: agent:2
            ports: [{containerPort: 9100, hostPort: 9100}]
            resources: {requests: {cpu: 500m}}
  measured: {DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}}

- name: daemon-sets-102
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:1'}]}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:1', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:2', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  measured:
    DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}
    DaemonSet/logs: {upgrade: false, upgrade_keeps_serving: null}
  depends: [DaemonSet/logs upgrade]

- name: daemon-sets-103
  nodes: [{name: node-0, allocatable: {cpu: 1500m}}, {name: node-1, allocatable: {cpu: 1500m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          priorityClassName: high
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: daemon-sets-104
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 9100, hostPort: 9100}]}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  measured: {DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}}
  unchecked: [DaemonSet/agent upgrade]

- name: daemon-sets-105
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 100%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {tolerations: [{operator: Exists}], containers: [{name: main, image: 'agent:1'}]}
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: false, rollout_node_down: true}}

- name: daemon-sets-106
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: false, rollout_node_down: true}}

- name: daemon-sets-107
  nodes: [{name: node-0, allocatable: {cpu: 500m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}}

- name: daemon-sets-108
  nodes: [{name: node-0}, {name: node-1}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:1'}]}}
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}}

- name: daemon-sets-109
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {pool: general}, allocatable: {cpu: 500m}}
  - {name: node-2, labels: {pool: general}, allocatable: {cpu: 500m}}
  - name: node-3
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 500m}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 100%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: false, rollout_node_down: true}}

- name: daemon-sets-110
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  - {name: node-3, allocatable: {cpu: 500m}}
  before:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers:
          - name: main
            image: agent:2
            ports: [{containerPort: 9101, hostPort: 9101}]
            resources: {requests: {cpu: 500m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]
  measured:
    DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
