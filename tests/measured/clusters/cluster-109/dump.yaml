apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    labels:
      kubernetes.io/hostname: node-1a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-1a
    resourceVersion: "34214"
    uid: 398b6ebd-6c39-430e-87b6-1d8e3553f79a
  spec: {}
  status:
    allocatable:
      cpu: 7910m
      memory: 30500Mi
      pods: "110"
    capacity:
      cpu: 7910m
      memory: 30500Mi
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    labels:
      kubernetes.io/hostname: node-2b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-2b
    resourceVersion: "34215"
    uid: c50b71d0-1418-43de-9a17-b9cf779a2b8c
  spec: {}
  status:
    allocatable:
      cpu: 7910m
      memory: 30500Mi
      pods: "110"
    capacity:
      cpu: 7910m
      memory: 30500Mi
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    labels:
      kubernetes.io/hostname: node-3a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-3a
    resourceVersion: "34216"
    uid: 69e71b17-ad25-42f1-a855-a277dc2a3afa
  spec: {}
  status:
    allocatable:
      cpu: 7910m
      memory: 30500Mi
      pods: "110"
    capacity:
      cpu: 7910m
      memory: 30500Mi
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    labels:
      kubernetes.io/hostname: node-4b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-4b
    resourceVersion: "34217"
    uid: 57214ec6-0242-420d-8fa9-78607667887a
  spec: {}
  status:
    allocatable:
      cpu: 7910m
      memory: 30500Mi
      pods: "110"
    capacity:
      cpu: 7910m
      memory: 30500Mi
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    labels:
      kubernetes.io/hostname: node-5a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-5a
    resourceVersion: "34218"
    uid: ea26bad1-d199-465a-89f1-cfba42241c1f
  spec: {}
  status:
    allocatable:
      cpu: 7910m
      memory: 30500Mi
      pods: "110"
    capacity:
      cpu: 7910m
      memory: 30500Mi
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    labels:
      kubernetes.io/hostname: node-6b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-6b
    resourceVersion: "34219"
    uid: cfb7626f-21b5-44ee-a9e4-8b852d8088a7
  spec: {}
  status:
    allocatable:
      cpu: 7910m
      memory: 30500Mi
      pods: "110"
    capacity:
      cpu: 7910m
      memory: 30500Mi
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    labels:
      kubernetes.io/hostname: node-7a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-7a
    resourceVersion: "34220"
    uid: 74e2f16a-543b-4d0e-b807-412472f945e3
  spec: {}
  status:
    allocatable:
      cpu: 7910m
      memory: 30500Mi
      pods: "110"
    capacity:
      cpu: 7910m
      memory: 30500Mi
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: kafka-b78569ddf
      statefulset.kubernetes.io/pod-name: kafka-0
    name: kafka-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: bc6b4f5e-146e-451d-802a-e3f36870fa54
    resourceVersion: "34591"
    uid: cc438dbf-d873-4f81-8fe8-145d9d239356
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
          cpu: 2350m
          memory: 9344Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-0
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: kafka-b78569ddf
      statefulset.kubernetes.io/pod-name: kafka-1
    name: kafka-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: bc6b4f5e-146e-451d-802a-e3f36870fa54
    resourceVersion: "34595"
    uid: c73dad53-784a-4c1f-be96-9041c64f9776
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
          cpu: 2350m
          memory: 9344Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-1
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: kafka-b78569ddf
      statefulset.kubernetes.io/pod-name: kafka-2
    name: kafka-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: bc6b4f5e-146e-451d-802a-e3f36870fa54
    resourceVersion: "34597"
    uid: 1ac19bf1-92b6-48ad-bddb-ca8e86bea186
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
          cpu: 2350m
          memory: 9344Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-2
    nodeName: node-4b
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-0
    name: postgres-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34615"
    uid: 2e09cbe0-6bda-49e3-aae3-9c0f0ab523cb
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-0
    nodeName: node-6b
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:41Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-1
    name: postgres-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34652"
    uid: c69645d9-9d7a-4752-8c51-9fe47a6e764a
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-1
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-1
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:42Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:42Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-2
    name: postgres-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34687"
    uid: d90244da-76d9-4172-92ab-d8237f664f1b
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-2
    nodeName: node-7a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:43Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:43Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "3"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-3
    name: postgres-3
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34711"
    uid: 565980d7-8239-476d-8c81-b95a2da1f20c
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-3
    nodeName: node-2b
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-3
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:45Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:45Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "4"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-4
    name: postgres-4
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34732"
    uid: dcdf42ad-6094-4c3c-b48c-47a58d61730a
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-4
    nodeName: node-3a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-4
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:46Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:46Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "5"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-5
    name: postgres-5
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34754"
    uid: eedf9b67-ef51-426c-86f6-2ccdd2f08353
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-5
    nodeName: node-4b
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-5
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:47Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:47Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "6"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-6
    name: postgres-6
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34775"
    uid: db4948cc-b982-40d1-a5e7-e928bbb6d241
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-6
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-6
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:48Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:48Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "7"
      controller-revision-hash: postgres-54f47f57c8
      statefulset.kubernetes.io/pod-name: postgres-7
    name: postgres-7
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
    resourceVersion: "34796"
    uid: c5e70ef6-6247-4364-ab52-316da86aefc4
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: postgres
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 2600m
          memory: 5376Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-7
    nodeName: node-6b
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: postgres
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
        claimName: data-postgres-7
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: zookeeper-
    generation: 1
    labels:
      app: zookeeper
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: zookeeper-65d47f6559
      statefulset.kubernetes.io/pod-name: zookeeper-0
    name: zookeeper-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: zookeeper
      uid: cee70e12-9a9a-4f35-83d9-db48b2821ef3
    resourceVersion: "34619"
    uid: 5aa4fe87-f561-4959-a578-7adad3bb61f9
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: zookeeper
          topologyKey: kubernetes.io/hostname
    containers:
    - image: zookeeper:1
      imagePullPolicy: IfNotPresent
      name: zookeeper
      resources:
        requests:
          cpu: 550m
          memory: 1856Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: zookeeper-0
    nodeName: node-7a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: zookeeper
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
        claimName: data-zookeeper-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:41Z"
    generateName: zookeeper-
    generation: 1
    labels:
      app: zookeeper
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: zookeeper-65d47f6559
      statefulset.kubernetes.io/pod-name: zookeeper-1
    name: zookeeper-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: zookeeper
      uid: cee70e12-9a9a-4f35-83d9-db48b2821ef3
    resourceVersion: "34655"
    uid: 815fb2c7-eb37-4ff4-a7fe-48f5f06ab905
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: zookeeper
          topologyKey: kubernetes.io/hostname
    containers:
    - image: zookeeper:1
      imagePullPolicy: IfNotPresent
      name: zookeeper
      resources:
        requests:
          cpu: 550m
          memory: 1856Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: zookeeper-1
    nodeName: node-6b
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: zookeeper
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
        claimName: data-zookeeper-1
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:42Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:42Z"
    generateName: zookeeper-
    generation: 1
    labels:
      app: zookeeper
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: zookeeper-65d47f6559
      statefulset.kubernetes.io/pod-name: zookeeper-2
    name: zookeeper-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: zookeeper
      uid: cee70e12-9a9a-4f35-83d9-db48b2821ef3
    resourceVersion: "34688"
    uid: 150e7fbd-b8af-4821-9864-5c977a6cf091
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: zookeeper
          topologyKey: kubernetes.io/hostname
    containers:
    - image: zookeeper:1
      imagePullPolicy: IfNotPresent
      name: zookeeper
      resources:
        requests:
          cpu: 550m
          memory: 1856Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: zookeeper-2
    nodeName: node-5a
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: zookeeper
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
        claimName: data-zookeeper-2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:43Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-cqxg6
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
    resourceVersion: "34301"
    uid: addb55c4-268f-42b0-8153-d49012a96011
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-6b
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
    nodeName: node-6b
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
      lastTransitionTime: "2026-12-31T22:23:39Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-gcszz
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
    resourceVersion: "34303"
    uid: e52eb62e-9aea-4339-a46e-ff22bacdeef5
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
      lastTransitionTime: "2026-12-31T22:23:39Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-j6j8z
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
    resourceVersion: "34305"
    uid: a2598002-4c34-4dbe-817b-691fd4dd07eb
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-7a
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
    nodeName: node-7a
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
      lastTransitionTime: "2026-12-31T22:23:39Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-nwvlk
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
    resourceVersion: "34307"
    uid: 706f7766-044c-41d9-9747-7953db89d5b3
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-2b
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
    nodeName: node-2b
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
      lastTransitionTime: "2026-12-31T22:23:39Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-shsc6
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
    resourceVersion: "34308"
    uid: 32a24586-2609-474f-b489-5cba52a08185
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
      lastTransitionTime: "2026-12-31T22:23:39Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-txmld
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
    resourceVersion: "34309"
    uid: ea342bb7-67c8-4672-934d-f818761944c3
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
      lastTransitionTime: "2026-12-31T22:23:39Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-xx76s
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
    resourceVersion: "34312"
    uid: d32f8854-fa8e-4b70-aa09-6597aa39dd46
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-4b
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
    nodeName: node-4b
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
      lastTransitionTime: "2026-12-31T22:23:39Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: auth-d566d789d-
    generation: 1
    labels:
      app: auth
      pod-template-hash: d566d789d
    name: auth-d566d789d-dmxzk
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-d566d789d
      uid: af27e550-0acd-45dd-bb74-a2f94f6bc08b
    resourceVersion: "34553"
    uid: 740ede11-4565-4c0e-b55e-9d1c60c2689c
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 700m
          memory: 1984Mi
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
          app: auth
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: auth-d566d789d-
    generation: 1
    labels:
      app: auth
      pod-template-hash: d566d789d
    name: auth-d566d789d-mfqpf
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-d566d789d
      uid: af27e550-0acd-45dd-bb74-a2f94f6bc08b
    resourceVersion: "34556"
    uid: adaf0430-84b5-4e76-adf3-8e1b99845e1e
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 700m
          memory: 1984Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-7a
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
          app: auth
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: auth-d566d789d-
    generation: 1
    labels:
      app: auth
      pod-template-hash: d566d789d
    name: auth-d566d789d-p7gbh
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-d566d789d
      uid: af27e550-0acd-45dd-bb74-a2f94f6bc08b
    resourceVersion: "34558"
    uid: 6925a5a4-ebf0-4520-81aa-b95d8b25ac05
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 700m
          memory: 1984Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2b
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
          app: auth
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: auth-d566d789d-
    generation: 1
    labels:
      app: auth
      pod-template-hash: d566d789d
    name: auth-d566d789d-s69rz
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-d566d789d
      uid: af27e550-0acd-45dd-bb74-a2f94f6bc08b
    resourceVersion: "34562"
    uid: 7695e696-0921-4d3b-b3d9-201b72032325
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 700m
          memory: 1984Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2b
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
          app: auth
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: gateway-6fdc4c9c48-
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 6fdc4c9c48
    name: gateway-6fdc4c9c48-chx8c
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gateway-6fdc4c9c48
      uid: 1070a447-0e00-44ca-9d98-d63f0aad68ac
    resourceVersion: "34570"
    uid: 08a7da3e-3266-48e1-a33f-7c44324262fb
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: gateway
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: gateway:1
      imagePullPolicy: IfNotPresent
      name: gateway
      resources:
        requests:
          cpu: 800m
          memory: 2496Mi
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: gateway-6fdc4c9c48-
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 6fdc4c9c48
    name: gateway-6fdc4c9c48-rr8hl
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gateway-6fdc4c9c48
      uid: 1070a447-0e00-44ca-9d98-d63f0aad68ac
    resourceVersion: "34573"
    uid: e8956b12-e9bc-45bf-b599-65f36341d43c
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: gateway
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: gateway:1
      imagePullPolicy: IfNotPresent
      name: gateway
      resources:
        requests:
          cpu: 800m
          memory: 2496Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2b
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: api-69d497987c-
    generation: 1
    labels:
      app: api
      pod-template-hash: 69d497987c
    name: api-69d497987c-2zn4t
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-69d497987c
      uid: c6974470-7975-4f3b-bcc0-3a6b1ae5d74e
    resourceVersion: "34548"
    uid: 98cc20a9-4458-432d-b82e-5641237a74e3
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: api
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 650m
          memory: 2816Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-7a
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generateName: api-69d497987c-
    generation: 1
    labels:
      app: api
      pod-template-hash: 69d497987c
    name: api-69d497987c-mjktl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-69d497987c
      uid: c6974470-7975-4f3b-bcc0-3a6b1ae5d74e
    resourceVersion: "34550"
    uid: 77f1764c-698f-4a1b-8e29-eec511012bca
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: api
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 650m
          memory: 2816Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2b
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: exporter-788bbc459f-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 788bbc459f
    name: exporter-788bbc459f-52snv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-788bbc459f
      uid: 4430260e-9a93-4fd0-904d-628e36645777
    resourceVersion: "34566"
    uid: ce20ccc2-0569-4764-969d-c3882c5f8573
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: exporter
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: exporter:1
      imagePullPolicy: IfNotPresent
      name: exporter
      resources:
        requests:
          cpu: 250m
          memory: 960Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-7a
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: exporter-788bbc459f-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 788bbc459f
    name: exporter-788bbc459f-v9x9t
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-788bbc459f
      uid: 4430260e-9a93-4fd0-904d-628e36645777
    resourceVersion: "34568"
    uid: 7a8a7679-6cba-4685-8ecf-781ca72eda0c
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: exporter
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: exporter:1
      imagePullPolicy: IfNotPresent
      name: exporter
      resources:
        requests:
          cpu: 250m
          memory: 960Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6b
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: ingress-57c557874c-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 57c557874c
    name: ingress-57c557874c-7wlkt
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-57c557874c
      uid: b41b51d4-963a-4e86-bc50-31c54f580ec7
    resourceVersion: "34577"
    uid: 5564e78d-f246-45bb-9fd4-ed84445395bf
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 150m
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
          app: ingress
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: ingress-57c557874c-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 57c557874c
    name: ingress-57c557874c-fjlms
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-57c557874c
      uid: b41b51d4-963a-4e86-bc50-31c54f580ec7
    resourceVersion: "34579"
    uid: efffba8d-b4d4-4fb0-a28f-b2d14d0cb321
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 150m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2b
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
          app: ingress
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: ingress-57c557874c-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 57c557874c
    name: ingress-57c557874c-gprk9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-57c557874c
      uid: b41b51d4-963a-4e86-bc50-31c54f580ec7
    resourceVersion: "34583"
    uid: 4095af5c-6d01-49cd-a19a-045d3fbaeedd
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 150m
          memory: 704Mi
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
          app: ingress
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: ingress-57c557874c-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 57c557874c
    name: ingress-57c557874c-h9zj2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-57c557874c
      uid: b41b51d4-963a-4e86-bc50-31c54f580ec7
    resourceVersion: "34587"
    uid: 8f70015c-4a15-472a-9500-ac1416e7379a
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 150m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2b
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
          app: ingress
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: notify-75455f8dfc-
    generation: 1
    labels:
      app: notify
      pod-template-hash: 75455f8dfc
    name: notify-75455f8dfc-jjslr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-75455f8dfc
      uid: b47a5239-3af1-424d-8612-2bfc2b6e642d
    resourceVersion: "34600"
    uid: 057cf583-3e4b-45cf-8cda-1300d85375a3
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 900m
          memory: 3Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-4b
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
          app: notify
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: notify-75455f8dfc-
    generation: 1
    labels:
      app: notify
      pod-template-hash: 75455f8dfc
    name: notify-75455f8dfc-psdpq
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-75455f8dfc
      uid: b47a5239-3af1-424d-8612-2bfc2b6e642d
    resourceVersion: "34603"
    uid: b76475a0-f2e8-4e1f-9f3e-df7dce806183
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 900m
          memory: 3Gi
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
          app: notify
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: orders-689cc6d47b-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 689cc6d47b
    name: orders-689cc6d47b-kvd6h
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-689cc6d47b
      uid: 14fb5345-d8e7-45df-b196-3bd5d13dd12a
    resourceVersion: "34607"
    uid: 4cda4a75-4524-4b00-a2a2-e96bc5628f00
  spec:
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
      resources:
        requests:
          cpu: 300m
          memory: 1344Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6b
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generateName: orders-689cc6d47b-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 689cc6d47b
    name: orders-689cc6d47b-p7xlv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-689cc6d47b
      uid: 14fb5345-d8e7-45df-b196-3bd5d13dd12a
    resourceVersion: "34611"
    uid: 129e5e17-07ee-4bb6-bd86-5b1f12df0acf
  spec:
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
      resources:
        requests:
          cpu: 300m
          memory: 1344Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-7a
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
      lastTransitionTime: "2026-12-31T22:23:41Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "34576"
    uid: f618051d-a66f-481e-b492-a134518b9f64
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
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
              cpu: 700m
              memory: 1984Mi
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
              app: auth
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:23:39Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: ReplicaSet "auth-d566d789d" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: gateway
    namespace: platform
    resourceVersion: "34588"
    uid: 0401eeac-b131-47d7-bfe2-bf15024ec973
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: gateway
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: gateway:1
          imagePullPolicy: IfNotPresent
          name: gateway
          resources:
            requests:
              cpu: 800m
              memory: 2496Mi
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
    - lastTransitionTime: "2026-12-31T22:23:41Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:23:40Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: ReplicaSet "gateway-6fdc4c9c48" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: api
    namespace: shop
    resourceVersion: "34554"
    uid: 32e12ef8-139f-4688-94dc-680adf2e5d4b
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
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: api
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: api:1
          imagePullPolicy: IfNotPresent
          name: api
          resources:
            requests:
              cpu: 650m
              memory: 2816Mi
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
    - lastTransitionTime: "2026-12-31T22:23:41Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:23:39Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: ReplicaSet "api-69d497987c" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: exporter
    namespace: shop
    resourceVersion: "34582"
    uid: e526679f-a516-44e0-9db2-d275a5094306
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: exporter
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: exporter:1
          imagePullPolicy: IfNotPresent
          name: exporter
          resources:
            requests:
              cpu: 250m
              memory: 960Mi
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
    - lastTransitionTime: "2026-12-31T22:23:41Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:23:40Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: ReplicaSet "exporter-788bbc459f" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: ingress
    namespace: shop
    resourceVersion: "34593"
    uid: e80dbb34-e124-40b5-9fe9-b617eec92c54
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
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
              app: ingress
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:23:40Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: ReplicaSet "ingress-57c557874c" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: notify
    namespace: shop
    resourceVersion: "34610"
    uid: 9cbe2351-2f03-433e-8b3f-2479c04d89a0
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: notify
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: notify
      spec:
        containers:
        - image: notify:1
          imagePullPolicy: IfNotPresent
          name: notify
          resources:
            requests:
              cpu: 900m
              memory: 3Gi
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
              app: notify
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:23:40Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: ReplicaSet "notify-75455f8dfc" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: orders
    namespace: shop
    resourceVersion: "34616"
    uid: 5e814a1e-dc82-4b8c-9d78-80274ff5f037
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: orders
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: orders
      spec:
        containers:
        - image: orders:1
          imagePullPolicy: IfNotPresent
          name: orders
          resources:
            requests:
              cpu: 300m
              memory: 1344Mi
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
    - lastTransitionTime: "2026-12-31T22:23:41Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:23:40Z"
      lastUpdateTime: "2026-12-31T22:23:41Z"
      message: ReplicaSet "orders-689cc6d47b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    labels:
      app: auth
      pod-template-hash: d566d789d
    name: auth-d566d789d
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: auth
      uid: f618051d-a66f-481e-b492-a134518b9f64
    resourceVersion: "34571"
    uid: af27e550-0acd-45dd-bb74-a2f94f6bc08b
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: auth
        pod-template-hash: d566d789d
    template:
      metadata:
        labels:
          app: auth
          pod-template-hash: d566d789d
      spec:
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 700m
              memory: 1984Mi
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
              app: auth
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 6fdc4c9c48
    name: gateway-6fdc4c9c48
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gateway
      uid: 0401eeac-b131-47d7-bfe2-bf15024ec973
    resourceVersion: "34581"
    uid: 1070a447-0e00-44ca-9d98-d63f0aad68ac
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: gateway
        pod-template-hash: 6fdc4c9c48
    template:
      metadata:
        labels:
          app: gateway
          pod-template-hash: 6fdc4c9c48
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: gateway
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: gateway:1
          imagePullPolicy: IfNotPresent
          name: gateway
          resources:
            requests:
              cpu: 800m
              memory: 2496Mi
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    labels:
      app: api
      pod-template-hash: 69d497987c
    name: api-69d497987c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: api
      uid: 32e12ef8-139f-4688-94dc-680adf2e5d4b
    resourceVersion: "34552"
    uid: c6974470-7975-4f3b-bcc0-3a6b1ae5d74e
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: api
        pod-template-hash: 69d497987c
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 69d497987c
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: api
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: api:1
          imagePullPolicy: IfNotPresent
          name: api
          resources:
            requests:
              cpu: 650m
              memory: 2816Mi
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 788bbc459f
    name: exporter-788bbc459f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: exporter
      uid: e526679f-a516-44e0-9db2-d275a5094306
    resourceVersion: "34575"
    uid: 4430260e-9a93-4fd0-904d-628e36645777
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: exporter
        pod-template-hash: 788bbc459f
    template:
      metadata:
        labels:
          app: exporter
          pod-template-hash: 788bbc459f
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: exporter
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: exporter:1
          imagePullPolicy: IfNotPresent
          name: exporter
          resources:
            requests:
              cpu: 250m
              memory: 960Mi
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
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 57c557874c
    name: ingress-57c557874c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ingress
      uid: e80dbb34-e124-40b5-9fe9-b617eec92c54
    resourceVersion: "34589"
    uid: b41b51d4-963a-4e86-bc50-31c54f580ec7
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: ingress
        pod-template-hash: 57c557874c
    template:
      metadata:
        labels:
          app: ingress
          pod-template-hash: 57c557874c
      spec:
        containers:
        - image: ingress:1
          imagePullPolicy: IfNotPresent
          name: ingress
          resources:
            requests:
              cpu: 150m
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
              app: ingress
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    labels:
      app: notify
      pod-template-hash: 75455f8dfc
    name: notify-75455f8dfc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: notify
      uid: 9cbe2351-2f03-433e-8b3f-2479c04d89a0
    resourceVersion: "34608"
    uid: b47a5239-3af1-424d-8612-2bfc2b6e642d
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: notify
        pod-template-hash: 75455f8dfc
    template:
      metadata:
        labels:
          app: notify
          pod-template-hash: 75455f8dfc
      spec:
        containers:
        - image: notify:1
          imagePullPolicy: IfNotPresent
          name: notify
          resources:
            requests:
              cpu: 900m
              memory: 3Gi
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
              app: notify
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    labels:
      app: orders
      pod-template-hash: 689cc6d47b
    name: orders-689cc6d47b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: orders
      uid: 5e814a1e-dc82-4b8c-9d78-80274ff5f037
    resourceVersion: "34614"
    uid: 14fb5345-d8e7-45df-b196-3bd5d13dd12a
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: orders
        pod-template-hash: 689cc6d47b
    template:
      metadata:
        labels:
          app: orders
          pod-template-hash: 689cc6d47b
      spec:
        containers:
        - image: orders:1
          imagePullPolicy: IfNotPresent
          name: orders
          resources:
            requests:
              cpu: 300m
              memory: 1344Mi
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
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: kafka
    namespace: data
    resourceVersion: "34602"
    uid: bc6b4f5e-146e-451d-802a-e3f36870fa54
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
              cpu: 2350m
              memory: 9344Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data
            name: data
        dnsPolicy: ClusterFirst
        priorityClassName: high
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
    currentRevision: kafka-b78569ddf
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: kafka-b78569ddf
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: postgres
    namespace: data
    resourceVersion: "34798"
    uid: 4c1e1092-75d2-4f41-8ffe-d3066c85c058
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 8
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: postgres
    serviceName: postgres
    template:
      metadata:
        labels:
          app: postgres
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: postgres
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: postgres:1
          imagePullPolicy: IfNotPresent
          name: postgres
          resources:
            requests:
              cpu: 2600m
              memory: 5376Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data
            name: data
        dnsPolicy: ClusterFirst
        priorityClassName: high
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
        storageClassName: local
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 8
    collisionCount: 0
    currentReplicas: 8
    currentRevision: postgres-54f47f57c8
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
    updateRevision: postgres-54f47f57c8
    updatedReplicas: 8
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: zookeeper
    namespace: data
    resourceVersion: "34699"
    uid: cee70e12-9a9a-4f35-83d9-db48b2821ef3
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: zookeeper
    serviceName: zookeeper
    template:
      metadata:
        labels:
          app: zookeeper
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: zookeeper
              topologyKey: kubernetes.io/hostname
        containers:
        - image: zookeeper:1
          imagePullPolicy: IfNotPresent
          name: zookeeper
          resources:
            requests:
              cpu: 550m
              memory: 1856Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data
            name: data
        dnsPolicy: ClusterFirst
        priorityClassName: high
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
    currentRevision: zookeeper-65d47f6559
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: zookeeper-65d47f6559
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "34313"
    uid: 5fa86f19-6e8d-4248-b9b5-60cfdba1c612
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
    currentNumberScheduled: 7
    desiredNumberScheduled: 7
    numberAvailable: 7
    numberMisscheduled: 0
    numberReady: 7
    observedGeneration: 1
    updatedNumberScheduled: 7
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: kafka
    namespace: data
    resourceVersion: "34601"
    uid: 2f439cc1-7ece-44bb-8421-adb8fd99cbc7
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: kafka
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: postgres
    namespace: data
    resourceVersion: "34797"
    uid: 27434085-d586-4400-972b-ad7113b4e4d0
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: postgres
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:49Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 8
    desiredHealthy: 7
    disruptionsAllowed: 1
    expectedPods: 8
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: zookeeper
    namespace: data
    resourceVersion: "34691"
    uid: fa5a36cb-2369-46e9-9934-3e0521f359f7
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: zookeeper
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:43Z"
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "34564"
    uid: 5b3fe9c4-1c20-467e-b289-a1307790ef97
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: auth
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: gateway
    namespace: platform
    resourceVersion: "34578"
    uid: 8b8c493d-ffff-487d-9e41-558ed60a925f
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: gateway
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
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
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: ingress
    namespace: shop
    resourceVersion: "34590"
    uid: eee07d65-184e-44ee-868c-f3c9d7fc10d0
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: ingress
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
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
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:23:40Z"
    generation: 1
    name: notify
    namespace: shop
    resourceVersion: "34609"
    uid: c696b184-c8ee-44c6-a821-519e2ab2385c
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: notify
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:23:41Z"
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
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-0
    namespace: data
    resourceVersion: "34338"
    uid: 89d9c401-68f3-49f9-b5bc-39365a895e67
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-1
    namespace: data
    resourceVersion: "34381"
    uid: a433ed4e-6e2f-46bc-a6ac-ca3b978e559d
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-2
    namespace: data
    resourceVersion: "34355"
    uid: ea6d1204-acec-442d-8700-dd05d4f383de
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-b-0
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
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-0
    namespace: data
    resourceVersion: "34395"
    uid: 84d46926-2570-40aa-8292-953fcc08767e
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-6b-1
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
    creationTimestamp: "2026-12-31T22:23:41Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-1
    namespace: data
    resourceVersion: "34629"
    uid: 1f0c3642-1e96-461e-841d-f6216fd8c975
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-1a-1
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
    creationTimestamp: "2026-12-31T22:23:42Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-2
    namespace: data
    resourceVersion: "34670"
    uid: 1cca9a54-c654-47cf-b320-e0f386816891
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-7a-0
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
    creationTimestamp: "2026-12-31T22:23:43Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-3
    namespace: data
    resourceVersion: "34701"
    uid: cce479d2-fe5e-431f-b9cd-73efe5546f31
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-2b-0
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
    creationTimestamp: "2026-12-31T22:23:45Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-4
    namespace: data
    resourceVersion: "34723"
    uid: cbf34e4d-1c6d-4926-b74a-5e4c1653e68d
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-3a-0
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
    creationTimestamp: "2026-12-31T22:23:46Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-5
    namespace: data
    resourceVersion: "34744"
    uid: 201d73f3-b6e4-4ba0-af14-9178ab806dca
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-4b-0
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
    creationTimestamp: "2026-12-31T22:23:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-6
    namespace: data
    resourceVersion: "34765"
    uid: 2b33c983-5a14-40dd-8150-038d7fbc7897
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-5a-1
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
    creationTimestamp: "2026-12-31T22:23:48Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-7
    namespace: data
    resourceVersion: "34787"
    uid: df99b172-2d96-4dd8-8c2d-536fed46ff2c
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-6b-0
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
    creationTimestamp: "2026-12-31T22:23:40Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: zookeeper
    name: data-zookeeper-0
    namespace: data
    resourceVersion: "34459"
    uid: 8e733c9d-baf3-48c4-ac3b-f55b84f864cd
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
    creationTimestamp: "2026-12-31T22:23:41Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: zookeeper
    name: data-zookeeper-1
    namespace: data
    resourceVersion: "34640"
    uid: e0c950ab-bea8-47d1-83ff-01abe118465b
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-b-2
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
    creationTimestamp: "2026-12-31T22:23:42Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: zookeeper
    name: data-zookeeper-2
    namespace: data
    resourceVersion: "34675"
    uid: 806a4500-c7d0-4098-b531-17c51ebbfbcb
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
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-1a-1
    resourceVersion: "34627"
    uid: 2356e708-382f-48e2-83dd-1520bc23eac5
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-1
      namespace: data
      resourceVersion: "34617"
      uid: 1f0c3642-1e96-461e-841d-f6216fd8c975
    local:
      path: /mnt/disk1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-1a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:41Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-2b-0
    resourceVersion: "34698"
    uid: 12d43f78-3580-4069-b928-816da43089be
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-3
      namespace: data
      resourceVersion: "34689"
      uid: cce479d2-fe5e-431f-b9cd-73efe5546f31
    local:
      path: /mnt/disk0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-2b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:43Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-3a-0
    resourceVersion: "34720"
    uid: b9a9b98c-522b-4372-9b0c-2033c3b59fea
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-4
      namespace: data
      resourceVersion: "34713"
      uid: cbf34e4d-1c6d-4926-b74a-5e4c1653e68d
    local:
      path: /mnt/disk0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-3a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:45Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-4b-0
    resourceVersion: "34741"
    uid: dac99e5e-c7f3-4eca-b1bd-442de83c27e8
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-5
      namespace: data
      resourceVersion: "34734"
      uid: 201d73f3-b6e4-4ba0-af14-9178ab806dca
    local:
      path: /mnt/disk0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-4b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:46Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-5a-1
    resourceVersion: "34763"
    uid: 305fc0c8-6257-4c8b-8988-a5cbc72c10e0
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-6
      namespace: data
      resourceVersion: "34756"
      uid: 2b33c983-5a14-40dd-8150-038d7fbc7897
    local:
      path: /mnt/disk1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-5a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:47Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-6b-0
    resourceVersion: "34785"
    uid: d106ac19-4aab-4452-9741-71db30c51e97
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-7
      namespace: data
      resourceVersion: "34776"
      uid: df99b172-2d96-4dd8-8c2d-536fed46ff2c
    local:
      path: /mnt/disk0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-6b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:48Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-6b-1
    resourceVersion: "34384"
    uid: e793b494-7a73-4c11-8c0a-09baca5353cd
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-0
      namespace: data
      resourceVersion: "34354"
      uid: 84d46926-2570-40aa-8292-953fcc08767e
    local:
      path: /mnt/disk1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-6b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:39Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-7a-0
    resourceVersion: "34663"
    uid: 556085f9-4a0a-4aad-878f-5220f60ee392
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-postgres-2
      namespace: data
      resourceVersion: "34653"
      uid: 1cca9a54-c654-47cf-b320-e0f386816891
    local:
      path: /mnt/disk0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-7a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:42Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-0
    resourceVersion: "34330"
    uid: 9ba9d1bb-7c50-4d82-91cf-011110ff1ce4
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
      resourceVersion: "34318"
      uid: 89d9c401-68f3-49f9-b5bc-39365a895e67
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
    lastPhaseTransitionTime: "2026-12-31T22:23:39Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-1
    resourceVersion: "34672"
    uid: 8a6747e5-9935-4dab-a091-bd09e8f42517
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-zookeeper-2
      namespace: data
      resourceVersion: "34664"
      uid: 806a4500-c7d0-4098-b531-17c51ebbfbcb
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
    lastPhaseTransitionTime: "2026-12-31T22:23:42Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-2
    resourceVersion: "34366"
    uid: da699e10-acb5-4757-b0ce-1641fcacea53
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
      resourceVersion: "34328"
      uid: a433ed4e-6e2f-46bc-a6ac-ca3b978e559d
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
    lastPhaseTransitionTime: "2026-12-31T22:23:39Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-3
    resourceVersion: "34450"
    uid: 5156895a-2e87-4b34-b433-31255a481b61
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-zookeeper-0
      namespace: data
      resourceVersion: "34432"
      uid: 8e733c9d-baf3-48c4-ac3b-f55b84f864cd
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
    lastPhaseTransitionTime: "2026-12-31T22:23:40Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-0
    resourceVersion: "34347"
    uid: 1f94e12e-2b79-4a38-8847-479ae2a89acf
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
      resourceVersion: "34327"
      uid: ea6d1204-acec-442d-8700-dd05d4f383de
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-b-0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:39Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:23:39Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-2
    resourceVersion: "34636"
    uid: 36a9ec11-2aad-42a9-a079-5edf77467ae7
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-zookeeper-1
      namespace: data
      resourceVersion: "34630"
      uid: e0c950ab-bea8-47d1-83ff-01abe118465b
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-b-2
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:23:41Z"
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    name: local
    resourceVersion: "34237"
    uid: 56a1f9e9-860d-41d0-8f0b-e44cc341f1e2
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    name: zonal
    resourceVersion: "34221"
    uid: 31e91f03-2947-4d18-9a23-59720611a4e8
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T22:23:39Z"
    generation: 1
    name: high
    resourceVersion: "34270"
    uid: 9c281ca2-a257-4b21-9de5-17cd327dd377
  preemptionPolicy: PreemptLowerPriority
  value: 1000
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
