
- name: volumes-101
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  before:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-0-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-1-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-1-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-2-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-3-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-3]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-4-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-4]}]}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 4
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}
          containers:
          - name: main
            image: db:1
            resources: {requests: {cpu: 500m}}
            volumeMounts: [{name: data, mountPath: /data}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-0-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-1-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-1-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-2-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-3-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-3]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-4-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-4]}]}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 4
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          nodeSelector: {topology.kubernetes.io/zone: a}
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}
          containers:
          - name: main
            image: db:2
            resources: {requests: {cpu: 500m}}
            volumeMounts: [{name: data, mountPath: /data}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 500m}}}]}
  measured:
    StatefulSet/db: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
  unchecked: [Deployment/web upgrade]

- name: volumes-102
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: openebs.io/local
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-103
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: a}}
  before:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: rancher.io/local-path
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: db}}}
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
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: rancher.io/local-path
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:2', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured: {StatefulSet/db: {upgrade: true, upgrade_keeps_serving: false}}

- name: volumes-104
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}
  depends: [drain]

- name: volumes-105
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1500m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}
          containers:
          - name: main
            image: db:1
            resources: {requests: {cpu: 500m}}
            volumeMounts: [{name: data, mountPath: /data}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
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
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: volumes-106
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
    volumeBindingMode: WaitForFirstConsumer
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
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-107
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: openebs.io/local
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-108
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: topolvm.io
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-109
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-0-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-1-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-2-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-3-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-3]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-4-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-4]}]}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-110
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: openebs.io/local
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 2, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: unstable
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-111
  nodes: [{name: node-0}, {name: node-1}]
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: topolvm.io
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-112
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}
          containers:
          - name: main
            image: db:1
            resources: {requests: {cpu: 500m}}
            volumeMounts: [{name: data, mountPath: /data}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: unstable
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-113
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: topolvm.io
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-114
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  before:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'db:2', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured: {StatefulSet/db: {upgrade: true, upgrade_keeps_serving: true}}

- name: volumes-115
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-0-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-0-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-0]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-1-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: node-1-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}
