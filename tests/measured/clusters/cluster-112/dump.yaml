apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    labels:
      kubernetes.io/hostname: node-1a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-1a
    resourceVersion: "47376"
    uid: 55153d8c-f3e3-4a42-b48f-95c3246ec1ff
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    capacity:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    labels:
      kubernetes.io/hostname: node-2a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-2a
    resourceVersion: "47377"
    uid: 0e995358-70ce-439d-9d9d-990e9bda77ff
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    capacity:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    labels:
      kubernetes.io/hostname: node-3a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-3a
    resourceVersion: "47378"
    uid: 1d620c76-6b0a-45ae-b1fb-1d21ec8e97b6
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    capacity:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    labels:
      kubernetes.io/hostname: node-4a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-4a
    resourceVersion: "47379"
    uid: accb64fc-100d-48a7-80a7-3abd6a0e97f3
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    capacity:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    labels:
      kubernetes.io/hostname: node-5a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-5a
    resourceVersion: "47380"
    uid: 9d7c97da-6220-404d-bb9d-37145c70cf7c
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    capacity:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    labels:
      kubernetes.io/hostname: node-6a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-6a
    resourceVersion: "47381"
    uid: 81f366a2-620a-4e91-bc19-d00633eabf67
  spec: {}
  status:
    allocatable:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    capacity:
      cpu: 3920m
      memory: 14800Mi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:17:53Z"
    labels:
      kubernetes.io/metadata.name: data
    name: data
    resourceVersion: "303"
    uid: 67686808-c571-41cc-b82e-241ec045f87b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:17:50Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "16"
    uid: a601cf8d-d815-4741-86f0-03cb090620fe
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:17:50Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "23"
    uid: 350986b7-9d7e-40b6-ae75-137067e06a17
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:17:50Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "13"
    uid: 18732aac-f6a0-4868-b9be-ff6360ddf0fd
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:17:50Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "4"
    uid: ca6bb9d5-3825-47a5-9e22-c85d300230aa
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:17:53Z"
    labels:
      kubernetes.io/metadata.name: platform
    name: platform
    resourceVersion: "433"
    uid: cbfea56a-7067-401f-a589-ab6514a1eef8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T22:17:53Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "326"
    uid: 33ed907a-792f-4762-a6e3-92eeacd0b60c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: elastic-
    generation: 1
    labels:
      app: elastic
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: elastic-6d4b7566bb
      statefulset.kubernetes.io/pod-name: elastic-0
    name: elastic-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: elastic
      uid: aeaf49f4-31c6-48b2-b12d-aebccdcd1016
    resourceVersion: "47854"
    uid: 98551307-57ca-4bb4-a025-2d919934b8bc
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: elastic
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: elastic:1
      imagePullPolicy: IfNotPresent
      name: elastic
      resources:
        requests:
          cpu: 800m
          memory: 2112Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: elastic-0
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: elastic
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-elastic-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: elastic-
    generation: 1
    labels:
      app: elastic
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: elastic-6d4b7566bb
      statefulset.kubernetes.io/pod-name: elastic-1
    name: elastic-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: elastic
      uid: aeaf49f4-31c6-48b2-b12d-aebccdcd1016
    resourceVersion: "47860"
    uid: 4c02c0ea-0d1c-4416-b8fe-12277a3a4167
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: elastic
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: elastic:1
      imagePullPolicy: IfNotPresent
      name: elastic
      resources:
        requests:
          cpu: 800m
          memory: 2112Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: elastic-1
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: elastic
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-elastic-1
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: elastic-
    generation: 1
    labels:
      app: elastic
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: elastic-6d4b7566bb
      statefulset.kubernetes.io/pod-name: elastic-2
    name: elastic-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: elastic
      uid: aeaf49f4-31c6-48b2-b12d-aebccdcd1016
    resourceVersion: "47861"
    uid: e5bbd8f5-2165-4cc3-9d9b-1afba93e9d72
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: elastic
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: elastic:1
      imagePullPolicy: IfNotPresent
      name: elastic
      resources:
        requests:
          cpu: 800m
          memory: 2112Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: elastic-2
    nodeName: node-6a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: elastic
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-elastic-2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: kafka-f7654856
      statefulset.kubernetes.io/pod-name: kafka-0
    name: kafka-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: f2319a96-88ec-4fbb-aa0f-e578b440d09d
    resourceVersion: "47893"
    uid: d44e0b24-aa61-452f-bbbc-d0a5e1ee40c9
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: kafka
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 200m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-0
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: kafka
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-kafka-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: kafka-f7654856
      statefulset.kubernetes.io/pod-name: kafka-1
    name: kafka-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: f2319a96-88ec-4fbb-aa0f-e578b440d09d
    resourceVersion: "47895"
    uid: 10b5ba45-86ee-41bc-9e21-2876091938b6
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: kafka
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 200m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-1
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: kafka
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-kafka-1
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: kafka-f7654856
      statefulset.kubernetes.io/pod-name: kafka-2
    name: kafka-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: f2319a96-88ec-4fbb-aa0f-e578b440d09d
    resourceVersion: "47897"
    uid: ad1b11b7-3e13-479c-8ef4-149439532b3d
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: kafka
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 200m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-2
    nodeName: node-6a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: kafka
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-kafka-2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: redis-7f7ff8f5d9
      statefulset.kubernetes.io/pod-name: redis-0
    name: redis-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 3fa463d4-c9aa-475f-878c-fc29fda96c2a
    resourceVersion: "47899"
    uid: 15d0f669-e0ac-4ff6-be1d-374703f826ec
  spec:
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 250m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-0
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: redis
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-redis-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:31Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: redis-7f7ff8f5d9
      statefulset.kubernetes.io/pod-name: redis-1
    name: redis-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 3fa463d4-c9aa-475f-878c-fc29fda96c2a
    resourceVersion: "47953"
    uid: c0e0b221-c3f4-40a1-9386-39f149219940
  spec:
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 250m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-1
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: redis
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-redis-1
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:32Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-5dfq5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 421bdad8-fda7-4558-8b71-5598271f4671
    resourceVersion: "47429"
    uid: e0958838-39d2-477f-b00c-5caf2bc87cce
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-2a
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 150m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:28Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-fhrsq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 421bdad8-fda7-4558-8b71-5598271f4671
    resourceVersion: "47431"
    uid: 11e1f413-e966-45fb-a47c-0d9e75beabee
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-1a
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 150m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:28Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-gp7wc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 421bdad8-fda7-4558-8b71-5598271f4671
    resourceVersion: "47433"
    uid: aefa8897-3bea-4ecc-b626-af2a26cb1120
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-6a
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 150m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:28Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-jw282
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 421bdad8-fda7-4558-8b71-5598271f4671
    resourceVersion: "47434"
    uid: e136534c-6a33-4194-9082-e9e8872d81af
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-5a
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 150m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:28Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-q2lm5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 421bdad8-fda7-4558-8b71-5598271f4671
    resourceVersion: "47436"
    uid: a41c7ca4-bf42-4236-aab2-9a51a4bd353c
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-4a
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 150m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:28Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-qmsnj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 421bdad8-fda7-4558-8b71-5598271f4671
    resourceVersion: "47439"
    uid: 39201b11-4135-4f40-9b01-81d15b77e266
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-3a
    containers:
    - image: agent:1
      imagePullPolicy: IfNotPresent
      name: agent
      resources:
        requests:
          cpu: 150m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 2000001000
    priorityClassName: system-node-critical
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:28Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: api-78cc6cf845-
    generation: 1
    labels:
      app: api
      pod-template-hash: 78cc6cf845
    name: api-78cc6cf845-2fv66
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-78cc6cf845
      uid: 1c1221d8-a1e9-48bd-a8e7-d80b1e9d641a
    resourceVersion: "47819"
    uid: 612c53a0-f017-4b09-9aa2-60a0795f4350
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: api
          topologyKey: kubernetes.io/hostname
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 950m
          memory: 1408Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: api-78cc6cf845-
    generation: 1
    labels:
      app: api
      pod-template-hash: 78cc6cf845
    name: api-78cc6cf845-sfkxl
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-78cc6cf845
      uid: 1c1221d8-a1e9-48bd-a8e7-d80b1e9d641a
    resourceVersion: "47820"
    uid: 7df2f1a5-fa7d-45d5-b06a-98739368e1fa
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: api
          topologyKey: kubernetes.io/hostname
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 950m
          memory: 1408Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: auth-58487ddd67-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 58487ddd67
    name: auth-58487ddd67-ms9bk
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-58487ddd67
      uid: 01ebcfb8-98a7-4fc9-a56a-b1182bdb2198
    resourceVersion: "47822"
    uid: 470198ef-e8c1-4849-a8fb-44e03bc9f227
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 900m
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: billing-54dc7778d8-
    generation: 1
    labels:
      app: billing
      pod-template-hash: 54dc7778d8
    name: billing-54dc7778d8-dvh2k
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: billing-54dc7778d8
      uid: 79a6f89d-658d-44cb-98d3-03017e46dc82
    resourceVersion: "47827"
    uid: 340e951d-681c-47e2-aacc-47acfec79be5
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: billing
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: billing:1
      imagePullPolicy: IfNotPresent
      name: billing
      resources:
        requests:
          cpu: 650m
          memory: 1920Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: billing-54dc7778d8-
    generation: 1
    labels:
      app: billing
      pod-template-hash: 54dc7778d8
    name: billing-54dc7778d8-vpvmn
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: billing-54dc7778d8
      uid: 79a6f89d-658d-44cb-98d3-03017e46dc82
    resourceVersion: "47831"
    uid: c3a31709-30ff-4494-9865-e126d1325847
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: billing
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: billing:1
      imagePullPolicy: IfNotPresent
      name: billing
      resources:
        requests:
          cpu: 650m
          memory: 1920Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: catalog-7b968b4697-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 7b968b4697
    name: catalog-7b968b4697-7msfh
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-7b968b4697
      uid: 0e409a55-288e-43e7-bd95-b5feb2a5313f
    resourceVersion: "47846"
    uid: 0fd36bfb-cf8e-4f04-9a1e-6166f77514f1
  spec:
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 50m
          memory: 192Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: catalog
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: catalog-7b968b4697-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 7b968b4697
    name: catalog-7b968b4697-cvh5c
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-7b968b4697
      uid: 0e409a55-288e-43e7-bd95-b5feb2a5313f
    resourceVersion: "47848"
    uid: e7118787-cd34-4ff0-916c-ad500eb871c2
  spec:
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 50m
          memory: 192Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: catalog
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: catalog-7b968b4697-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 7b968b4697
    name: catalog-7b968b4697-mk88g
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-7b968b4697
      uid: 0e409a55-288e-43e7-bd95-b5feb2a5313f
    resourceVersion: "47849"
    uid: 1126e24d-9dfd-49e1-bc22-ccb7baf01e34
  spec:
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 50m
          memory: 192Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: catalog
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: images-76c789f8df-
    generation: 1
    labels:
      app: images
      pod-template-hash: 76c789f8df
    name: images-76c789f8df-gc4bz
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: images-76c789f8df
      uid: ecf7ee28-34a3-4927-9485-e81020d72929
    resourceVersion: "47870"
    uid: 7cf0c769-8547-4374-a5a4-7477f7cb96f8
  spec:
    containers:
    - image: images:1
      imagePullPolicy: IfNotPresent
      name: images
      resources:
        requests:
          cpu: 200m
          memory: 640Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: images
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: images-76c789f8df-
    generation: 1
    labels:
      app: images
      pod-template-hash: 76c789f8df
    name: images-76c789f8df-m8p2j
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: images-76c789f8df
      uid: ecf7ee28-34a3-4927-9485-e81020d72929
    resourceVersion: "47874"
    uid: 42085662-5432-49e8-a3c3-c466aa5d3742
  spec:
    containers:
    - image: images:1
      imagePullPolicy: IfNotPresent
      name: images
      resources:
        requests:
          cpu: 200m
          memory: 640Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: images
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: images-76c789f8df-
    generation: 1
    labels:
      app: images
      pod-template-hash: 76c789f8df
    name: images-76c789f8df-wjbnz
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: images-76c789f8df
      uid: ecf7ee28-34a3-4927-9485-e81020d72929
    resourceVersion: "47876"
    uid: f4872c61-f027-43d4-af99-21a3db9a3d3c
  spec:
    containers:
    - image: images:1
      imagePullPolicy: IfNotPresent
      name: images
      resources:
        requests:
          cpu: 200m
          memory: 640Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: images
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: images-76c789f8df-
    generation: 1
    labels:
      app: images
      pod-template-hash: 76c789f8df
    name: images-76c789f8df-z6c5x
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: images-76c789f8df
      uid: ecf7ee28-34a3-4927-9485-e81020d72929
    resourceVersion: "47879"
    uid: da566309-2f0d-4d6b-a4b6-440c664babd4
  spec:
    containers:
    - image: images:1
      imagePullPolicy: IfNotPresent
      name: images
      resources:
        requests:
          cpu: 200m
          memory: 640Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: images
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: users-6696c5486-
    generation: 1
    labels:
      app: users
      pod-template-hash: 6696c5486
    name: users-6696c5486-fjflh
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-6696c5486
      uid: 85acb338-2eb2-48b0-80b2-2cf4c2a74528
    resourceVersion: "47921"
    uid: 22396390-1903-42c1-9e7d-f1774514d0da
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: users
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: users-6696c5486-
    generation: 1
    labels:
      app: users
      pod-template-hash: 6696c5486
    name: users-6696c5486-fjsn4
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-6696c5486
      uid: 85acb338-2eb2-48b0-80b2-2cf4c2a74528
    resourceVersion: "47924"
    uid: bde2e959-a00e-445e-826a-d0b3fdca4d39
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: users
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: users-6696c5486-
    generation: 1
    labels:
      app: users
      pod-template-hash: 6696c5486
    name: users-6696c5486-rnm4s
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-6696c5486
      uid: 85acb338-2eb2-48b0-80b2-2cf4c2a74528
    resourceVersion: "47931"
    uid: 06d35b6a-55a1-4eb7-9c4c-b1a2805f987a
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: users
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: users-6696c5486-
    generation: 1
    labels:
      app: users
      pod-template-hash: 6696c5486
    name: users-6696c5486-xmr28
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-6696c5486
      uid: 85acb338-2eb2-48b0-80b2-2cf4c2a74528
    resourceVersion: "47932"
    uid: 7da29387-d26c-47ef-a883-24b60cc9e88f
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 300m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: users
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: worker-6c9f4c589b-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 6c9f4c589b
    name: worker-6c9f4c589b-4qtb2
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-6c9f4c589b
      uid: beeb0218-60de-4061-add4-392fdbeb6a9b
    resourceVersion: "47936"
    uid: d480b2d9-8838-4e48-a6ed-b1ce9d9ffa4b
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 700m
          memory: 1920Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: admin-8456975b9f-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 8456975b9f
    name: admin-8456975b9f-9wzjm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-8456975b9f
      uid: a1d2c411-0d20-4c5c-9a96-baf2ab6076bc
    resourceVersion: "47810"
    uid: eb4a18a2-42cc-4c53-a2d0-17077dfd8e32
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 200m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: admin
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: admin-8456975b9f-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 8456975b9f
    name: admin-8456975b9f-gdrx4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-8456975b9f
      uid: a1d2c411-0d20-4c5c-9a96-baf2ab6076bc
    resourceVersion: "47812"
    uid: 27ffc443-0fbd-4b68-8bb1-e7568cfc079e
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 200m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: admin
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: admin-8456975b9f-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 8456975b9f
    name: admin-8456975b9f-phc87
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-8456975b9f
      uid: a1d2c411-0d20-4c5c-9a96-baf2ab6076bc
    resourceVersion: "47813"
    uid: e6a2cdd4-69b7-4b67-a030-534df27cdad7
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 200m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: admin
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: admin-8456975b9f-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 8456975b9f
    name: admin-8456975b9f-ptwks
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-8456975b9f
      uid: a1d2c411-0d20-4c5c-9a96-baf2ab6076bc
    resourceVersion: "47816"
    uid: 661d0d29-c0f5-4e3f-b866-369d62362bbc
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 200m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: admin
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: cart-79c4b999bd-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 79c4b999bd
    name: cart-79c4b999bd-67csc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-79c4b999bd
      uid: 1922a471-82d3-45e2-90bc-9ce56d2689ed
    resourceVersion: "47836"
    uid: 97b4cb26-4fc6-4448-a363-3a1174ffd047
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 200m
          memory: 576Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: cart-79c4b999bd-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 79c4b999bd
    name: cart-79c4b999bd-bmb6j
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-79c4b999bd
      uid: 1922a471-82d3-45e2-90bc-9ce56d2689ed
    resourceVersion: "47838"
    uid: 3b573949-c612-4f3b-8cda-d4baf476af50
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 200m
          memory: 576Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: cart-79c4b999bd-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 79c4b999bd
    name: cart-79c4b999bd-cn7x6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-79c4b999bd
      uid: 1922a471-82d3-45e2-90bc-9ce56d2689ed
    resourceVersion: "47841"
    uid: f10a4471-0114-44a2-ba10-aefc057507d0
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 200m
          memory: 576Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: cart-79c4b999bd-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 79c4b999bd
    name: cart-79c4b999bd-xcbs8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-79c4b999bd
      uid: 1922a471-82d3-45e2-90bc-9ce56d2689ed
    resourceVersion: "47844"
    uid: a57ef639-6ce3-4221-b669-84781e8dfb12
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 200m
          memory: 576Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: checkout-6d887cb775-
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 6d887cb775
    name: checkout-6d887cb775-dl8ls
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-6d887cb775
      uid: 5cdc9ebe-4a4c-4d22-805c-cb6553168458
    resourceVersion: "47851"
    uid: f3775ea9-6d2a-453c-a1b1-5b01fcecbce8
  spec:
    containers:
    - image: checkout:1
      imagePullPolicy: IfNotPresent
      name: checkout
      resources:
        requests:
          cpu: 350m
          memory: 768Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: exporter-f6b7578db-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: f6b7578db
    name: exporter-f6b7578db-w5z4m
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-f6b7578db
      uid: 384ed46c-cdbf-4ade-b5d2-a6336189238b
    resourceVersion: "47864"
    uid: b1db04f7-ba84-4829-87e3-312b131adc47
  spec:
    containers:
    - image: exporter:1
      imagePullPolicy: IfNotPresent
      name: exporter
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: gateway-78c786c59d-
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 78c786c59d
    name: gateway-78c786c59d-9f9vd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gateway-78c786c59d
      uid: 11972683-4fef-4019-a61c-6d5c2f1c2cc3
    resourceVersion: "47867"
    uid: c3278416-5fd7-4175-815d-8e2aa8866533
  spec:
    containers:
    - image: gateway:1
      imagePullPolicy: IfNotPresent
      name: gateway
      resources:
        requests:
          cpu: 300m
          memory: 640Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: ingress-77ddbd8bf7-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 77ddbd8bf7
    name: ingress-77ddbd8bf7-jtf5f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-77ddbd8bf7
      uid: 8ce965f4-262b-40a4-a4a8-20fa72499102
    resourceVersion: "47882"
    uid: e821becc-df2d-46e8-aad9-4edd684801e9
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 150m
          memory: 192Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: ingress-77ddbd8bf7-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 77ddbd8bf7
    name: ingress-77ddbd8bf7-k25gv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-77ddbd8bf7
      uid: 8ce965f4-262b-40a4-a4a8-20fa72499102
    resourceVersion: "47885"
    uid: 58610ff4-855b-4a13-aa2b-5cd03f7fa637
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 150m
          memory: 192Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: ingress-77ddbd8bf7-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 77ddbd8bf7
    name: ingress-77ddbd8bf7-wqflz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-77ddbd8bf7
      uid: 8ce965f4-262b-40a4-a4a8-20fa72499102
    resourceVersion: "47889"
    uid: 495c90a7-b56c-4ebf-97c2-eeb34dfc49cf
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 150m
          memory: 192Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:30Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: reports-566bbdfd86-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 566bbdfd86
    name: reports-566bbdfd86-dqf4m
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-566bbdfd86
      uid: 6ec801bb-76f1-4e8e-9f24-395dbf6c7376
    resourceVersion: "47901"
    uid: 01a6450c-c4ba-4117-9c8e-0c4c13559463
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: reports-566bbdfd86-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 566bbdfd86
    name: reports-566bbdfd86-nfckm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-566bbdfd86
      uid: 6ec801bb-76f1-4e8e-9f24-395dbf6c7376
    resourceVersion: "47902"
    uid: 610c76fc-2587-4701-bc5a-df9c87da37da
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: reports-566bbdfd86-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 566bbdfd86
    name: reports-566bbdfd86-v75s8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-566bbdfd86
      uid: 6ec801bb-76f1-4e8e-9f24-395dbf6c7376
    resourceVersion: "47910"
    uid: fc7423c7-f8e3-40dd-a580-66fe231c9e7a
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generateName: reports-566bbdfd86-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 566bbdfd86
    name: reports-566bbdfd86-vl5cc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-566bbdfd86
      uid: 6ec801bb-76f1-4e8e-9f24-395dbf6c7376
    resourceVersion: "47913"
    uid: 00fc99f1-a8ad-42b7-bfcb-9e553592ea42
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:26:31Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: api
    namespace: platform
    resourceVersion: "47828"
    uid: 493a7db9-9a23-4591-8263-f51216600447
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: api
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: api
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: api
              topologyKey: kubernetes.io/hostname
        containers:
        - image: api:1
          imagePullPolicy: IfNotPresent
          name: api
          resources:
            requests:
              cpu: 950m
              memory: 1408Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "api-78cc6cf845" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "47830"
    uid: 2fd2ddce-7b7b-4b95-a6c2-800b52877bfa
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: auth
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: auth
      spec:
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 900m
              memory: 2Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "auth-58487ddd67" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: billing
    namespace: platform
    resourceVersion: "47839"
    uid: 55db3dc1-ff42-403a-83bb-3849b8787793
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: billing
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: billing
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: billing
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: billing:1
          imagePullPolicy: IfNotPresent
          name: billing
          resources:
            requests:
              cpu: 650m
              memory: 1920Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "billing-54dc7778d8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: catalog
    namespace: platform
    resourceVersion: "47856"
    uid: e90eb807-c926-4cc5-a8a3-8deb4322d32a
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: catalog
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: catalog
      spec:
        containers:
        - image: catalog:1
          imagePullPolicy: IfNotPresent
          name: catalog
          resources:
            requests:
              cpu: 50m
              memory: 192Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: catalog
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "catalog-7b968b4697" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: images
    namespace: platform
    resourceVersion: "47890"
    uid: b8a758bd-ec6b-4b29-bf5d-4d53bbcabf3c
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: images
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: images
      spec:
        containers:
        - image: images:1
          imagePullPolicy: IfNotPresent
          name: images
          resources:
            requests:
              cpu: 200m
              memory: 640Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: images
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "images-76c789f8df" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: users
    namespace: platform
    resourceVersion: "47944"
    uid: 778bd2ca-14f0-411e-8c95-fb657cc009cc
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: users
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: users
      spec:
        containers:
        - image: users:1
          imagePullPolicy: IfNotPresent
          name: users
          resources:
            requests:
              cpu: 300m
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: users
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:31Z"
      lastUpdateTime: "2026-12-31T22:26:31Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:31Z"
      message: ReplicaSet "users-6696c5486" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: worker
    namespace: platform
    resourceVersion: "47942"
    uid: ca3205db-15b2-4d3d-98c5-650ec8ae31e3
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: worker
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: worker
      spec:
        containers:
        - image: worker:1
          imagePullPolicy: IfNotPresent
          name: worker
          resources:
            requests:
              cpu: 700m
              memory: 1920Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:31Z"
      lastUpdateTime: "2026-12-31T22:26:31Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:31Z"
      message: ReplicaSet "worker-6c9f4c589b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: admin
    namespace: shop
    resourceVersion: "47824"
    uid: c284381c-40f6-4f9a-bf75-dba791ea4b32
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: admin
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: admin
      spec:
        containers:
        - image: admin:1
          imagePullPolicy: IfNotPresent
          name: admin
          resources:
            requests:
              cpu: 200m
              memory: 704Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: admin
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "admin-8456975b9f" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: cart
    namespace: shop
    resourceVersion: "47853"
    uid: 63707f51-59d2-4ab7-b954-f4b9e2f46a78
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cart
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cart
      spec:
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 200m
              memory: 576Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "cart-79c4b999bd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: checkout
    namespace: shop
    resourceVersion: "47858"
    uid: 1d12cb3d-e633-45d5-80d8-52c40de1ebd6
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: checkout
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - image: checkout:1
          imagePullPolicy: IfNotPresent
          name: checkout
          resources:
            requests:
              cpu: 350m
              memory: 768Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "checkout-6d887cb775" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: exporter
    namespace: shop
    resourceVersion: "47868"
    uid: de6b9414-851b-427c-9259-0c71c8bfeae0
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: exporter
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: exporter
      spec:
        containers:
        - image: exporter:1
          imagePullPolicy: IfNotPresent
          name: exporter
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "exporter-f6b7578db" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: gateway
    namespace: shop
    resourceVersion: "47871"
    uid: 14793619-004b-4ece-9a6b-a5e5a84aedce
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: gateway
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: gateway
      spec:
        containers:
        - image: gateway:1
          imagePullPolicy: IfNotPresent
          name: gateway
          resources:
            requests:
              cpu: 300m
              memory: 640Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "gateway-78c786c59d" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: ingress
    namespace: shop
    resourceVersion: "47894"
    uid: 58220595-9ca9-4835-82d8-c70ffb854764
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ingress
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ingress
      spec:
        containers:
        - image: ingress:1
          imagePullPolicy: IfNotPresent
          name: ingress
          resources:
            requests:
              cpu: 150m
              memory: 192Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:30Z"
      message: ReplicaSet "ingress-77ddbd8bf7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: reports
    namespace: shop
    resourceVersion: "47930"
    uid: f35d81bf-5fdc-41c8-b9b3-b758220ab23d
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: reports
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: reports
      spec:
        containers:
        - image: reports:1
          imagePullPolicy: IfNotPresent
          name: reports
          resources:
            requests:
              cpu: 150m
              memory: 384Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:31Z"
      lastUpdateTime: "2026-12-31T22:26:31Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:26:29Z"
      lastUpdateTime: "2026-12-31T22:26:31Z"
      message: ReplicaSet "reports-566bbdfd86" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: api
      pod-template-hash: 78cc6cf845
    name: api-78cc6cf845
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: api
      uid: 493a7db9-9a23-4591-8263-f51216600447
    resourceVersion: "47825"
    uid: 1c1221d8-a1e9-48bd-a8e7-d80b1e9d641a
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: api
        pod-template-hash: 78cc6cf845
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 78cc6cf845
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: api
              topologyKey: kubernetes.io/hostname
        containers:
        - image: api:1
          imagePullPolicy: IfNotPresent
          name: api
          resources:
            requests:
              cpu: 950m
              memory: 1408Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: auth
      pod-template-hash: 58487ddd67
    name: auth-58487ddd67
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: auth
      uid: 2fd2ddce-7b7b-4b95-a6c2-800b52877bfa
    resourceVersion: "47826"
    uid: 01ebcfb8-98a7-4fc9-a56a-b1182bdb2198
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: auth
        pod-template-hash: 58487ddd67
    template:
      metadata:
        labels:
          app: auth
          pod-template-hash: 58487ddd67
      spec:
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 900m
              memory: 2Gi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: billing
      pod-template-hash: 54dc7778d8
    name: billing-54dc7778d8
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: billing
      uid: 55db3dc1-ff42-403a-83bb-3849b8787793
    resourceVersion: "47834"
    uid: 79a6f89d-658d-44cb-98d3-03017e46dc82
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: billing
        pod-template-hash: 54dc7778d8
    template:
      metadata:
        labels:
          app: billing
          pod-template-hash: 54dc7778d8
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: billing
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: billing:1
          imagePullPolicy: IfNotPresent
          name: billing
          resources:
            requests:
              cpu: 650m
              memory: 1920Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 7b968b4697
    name: catalog-7b968b4697
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: catalog
      uid: e90eb807-c926-4cc5-a8a3-8deb4322d32a
    resourceVersion: "47852"
    uid: 0e409a55-288e-43e7-bd95-b5feb2a5313f
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: catalog
        pod-template-hash: 7b968b4697
    template:
      metadata:
        labels:
          app: catalog
          pod-template-hash: 7b968b4697
      spec:
        containers:
        - image: catalog:1
          imagePullPolicy: IfNotPresent
          name: catalog
          resources:
            requests:
              cpu: 50m
              memory: 192Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: catalog
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: images
      pod-template-hash: 76c789f8df
    name: images-76c789f8df
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: images
      uid: b8a758bd-ec6b-4b29-bf5d-4d53bbcabf3c
    resourceVersion: "47887"
    uid: ecf7ee28-34a3-4927-9485-e81020d72929
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: images
        pod-template-hash: 76c789f8df
    template:
      metadata:
        labels:
          app: images
          pod-template-hash: 76c789f8df
      spec:
        containers:
        - image: images:1
          imagePullPolicy: IfNotPresent
          name: images
          resources:
            requests:
              cpu: 200m
              memory: 640Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: images
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: users
      pod-template-hash: 6696c5486
    name: users-6696c5486
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: users
      uid: 778bd2ca-14f0-411e-8c95-fb657cc009cc
    resourceVersion: "47943"
    uid: 85acb338-2eb2-48b0-80b2-2cf4c2a74528
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: users
        pod-template-hash: 6696c5486
    template:
      metadata:
        labels:
          app: users
          pod-template-hash: 6696c5486
      spec:
        containers:
        - image: users:1
          imagePullPolicy: IfNotPresent
          name: users
          resources:
            requests:
              cpu: 300m
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: users
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: worker
      pod-template-hash: 6c9f4c589b
    name: worker-6c9f4c589b
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: worker
      uid: ca3205db-15b2-4d3d-98c5-650ec8ae31e3
    resourceVersion: "47941"
    uid: beeb0218-60de-4061-add4-392fdbeb6a9b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: worker
        pod-template-hash: 6c9f4c589b
    template:
      metadata:
        labels:
          app: worker
          pod-template-hash: 6c9f4c589b
      spec:
        containers:
        - image: worker:1
          imagePullPolicy: IfNotPresent
          name: worker
          resources:
            requests:
              cpu: 700m
              memory: 1920Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: admin
      pod-template-hash: 8456975b9f
    name: admin-8456975b9f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: admin
      uid: c284381c-40f6-4f9a-bf75-dba791ea4b32
    resourceVersion: "47823"
    uid: a1d2c411-0d20-4c5c-9a96-baf2ab6076bc
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: admin
        pod-template-hash: 8456975b9f
    template:
      metadata:
        labels:
          app: admin
          pod-template-hash: 8456975b9f
      spec:
        containers:
        - image: admin:1
          imagePullPolicy: IfNotPresent
          name: admin
          resources:
            requests:
              cpu: 200m
              memory: 704Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: admin
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: cart
      pod-template-hash: 79c4b999bd
    name: cart-79c4b999bd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: 63707f51-59d2-4ab7-b954-f4b9e2f46a78
    resourceVersion: "47850"
    uid: 1922a471-82d3-45e2-90bc-9ce56d2689ed
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: cart
        pod-template-hash: 79c4b999bd
    template:
      metadata:
        labels:
          app: cart
          pod-template-hash: 79c4b999bd
      spec:
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 200m
              memory: 576Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 6d887cb775
    name: checkout-6d887cb775
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: checkout
      uid: 1d12cb3d-e633-45d5-80d8-52c40de1ebd6
    resourceVersion: "47855"
    uid: 5cdc9ebe-4a4c-4d22-805c-cb6553168458
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: 6d887cb775
    template:
      metadata:
        labels:
          app: checkout
          pod-template-hash: 6d887cb775
      spec:
        containers:
        - image: checkout:1
          imagePullPolicy: IfNotPresent
          name: checkout
          resources:
            requests:
              cpu: 350m
              memory: 768Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: exporter
      pod-template-hash: f6b7578db
    name: exporter-f6b7578db
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: exporter
      uid: de6b9414-851b-427c-9259-0c71c8bfeae0
    resourceVersion: "47866"
    uid: 384ed46c-cdbf-4ade-b5d2-a6336189238b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: exporter
        pod-template-hash: f6b7578db
    template:
      metadata:
        labels:
          app: exporter
          pod-template-hash: f6b7578db
      spec:
        containers:
        - image: exporter:1
          imagePullPolicy: IfNotPresent
          name: exporter
          resources:
            requests:
              cpu: 250m
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 78c786c59d
    name: gateway-78c786c59d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gateway
      uid: 14793619-004b-4ece-9a6b-a5e5a84aedce
    resourceVersion: "47869"
    uid: 11972683-4fef-4019-a61c-6d5c2f1c2cc3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gateway
        pod-template-hash: 78c786c59d
    template:
      metadata:
        labels:
          app: gateway
          pod-template-hash: 78c786c59d
      spec:
        containers:
        - image: gateway:1
          imagePullPolicy: IfNotPresent
          name: gateway
          resources:
            requests:
              cpu: 300m
              memory: 640Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 77ddbd8bf7
    name: ingress-77ddbd8bf7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ingress
      uid: 58220595-9ca9-4835-82d8-c70ffb854764
    resourceVersion: "47892"
    uid: 8ce965f4-262b-40a4-a4a8-20fa72499102
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: ingress
        pod-template-hash: 77ddbd8bf7
    template:
      metadata:
        labels:
          app: ingress
          pod-template-hash: 77ddbd8bf7
      spec:
        containers:
        - image: ingress:1
          imagePullPolicy: IfNotPresent
          name: ingress
          resources:
            requests:
              cpu: 150m
              memory: 192Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    labels:
      app: reports
      pod-template-hash: 566bbdfd86
    name: reports-566bbdfd86
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: reports
      uid: f35d81bf-5fdc-41c8-b9b3-b758220ab23d
    resourceVersion: "47925"
    uid: 6ec801bb-76f1-4e8e-9f24-395dbf6c7376
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: reports
        pod-template-hash: 566bbdfd86
    template:
      metadata:
        labels:
          app: reports
          pod-template-hash: 566bbdfd86
      spec:
        containers:
        - image: reports:1
          imagePullPolicy: IfNotPresent
          name: reports
          resources:
            requests:
              cpu: 150m
              memory: 384Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: elastic
    namespace: data
    resourceVersion: "47872"
    uid: aeaf49f4-31c6-48b2-b12d-aebccdcd1016
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: elastic
    serviceName: elastic
    template:
      metadata:
        labels:
          app: elastic
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: elastic
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: elastic:1
          imagePullPolicy: IfNotPresent
          name: elastic
          resources:
            requests:
              cpu: 800m
              memory: 2112Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
        storageClassName: zonal
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 3
    currentRevision: elastic-6d4b7566bb
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: elastic-6d4b7566bb
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: kafka
    namespace: data
    resourceVersion: "47900"
    uid: f2319a96-88ec-4fbb-aa0f-e578b440d09d
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: kafka
    serviceName: kafka
    template:
      metadata:
        labels:
          app: kafka
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: kafka
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: kafka:1
          imagePullPolicy: IfNotPresent
          name: kafka
          resources:
            requests:
              cpu: 200m
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
        storageClassName: zonal
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 3
    currentRevision: kafka-f7654856
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: kafka-f7654856
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: redis
    namespace: data
    resourceVersion: "47954"
    uid: 3fa463d4-c9aa-475f-878c-fc29fda96c2a
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: redis
    serviceName: redis
    template:
      metadata:
        labels:
          app: redis
      spec:
        containers:
        - image: redis:1
          imagePullPolicy: IfNotPresent
          name: redis
          resources:
            requests:
              cpu: 250m
              memory: 704Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
        storageClassName: zonal
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: redis-7f7ff8f5d9
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updateRevision: redis-7f7ff8f5d9
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-31T22:26:28Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "47440"
    uid: 421bdad8-fda7-4558-8b71-5598271f4671
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: agent
    template:
      metadata:
        labels:
          app: agent
      spec:
        containers:
        - image: agent:1
          imagePullPolicy: IfNotPresent
          name: agent
          resources:
            requests:
              cpu: 150m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        tolerations:
        - operator: Exists
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 6
    desiredNumberScheduled: 6
    numberAvailable: 6
    numberMisscheduled: 0
    numberReady: 6
    observedGeneration: 1
    updatedNumberScheduled: 6
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: elastic
    namespace: data
    resourceVersion: "47865"
    uid: 854d3ba1-2fa8-444b-9061-2a869eed0493
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: elastic
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: billing
    namespace: platform
    resourceVersion: "47833"
    uid: fa8f7f3a-9c7f-4699-892d-5d15c19e7136
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: billing
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: images
    namespace: platform
    resourceVersion: "47881"
    uid: 46dcb236-c5b7-48e0-9f63-f771888a1efb
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: images
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 4
    desiredHealthy: 3
    disruptionsAllowed: 1
    expectedPods: 4
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: users
    namespace: platform
    resourceVersion: "47937"
    uid: d0339d1c-56a8-4dab-834b-5a85afa62794
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: users
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:31Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 4
    desiredHealthy: 3
    disruptionsAllowed: 1
    expectedPods: 4
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: worker
    namespace: platform
    resourceVersion: "47939"
    uid: ad892bf8-1dcc-43e0-a0fe-6fa94b1af517
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: worker
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:31Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 0
    disruptionsAllowed: 1
    expectedPods: 1
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: ingress
    namespace: shop
    resourceVersion: "47891"
    uid: 360a8a69-7a41-4c65-9947-5b6132ef5596
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: ingress
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:30Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:26:29Z"
    generation: 1
    name: reports
    namespace: shop
    resourceVersion: "47923"
    uid: ac529b0f-8b5a-4c46-b046-69c7c0c5f842
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: reports
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:26:31Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 4
    desiredHealthy: 2
    disruptionsAllowed: 2
    expectedPods: 4
    observedGeneration: 1
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:29Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: elastic
    name: data-elastic-0
    namespace: data
    resourceVersion: "47530"
    uid: c45d571c-6225-4ebe-abd3-829e4dd50afb
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-6
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:29Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: elastic
    name: data-elastic-1
    namespace: data
    resourceVersion: "47542"
    uid: be1082e7-80c9-4e14-8a72-99655d4bd2ca
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-2
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:29Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: elastic
    name: data-elastic-2
    namespace: data
    resourceVersion: "47555"
    uid: d871a26c-6b05-4157-a83b-f82d803b6188
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-7
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:29Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-0
    namespace: data
    resourceVersion: "47631"
    uid: 12024c0b-e885-47bb-aab4-8cef40f2d363
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-0
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:29Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-1
    namespace: data
    resourceVersion: "47688"
    uid: 1c9f2cd6-5aba-4d8c-9ffe-0bc886f6b110
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-3
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:29Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-2
    namespace: data
    resourceVersion: "47659"
    uid: 23f0f100-2166-483b-8d0b-ad8304dd3fde
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-1
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:29Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-0
    namespace: data
    resourceVersion: "47703"
    uid: ef0bc1aa-eafa-4d25-a06a-4eb5c612ec86
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-4
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:31Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-1
    namespace: data
    resourceVersion: "47935"
    uid: 2f320949-0bca-4e87-9140-3c58bc8e2199
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-a-5
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-0
    resourceVersion: "47613"
    uid: 3671af87-3eaa-481f-b981-8c14aa8a1b9b
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-kafka-0
      namespace: data
      resourceVersion: "47593"
      uid: 12024c0b-e885-47bb-aab4-8cef40f2d363
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:29Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-1
    resourceVersion: "47637"
    uid: 5832d950-ec69-46f5-ac3e-6e7b0148b950
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-kafka-2
      namespace: data
      resourceVersion: "47609"
      uid: 23f0f100-2166-483b-8d0b-ad8304dd3fde
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:29Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-2
    resourceVersion: "47532"
    uid: e832ca6d-b968-4fe3-a7ff-ae0812cb4fd3
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-elastic-1
      namespace: data
      resourceVersion: "47503"
      uid: be1082e7-80c9-4e14-8a72-99655d4bd2ca
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-2
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:29Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-3
    resourceVersion: "47677"
    uid: 5369b985-4e65-4cfb-a0e9-eff88e68d52c
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-kafka-1
      namespace: data
      resourceVersion: "47605"
      uid: 1c9f2cd6-5aba-4d8c-9ffe-0bc886f6b110
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-3
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:29Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-4
    resourceVersion: "47696"
    uid: 68426c21-7455-493e-8214-0713bac00689
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-0
      namespace: data
      resourceVersion: "47638"
      uid: ef0bc1aa-eafa-4d25-a06a-4eb5c612ec86
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-4
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:29Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-5
    resourceVersion: "47918"
    uid: 0649aeba-7d56-4b65-b492-6f7e61b7c8fd
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-1
      namespace: data
      resourceVersion: "47903"
      uid: 2f320949-0bca-4e87-9140-3c58bc8e2199
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-5
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:31Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-6
    resourceVersion: "47512"
    uid: 65e2aac6-59dd-45fd-ae2e-bfe8abb03d61
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-elastic-0
      namespace: data
      resourceVersion: "47490"
      uid: c45d571c-6225-4ebe-abd3-829e4dd50afb
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-6
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:29Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:26:28Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-7
    resourceVersion: "47548"
    uid: 631a07d7-d706-4fc5-8ffd-f02273a84bf6
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-elastic-2
      namespace: data
      resourceVersion: "47504"
      uid: d871a26c-6b05-4157-a83b-f82d803b6188
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-a-7
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:26:29Z"
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:26:28Z"
    name: zonal
    resourceVersion: "47382"
    uid: f535f5b5-33ae-4c7f-acac-0daa077fcf06
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T22:17:51Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "52"
    uid: b8fd43af-35cb-4eeb-a253-bf2beec4ad15
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T22:17:51Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "51"
    uid: 966aa108-b7ab-4c05-89ff-74dbc80cbafb
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
