- name: static-volumes-too-small
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-0}
    spec:
      storageClassName: fast
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-1}
    spec:
      storageClassName: fast
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: c, image: 'c:1', volumeMounts: [{name: data, mountPath: /d}]}]}
      replicas: 2
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  measured:
    schedules: false
    drain: null
    workloads: {StatefulSet/db: {rollout: null, rollout_keeps_serving: null}}

- name: static-volumes-two-claimants
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-0}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-1}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-2}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: c, image: 'c:1', volumeMounts: [{name: data, mountPath: /d}]}]}
      replicas: 2
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: cache}
    spec:
      selector: {matchLabels: {app: cache}}
      template:
        metadata: {labels: {app: cache}}
        spec: {containers: [{name: c, image: 'c:1', volumeMounts: [{name: data, mountPath: /d}]}]}
      replicas: 2
      serviceName: cache
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  measured:
    schedules: false
    drain: null
    workloads:
      StatefulSet/db: {rollout: null, rollout_keeps_serving: null}
      StatefulSet/cache: {rollout: null, rollout_keeps_serving: null}

- name: static-volumes-two-claims-a-pod
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-0}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-1}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-2}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
          - name: c
            image: c:1
            volumeMounts: [{name: data, mountPath: /d}, {name: wal, mountPath: /w}]
      replicas: 1
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
      - metadata: {name: wal}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  measured:
    schedules: false
    drain: null
    workloads: {StatefulSet/db: {rollout: null, rollout_keeps_serving: null}}
  unchecked: [schedules]

- name: limit-range-claim-max
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: v1
    kind: LimitRange
    metadata: {name: team}
    spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 5Gi}}]}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: c, image: 'c:1', volumeMounts: [{name: data, mountPath: /d}]}]}
      replicas: 2
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  measured:
    schedules: false
    drain: null
    workloads: {StatefulSet/db: {rollout: null, rollout_keeps_serving: null}}

- name: static-volumes-other-mode
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-0}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-1}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: c, image: 'c:1', volumeMounts: [{name: data, mountPath: /d}]}]}
      replicas: 2
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: fast
          accessModes: [ReadWriteOncePod]
          resources: {requests: {storage: 10Gi}}
  measured:
    schedules: false
    drain: null
    workloads: {StatefulSet/db: {rollout: null, rollout_keeps_serving: null}}

- name: static-volumes-block
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-0}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
      volumeMode: Block
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-1}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
      volumeMode: Block
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: c, image: 'c:1', volumeMounts: [{name: data, mountPath: /d}]}]}
      replicas: 2
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  measured:
    schedules: false
    drain: null
    workloads: {StatefulSet/db: {rollout: null, rollout_keeps_serving: null}}

- name: overhead-without-runtime-class
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: c, image: 'c:1'}], overhead: {cpu: 100m}}
      replicas: 2
  measured:
    schedules: false
    drain: null
    workloads: {Deployment/web: {rollout: null, rollout_keeps_serving: null}}

- name: static-volumes-fit
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-0}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk-1}
    spec:
      storageClassName: fast
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      local: {path: /d}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: c, image: 'c:1', volumeMounts: [{name: data, mountPath: /d}]}]}
      replicas: 2
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}
