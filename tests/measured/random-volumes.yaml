
- name: volumes-001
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
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: db}}}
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
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}
  depends: [drain]

- name: volumes-002
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: db}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: db}}]
  measured:
    schedules: true
    drain: true
    workloads: {Deployment/db: {rollout: unstable, rollout_keeps_serving: unstable}}

- name: volumes-003
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      podManagementPolicy: Parallel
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

- name: volumes-004
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: topolvm.io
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
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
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
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: unstable
    workloads:
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}
      Deployment/web: {rollout: true, rollout_keeps_serving: false}

- name: volumes-005
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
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
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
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
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 10%}}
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

- name: volumes-006
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 500m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  objects:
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
      Deployment/web: {rollout: false, rollout_keeps_serving: null}

- name: volumes-007
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: false
    drain: null
    workloads: {StatefulSet/db: {rollout: null, rollout_keeps_serving: null}}

- name: volumes-008
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}, {name: node-3}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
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
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-009
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 500m}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: topolvm.io
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 50%, selector: {matchLabels: {app: db}}}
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
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}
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
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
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

- name: volumes-010
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  before:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: openebs.io/local
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: db}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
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
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: db}}]
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: openebs.io/local
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: db}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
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
          nodeSelector: {topology.kubernetes.io/zone: a}
          containers: [{name: main, image: 'db:2', volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: db}}]
  measured: {Deployment/db: {upgrade: unstable, upgrade_keeps_serving: unstable}}

- name: volumes-011
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  before:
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
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  objects:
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers:
          - name: main
            image: db:2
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
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 500m}}}]}
  measured:
    StatefulSet/db: {upgrade: true, upgrade_keeps_serving: true}
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}
  depends: [StatefulSet/db upgrade]

- name: volumes-012
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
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
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: db}}
            topologyKey: kubernetes.io/hostname
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: unstable
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-013
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
    volumeBindingMode: WaitForFirstConsumer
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

- name: volumes-014
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: db}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: db}}]
  measured:
    schedules: true
    drain: false
    workloads: {Deployment/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-015
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  before:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 2, selector: {matchLabels: {app: db}}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 2, selector: {matchLabels: {app: db}}}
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
          nodeSelector: {topology.kubernetes.io/zone: a}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:2', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured: {StatefulSet/db: {upgrade: false, upgrade_keeps_serving: null}}

- name: volumes-016
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  before:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 4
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
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: ebs.csi.aws.com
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
          containers: [{name: main, image: 'db:2', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured: {StatefulSet/db: {upgrade: true, upgrade_keeps_serving: true}}

- name: volumes-017
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1500m}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: topolvm.io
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
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: unstable
    workloads:
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: volumes-018
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1500m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1500m}}
  before:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: rancher.io/local-path
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 4
      podManagementPolicy: Parallel
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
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
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: rancher.io/local-path
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 4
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
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 500m}}}]}
  measured:
    StatefulSet/db: {upgrade: unstable, upgrade_keeps_serving: unstable}
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}

- name: volumes-019
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: rancher.io/local-path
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
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-020
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-4, labels: {topology.kubernetes.io/zone: a}}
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
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-021
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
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
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-022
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

- name: volumes-023
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1500m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: topolvm.io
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
      replicas: 2
      strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: unstable
    workloads:
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: volumes-024
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 500m}}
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
    metadata: {name: node-2-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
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
        spec:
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
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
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
    metadata: {name: node-2-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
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
        spec:
          containers:
          - name: main
            image: db:2
            resources: {requests: {cpu: 1000m}}
            volumeMounts: [{name: data, mountPath: /data}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 50%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    StatefulSet/db: {upgrade: false, upgrade_keeps_serving: null}
    Deployment/web: {upgrade: true, upgrade_keeps_serving: true}

- name: volumes-025
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-026
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1500m}}
  - {name: node-3, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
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
    metadata: {name: node-2-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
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
  measured:
    schedules: true
    drain: true
    workloads:
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: volumes-027
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  - {name: node-3, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: db}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 2}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
          - name: main
            image: db:1
            resources: {requests: {cpu: 500m}}
            volumeMounts: [{name: data, mountPath: /data}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: db}}]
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
    schedules: true
    drain: true
    workloads:
      Deployment/db: {rollout: true, rollout_keeps_serving: false}
      Deployment/web: {rollout: true, rollout_keeps_serving: true}

- name: volumes-028
  nodes: [{name: node-0}, {name: node-1}]
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-029
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 1000m}}
  objects:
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
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: kubernetes.io/hostname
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
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 34%}}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 500m}}}]}
  measured:
    schedules: true
    drain: false
    workloads:
      StatefulSet/db: {rollout: true, rollout_keeps_serving: true}
      Deployment/web: {rollout: true, rollout_keeps_serving: false}

- name: volumes-030
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
  before:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: topolvm.io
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
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks}
    provisioner: topolvm.io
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:2', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured: {StatefulSet/db: {upgrade: unstable, upgrade_keeps_serving: unstable}}

- name: volumes-031
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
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
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-032
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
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
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-033
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 1000m}}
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
    metadata: {name: node-2-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]}]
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
          topologySpreadConstraints:
          - maxSkew: 1
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: db}}
            topologyKey: topology.kubernetes.io/zone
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
    drain: false
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-034
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}}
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
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: db}}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-035
  nodes:
  - {name: node-0, allocatable: {cpu: 500m}}
  - {name: node-1, allocatable: {cpu: 1000m}}
  - {name: node-2, allocatable: {cpu: 500m}}
  - {name: node-3, allocatable: {cpu: 1000m}}
  - {name: node-4, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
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
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-036
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: openebs.io/local
    volumeBindingMode: WaitForFirstConsumer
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
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-037
  nodes: [{name: node-0, allocatable: {cpu: 1000m}}, {name: node-1, allocatable: {cpu: 1000m}}]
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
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
      replicas: 1
      strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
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

- name: volumes-038
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}, allocatable: {cpu: 500m}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}, allocatable: {cpu: 1000m}}
  - {name: node-2, labels: {topology.kubernetes.io/zone: c}, allocatable: {cpu: 500m}}
  objects:
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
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
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-039
  nodes: [{name: node-0}, {name: node-1}, {name: node-2}]
  before:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: openebs.io/local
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
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: {labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  objects:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
    provisioner: openebs.io/local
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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:2', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured: {StatefulSet/db: {upgrade: unstable, upgrade_keeps_serving: unstable}}

- name: volumes-040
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
    metadata: {name: node-2-disk-1}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-1}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: kubernetes.io/hostname}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}

- name: volumes-041
  nodes:
  - {name: node-0, labels: {topology.kubernetes.io/zone: a}}
  - {name: node-1, labels: {topology.kubernetes.io/zone: b}}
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
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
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
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  measured: {StatefulSet/db: {upgrade: true, upgrade_keeps_serving: true}}

- name: volumes-042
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
    metadata: {name: node-1-disk-0}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: disks
      local: {path: /mnt/disk-0}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-1]}]}]
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: db}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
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
              requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: db}}, topologyKey: topology.kubernetes.io/zone}]
          containers: [{name: main, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: disks}
  measured:
    schedules: true
    drain: true
    workloads: {StatefulSet/db: {rollout: true, rollout_keeps_serving: true}}
