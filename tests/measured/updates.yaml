# What `kubectl apply` of `new` over `old` does on Kubernetes 1.34.3: whether the update is refused, and
# whether the stored pod template changes. docs/contributing/evidence.md defines the results.

- name: deployment-selector-gains-label
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web, tier: front}}
      template:
        metadata: {labels: {app: web, tier: front}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: true
  restarts: null

- name: statefulset-selector-as-expression
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: true
  restarts: null

- name: deployment-selector-empty-expressions
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}, matchExpressions: []}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: false

- name: budget-selector-changes
  old:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
  new:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: api}}, maxUnavailable: 1}
  refused: false
  restarts: null

- name: statefulset-service-name
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web-headless
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: true
  restarts: null

- name: statefulset-management-policy
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      podManagementPolicy: Parallel
  refused: true
  restarts: null

- name: statefulset-management-policy-spelt
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      podManagementPolicy: OrderedReady
  refused: false
  restarts: false

- name: statefulset-mutable-fields
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      replicas: 1
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      replicas: 3
      minReadySeconds: 10
      persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  refused: false
  restarts: false

- name: claim-template-grows
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
  refused: true
  restarts: null

- name: claim-template-gains-label
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data, labels: {chart: web-1.1.0}}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  refused: true
  restarts: null

- name: claim-template-added
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  refused: true
  restarts: null

- name: claim-templates-reordered
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - metadata: {name: logs}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: logs}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  refused: true
  restarts: null

- name: claim-template-size-respelt
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
  refused: false
  restarts: false

- name: claim-template-size-in-bytes
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1073741824}}}
  refused: false
  restarts: false

- name: claim-template-volume-mode-spelt
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeMode: Filesystem}
  refused: false
  restarts: false

- name: claim-template-kind-spelt
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        apiVersion: v1
        kind: PersistentVolumeClaim
  refused: false
  restarts: false

- name: claim-template-null-class
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data, creationTimestamp: null}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: null}
  refused: false
  restarts: false

- name: claim-templates-empty-list
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates: []
  refused: false
  restarts: false

- name: job-image
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.1'}]}}
  refused: true
  restarts: null

- name: job-completions
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completions: 2
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completions: 4
  refused: true
  restarts: null

- name: job-completion-mode
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completions: 2
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completions: 2
      completionMode: Indexed
  refused: true
  restarts: null

- name: job-parallelism
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completions: 4
      parallelism: 1
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completions: 4
      parallelism: 2
  refused: false
  restarts: null

- name: job-pull-policy-spelt
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0', imagePullPolicy: IfNotPresent, resources: {}}]
  refused: false
  restarts: null

- name: job-completion-mode-spelt
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completions: 1
      completionMode: NonIndexed
  refused: false
  restarts: null

- name: cronjob-image-and-schedule
  old:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: '@daily'
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.1'}]}}
  refused: false
  restarts: null

- name: pod-env
  old:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0', env: [{name: MODE, value: a}]}]}
  new:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0', env: [{name: MODE, value: b}]}]}
  refused: true
  restarts: null

- name: pod-image
  old:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.1'}]}
  refused: false
  restarts: null

- name: service-to-headless
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], clusterIP: None}
  refused: true
  restarts: null

- name: service-address-changes
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], clusterIP: 10.0.0.10}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], clusterIP: 10.0.0.11}
  refused: true
  restarts: null

- name: service-load-balancer-class
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec:
      selector: {app: web}
      ports: [{port: 80}]
      type: LoadBalancer
      loadBalancerClass: example.com/a
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec:
      selector: {app: web}
      ports: [{port: 80}]
      type: LoadBalancer
      loadBalancerClass: example.com/b
  refused: true
  restarts: null

- name: service-address-dropped
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], clusterIP: 10.0.0.14}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  refused: false
  restarts: null

- name: service-selector-and-port
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: api}, ports: [{port: 80, targetPort: 8080, protocol: TCP}]}
  refused: false
  restarts: null

- name: service-to-external-name
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], clusterIP: 10.0.0.15}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec:
      selector: {app: web}
      ports: [{port: 80}]
      type: ExternalName
      externalName: web.example.com
  refused: false
  restarts: null

- name: immutable-configmap-data
  old:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web}
    immutable: true
    data: {mode: a}
  new:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web}
    immutable: true
    data: {mode: b}
  refused: true
  restarts: null

- name: immutable-configmap-unlocked
  old:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web}
    immutable: true
    data: {mode: a}
  new: {apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {mode: a}}
  refused: true
  restarts: null

- name: secret-type
  old: {apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {username: web}}
  new:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/basic-auth
    stringData: {username: web}
  refused: true
  restarts: null

- name: configmap-locked-with-new-data
  old: {apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {mode: a}}
  new:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web}
    immutable: true
    data: {mode: b}
  refused: false
  restarts: null

- name: secret-type-spelt
  old: {apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {token: a}}
  new:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: Opaque
    stringData: {token: b}
  refused: false
  restarts: null

- name: immutable-secret-respelt
  old:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    immutable: true
    stringData: {user: admin}
  new:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    immutable: true
    data: {user: YWRtaW4=}
  refused: false
  restarts: null

- name: claim-shrinks
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 10Gi}}
      storageClassName: expandable
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 5Gi}}
      storageClassName: expandable
  refused: true
  restarts: null

- name: claim-class
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: slow}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: fast}
  refused: true
  restarts: null

- name: claim-volume-mode
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeMode: Block}
  refused: true
  restarts: null

- name: claim-grows
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 900Mi}}
      storageClassName: expandable
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
      storageClassName: expandable
  refused: false
  restarts: null

- name: claim-size-respelt
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
  refused: false
  restarts: null

- name: binding-role-name
  old:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  new:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: writer}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  refused: true
  restarts: null

- name: binding-role-kind
  old:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  new:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  refused: true
  restarts: null

- name: binding-group-spelt
  old:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {kind: Role, name: reader}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  new:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  refused: false
  restarts: null

- name: binding-subjects
  old:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  new:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: [{kind: Group, name: developers}]
  refused: false
  restarts: null

- name: storage-class-provisioner
  old:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: standard}
    provisioner: example.com/disk
  new:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: standard}
    provisioner: example.com/file
  refused: true
  restarts: null

- name: storage-class-parameters
  old:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: example.com/disk
    parameters: {type: hdd}
  new:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: example.com/disk
    parameters: {type: ssd}
  refused: true
  restarts: null

- name: storage-class-binding-mode
  old:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: zonal}
    provisioner: example.com/disk
  new:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: zonal}
    provisioner: example.com/disk
    volumeBindingMode: WaitForFirstConsumer
  refused: true
  restarts: null

- name: storage-class-defaults-spelt
  old:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: plain}
    provisioner: example.com/disk
  new:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: plain}
    provisioner: example.com/disk
    reclaimPolicy: Delete
    volumeBindingMode: Immediate
  refused: false
  restarts: null

- name: ingress-class-controller
  old:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: public}
    spec: {controller: example.com/ingress}
  new:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: public}
    spec: {controller: example.com/proxy}
  refused: true
  restarts: null

- name: ingress-class-parameters
  old:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: private}
    spec: {controller: example.com/ingress}
  new:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: private}
    spec:
      controller: example.com/ingress
      parameters: {apiGroup: example.com, kind: Settings, name: private}
  refused: false
  restarts: null

- name: priority-class-value
  old: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  new: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 2000}
  refused: true
  restarts: null

- name: priority-class-preemption
  old: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: batch}, value: 1000}
  new:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: batch}
    value: 1000
    preemptionPolicy: Never
  refused: true
  restarts: null

- name: definition-scope
  old:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  new:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Widget, plural: widgets}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  refused: true
  restarts: null

- name: definition-drops-storage-version
  old:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: gadgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Gadget, plural: gadgets}
      versions: [{name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  new:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: gadgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Gadget, plural: gadgets}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  refused: true
  restarts: null

- name: definition-moves-storage-version
  old:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: sprockets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Sprocket, plural: sprockets}
      versions: [{name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  new:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: sprockets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Sprocket, plural: sprockets}
      versions:
      - {name: v1alpha1, served: false, storage: false, schema: {openAPIV3Schema: {type: object}}}
      - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
  refused: false
  restarts: null

- name: autoscaler-target
  old:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 5}
  new:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec: {scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: db}, maxReplicas: 5}
  refused: false
  restarts: null

- name: ingress-class-name
  old:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http:
          paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
      ingressClassName: public
  new:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http:
          paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
      ingressClassName: private
  refused: false
  restarts: null

- name: network-policy-selector
  old:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {}}
  new:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {matchLabels: {app: web}}}
  refused: false
  restarts: null

- name: webhook-service
  old:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: web, namespace: apps}}
  new:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: NoneOnDryRun
      clientConfig: {service: {name: api, namespace: apps}}
  refused: false
  restarts: null

- name: deployment-image
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.1'}]}
  refused: false
  restarts: true

- name: statefulset-checksum-annotation
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}, annotations: {checksum/config: aaa}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}, annotations: {checksum/config: bbb}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: true

- name: deployment-gi-to-g
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1Gi}}}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1G}}}]}
  refused: false
  restarts: true

- name: deployment-pull-always-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', imagePullPolicy: Always}]}
  refused: false
  restarts: true

- name: statefulset-request-spelt-as-limit
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: 1}}}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: 1}, requests: {cpu: 1}}}]
  refused: false
  restarts: true

- name: deployment-grace-period-zero
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], terminationGracePeriodSeconds: 0}
  refused: false
  restarts: true

- name: deployment-empty-affinity
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], affinity: {}}
  refused: false
  restarts: true

- name: statefulset-empty-container-security-context
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', securityContext: {}}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: true

- name: deployment-service-links-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], enableServiceLinks: true}
  refused: false
  restarts: true

- name: deployment-privileged-false-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', securityContext: {runAsUser: 1000}}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', securityContext: {runAsUser: 1000, privileged: false}}]
  refused: false
  restarts: true

- name: deployment-replicas-and-strategy
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      replicas: 1
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      replicas: 3
      strategy: {rollingUpdate: {maxUnavailable: 0}}
  refused: false
  restarts: false

- name: daemonset-own-label
  old:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web, labels: {chart: web-1.0.0}}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web, labels: {chart: web-1.1.0}}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: false

- name: deployment-memory-respelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1Gi}}}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1024Mi}}}]
  refused: false
  restarts: false

- name: deployment-cpu-respelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {requests: {cpu: 1}}}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {requests: {cpu: 1000m}}}]}
  refused: false
  restarts: false

- name: daemonset-cpu-quoted
  old:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: 2}}}]}
  new:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: '2'}}}]}
  refused: false
  restarts: false

- name: deployment-size-limit-respelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: tmp, emptyDir: {sizeLimit: 2048Mi}}]
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: tmp, emptyDir: {sizeLimit: 2Gi}}]
  refused: false
  restarts: false

- name: deployment-protocol-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', ports: [{containerPort: 80}]}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', ports: [{containerPort: 80, protocol: TCP}]}]
  refused: false
  restarts: false

- name: deployment-pull-policy-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', imagePullPolicy: IfNotPresent}]}
  refused: false
  restarts: false

- name: deployment-latest-pull-always-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:latest'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:latest', imagePullPolicy: Always}]}
  refused: false
  restarts: false

- name: deployment-termination-message-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
  refused: false
  restarts: false

- name: deployment-probe-thresholds-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', livenessProbe: {tcpSocket: {port: 80}}}]
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            livenessProbe:
              tcpSocket: {port: 80}
              timeoutSeconds: 1
              periodSeconds: 10
              successThreshold: 1
              failureThreshold: 3
  refused: false
  restarts: false

- name: statefulset-probe-defaults-dropped
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            readinessProbe: {httpGet: {path: /, port: 80, scheme: HTTP}, initialDelaySeconds: 0, failureThreshold: 3}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', readinessProbe: {httpGet: {port: 80}}}]}
  refused: false
  restarts: false

- name: daemonset-field-version-spelt
  old:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            env: [{name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]
  new:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            env: [{name: NODE, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: spec.nodeName}}}]
  refused: false
  restarts: false

- name: statefulset-pod-defaults-dropped
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          dnsPolicy: ClusterFirst
          schedulerName: default-scheduler
          terminationGracePeriodSeconds: 30
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: false

- name: deployment-default-mode-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: config, configMap: {name: web}}]
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: config, configMap: {name: web, defaultMode: 420}}]
  refused: false
  restarts: false

- name: daemonset-host-path-type-spelt
  old:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: logs, hostPath: {path: /var/log}}]
  new:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: logs, hostPath: {path: /var/log, type: ''}}]
  refused: false
  restarts: false

- name: deployment-service-account-alias
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], serviceAccountName: web}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          serviceAccountName: web
          serviceAccount: web
  refused: false
  restarts: false

- name: deployment-empty-resources
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {}}]}
  refused: false
  restarts: false

- name: deployment-empty-pod-security-context
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], securityContext: {}}
  refused: false
  restarts: false

- name: daemonset-empty-lists
  old:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          tolerations: []
          nodeSelector: {}
          imagePullSecrets: []
  refused: false
  restarts: false

- name: statefulset-empty-pod-annotations
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}, annotations: {}, creationTimestamp: null}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: false

- name: deployment-nulls
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity: null
          volumes: null
          priorityClassName: ''
  refused: false
  restarts: false

- name: deployment-empty-env-value
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', env: [{name: PROXY, value: ''}]}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', env: [{name: PROXY}]}]}
  refused: false
  restarts: false

- name: statefulset-false-spelt
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], hostNetwork: false, hostPID: false}
  refused: false
  restarts: false

- name: deployment-read-only-false-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', volumeMounts: [{name: tmp, mountPath: /tmp}]}]
          volumes: [{name: tmp, emptyDir: {}}]
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            volumeMounts: [{name: tmp, mountPath: /tmp, readOnly: false, subPath: ''}]
          volumes: [{name: tmp, emptyDir: {}}]
  refused: false
  restarts: false

- name: deployment-containers-reordered
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}, {name: proxy, image: 'example.com/proxy:1.0'}]
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: proxy, image: 'example.com/proxy:1.0'}, {name: web, image: 'example.com/web:1.0'}]
  refused: false
  restarts: true

- name: deployment-volumes-reordered
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: tmp, emptyDir: {}}, {name: cache, emptyDir: {}}]
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: cache, emptyDir: {}}, {name: tmp, emptyDir: {}}]
  refused: false
  restarts: true

- name: deployment-ports-reordered
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            ports: [{name: http, containerPort: 80}, {name: metrics, containerPort: 9090}]
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            ports: [{name: metrics, containerPort: 9090}, {name: http, containerPort: 80}]
  refused: false
  restarts: true

- name: statefulset-env-reordered
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            env: [{name: HOST, value: db}, {name: MODE, value: a}]
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            env: [{name: MODE, value: a}, {name: HOST, value: db}]
  refused: false
  restarts: true

- name: daemonset-mounts-reordered
  old:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            volumeMounts: [{name: tmp, mountPath: /tmp}, {name: cache, mountPath: /cache}]
          volumes: [{name: tmp, emptyDir: {}}, {name: cache, emptyDir: {}}]
  new:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com/web:1.0
            volumeMounts: [{name: cache, mountPath: /cache}, {name: tmp, mountPath: /tmp}]
          volumes: [{name: tmp, emptyDir: {}}, {name: cache, emptyDir: {}}]
  refused: false
  restarts: true

- name: job-volumes-reordered
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        metadata: {labels: {app: web}}
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: tmp, emptyDir: {}}, {name: cache, emptyDir: {}}]
      manualSelector: true
      selector: {matchLabels: {app: web}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        metadata: {labels: {app: web}}
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: cache, emptyDir: {}}, {name: tmp, emptyDir: {}}]
      manualSelector: true
      selector: {matchLabels: {app: web}}
  refused: true
  restarts: null

- name: service-ports-reordered
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{name: http, port: 80}, {name: https, port: 443}]}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{name: https, port: 443}, {name: http, port: 80}]}
  refused: false
  restarts: null

- name: statefulset-history-limit
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      revisionHistoryLimit: 3
  refused: false
  restarts: false

- name: statefulset-default-to-on-delete
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: OnDelete}
  refused: true
  restarts: null

- name: statefulset-default-to-on-delete-with-null
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: OnDelete, rollingUpdate: null}
  refused: false
  restarts: false

- name: statefulset-rolling-to-on-delete
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: RollingUpdate}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: OnDelete}
  refused: false
  restarts: false

- name: statefulset-empty-rolling-to-on-delete
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: OnDelete}
  refused: false
  restarts: false

- name: statefulset-memory-in-bytes
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1Gi}}}]}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1073741824}}}]
  refused: false
  restarts: true

- name: statefulset-memory-respelt
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 0.5Gi}}}]
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 512Mi}}}]
  refused: false
  restarts: false

- name: claim-template-empty-class
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: ''}
  refused: true
  restarts: null

- name: claim-template-status-spelt
  old:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        status: {phase: Pending}
  refused: false
  restarts: false

- name: deployment-default-to-recreate
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      strategy: {type: Recreate}
  refused: false
  restarts: false

- name: deployment-service-account-dropped
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], serviceAccountName: web}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: false

- name: deployment-service-account-and-alias-dropped
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          serviceAccountName: web
          serviceAccount: web
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  refused: false
  restarts: true

- name: deployment-service-account-default-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], serviceAccountName: default}
  refused: false
  restarts: true

- name: deployment-volume-source-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], volumes: [{name: a}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], volumes: [{name: a, emptyDir: {}}]}
  refused: false
  restarts: false

- name: deployment-digest-pull-policy-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com:5000/web@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: example.com:5000/web@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
            imagePullPolicy: IfNotPresent
  refused: false
  restarts: false

- name: deployment-untagged-pull-always-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com:5000/web'}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com:5000/web', imagePullPolicy: Always}]}
  refused: false
  restarts: false

- name: deployment-toleration-operator-spelt
  old:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], tolerations: [{key: a}]}
  new:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          tolerations: [{key: a, operator: Equal}]
  refused: false
  restarts: true

- name: daemonset-host-port-spelt
  old:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', ports: [{containerPort: 80}]}]
          hostNetwork: true
  new:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', ports: [{containerPort: 80, hostPort: 80}]}]
          hostNetwork: true
  refused: false
  restarts: true

- name: job-default-completions-kept
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      parallelism: 2
  refused: false
  restarts: null

- name: job-parallelism-dropped
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      parallelism: 2
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  refused: true
  restarts: null

- name: job-indexed-grows
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completionMode: Indexed
      completions: 2
      parallelism: 2
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completionMode: Indexed
      completions: 3
      parallelism: 3
  refused: false
  restarts: null

- name: job-limits
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      backoffLimit: 1
      activeDeadlineSeconds: 60
      ttlSecondsAfterFinished: 60
  refused: false
  restarts: null

- name: job-pod-label
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}
        metadata: {labels: {chart: b}}
  refused: true
  restarts: null

- name: job-suspended-placement
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      suspend: true
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          nodeSelector: {disk: ssd}
        metadata: {labels: {chart: b}}
      suspend: true
  refused: false
  restarts: null

- name: job-suspended-image
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      suspend: true
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: other}]}}
      suspend: true
  refused: true
  restarts: null

- name: job-replacement-policy
  old:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  new:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      podReplacementPolicy: Failed
  refused: false
  restarts: null

- name: pod-gains-toleration
  old:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0'}]
      tolerations: [{key: a, operator: Exists}]
  refused: false
  restarts: null

- name: pod-request-spelt-as-limit
  old:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: 1}}}]}
  new:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: 1}, requests: {cpu: 1}}}]
  refused: false
  restarts: null

- name: pod-resources
  old:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1Gi}}}]}
  new:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 2Gi}}}]}
  refused: true
  restarts: null

- name: pod-image-to-latest
  old:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  new:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'example.com/web:latest'}]}
  refused: false
  restarts: null

- name: headless-service-address-dropped
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], clusterIP: None}
  new: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}
  refused: false
  restarts: null

- name: headless-service-to-node-port
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], clusterIP: None}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], type: NodePort}
  refused: true
  restarts: null

- name: service-node-port-to-cluster-ip
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], type: NodePort}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], type: ClusterIP}
  refused: false
  restarts: null

- name: service-gains-load-balancer-class
  old:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], type: LoadBalancer}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], type: LoadBalancer, loadBalancerClass: example.com/a}
  refused: true
  restarts: null

- name: service-becomes-load-balancer-with-class
  old: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}
  new:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], type: LoadBalancer, loadBalancerClass: example.com/a}
  refused: false
  restarts: null

- name: claim-class-dropped
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: slow}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  refused: true
  restarts: null

- name: claim-gains-class
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: slow}
  refused: false
  restarts: null

- name: claim-empty-class-to-named
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: ''}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: slow}
  refused: true
  restarts: null

- name: claim-gains-volume-name
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: disk}
  refused: false
  restarts: null

- name: claim-access-modes
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}
  refused: true
  restarts: null

- name: claim-gains-source
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
      dataSource: {kind: PersistentVolumeClaim, name: other}
  refused: true
  restarts: null

- name: volume-path
  old:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: a}
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}
  new:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: a}
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /b}}
  refused: true
  restarts: null

- name: volume-grows
  old:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: b}
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}
  new:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: b}
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 2Gi}, hostPath: {path: /a}}
  refused: false
  restarts: null

- name: immutable-secret-data
  old:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    immutable: true
    stringData: {a: a}
  new:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    immutable: true
    stringData: {a: b}
  refused: true
  restarts: null

- name: immutable-configmap-label
  old: {apiVersion: v1, kind: ConfigMap, metadata: {name: web}, immutable: true, data: {a: a}}
  new:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web, labels: {a: b}}
    immutable: true
    data: {a: a}
  refused: false
  restarts: null

- name: quota-scopes
  old: {apiVersion: v1, kind: ResourceQuota, metadata: {name: web}, spec: {hard: {pods: 1}}}
  new:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: web}
    spec: {hard: {pods: 1}, scopes: [BestEffort]}
  refused: true
  restarts: null

- name: runtime-class-handler
  old: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: web}, handler: a}
  new: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: web}, handler: b}
  refused: true
  restarts: null

- name: csi-driver-attach
  old: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: web}, spec: {}}
  new:
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: web}
    spec: {attachRequired: false}
  refused: true
  restarts: null

- name: csi-driver-lifecycle-modes
  old: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: web}, spec: {}}
  new:
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: web}
    spec: {volumeLifecycleModes: [Ephemeral]}
  refused: true
  restarts: null

- name: csi-driver-lifecycle-mode-spelt
  old: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: web}, spec: {}}
  new:
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: web}
    spec: {volumeLifecycleModes: [Persistent]}
  refused: false
  restarts: null

- name: csi-driver-pod-info
  old: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: web}, spec: {}}
  new:
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: web}
    spec: {podInfoOnMount: true, fsGroupPolicy: File}
  refused: false
  restarts: null

- name: storage-class-expansion
  old:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: web}
    provisioner: example.com/a
  new:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: web}
    provisioner: example.com/a
    allowVolumeExpansion: true
    mountOptions: [ro]
  refused: false
  restarts: null

- name: definition-kind
  old:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.a.example.com}
    spec:
      group: a.example.com
      scope: Namespaced
      names: {kind: Kiln, plural: kilns}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  new:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.a.example.com}
    spec:
      group: a.example.com
      scope: Namespaced
      names: {kind: Oven, plural: kilns}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  refused: true
  restarts: null

- name: claim-gains-limit
  old:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  new:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}, limits: {storage: 2Gi}}
  refused: true
  restarts: null
