# Whether the API server of Kubernetes 1.34.3 accepts each object, with strict field validation.
# `rule` groups the cases by the kind of check. docs/contributing/evidence.md defines the results.

- name: deployment-resources-on-pod
  rule: unknown-field
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], resource: {limits: {cpu: 1}}}
  valid: false
  field: spec.template.spec.resource

- name: daemonset-replicas
  rule: unknown-field
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      replicas: 2
  valid: false
  field: spec.replicas

- name: ingress-old-backend
  rule: unknown-field
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http: {paths: [{path: /, pathType: Prefix, backend: {serviceName: web, servicePort: 80}}]}
  valid: false
  field: spec.rules[0].http.paths[0].backend.serviceName

- name: deployment-deprecated-service-account
  rule: unknown-field
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], serviceAccount: web}
  valid: true
  field: null

- name: network-policy-null-creation-time
  rule: unknown-field
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web, creationTimestamp: null, finalizers: []}
    spec: {podSelector: {}}
  valid: true
  field: null

- name: ingress-class-misplaced-controller
  rule: unknown-field
  object:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: web}
    controller: example.com/web
    spec: {controller: example.com/web}
  valid: false
  field: controller

- name: volume-misspelt-class
  rule: unknown-field
  object:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce]
      capacity: {storage: 1Gi}
      storageClass: fast
      hostPath: {path: /data}
  valid: false
  field: spec.storageClass

- name: deployment-env-boolean
  rule: field-type
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', env: [{name: DEBUG, value: true}]}]}
  valid: false
  field: spec.template.spec.containers.env.value

- name: statefulset-replicas-string
  rule: field-type
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      replicas: '3'
  valid: false
  field: spec.replicas

- name: configmap-number
  rule: field-type
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {port: 8080}}
  valid: false
  field: data

- name: deployment-null-fields
  rule: field-type
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: null, env: [{name: MODE, value: null}]}]
          nodeSelector: null
          tolerations: null
      replicas: null
  valid: true
  field: null

- name: statefulset-number-or-name-ports
  rule: field-type
  object:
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
            ports: [{name: db, containerPort: 5432}]
            livenessProbe: {tcpSocket: {port: db}}
            readinessProbe: {tcpSocket: {port: 5432}}
      updateStrategy: {}
  valid: true
  field: null

- name: deployment-null-env-item
  rule: null-item
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', env: [null]}]}
  valid: false
  field: spec.template.spec.containers[0].env[0].name

- name: deployment-null-arg
  rule: null-item
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', args: [--verbose, null]}]}
  valid: true
  field: null

- name: network-policy-null-rule
  rule: null-item
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {}, egress: [null]}
  valid: true
  field: null

- name: role-null-group
  rule: null-item
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: web}
    rules: [{apiGroups: [null], resources: [pods], verbs: [get]}]
  valid: true
  field: null

- name: deployment-in-core-group
  rule: unknown-kind
  object:
    apiVersion: v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: null

- name: lower-case-kind
  rule: unknown-kind
  object: {apiVersion: v1, kind: Configmap, metadata: {name: web}, data: {a: b}}
  valid: false
  field: null

- name: pod-template-kind
  rule: unknown-kind
  object:
    apiVersion: v1
    kind: PodTemplate
    metadata: {name: web}
    template: {spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: misspelt-group
  rule: unknown-kind
  object:
    apiVersion: app/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: null

- name: group-without-version
  rule: unknown-kind
  object: {apiVersion: rbac.authorization.k8s.io, kind: Role, metadata: {name: web}}
  valid: false
  field: null

- name: core-group-named
  rule: unknown-kind
  object: {apiVersion: core/v1, kind: ConfigMap, metadata: {name: web}}
  valid: false
  field: null

- name: plural-kind
  rule: unknown-kind
  object: {apiVersion: v1, kind: Secrets, metadata: {name: web}}
  valid: false
  field: null

- name: custom-kind-in-core-group
  rule: unknown-kind
  object: {apiVersion: v1, kind: Certificate, metadata: {name: web}}
  valid: false
  field: null

- name: custom-kind-in-network-group
  rule: unknown-kind
  object: {apiVersion: networking.k8s.io/v1, kind: Gateway, metadata: {name: web}}
  valid: false
  field: null

- name: lease
  rule: unknown-kind
  object: {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: web}}
  valid: true
  field: null

- name: budget-v1beta1
  rule: removed-version
  object:
    apiVersion: policy/v1beta1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
  valid: false
  field: null

- name: pod-security-policy
  rule: removed-version
  object:
    apiVersion: policy/v1beta1
    kind: PodSecurityPolicy
    metadata: {name: web}
    spec: {privileged: false}
  valid: false
  field: null

- name: autoscaler-v2beta2
  rule: removed-version
  object:
    apiVersion: autoscaling/v2beta2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 5}
  valid: false
  field: null

- name: autoscaler-v1
  rule: removed-version
  object:
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      maxReplicas: 5
      targetCPUUtilizationPercentage: 80
  valid: true
  field: null

- name: deployment-in-extensions
  rule: removed-version
  object:
    apiVersion: extensions/v1beta1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: null

- name: webhook-v1beta1
  rule: removed-version
  object:
    apiVersion: admissionregistration.k8s.io/v1beta1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      sideEffects: None
      admissionReviewVersions: [v1]
      clientConfig: {service: {name: web, namespace: apps}}
  valid: false
  field: null

- name: csi-driver-v1beta1
  rule: removed-version
  object: {apiVersion: storage.k8s.io/v1beta1, kind: CSIDriver, metadata: {name: web}, spec: {}}
  valid: false
  field: null

- name: deployment-name-upper
  rule: name-format
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: myApp}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: metadata.name

- name: service-name-dot
  rule: name-format
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web.v2}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  valid: false
  field: metadata.name

- name: cluster-role-name-colon
  rule: name-format
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: 'example:Metrics_Reader'}
    rules: []
  valid: true
  field: null

- name: budget-name-upper
  rule: name-format
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: myApp_pdb}
    spec: {selector: {matchLabels: {app: web}}, minAvailable: 1}
  valid: true
  field: null

- name: job-generate-name
  rule: name-format
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {generateName: migrate-}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: statefulset-name-dot
  rule: name-format
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web.db}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: metadata.name

- name: service-name-digit
  rule: name-format
  object: {apiVersion: v1, kind: Service, metadata: {name: 1web}, spec: {ports: [{port: 80}]}}
  valid: false
  field: metadata.name

- name: role-name-slash
  rule: name-format
  object: {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a/b}}
  valid: false
  field: metadata.name

- name: priority-class-system-prefix
  rule: name-format
  object:
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: system-web}
    value: 1
  valid: false
  field: metadata.name

- name: finalizer-without-domain
  rule: name-format
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: web, finalizers: [cleanup]}}
  valid: false
  field: metadata.finalizers[0]

- name: generate-name-upper
  rule: name-format
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {generateName: Web-}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: metadata.generateName

- name: generate-name-long
  rule: name-format
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {generateName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: cronjob-name-53
  rule: name-length
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: release-name-platform-monitoring-stack-metrics-exporx}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: metadata.name

- name: job-name-64
  rule: name-length
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: release-name-platform-monitoring-stack-metrics-exporter-nightlyx}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.template.labels

- name: service-name-64
  rule: name-length
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: release-name-platform-monitoring-stack-metrics-exporter-nightlyx}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  valid: false
  field: metadata.name

- name: cronjob-name-52
  rule: name-length
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: release-name-platform-monitoring-stack-metrics-expox}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: job-name-63
  rule: name-length
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: release-name-platform-monitoring-stack-metrics-exporter-nightlx}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: deployment-name-70
  rule: name-length
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: release-name-platform-monitoring-stack-metrics-exporter-nightly-backux}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: true
  field: null

- name: statefulset-name-52
  rule: name-length
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: true
  field: null

- name: deployment-chart-label-plus
  rule: label
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, labels: {helm.sh/chart: web-1.2.0+build.5}}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: metadata.labels

- name: daemonset-node-selector-space
  rule: label
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], nodeSelector: {pool: high memory}}
  valid: false
  field: spec.template.spec.nodeSelector

- name: service-label-63
  rule: label
  object:
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      labels: {app.kubernetes.io/instance: release-name-platform-monitoring-stack-metrics-exporter-nightlx}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  valid: true
  field: null

- name: deployment-label-empty-and-underscore
  rule: label
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, labels: {helm.sh/chart: web-1.2.0_build.5, example.com/Tier: ''}}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: true
  field: null

- name: service-annotation-two-slashes
  rule: annotation-key
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web, annotations: {example.com/lb/internal: 'true'}}
    spec: {selector: {app: web}, ports: [{port: 80}]}
  valid: false
  field: metadata.annotations

- name: statefulset-pod-annotation-64
  rule: annotation-key
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata:
          labels: {app: web}
          annotations: {checksum/release-name-platform-monitoring-stack-metrics-exporter-nightlyx: abc}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: spec.template.annotations

- name: ingress-annotation-upper-prefix
  rule: annotation-key
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, annotations: {Example.com/rewrite: '/$1 {any text}'}}
    spec:
      rules:
      - host: web.example.com
        http:
          paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
  valid: true
  field: null

- name: deployment-selector-misses
  rule: workload-selector
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: spec.template.metadata.labels

- name: statefulset-empty-selector
  rule: workload-selector
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: null}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: false
  field: spec.selector

- name: job-own-selector
  rule: workload-selector
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        metadata: {labels: {app: web}}
        spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}
      selector: {matchLabels: {app: web}}
  valid: false
  field: spec.selector

- name: deployment-selector-expression
  rule: workload-selector
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchExpressions: [{key: app, operator: In, values: [web, api]}]}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
  valid: true
  field: null

- name: job-manual-selector
  rule: workload-selector
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        metadata: {labels: {app: web}}
        spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}
      manualSelector: true
      selector: {matchLabels: {app: web}}
  valid: true
  field: null

- name: job-selector-of-its-name
  rule: workload-selector
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      selector: {matchLabels: {job-name: web}}
  valid: true
  field: null

- name: cronjob-selector
  rule: workload-selector
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
          selector: {matchLabels: {app: web}}
  valid: false
  field: spec.jobTemplate.spec.selector

- name: job-manual-selector-missing
  rule: workload-selector
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      manualSelector: true
  valid: false
  field: spec.selector

- name: budget-in-without-values
  rule: label-selector
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchExpressions: [{key: app, operator: In, values: []}]}, minAvailable: 1}
  valid: false
  field: spec.selector.matchExpressions[0].values

- name: webhook-selector-operator
  rule: label-selector
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: web, namespace: apps}}
      namespaceSelector: {matchExpressions: [{key: team, operator: Equals, values: [web]}]}
  valid: false
  field: webhooks[0].namespaceSelector.matchExpressions[0].operator

- name: budget-empty-selector
  rule: label-selector
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {}, maxUnavailable: 1}
  valid: true
  field: null

- name: deployment-no-image
  rule: container
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web}]}}
  valid: false
  field: spec.template.spec.containers[0].image

- name: daemonset-init-shares-name
  rule: container
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: web, image: 'example.com/init:1.0'}]
          containers: [{name: web, image: 'example.com/web:1.0'}]
  valid: false
  field: spec.template.spec.initContainers[0].name

- name: cronjob-container-name-upper
  rule: container
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: dbBackup, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.jobTemplate.spec.template.spec.containers[0].name

- name: daemonset-image-without-tag-text
  rule: container
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:'}]}
  valid: true
  field: null

- name: pod-image-with-blank
  rule: container
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: 'web '}]}
  valid: false
  field: spec.containers[0].image

- name: deployment-image-with-blank
  rule: container
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: 'web '}]}}
  valid: true
  field: null

- name: job-no-restart-policy
  rule: restart-policy
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec: {template: {spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}}}
  valid: false
  field: spec.template.spec.restartPolicy

- name: deployment-restart-never
  rule: restart-policy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], restartPolicy: Never}
  valid: false
  field: spec.template.spec.restartPolicy

- name: job-sidecar-restart-always
  rule: restart-policy
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          initContainers: [{name: init, image: 'example.com/init:1.0', restartPolicy: Always}]
          containers: [{name: web, image: 'example.com/web:1.0'}]
  valid: true
  field: null

- name: container-restart-policy
  rule: restart-policy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', restartPolicy: Always}]}
  valid: true
  field: null

- name: init-container-restart-never
  rule: restart-policy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          initContainers: [{name: init, image: init, restartPolicy: Never}]
  valid: true
  field: null

- name: job-failure-policy-on-failure
  rule: restart-policy
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: OnFailure, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      podFailurePolicy: {rules: []}
  valid: false
  field: spec.template.spec.restartPolicy

- name: deployment-pull-policy-case
  rule: pod-enum
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', imagePullPolicy: always}]}
  valid: false
  field: spec.template.spec.containers[0].imagePullPolicy

- name: daemonset-dns-policy
  rule: pod-enum
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], dnsPolicy: ClusterFirstWithHostNetwork}
  valid: false
  field: spec.template.spec.dnsPolicy

- name: pod-protocol-http
  rule: pod-enum
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0', ports: [{containerPort: 80, protocol: HTTP}]}]
  valid: false
  field: spec.containers[0].ports[0].protocol

- name: deployment-empty-enums
  rule: pod-enum
  object:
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
            imagePullPolicy: ''
            ports: [{containerPort: 80, protocol: ''}]
          dnsPolicy: ''
  valid: true
  field: null

- name: deployment-port-name-16
  rule: container-port-name
  object:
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
            ports: [{name: http-metrics-tls, containerPort: 9090}]
  valid: false
  field: spec.template.spec.containers[0].ports[0].name

- name: daemonset-port-name-twice
  rule: container-port-name
  object:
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
            ports: [{name: gossip, containerPort: 7946}, {name: gossip, containerPort: 7946, protocol: UDP}]
  valid: false
  field: spec.template.spec.containers[0].ports[1].name

- name: deployment-port-name-15
  rule: container-port-name
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: web, image: 'example.com/web:1.0', ports: [{name: 9090-monitoring, containerPort: 9090}]}
  valid: true
  field: null

- name: deployment-port-zero
  rule: container-port
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', ports: [{name: http, containerPort: null}]}]
  valid: false
  field: spec.template.spec.containers[0].ports[0].containerPort

- name: daemonset-host-network-port-differs
  rule: container-port
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', ports: [{containerPort: 80, hostPort: 8080}]}]
          hostNetwork: true
  valid: false
  field: spec.template.spec.containers[0].ports[0].hostPort

- name: daemonset-host-port-two-protocols
  rule: container-port
  object:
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
            ports: [{containerPort: 53, hostPort: 53}, {containerPort: 53, hostPort: 53, protocol: UDP}]
  valid: true
  field: null

- name: deployment-port-twice
  rule: container-port
  object:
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
            ports: [{name: http, containerPort: 65535, hostPort: 0}, {name: metrics, containerPort: 65535}]
  valid: true
  field: null

- name: host-port-twice
  rule: container-port
  object:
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
            ports: [{containerPort: 1, hostPort: 9}, {containerPort: 2, hostPort: 9}]
  valid: false
  field: spec.template.spec.containers[0].ports[1].hostPort

- name: host-network-port-twice
  rule: container-port
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', ports: [{containerPort: 1}, {containerPort: 1}]}]
          hostNetwork: true
  valid: true
  field: null

- name: port-name-in-two-containers
  rule: container-port
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: a, image: a, ports: [{name: http, containerPort: 1}]}
          - {name: b, image: b, ports: [{name: http, containerPort: 2}]}
  valid: true
  field: null

- name: deployment-probe-no-handler
  rule: probe-handler
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', livenessProbe: {periodSeconds: 10}}]}
  valid: false
  field: spec.template.spec.containers[0].livenessProbe

- name: daemonset-probe-two-handlers
  rule: probe-handler
  object:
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
            readinessProbe: {httpGet: {port: 80}, exec: {command: [check]}}
  valid: false
  field: spec.template.spec.containers[0].readinessProbe.httpGet

- name: deployment-probe-null-handler
  rule: probe-handler
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: web, image: 'example.com/web:1.0', livenessProbe: {httpGet: null, tcpSocket: {port: 80}}}
  valid: true
  field: null

- name: sleep-past-grace-period
  rule: probe-handler
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', lifecycle: {preStop: {sleep: {seconds: 31}}}}]
  valid: false
  field: spec.template.spec.containers[0].lifecycle.preStop.sleep

- name: sleep-for-grace-period
  rule: probe-handler
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', lifecycle: {preStop: {sleep: {seconds: 30}}}}]
  valid: true
  field: null

- name: empty-hook
  rule: probe-handler
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', lifecycle: {preStop: {}}}]}
  valid: false
  field: spec.template.spec.containers[0].lifecycle.preStop

- name: deployment-probe-port-quoted
  rule: probe-value
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', livenessProbe: {httpGet: {path: /, port: '8080'}}}]
  valid: false
  field: spec.template.spec.containers[0].livenessProbe.httpGet.port

- name: pod-liveness-success-2
  rule: probe-value
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
      - name: web
        image: example.com/web:1.0
        livenessProbe: {tcpSocket: {port: 80}, successThreshold: 2}
  valid: false
  field: spec.containers[0].livenessProbe.successThreshold

- name: deployment-readiness-success-2
  rule: probe-value
  object:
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
            readinessProbe: {tcpSocket: {port: 80}, successThreshold: 2}
  valid: true
  field: null

- name: daemonset-probe-undeclared-port
  rule: probe-value
  object:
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
            livenessProbe: {httpGet: {path: healthz, port: admin}, successThreshold: 0, timeoutSeconds: 60}
  valid: true
  field: null

- name: deployment-init-probe
  rule: init-container-probe
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init, image: 'example.com/init:1.0', readinessProbe: {tcpSocket: {port: 80}}}]
          containers: [{name: web, image: 'example.com/web:1.0'}]
  valid: false
  field: spec.template.spec.initContainers[0].readinessProbe

- name: deployment-sidecar-probe
  rule: init-container-probe
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - name: init
            image: example.com/init:1.0
            restartPolicy: Always
            readinessProbe: {tcpSocket: {port: 80}}
          containers: [{name: web, image: 'example.com/web:1.0'}]
  valid: true
  field: null

- name: deployment-memory-mb
  rule: quantity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 512MB}}}]
  valid: false
  field: null

- name: claim-storage-gb
  rule: quantity
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10GB}}}
  valid: false
  field: null

- name: deployment-quantity-numbers
  rule: quantity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: 0.5, memory: 1000000000}}}]
  valid: true
  field: null

- name: job-quantity-null
  rule: quantity
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {cpu: null, memory: 1.5Gi}}}]
  valid: true
  field: null

- name: quantity-with-blank
  rule: quantity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1 Gi}}}]}
  valid: false
  field: null

- name: quantity-lower-case
  rule: quantity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: 1gi}}}]}
  valid: false
  field: null

- name: quantity-padded
  rule: quantity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {memory: ' 1Gi'}}}]}
  valid: true
  field: null

- name: deployment-memory-above-limit
  rule: request-above-limit
  object:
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
            resources: {requests: {memory: 2Gi}, limits: {memory: 1Gi}}
  valid: false
  field: spec.template.spec.containers[0].resources.requests

- name: deployment-request-equals-limit
  rule: request-above-limit
  object:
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
            resources: {requests: {cpu: 1000m, memory: 1024Mi}, limits: {cpu: 1, memory: 1Gi}}
  valid: true
  field: null

- name: job-request-above-other-limit
  rule: request-above-limit
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          initContainers: [{name: init, image: 'example.com/init:1.0', resources: {limits: {memory: 64Mi}}}]
          containers:
          - name: web
            image: example.com/web:1.0
            resources: {requests: {memory: 1Gi}, limits: {cpu: 100m}}
  valid: true
  field: null

- name: deployment-resource-mem
  rule: resource-name
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', resources: {requests: {mem: 1Gi}}}]}
  valid: false
  field: spec.template.spec.containers[0].resources.requests[mem]

- name: job-gpu-limit-only
  rule: resource-name
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: web
            image: example.com/web:1.0
            resources: {limits: {example.com/gpu: 1, ephemeral-storage: 1Gi}}
  valid: true
  field: null

- name: gpu-request-only
  rule: resource-name
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0', resources: {requests: {example.com/gpu: 1}}}]
  valid: false
  field: spec.template.spec.containers[0].resources.limits

- name: gpu-fraction
  rule: resource-name
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {example.com/gpu: 0.5}}}]
  valid: false
  field: spec.template.spec.containers[0].resources.limits[example.com/gpu]

- name: huge-pages-alone
  rule: resource-name
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {hugepages-2Mi: 2Mi}}}]
  valid: false
  field: spec.template.spec.containers[0].resources

- name: container-storage
  rule: resource-name
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0', resources: {limits: {storage: 1Gi}}}]
  valid: false
  field: spec.template.spec.containers[0].resources.limits[storage]

- name: quota-misspelt
  rule: resource-name
  object:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: web}
    spec: {hard: {request.cpu: 1}}
  valid: false
  field: spec.hard[request.cpu]

- name: quota-counts
  rule: resource-name
  object:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: web}
    spec:
      hard:
        count/jobs.batch: 1
        requests.storage: 1Gi
        services.nodeports: 0
        requests.example.com/gpu: 1
        fast.storageclass.storage.k8s.io/requests.storage: 1Gi
  valid: true
  field: null

- name: limit-range-default-above-max
  rule: resource-name
  object:
    apiVersion: v1
    kind: LimitRange
    metadata: {name: web}
    spec: {limits: [{type: Container, max: {cpu: 1}, default: {cpu: 2}}]}
  valid: false
  field: spec.limits[0].defaultRequest[cpu]

- name: deployment-env-value-and-source
  rule: env
  object:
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
            env: [{name: TOKEN, value: abc, valueFrom: {secretKeyRef: {name: web, key: token}}}]
  valid: false
  field: spec.template.spec.containers[0].env[0].valueFrom

- name: cronjob-env-secret-no-key
  rule: env
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: web
                image: example.com/web:1.0
                env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: web}}}]
  valid: false
  field: spec.jobTemplate.spec.template.spec.containers[0].env[0].valueFrom.secretKeyRef.key

- name: daemonset-env-field-path
  rule: env
  object:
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
            env: [{name: NODE, valueFrom: {fieldRef: {fieldPath: spec.hostname}}}]
  valid: false
  field: spec.template.spec.containers[0].env[0].valueFrom.fieldRef.fieldPath

- name: deployment-env-empty-value-and-source
  rule: env
  object:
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
            env: [{name: TOKEN, value: '', valueFrom: {secretKeyRef: {name: web, key: token}}}]
  valid: true
  field: null

- name: daemonset-env-label-path
  rule: env
  object:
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
            env: [{name: APP, valueFrom: {fieldRef: {fieldPath: 'metadata.labels[''app'']'}}}]
  valid: true
  field: null

- name: env-name-twice
  rule: env
  object:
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
            env: [{name: A, value: a}, {name: A, value: b}]
  valid: true
  field: null

- name: env-name-equals
  rule: env
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0', env: [{name: A=B}]}]}
  valid: false
  field: spec.template.spec.containers[0].env[0].name

- name: env-divisor
  rule: env
  object:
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
            env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 2Mi}}}]
  valid: false
  field: spec.template.spec.containers[0].env[0].valueFrom.resourceFieldRef.divisor

- name: env-divisor-units
  rule: env
  object:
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
            env:
            - {name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
            - {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: '0'}}}
  valid: true
  field: null

- name: env-all-labels
  rule: env
  object:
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
            env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.labels}}}]
  valid: false
  field: spec.template.spec.containers[0].env[0].valueFrom.fieldRef.fieldPath

- name: deployment-mount-no-volume
  rule: mount-name
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: web, image: 'example.com/web:1.0', volumeMounts: [{name: config, mountPath: /config}]}
          volumes: [{name: data, emptyDir: {}}]
  valid: false
  field: spec.template.spec.containers[0].volumeMounts[0].name

- name: deployment-init-mount-no-volume
  rule: mount-name
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers:
          - {name: init, image: 'example.com/init:1.0', volumeMounts: [{name: storage, mountPath: /data}]}
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: data, emptyDir: {}}]
  valid: false
  field: spec.template.spec.initContainers[0].volumeMounts[0].name

- name: statefulset-init-mount-claim-template
  rule: mount-name
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init, image: 'example.com/init:1.0', volumeMounts: [{name: data, mountPath: /data}]}]
          containers: [{name: web, image: 'example.com/web:1.0'}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  valid: true
  field: null

- name: statefulset-mount-no-volume
  rule: mount-name
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', volumeMounts: [{name: a, mountPath: /a}]}]
  valid: false
  field: spec.template.spec.containers[0].volumeMounts[0].name

- name: deployment-mount-path-twice
  rule: mount-path
  object:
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
            volumeMounts: [{name: tmp, mountPath: /tmp}, {name: cache, mountPath: /tmp}]
          volumes: [{name: tmp, emptyDir: {}}, {name: cache, emptyDir: {}}]
  valid: false
  field: spec.template.spec.containers[0].volumeMounts[1].mountPath

- name: job-sub-path-absolute
  rule: mount-path
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: web
            image: example.com/web:1.0
            volumeMounts: [{name: data, mountPath: /etc/web.conf, subPath: /web.conf}]
          volumes: [{name: data, emptyDir: {}}]
  valid: false
  field: spec.template.spec.containers[0].volumeMounts.subPath

- name: deployment-volume-mounted-twice
  rule: mount-path
  object:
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
            volumeMounts: [{name: data, mountPath: /a, subPath: a..b}, {name: data, mountPath: /a/}]
          volumes: [{name: data, emptyDir: {}}]
  valid: true
  field: null

- name: daemonset-mount-path-relative
  rule: mount-path
  object:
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
            volumeMounts: [{name: data, mountPath: data, subPath: ''}]
          volumes: [{name: data, emptyDir: {}}]
  valid: true
  field: null

- name: bidirectional-unprivileged
  rule: mount-path
  object:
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
            volumeMounts: [{name: a, mountPath: /a, mountPropagation: Bidirectional}]
          volumes: [{name: a}]
  valid: false
  field: spec.template.spec.containers[0].volumeMounts.mountPropagation

- name: sub-path-and-expression
  rule: mount-path
  object:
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
            volumeMounts: [{name: a, mountPath: /a, subPath: a, subPathExpr: b}]
          volumes: [{name: a}]
  valid: false
  field: spec.template.spec.containers[0].volumeMounts[0].subPathExpr

- name: deployment-volume-two-sources
  rule: volume
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: data, emptyDir: {}, persistentVolumeClaim: {claimName: data}}]
  valid: false
  field: spec.template.spec.volumes[0].persistentVolumeClaim

- name: daemonset-volume-name-dot
  rule: volume
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: web.conf, configMap: {name: web}}]
  valid: false
  field: spec.template.spec.volumes[0].name

- name: job-secret-volume-no-name
  rule: volume
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: tls, secret: {secretName: ''}}]
  valid: false
  field: spec.template.spec.volumes[0].secret.secretName

- name: deployment-volume-no-source
  rule: volume
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0', volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: data}]
  valid: true
  field: null

- name: daemonset-projected-no-sources
  rule: volume
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: config, projected: {sources: []}}, {name: 1-tmp, emptyDir: {medium: ''}}]
  valid: true
  field: null

- name: projected-path-twice
  rule: volume
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes:
          - name: a
            projected:
              sources:
              - {secret: {name: a, items: [{key: k, path: p}]}}
              - {configMap: {name: b, items: [{key: k, path: p}]}}
  valid: false
  field: spec.template.spec.volumes[0].projected

- name: local-volume-no-affinity
  rule: volume
  object:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, local: {path: /data}}
  valid: false
  field: spec.nodeAffinity

- name: deployment-mode-decimal-644
  rule: file-mode
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: tls, secret: {secretName: tls, defaultMode: 644}}]
  valid: false
  field: spec.template.spec.volumes[0].secret.defaultMode

- name: job-mode-511
  rule: file-mode
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          volumes: [{name: scripts, configMap: {name: scripts, defaultMode: 511}}]
  valid: true
  field: null

- name: deployment-toleration-exists-value
  rule: toleration
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          tolerations: [{key: dedicated, operator: Exists, value: web}]
  valid: false
  field: spec.template.spec.tolerations[0].operator

- name: daemonset-toleration-no-key
  rule: toleration
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], tolerations: [{effect: NoSchedule}]}
  valid: false
  field: spec.template.spec.tolerations[0].operator

- name: job-toleration-seconds
  rule: toleration
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          tolerations: [{key: spot, operator: Exists, effect: NoSchedule, tolerationSeconds: 60}]
  valid: false
  field: spec.template.spec.tolerations[0].effect

- name: daemonset-toleration-everything
  rule: toleration
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], tolerations: [{operator: Exists}]}
  valid: true
  field: null

- name: deployment-toleration-key-only
  rule: toleration
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          tolerations: [{key: dedicated}, {key: spot, operator: Exists, value: ''}]
  valid: true
  field: null

- name: deployment-preferred-no-weight
  rule: pod-affinity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
  valid: false
  field: spec.template.spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight

- name: job-required-no-topology-key
  rule: pod-affinity
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity:
            podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}}]}
  valid: false
  field: spec.template.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey

- name: deployment-preferred-weight-100
  rule: pod-affinity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {topologyKey: kubernetes.io/hostname}}]
  valid: true
  field: null

- name: deployment-no-node-terms
  rule: node-affinity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: []}}}
  valid: false
  field: spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms

- name: deployment-node-greater-than
  rule: node-affinity
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: ['4']}]}]}
  valid: true
  field: null

- name: daemonset-empty-node-term
  rule: node-affinity
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity:
            nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: []}]}}
  valid: true
  field: null

- name: deployment-spread-no-action
  rule: topology-spread
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]
  valid: false
  field: spec.template.spec.topologySpreadConstraints[0].whenUnsatisfiable

- name: cronjob-spread-twice
  rule: topology-spread
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers: [{name: web, image: 'example.com/web:1.0'}]
              topologySpreadConstraints:
              - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
              - {maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
  valid: false
  field: spec.jobTemplate.spec.template.spec.topologySpreadConstraints[0].{topologyKey, whenUnsatisfiable}

- name: deployment-soft-spread-min-domains
  rule: topology-spread
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          topologySpreadConstraints:
          - maxSkew: 1
            minDomains: 2
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: ScheduleAnyway
  valid: false
  field: spec.template.spec.topologySpreadConstraints[0].minDomains

- name: deployment-spread-hard-and-soft
  rule: topology-spread
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          topologySpreadConstraints:
          - {maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
          - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway}
  valid: true
  field: null

- name: deployment-seccomp-old-spelling
  rule: security-context
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          securityContext: {seccompProfile: {type: runtime/default}}
  valid: false
  field: spec.template.spec.securityContext.seccompProfile.type

- name: job-group-policy
  rule: security-context
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          securityContext: {fsGroup: 1000, fsGroupChangePolicy: OnMismatch}
  valid: false
  field: spec.template.spec.securityContext.fsGroupChangePolicy

- name: deployment-non-root-as-root
  rule: security-context
  object:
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
            securityContext: {runAsNonRoot: true, runAsUser: 0, capabilities: {drop: [all]}}
  valid: true
  field: null

- name: cronjob-seccomp-unconfined
  rule: security-context
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers: [{name: web, image: 'example.com/web:1.0'}]
              securityContext: {fsGroup: 0, supplementalGroups: [], seccompProfile: {type: Unconfined}}
  valid: true
  field: null

- name: escalation-off-with-sys-admin
  rule: security-context
  object:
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
            securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]}}
  valid: false
  field: spec.template.spec.containers[0].securityContext

- name: escalation-off-with-short-name
  rule: security-context
  object:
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
            securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [SYS_ADMIN]}}
  valid: true
  field: null

- name: sysctl-with-slashes
  rule: security-context
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          securityContext: {sysctls: [{name: net/ipv4/conf/eno2.100/rp_filter, value: '1'}]}
  valid: true
  field: null

- name: deployment-active-deadline
  rule: pod-setting
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], activeDeadlineSeconds: 600}
  valid: false
  field: spec.template.spec.activeDeadlineSeconds

- name: cronjob-service-account-upper
  rule: pod-setting
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers: [{name: web, image: 'example.com/web:1.0'}]
              serviceAccountName: RELEASE-NAME-web
  valid: false
  field: spec.jobTemplate.spec.template.spec.serviceAccountName

- name: job-active-deadline
  rule: pod-setting
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: web, image: 'example.com/web:1.0'}]
          activeDeadlineSeconds: 600
  valid: true
  field: null

- name: deployment-empty-names
  rule: pod-setting
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          serviceAccountName: ''
          priorityClassName: ''
          schedulerName: ''
          imagePullSecrets: [{name: ''}]
  valid: true
  field: null

- name: pod-dns-none-with-config
  rule: pod-setting
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0'}]
      dnsPolicy: None
      dnsConfig: {nameservers: [192.0.2.53], options: [{name: ndots, value: '2'}]}
  valid: true
  field: null

- name: runtime-class-empty
  rule: pod-setting
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}], runtimeClassName: ''}
  valid: false
  field: spec.template.spec.runtimeClassName

- name: search-domain-with-underscore
  rule: pod-setting
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          dnsConfig: {searches: [_tcp.example.com., .]}
  valid: true
  field: null

- name: ready-seconds-past-deadline
  rule: pod-setting
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      minReadySeconds: 600
  valid: false
  field: spec.progressDeadlineSeconds

- name: recreate-with-rolling-update
  rule: deployment-strategy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}}
  valid: false
  field: spec.strategy.rollingUpdate

- name: surge-and-unavailable-zero
  rule: deployment-strategy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}
  valid: false
  field: spec.strategy.rollingUpdate.maxUnavailable

- name: surge-quoted-number
  rule: deployment-strategy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      strategy: {rollingUpdate: {maxSurge: '1'}}
  valid: false
  field: spec.strategy.rollingUpdate.maxSurge

- name: recreate-null-rolling-update
  rule: deployment-strategy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      strategy: {type: Recreate, rollingUpdate: null}
  valid: true
  field: null

- name: surge-200-percent
  rule: deployment-strategy
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      strategy: {rollingUpdate: {maxSurge: 200%, maxUnavailable: 0}}
  valid: true
  field: null

- name: statefulset-on-delete-with-partition
  rule: update-strategy
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: OnDelete, rollingUpdate: {partition: 0}}
  valid: false
  field: spec.updateStrategy.rollingUpdate

- name: statefulset-management-policy-case
  rule: update-strategy
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      podManagementPolicy: parallel
  valid: false
  field: spec.podManagementPolicy

- name: daemonset-surge-with-default-unavailable
  rule: update-strategy
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {rollingUpdate: {maxSurge: 1}}
  valid: false
  field: spec.updateStrategy.rollingUpdate.maxSurge

- name: daemonset-on-delete-with-rolling-update
  rule: update-strategy
  object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      updateStrategy: {type: OnDelete, rollingUpdate: {maxUnavailable: 1}}
  valid: true
  field: null

- name: statefulset-partition-above-replicas
  rule: update-strategy
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: web}
    spec:
      serviceName: web
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: 'example.com/web:1.0'}]}
      replicas: 2
      updateStrategy: {rollingUpdate: {partition: 5}}
  valid: true
  field: null

- name: job-indexed-no-completions
  rule: job-setting
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completionMode: Indexed
      parallelism: 3
  valid: false
  field: spec.completions

- name: cronjob-concurrency-policy
  rule: job-setting
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      concurrencyPolicy: Deny
  valid: false
  field: spec.concurrencyPolicy

- name: job-zero-limits
  rule: job-setting
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      backoffLimit: 0
      ttlSecondsAfterFinished: 0
      parallelism: 5
      completions: 2
  valid: true
  field: null

- name: job-indexed-default-completions
  rule: job-setting
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      completionMode: Indexed
  valid: true
  field: null

- name: cronjob-indexed-no-completions
  rule: job-setting
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
          completionMode: Indexed
  valid: false
  field: spec.jobTemplate.spec.completions

- name: limit-per-index-not-indexed
  rule: job-setting
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: web}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      backoffLimitPerIndex: 1
  valid: false
  field: spec.backoffLimitPerIndex

- name: schedule-six-fields
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 0 2 * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: schedule-weekday-7
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 3 * * 7
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: schedule-every
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: '@every 90m'
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: schedule-names-and-steps
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 5/15 8-18 ? JAN,jul mon-fri
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: schedule-with-zone
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: TZ=UTC 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: schedule-backwards
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 5-1 * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: schedule-step-zero
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: '*/0 * * * *'
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: schedule-last-day
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 0 L * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: schedule-question-mark
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 5/15 0 ? * SUN
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: true
  field: null

- name: schedule-every-day
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: '@every 1d'
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: schedule-reboot
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: '@reboot'
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
  valid: false
  field: spec.schedule

- name: time-zone-offset
  rule: cron-schedule
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: web}
    spec:
      schedule: 0 * * * *
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: web, image: 'example.com/web:1.0'}]}}
      timeZone: +01:00
  valid: false
  field: spec.timeZone

- name: service-no-ports
  rule: service-ports
  object: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
  valid: false
  field: spec.ports

- name: service-second-port-unnamed
  rule: service-ports
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{name: http, port: 80}, {port: 443}]}
  valid: false
  field: spec.ports[1].name

- name: service-port-twice
  rule: service-ports
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{name: http, port: 80}, {name: metrics, port: 80}]}
  valid: false
  field: spec.ports[1]

- name: headless-service-no-ports
  rule: service-ports
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, clusterIP: None}
  valid: true
  field: null

- name: service-port-name-long
  rule: service-ports
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{name: prometheus-metrics-exporter, port: 9090}]}
  valid: true
  field: null

- name: target-port-quoted
  rule: service-target-port
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80, targetPort: '8080'}]}
  valid: false
  field: spec.ports[0].targetPort

- name: target-port-empty
  rule: service-target-port
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80, targetPort: ''}]}
  valid: true
  field: null

- name: service-type-case
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], type: clusterIP}
  valid: false
  field: spec.type

- name: cluster-ip-with-node-port
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80, nodePort: 30080}]}
  valid: false
  field: spec.ports[0].nodePort

- name: headless-load-balancer
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], type: LoadBalancer, clusterIP: None}
  valid: false
  field: spec.clusterIPs[0]

- name: cluster-ip-with-source-ranges
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], loadBalancerSourceRanges: [192.0.2.0/24]}
  valid: false
  field: spec.LoadBalancerSourceRanges

- name: external-name-no-ports
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {type: ExternalName, externalName: db.example.com.}
  valid: true
  field: null

- name: cluster-ip-empty-settings
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec:
      selector: {app: web}
      ports: [{port: 80, nodePort: 0}]
      type: ''
      clusterIP: ''
      loadBalancerSourceRanges: []
  valid: true
  field: null

- name: cluster-ip-with-load-balancer-ip
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{port: 80}], type: ClusterIP, loadBalancerIP: 192.0.2.10}
  valid: true
  field: null

- name: external-ips-with-local-policy
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], externalIPs: [192.0.2.1], externalTrafficPolicy: Local}
  valid: true
  field: null

- name: cluster-ip-with-local-policy
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}], externalTrafficPolicy: Local}
  valid: false
  field: spec.externalTrafficPolicy

- name: external-name-with-node-port
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80, nodePort: 30080}], type: ExternalName, externalName: example.com.}
  valid: true
  field: null

- name: node-port-twice
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec:
      ports: [{name: a, port: 1, nodePort: 30080}, {name: b, port: 2, nodePort: 30080}]
      type: NodePort
  valid: false
  field: spec.ports[1].nodePort

- name: source-ranges-annotation
  rule: service-type
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web, annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}}
    spec: {ports: [{port: 80}]}
  valid: false
  field: metadata.annotations[service.beta.kubernetes.io/load-balancer-source-ranges]

- name: configmap-key-slash
  rule: data-key
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {conf.d/web.conf: ''}}
  valid: false
  field: data[conf.d/web.conf]

- name: configmap-key-odd
  rule: data-key
  object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web}
    data: {.env: '', LOG_level-2: debug, '8080': apps/web}
  valid: true
  field: null

- name: secret-plain-text
  rule: base64
  object: {apiVersion: v1, kind: Secret, metadata: {name: web}, data: {password: change-me}}
  valid: false
  field: null

- name: secret-wrapped
  rule: base64
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    data: {notes: 'Zmlyc3QgbGluZSwg

        c2Vjb25kIGxpbmU=

        '}
  valid: true
  field: null

- name: secret-empty-and-null
  rule: base64
  object: {apiVersion: v1, kind: Secret, metadata: {name: web}, data: {user: '', password: null}}
  valid: true
  field: null

- name: secret-plain-text-that-decodes
  rule: base64
  object: {apiVersion: v1, kind: Secret, metadata: {name: web}, data: {password: changeme}}
  valid: true
  field: null

- name: secret-unpadded
  rule: base64
  object: {apiVersion: v1, kind: Secret, metadata: {name: web}, data: {a: YQ}}
  valid: false
  field: null

- name: secret-with-blank
  rule: base64
  object: {apiVersion: v1, kind: Secret, metadata: {name: web}, data: {a: 'YQ== '}}
  valid: false
  field: null

- name: tls-secret-no-key
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/tls
    stringData: {tls.crt: abc}
  valid: false
  field: data[tls.key]

- name: pull-secret-wrong-key
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/dockerconfigjson
    stringData: {config.json: '{}'}
  valid: false
  field: data[.dockerconfigjson]

- name: tls-secret-empty-values
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/tls
    data: {tls.crt: ''}
    stringData: {tls.key: ''}
  valid: true
  field: null

- name: secret-own-type
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: opaque
    stringData: {token: abc}
  valid: true
  field: null

- name: pull-secret-not-json
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/dockerconfigjson
    stringData: {.dockerconfigjson: token}
  valid: false
  field: data[.dockerconfigjson]

- name: pull-secret-empty
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/dockerconfigjson
    data: {.dockerconfigjson: ''}
  valid: false
  field: data[.dockerconfigjson]

- name: token-without-account
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/service-account-token
  valid: false
  field: metadata.annotations[kubernetes.io/service-account.name]

- name: basic-auth-password-only
  rule: secret-type
  object:
    apiVersion: v1
    kind: Secret
    metadata: {name: web}
    type: kubernetes.io/basic-auth
    stringData: {password: a}
  valid: true
  field: null

- name: claim-mode-abbreviated
  rule: claim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [RWO], resources: {requests: {storage: 1Gi}}}
  valid: false
  field: spec.accessModes

- name: claim-no-size
  rule: claim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce]}
  valid: false
  field: spec.resources[storage]

- name: claim-class-dash
  rule: claim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: '-'}
  valid: false
  field: spec.storageClassName

- name: claim-empty-class-two-modes
  rule: claim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec:
      accessModes: [ReadWriteOnce, ReadOnlyMany]
      resources: {requests: {storage: 1Gi}}
      storageClassName: ''
  valid: true
  field: null

- name: claim-template-with-kind
  rule: claim
  object:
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
          volumes: [{name: data, emptyDir: {}}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        apiVersion: v1
        kind: PersistentVolumeClaim
  valid: true
  field: null

- name: claim-single-pod-and-other-mode
  rule: claim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOncePod, ReadOnlyMany], resources: {requests: {storage: 1Gi}}}
  valid: false
  field: spec.accessModes

- name: claim-zero
  rule: claim
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: web}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 0}}}
  valid: false
  field: spec.resources[storage]

- name: budget-both-limits
  rule: budget
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web}}, minAvailable: 1, maxUnavailable: 1}
  valid: false
  field: spec

- name: budget-quoted-number
  rule: budget
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web}}, minAvailable: '1'}
  valid: false
  field: spec.minAvailable

- name: budget-null-limit
  rule: budget
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web}}, minAvailable: null, maxUnavailable: 100%}
  valid: true
  field: null

- name: budget-no-limit
  rule: budget
  object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web}}}
  valid: true
  field: null

- name: autoscaler-min-above-max
  rule: autoscaler
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      maxReplicas: 5
      minReplicas: 6
  valid: false
  field: spec.maxReplicas

- name: autoscaler-target-no-value
  rule: autoscaler
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      maxReplicas: 5
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization}}}]
  valid: false
  field: spec.metrics[0].resource.target.averageUtilization

- name: autoscaler-utilization-150
  rule: autoscaler
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      maxReplicas: 5
      metrics:
      - type: Resource
        resource: {name: cpu, target: {type: Utilization, averageUtilization: 150}}
  valid: true
  field: null

- name: metric-selector-with-slashes
  rule: autoscaler
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      maxReplicas: 2
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      metrics:
      - type: External
        external:
          metric: {name: queue, selector: {matchLabels: {path: a/b/c}}}
          target: {type: Value, value: 1}
  valid: true
  field: null

- name: ingress-no-path-type
  rule: ingress-path
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http: {paths: [{path: /, backend: {service: {name: web, port: {number: 80}}}}]}
  valid: false
  field: spec.rules[0].http.paths[0].pathType

- name: ingress-path-relative
  rule: ingress-path
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http:
          paths: [{path: api, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
  valid: false
  field: spec.rules[0].http.paths[0].path

- name: ingress-port-name-and-number
  rule: ingress-path
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http:
          paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: web, port: {number: 80, name: http}}}
  valid: false
  field: spec.rules[0].http.paths[0].backend

- name: ingress-pattern-path
  rule: ingress-path
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http:
          paths:
          - path: /api(/|$)(.*)
            pathType: ImplementationSpecific
            backend: {service: {name: web, port: {number: 80}}}
  valid: true
  field: null

- name: ingress-no-path
  rule: ingress-path
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http:
          paths: [{pathType: ImplementationSpecific, backend: {service: {name: web, port: {number: 80}}}}]
  valid: true
  field: null

- name: ingress-host-with-scheme
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: https://web.example.com
        http:
          paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
  valid: false
  field: spec.rules[0].host

- name: ingress-tls-empty-host
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: web.example.com
        http:
          paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
      tls: [{hosts: [''], secretName: tls}]
  valid: false
  field: spec.tls[0].hosts[0]

- name: ingress-host-wildcard
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: '*.example.com'
        http:
          paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
      tls: [{hosts: ['*.example.com']}]
  valid: true
  field: null

- name: ingress-host-empty
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      rules:
      - host: ''
        http:
          paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
  valid: true
  field: null

- name: class-and-other-annotation
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, annotations: {kubernetes.io/ingress.class: a}}
    spec: {defaultBackend: {service: {name: web, port: {number: 80}}}, ingressClassName: b}
  valid: false
  field: annotations.kubernetes.io/ingress.class

- name: class-and-same-annotation
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, annotations: {kubernetes.io/ingress.class: a}}
    spec: {defaultBackend: {service: {name: web, port: {number: 80}}}, ingressClassName: a}
  valid: true
  field: null

- name: host-address
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec: {defaultBackend: {service: {name: web, port: {number: 80}}}, rules: [{host: 192.0.2.1}]}
  valid: false
  field: spec.rules[0].host

- name: host-star
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec: {defaultBackend: {service: {name: web, port: {number: 80}}}, rules: [{host: '*'}]}
  valid: false
  field: spec.rules[0].host

- name: tls-host-address
  rule: ingress-host
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec: {defaultBackend: {service: {name: web, port: {number: 80}}}, tls: [{hosts: [192.0.2.1]}]}
  valid: true
  field: null

- name: network-policy-address-without-mask
  rule: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {}, egress: [{to: [{ipBlock: {cidr: 192.0.2.1}}]}]}
  valid: false
  field: spec.egress[0].to[0].ipBlock.cidr

- name: network-policy-empty-peer
  rule: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {}, ingress: [{from: [{podSelector: null}]}]}
  valid: false
  field: spec.ingress[0].from[0]

- name: network-policy-empty-spec
  rule: network-policy
  object: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: web}, spec: {}}
  valid: true
  field: null

- name: network-policy-open-rules
  rule: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec:
      podSelector: {}
      ingress: [{}]
      egress: [{to: [{namespaceSelector: {}}], ports: [{protocol: UDP}]}]
  valid: true
  field: null

- name: exception-outside
  rule: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {}, egress: [{to: [{ipBlock: {cidr: 10.0.0.0/8, except: [192.0.2.0/24]}}]}]}
  valid: false
  field: spec.egress[0].to[0].ipBlock.except[0]

- name: exception-inside
  rule: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec:
      podSelector: {}
      egress: [{to: [{ipBlock: {cidr: 0.0.0.0/0, except: [192.0.2.1/32]}}, {ipBlock: {cidr: '::/0'}}]}]
  valid: true
  field: null

- name: exception-of-other-family
  rule: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {}, egress: [{to: [{ipBlock: {cidr: '::/0', except: [192.0.2.1/32]}}]}]}
  valid: false
  field: spec.egress[0].to[0].ipBlock.except[0]

- name: end-port-below
  rule: network-policy
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec: {podSelector: {}, egress: [{ports: [{port: 90, endPort: 80}]}]}
  valid: false
  field: spec.egress[0].ports[0].endPort

- name: role-no-groups
  rule: role-rule
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: web}
    rules: [{resources: [pods], verbs: [get]}]
  valid: false
  field: rules[0].apiGroups

- name: role-with-url
  rule: role-rule
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: web}
    rules: [{nonResourceURLs: [/metrics], verbs: [get]}]
  valid: false
  field: rules[0].nonResourceURLs

- name: cluster-role-with-url
  rule: role-rule
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: web, namespace: apps}
    rules: [{nonResourceURLs: [/metrics], verbs: [get]}]
  valid: true
  field: null

- name: cluster-role-aggregated
  rule: role-rule
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: web}
    rules: null
    aggregationRule: {clusterRoleSelectors: [{matchLabels: {team: web}}]}
  valid: true
  field: null

- name: cluster-binding-account-no-namespace
  rule: binding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
    subjects: [{kind: ServiceAccount, name: web}]
  valid: false
  field: subjects[0].namespace

- name: cluster-binding-to-role
  rule: binding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: [{kind: ServiceAccount, name: web, namespace: apps}]
  valid: false
  field: roleRef.kind

- name: binding-account-with-group
  rule: binding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: [{apiGroup: rbac.authorization.k8s.io, kind: ServiceAccount, name: web}]
  valid: false
  field: subjects[0].apiGroup

- name: binding-account-no-namespace
  rule: binding
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {kind: Role, name: reader}
    subjects: [{kind: ServiceAccount, name: web}]
  valid: true
  field: null

- name: webhook-no-side-effects
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      clientConfig: {service: {name: web, namespace: apps}}
  valid: false
  field: webhooks[0].sideEffects

- name: webhook-timeout-60
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: web, namespace: apps}}
      timeoutSeconds: 60
  valid: false
  field: webhooks[0].timeoutSeconds

- name: webhook-operation-patch
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: web, namespace: apps}}
      rules:
      - apiGroups: [example.com]
        apiVersions: [v1]
        resources: [widgets]
        operations: [CREATE, PATCH]
  valid: false
  field: webhooks[0].rules[0].operations[1]

- name: webhook-timeout-30-no-rules
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1beta1]
      sideEffects: None
      clientConfig: {service: {name: web, namespace: apps}}
      timeoutSeconds: 30
  valid: true
  field: null

- name: webhook-every-operation
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: NoneOnDryRun
      clientConfig: {service: {name: web, namespace: apps}}
      rules: [{apiGroups: [example.com], apiVersions: ['*'], resources: ['*/*'], operations: ['*']}]
  valid: true
  field: null

- name: webhook-short-name
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: example.com
      sideEffects: None
      admissionReviewVersions: [v1]
      clientConfig: {service: {name: web, namespace: apps}}
  valid: false
  field: webhooks[0].name

- name: webhook-http
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      sideEffects: None
      admissionReviewVersions: [v1]
      clientConfig: {url: 'http://example.com'}
  valid: false
  field: webhooks[0].clientConfig.url

- name: webhook-star-and-resource
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      sideEffects: None
      admissionReviewVersions: [v1]
      clientConfig: {service: {name: web, namespace: apps}}
      rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: ['*', pods]}]
  valid: false
  field: webhooks[0].rules[0].resources

- name: webhook-star-and-subresource
  rule: webhook
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: web}
    webhooks:
    - name: check.example.com
      sideEffects: None
      admissionReviewVersions: [v1]
      clientConfig: {service: {name: web, namespace: apps}}
      rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: ['*', pods/exec]}]
  valid: true
  field: null

- name: definition-name-differs
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widget.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  valid: false
  field: metadata.name

- name: definition-two-storage-versions
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions:
      - {name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
      - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
  valid: false
  field: spec.versions

- name: definition-with-empty-status
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
    status: {acceptedNames: {kind: '', plural: ''}, conditions: [], storedVersions: []}
  valid: true
  field: null

- name: definition-stored-version-not-served
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions:
      - {name: v1alpha1, served: false, storage: true, schema: {openAPIV3Schema: {type: object}}}
      - {name: v1, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
  valid: true
  field: null

- name: definition-untyped-property
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Kiln, plural: kilns}
      versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {type: object, properties: {spec: {description: a}}}}
  valid: false
  field: spec.validation.openAPIV3Schema.properties[spec].type

- name: definition-array-without-items
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Kiln, plural: kilns}
      versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {type: object, properties: {spec: {type: array}}}}
  valid: false
  field: spec.validation.openAPIV3Schema.properties[spec].items

- name: definition-open-root
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Kiln, plural: kilns}
      versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {x-kubernetes-preserve-unknown-fields: true}}
  valid: true
  field: null

- name: definition-int-or-string
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Kiln, plural: kilns}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}}
  valid: true
  field: null

- name: definition-closed-properties
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Kiln, plural: kilns}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, additionalProperties: false, properties: {a: {type: string}}}}
  valid: false
  field: spec.validation.openAPIV3Schema.properties[spec].additionalProperties

- name: definition-reserved-group
  rule: definition
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kilns.web.k8s.io}
    spec:
      group: web.k8s.io
      scope: Namespaced
      names: {kind: Kiln, plural: kilns}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  valid: false
  field: metadata.annotations[api-approved.kubernetes.io]

- name: pod-affinity-key-in-selector
  rule: label-keys
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0'}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [app]}]
  valid: false
  field: spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0][0]

- name: pod-spread-key-in-selector
  rule: label-keys
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0'}]
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: web}}
        matchLabelKeys: [app]
  valid: false
  field: spec.topologySpreadConstraints[0][0]

- name: pod-spread-key-in-expression
  rule: label-keys
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0'}]
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchExpressions: [{key: app, operator: Exists}]}
        matchLabelKeys: [app]
  valid: false
  field: spec.topologySpreadConstraints[0][0]

- name: pod-key-in-selector-and-not-a-label
  rule: label-keys
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0'}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [app]}]
  valid: true
  field: null

- name: pod-mismatch-key-in-selector
  rule: label-keys
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: web, image: 'example.com/web:1.0'}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: zone
            labelSelector: {matchExpressions: [{key: app, operator: Exists}]}
            mismatchLabelKeys: [app]
  valid: true
  field: null

- name: deployment-keys-without-selector
  rule: label-keys
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, matchLabelKeys: [pod-template-hash]}]
  valid: false
  field: spec.template.spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys

- name: deployment-key-matched-and-mismatched
  rule: label-keys
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: web, image: 'example.com/web:1.0'}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [a]}]
  valid: false
  field: spec.template.spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys[0]
