
- name: daemon-sets-001
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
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
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'agent:1'}]
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: false, rollout_node_down: true}}

- name: daemon-sets-002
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
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}
    DaemonSet/logs: {upgrade: false, upgrade_keeps_serving: null}

- name: daemon-sets-003
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 500m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  objects:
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
            image: agent:1
            ports: [{containerPort: 9100, hostPort: 9100}]
            resources: {requests: {cpu: 500m}}
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: false, rollout_keeps_serving: null, rollout_node_down: false}}

- name: daemon-sets-004
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:2'}]}}
  measured: {DaemonSet/agent: {upgrade: true, upgrade_keeps_serving: true}}

- name: daemon-sets-005
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}, {name: node-1, allocatable: {cpu: 500m}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: false, rollout_keeps_serving: null, rollout_node_down: false}
      Deployment/web: {rollout: false, rollout_keeps_serving: null}

- name: daemon-sets-006
  nodes: [{name: node-0, labels: {pool: general}}, {name: node-1, labels: {pool: infra}}]
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'agent:1', ports: [{containerPort: 9100, hostPort: 9100}]}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'logs:1', ports: [{containerPort: 9101, hostPort: 9101}]}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'agent:2', ports: [{containerPort: 9100, hostPort: 9100}]}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'logs:2', ports: [{containerPort: 9101, hostPort: 9101}]}]
  measured:
    DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}
    DaemonSet/logs: {upgrade: false, upgrade_keeps_serving: null}
  unchecked: [DaemonSet/logs upgrade]

- name: daemon-sets-007
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1500m}}
  - {name: node-1, labels: {pool: general}, allocatable: {cpu: 1500m}}
  - {name: node-2, labels: {pool: infra}, allocatable: {cpu: 1500m}}
  before:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 100%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          priorityClassName: high
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 100%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          priorityClassName: high
          nodeSelector: {pool: infra}
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'logs:2', resources: {requests: {cpu: 500m}}}]
  measured:
    DaemonSet/agent: {upgrade: true, upgrade_keeps_serving: false}
    DaemonSet/logs: {upgrade: true, upgrade_keeps_serving: true}

- name: daemon-sets-008
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1500m}}
  - name: node-1
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 1500m}
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 1000m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'logs:2', resources: {requests: {cpu: 500m}}}]
  measured:
    DaemonSet/agent: {upgrade: true, upgrade_keeps_serving: false}
    DaemonSet/logs: {upgrade: true, upgrade_keeps_serving: true}
  depends: [DaemonSet/logs upgrade]

- name: daemon-sets-009
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 10%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 9100, hostPort: 9100}]}]}
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: false, rollout_keeps_serving: null, rollout_node_down: false}}

- name: daemon-sets-010
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 50%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 50%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', resources: {requests: {cpu: 1000m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    DaemonSet/agent: {upgrade: unstable, upgrade_keeps_serving: unstable}
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}

- name: daemon-sets-011
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1000m}}
  - name: node-1
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 400m}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 10%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          priorityClassName: high
          nodeSelector: {pool: infra}
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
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
  measured:
    schedules: false
    drain: null
    workloads:
      DaemonSet/agent: {rollout: null, rollout_keeps_serving: null, rollout_node_down: null}
      Deployment/web: {rollout: null, rollout_keeps_serving: null}

- name: daemon-sets-012
  nodes: [{name: node-0}, {name: node-1}]
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 50%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 9100, hostPort: 9100}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 100%}}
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
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 9100, hostPort: 9100}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 100%}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:2', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  measured:
    DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}
    DaemonSet/logs: {upgrade: true, upgrade_keeps_serving: false}

- name: daemon-sets-013
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  - {name: node-3, allocatable: {cpu: 1000m}}
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers:
          - name: main
            image: agent:2
            ports: [{containerPort: 9101, hostPort: 9101}]
            resources: {requests: {cpu: 500m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    DaemonSet/agent: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}

- name: daemon-sets-014
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1500m}}
  - {name: node-2, allocatable: {cpu: 1500m}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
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
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: unstable, rollout_keeps_serving: unstable, rollout_node_down: false}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: daemon-sets-015
  nodes: [{name: node-0, allocatable: {cpu: 1500m}}, {name: node-1, allocatable: {cpu: 1500m}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: unstable, rollout_keeps_serving: unstable, rollout_node_down: false}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: daemon-sets-016
  nodes: [{name: node-0}, {name: node-1}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:1'}]}}
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: true}}

- name: daemon-sets-017
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}
      Deployment/web: {rollout: true, rollout_keeps_serving: false}

- name: daemon-sets-018
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1500m}}
  - {name: node-1, labels: {pool: general}, allocatable: {cpu: 1000m}}
  - name: node-2
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 1000m}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 10%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: unstable, rollout_keeps_serving: unstable, rollout_node_down: unstable}
      Deployment/web: {rollout: true, rollout_keeps_serving: false}

- name: daemon-sets-019
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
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
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:1', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  measured:
    schedules: true
    drain: null
    workloads:
      DaemonSet/agent: {rollout: true, rollout_keeps_serving: false, rollout_node_down: true}
      DaemonSet/logs: {rollout: false, rollout_keeps_serving: null, rollout_node_down: false}
  unchecked: [DaemonSet/logs rollout, DaemonSet/logs rollout_node_down]

- name: daemon-sets-020
  nodes:
  - {name: node-0, labels: {pool: general}}
  - {name: node-1, labels: {pool: general}}
  - {name: node-2, labels: {pool: infra}, taints: [{key: dedicated, effect: NoSchedule}]}
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 9100, hostPort: 9100}]}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  measured: {DaemonSet/agent: {upgrade: true, upgrade_keeps_serving: true}}

- name: daemon-sets-021
  nodes: [{name: node-0, allocatable: {cpu: 500m}}]
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers:
          - name: main
            image: agent:2
            ports: [{containerPort: 9100, hostPort: 9100}]
            resources: {requests: {cpu: 500m}}
  measured: {DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}}

- name: daemon-sets-022
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 500m}}
  - name: node-1
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 500m}
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          nodeSelector: {pool: general}
          tolerations: [{operator: Exists}]
          containers:
          - name: main
            image: agent:2
            ports: [{containerPort: 9100, hostPort: 9100}]
            resources: {requests: {cpu: 500m}}
  measured: {DaemonSet/agent: {upgrade: true, upgrade_keeps_serving: false}}

- name: daemon-sets-023
  nodes:
  - {name: node-0, allocatable: {cpu: 1500m}}
  - {name: node-1, allocatable: {cpu: 1500m}}
  - {name: node-2, allocatable: {cpu: 1500m}}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          tolerations: [{operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          priorityClassName: high
          containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 500m}}}]
  measured:
    schedules: true
    drain: null
    workloads:
      DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}
      DaemonSet/logs: {rollout: true, rollout_keeps_serving: true, rollout_node_down: true}

- name: daemon-sets-024
  nodes:
  - {name: node-0, allocatable: {cpu: 1000m}}
  - {name: node-1, allocatable: {cpu: 500m}}
  - {name: node-2, allocatable: {cpu: 1000m}}
  before:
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
            resources: {requests: {cpu: 1000m}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}
    DaemonSet/logs: {upgrade: false, upgrade_keeps_serving: null}

- name: daemon-sets-025
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 1500m}}
  - {name: node-1, labels: {pool: general}, allocatable: {cpu: 1500m}}
  - name: node-2
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 1000m}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          priorityClassName: high
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: null}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: daemon-sets-026
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}, {name: node-1, allocatable: {cpu: 1000m}}]
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          priorityClassName: high
          containers:
          - name: main
            image: agent:1
            ports: [{containerPort: 9100, hostPort: 9100}]
            resources: {requests: {cpu: 500m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: true
    workloads:
      DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}
      Deployment/web: {rollout: true, rollout_keeps_serving: false}

- name: daemon-sets-027
  nodes:
  - {name: node-0, labels: {pool: general}, allocatable: {cpu: 2000m}}
  - name: node-1
    labels: {pool: infra}
    taints: [{key: dedicated, effect: NoSchedule}]
    allocatable: {cpu: 900m}
  objects:
  - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          priorityClassName: high
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec:
          nodeSelector: {pool: infra}
          tolerations: [{key: dedicated, operator: Exists}]
          containers:
          - name: main
            image: logs:1
            ports: [{containerPort: 9100, hostPort: 9100}]
            resources: {requests: {cpu: 500m}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: false
    drain: null
    workloads:
      DaemonSet/agent: {rollout: null, rollout_keeps_serving: null, rollout_node_down: null}
      DaemonSet/logs: {rollout: null, rollout_keeps_serving: null, rollout_node_down: null}
      Deployment/web: {rollout: null, rollout_keeps_serving: null}

- name: daemon-sets-028
  nodes: [{name: node-0}]
  before:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', ports: [{containerPort: 9100, hostPort: 9100}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:1', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:2', ports: [{containerPort: 9100, hostPort: 9100}]}]}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:2', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  measured:
    DaemonSet/agent: {upgrade: false, upgrade_keeps_serving: null}
    DaemonSet/logs: {upgrade: true, upgrade_keeps_serving: false}
  unchecked: [DaemonSet/agent upgrade]

- name: daemon-sets-029
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 50%}}
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: 'agent:1'}]}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: main, image: 'logs:1', ports: [{containerPort: 9101, hostPort: 9101}]}]}
  measured:
    schedules: true
    drain: null
    workloads:
      DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}
      DaemonSet/logs: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}

- name: daemon-sets-030
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 500m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: main, image: 'agent:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: null
    workloads: {DaemonSet/agent: {rollout: true, rollout_keeps_serving: true, rollout_node_down: false}}
