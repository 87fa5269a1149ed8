# Upgrades with the real Helm. `finds` lists the rules about releases that must report each case.

- name: plain-change
  finds: []
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'migrate:1'}]}}}
  helm4: {upgrades: true, restarted: [Deployment/web]}
  helm3: {upgrades: true, restarted: [Deployment/web]}

- name: hook-needs-a-later-account
  finds: [broken-reference]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: keys}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: 'migrate:1'}]
          serviceAccountName: keys
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: hook-brings-its-account
  finds: []
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: v1
    kind: ServiceAccount
    metadata: {name: zone, annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-weight: '-1'}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: 'migrate:1'}]
          serviceAccountName: zone
  helm4: {upgrades: true, restarted: [Deployment/web]}
  helm3: {upgrades: true, restarted: [Deployment/web]}

- name: hooks-of-one-weight-go-by-name
  finds: [broken-reference]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: v1
    kind: ServiceAccount
    metadata: {name: zone, annotations: {helm.sh/hook: pre-upgrade}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: 'migrate:1'}]
          serviceAccountName: zone
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: hook-refused-by-a-quota
  finds: [helm-refuses]
  before:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec: {hard: {requests.cpu: 4}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', resources: {requests: {cpu: 100m}}}]}
  objects:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: team}
    spec: {hard: {requests.cpu: 4}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', resources: {requests: {cpu: 100m}}}]}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'migrate:1'}]}}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: hook-left-over
  finds: [helm-refuses]
  before:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      annotations: {helm.sh/hook: 'post-install,post-upgrade', helm.sh/hook-delete-policy: hook-failed}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'migrate:1'}]}}}
  objects:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      annotations: {helm.sh/hook: 'post-install,post-upgrade', helm.sh/hook-delete-policy: hook-failed}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'migrate:1'}]}}}
  helm4: {upgrades: true}
  helm3: {upgrades: false}

- name: hook-deployment-is-recreated
  finds: [upgrade-outage]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  helm4: {upgrades: true, restarted: [Deployment/web]}
  helm3: {upgrades: true, restarted: [Deployment/web]}

- name: test-hook-never-runs
  finds: []
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, annotations: {helm.sh/hook: test}}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: 'migrate:1'}]
          nodeSelector: {pool: none}
  helm4: {upgrades: true, restarted: [Deployment/web]}
  helm3: {upgrades: true, restarted: [Deployment/web]}

- name: new-kind-in-the-crds-folder
  finds: [helm-refuses]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - {apiVersion: example.com/v1, kind: Pear, metadata: {name: one}, spec: {size: 1}}
  crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: pears.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Pear, plural: pears}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: new-kind-in-the-templates
  finds: [helm-refuses]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: plums.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Plum, plural: plums}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  - {apiVersion: example.com/v1, kind: Plum, metadata: {name: one}, spec: {size: 1}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: crd-moves-into-the-templates
  finds: [helm-refuses]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  before_crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: limes.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Lime, plural: limes}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: limes.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Lime, plural: limes}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: crds-folder-is-left-alone
  finds: [crd-breaks]
  before:
  - apiVersion: example.com/v1
    kind: Fig
    metadata: {name: one}
    spec: {size: 1, colour: green}
  before_crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: figs.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Fig, plural: figs}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  objects:
  - apiVersion: example.com/v1
    kind: Fig
    metadata: {name: one}
    spec: {size: 1, colour: green}
  reads: figs
  helm4: {upgrades: true}
  helm3: {upgrades: true}

- name: crd-loses-a-field
  finds: [crd-breaks]
  before:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: dates.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Date, plural: dates}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  - apiVersion: example.com/v1
    kind: Date
    metadata: {name: one, annotations: {helm.sh/hook: post-install}}
    spec: {size: 1, colour: brown}
  objects:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: dates.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Date, plural: dates}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {colour: {type: string}}}}}
  reads: dates
  helm4: {upgrades: true, altered: [Date/one]}
  helm3: {upgrades: true, altered: [Date/one]}

- name: crd-drops-its-stored-version
  finds: [crd-breaks]
  before:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kiwis.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Kiwi, plural: kiwis}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  objects:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: kiwis.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Kiwi, plural: kiwis}
      versions:
      - name: v2
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: resource-breaks-its-schema
  finds: [invalid-object]
  before: [{apiVersion: example.com/v1, kind: Yam, metadata: {name: one}, spec: {size: 1}}]
  before_crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: yams.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Yam, plural: yams}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  objects: [{apiVersion: example.com/v1, kind: Yam, metadata: {name: one}, spec: {size: large}}]
  crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: yams.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Yam, plural: yams}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties: {spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: kept-workload-holds-its-port
  finds: [upgrade-stuck]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: gate, annotations: {helm.sh/resource-policy: keep}}
    spec:
      strategy: {type: Recreate}
      selector: {matchLabels: {app: gate}}
      template:
        metadata: {labels: {app: gate}}
        spec:
          containers: [{name: main, image: 'gate:1', ports: [{containerPort: 80, hostPort: 8080}]}]
          nodeSelector: {kubernetes.io/hostname: node-0}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: gateway}
    spec:
      strategy: {type: Recreate}
      selector: {matchLabels: {app: gateway}}
      template:
        metadata: {labels: {app: gateway}}
        spec:
          containers: [{name: main, image: 'gateway:1', ports: [{containerPort: 80, hostPort: 8080}]}]
          nodeSelector: {kubernetes.io/hostname: node-0}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: removed-workload-frees-its-port
  finds: []
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: gate}
    spec:
      strategy: {type: Recreate}
      selector: {matchLabels: {app: gate}}
      template:
        metadata: {labels: {app: gate}}
        spec:
          containers: [{name: main, image: 'gate:1', ports: [{containerPort: 80, hostPort: 8081}]}]
          nodeSelector: {kubernetes.io/hostname: node-0}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: gateway}
    spec:
      strategy: {type: Recreate}
      selector: {matchLabels: {app: gateway}}
      template:
        metadata: {labels: {app: gateway}}
        spec:
          containers: [{name: main, image: 'gateway:1', ports: [{containerPort: 80, hostPort: 8081}]}]
          nodeSelector: {kubernetes.io/hostname: node-0}
  helm4: {upgrades: true, deleted: [Deployment/gate]}
  helm3: {upgrades: true, deleted: [Deployment/gate]}

- name: account-is-deleted
  finds: [broken-reference]
  before:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1'}], serviceAccountName: web}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2'}], serviceAccountName: web}
  helm4: {upgrades: true, deleted: [ServiceAccount/web], restarted: [Deployment/web]}
  helm3: {upgrades: true, deleted: [ServiceAccount/web], restarted: [Deployment/web]}

- name: key-is-missing
  finds: [broken-reference]
  before:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: main
            image: web:1
            env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: speed}}}]
  helm4: {upgrades: false, restarted: [Deployment/web]}
  helm3: {upgrades: false, restarted: [Deployment/web]}

- name: settings-change-alone
  finds: [stale-config]
  before:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', envFrom: [{configMapRef: {name: settings}}]}]}
  objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: b}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', envFrom: [{configMapRef: {name: settings}}]}]}
  helm4: {upgrades: true}
  helm3: {upgrades: true}

- name: revision-restarts-the-pods
  finds: []
  before:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}, annotations: {revision: 'r{{ .Release.Revision }}'}}
        spec: {containers: [{name: main, image: 'web:1', envFrom: [{configMapRef: {name: settings}}]}]}
  objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: b}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}, annotations: {revision: 'r{{ .Release.Revision }}'}}
        spec: {containers: [{name: main, image: 'web:1', envFrom: [{configMapRef: {name: settings}}]}]}
  helm4: {upgrades: true, restarted: [Deployment/web]}
  helm3: {upgrades: true, restarted: [Deployment/web]}

- name: replicas-beside-an-autoscaler
  finds: [replicas-reset]
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      minReplicas: 2
      maxReplicas: 5
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      minReplicas: 2
      maxReplicas: 5
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  autoscaled: {Deployment/web: 4}
  helm4: {upgrades: false, replicas: {Deployment/web: 4}}
  helm3: {upgrades: true, restarted: [Deployment/web], replicas: {Deployment/web: 1}}

- name: replicas-dropped-for-an-autoscaler
  finds: [replicas-reset]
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
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      minReplicas: 2
      maxReplicas: 5
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  autoscaled: {Deployment/web: 3}
  helm4: {upgrades: true, restarted: [Deployment/web], replicas: {Deployment/web: 1}}
  helm3: {upgrades: true, restarted: [Deployment/web], replicas: {Deployment/web: 1}}

- name: autoscaler-keeps-its-count
  finds: []
  before:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:1'}]}}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      minReplicas: 2
      maxReplicas: 5
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: 'web:2'}]}}
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec:
      minReplicas: 2
      maxReplicas: 5
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  autoscaled: {Deployment/web: 4}
  helm4: {upgrades: true, restarted: [Deployment/web], replicas: {Deployment/web: 4}}
  helm3: {upgrades: true, restarted: [Deployment/web], replicas: {Deployment/web: 4}}

- name: hook-becomes-an-ordinary-object
  finds: [helm-refuses]
  before:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}}, data: {mode: a}}
  objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: ordinary-object-becomes-a-hook
  finds: [broken-reference]
  before:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', envFrom: [{configMapRef: {name: settings}}]}]}
  objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}}, data: {mode: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', envFrom: [{configMapRef: {name: settings}}]}]}
  helm4: {upgrades: false, deleted: [ConfigMap/settings], restarted: [Deployment/web]}
  helm3: {upgrades: false, deleted: [ConfigMap/settings], restarted: [Deployment/web]}

- name: hook-needs-a-key-that-the-release-adds
  finds: [broken-reference]
  before:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a}}
  objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: a, size: b}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: 'migrate:1', env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: size}}}]}]
  helm4: {upgrades: false}
  helm3: {upgrades: false}

- name: key-from-string-data-stays
  finds: [broken-reference]
  before:
  - {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', env: [{name: A, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]}
  objects:
  - {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {pass: a}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', env: [{name: A, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]}
  helm4: {upgrades: true, restarted: [Deployment/web]}
  helm3: {upgrades: true, restarted: [Deployment/web]}

- name: key-leaves-a-secret
  finds: [broken-reference]
  before:
  - {apiVersion: v1, kind: Secret, metadata: {name: db}, data: {password: YQ==}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:1', env: [{name: A, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]}
  objects:
  - {apiVersion: v1, kind: Secret, metadata: {name: db}, data: {pass: YQ==}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: 'web:2', env: [{name: A, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]}
  helm4: {upgrades: false, restarted: [Deployment/web]}
  helm3: {upgrades: false, restarted: [Deployment/web]}

- name: node-port-moves-to-a-new-service
  finds: [invalid-object]
  before:
  - {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: NodePort, ports: [{port: 80, nodePort: 30080}]}}
  objects:
  - {apiVersion: v1, kind: Service, metadata: {name: b}, spec: {type: NodePort, ports: [{port: 80, nodePort: 30080}]}}
  helm4: {upgrades: false}
  helm3: {upgrades: false}
