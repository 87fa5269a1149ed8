apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-1a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-1a
    resourceVersion: "68358"
    uid: 6bceb109-b9ea-4669-beec-37f703237a49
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-2a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-2a
    resourceVersion: "68359"
    uid: 6cde3ad1-75e0-42c5-9d7f-0b082a0c9baf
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-3a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-3a
    resourceVersion: "68360"
    uid: 002f9ba4-d5fd-4435-bf31-2b578d87d661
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-4a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-4a
    resourceVersion: "68361"
    uid: fb330f65-7be6-489f-ae33-85144abdde61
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-5a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-5a
    resourceVersion: "68362"
    uid: 0f2701f2-492c-4eb9-b51b-235017def76a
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-6a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-6a
    resourceVersion: "68363"
    uid: 590391a0-4b7c-4d9c-8b30-48e4865e1ce9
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-7a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-7a
    resourceVersion: "68364"
    uid: bf0efe35-b916-4cae-81db-7b3438a61fd1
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-8a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-8a
    resourceVersion: "68365"
    uid: f89e883a-423c-4174-b31c-bea58df1b0ad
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    labels:
      kubernetes.io/hostname: node-9a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-9a
    resourceVersion: "68366"
    uid: 07092651-833d-4c30-ae7f-40e6bfb7ae6b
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-0
    name: redis-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68769"
    uid: e9070ba8-4c4d-4bec-950c-38288261d598
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:58Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-1
    name: redis-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68828"
    uid: ba86b754-4c57-464e-9718-ed4217a5b6b9
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-1
    nodeName: node-9a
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
      lastTransitionTime: "2026-12-31T22:30:00Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:00Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-2
    name: redis-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68849"
    uid: c1ba5b4e-4918-45a2-8198-a149d075b88c
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-2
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
        claimName: data-redis-2
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:01Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:01Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "3"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-3
    name: redis-3
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68870"
    uid: 65df7a39-0bfb-4477-a502-e203e5a6c0b5
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-3
    nodeName: node-2a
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
        claimName: data-redis-3
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:02Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:02Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "4"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-4
    name: redis-4
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68892"
    uid: 8ebc05c2-c1b0-46c7-93bd-65a880bdf45a
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-4
    nodeName: node-4a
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
        claimName: data-redis-4
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:03Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:03Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "5"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-5
    name: redis-5
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68913"
    uid: 0971ba92-c8b3-40b5-96df-54e73f6afd9f
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-5
    nodeName: node-8a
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
        claimName: data-redis-5
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:04Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:04Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "6"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-6
    name: redis-6
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68934"
    uid: caed5db0-8df2-4c3a-af10-1030856e1e4c
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-6
    nodeName: node-6a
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
        claimName: data-redis-6
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:06Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "7"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-7
    name: redis-7
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68955"
    uid: aaf0f895-2ad6-4205-9651-af29a804cb46
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-7
    nodeName: node-7a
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
        claimName: data-redis-7
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:07Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "8"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-8
    name: redis-8
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68976"
    uid: 0646b21a-190f-47e5-bbcf-b7bad1c9d293
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-8
    nodeName: node-3a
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
        claimName: data-redis-8
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:30:08Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "9"
      controller-revision-hash: redis-694858b88b
      statefulset.kubernetes.io/pod-name: redis-9
    name: redis-9
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: 5d770a38-92f8-4114-973d-4ddba43707a1
    resourceVersion: "68997"
    uid: b636965a-0648-405f-aded-b3b4b0537a3a
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: redis
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: redis:1
      imagePullPolicy: IfNotPresent
      name: redis
      resources:
        requests:
          cpu: 600m
          memory: 3328Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-9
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
        claimName: data-redis-9
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:30:09Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-ft9zl
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68445"
    uid: c0fd268b-b5d0-414c-9b5c-1f390c9b3eef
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-k8c5s
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68447"
    uid: e166fad8-b9bd-4eb6-8a24-9606d0948f8a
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-kkwpk
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68449"
    uid: 038f40ba-2062-4fdc-bbfd-c14082f5a5eb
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-n5m8x
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68451"
    uid: 431f649d-b702-4a5f-a953-e9a475cf49cb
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-n8sdd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68453"
    uid: 85f82a08-400c-490f-9140-140dd1ad84ce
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-n9lcl
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68455"
    uid: 8b78c296-6fc3-41c1-a5d6-a1ec06194201
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-8a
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
    nodeName: node-8a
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-r4cjz
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68456"
    uid: 04eb7f7c-45ed-4a9e-822f-a8d260bb731c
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-tg56g
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68458"
    uid: 8164ffd9-ff26-4ba6-87bc-f17e38efb020
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-9a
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
    nodeName: node-9a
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-v4qqx
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: f8111c2d-b88f-4813-86b8-b79240682ed4
    resourceVersion: "68459"
    uid: c689b295-abf3-434e-910f-ef2f851118d3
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
      lastTransitionTime: "2026-12-31T22:29:57Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: auth-78778b4497-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 78778b4497
    name: auth-78778b4497-b848q
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-78778b4497
      uid: 69497f9e-0ed5-407b-ba82-fd44c0bb3e01
    resourceVersion: "68716"
    uid: 720ef98e-a011-49f4-9cb4-e103df6c6da9
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: auth
          topologyKey: kubernetes.io/hostname
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 150m
          memory: 512Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: auth-78778b4497-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 78778b4497
    name: auth-78778b4497-mnkcg
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-78778b4497
      uid: 69497f9e-0ed5-407b-ba82-fd44c0bb3e01
    resourceVersion: "68719"
    uid: 002ae567-71a9-40f1-82e7-f364e4421a1f
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: auth
          topologyKey: kubernetes.io/hostname
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 150m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: auth-78778b4497-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 78778b4497
    name: auth-78778b4497-zz848
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-78778b4497
      uid: 69497f9e-0ed5-407b-ba82-fd44c0bb3e01
    resourceVersion: "68721"
    uid: b2efda84-acd5-4b83-a4c4-44b8b28c2939
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: auth
          topologyKey: kubernetes.io/hostname
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 150m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8a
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: grafana-7f5bb97f55-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 7f5bb97f55
    name: grafana-7f5bb97f55-2zdjw
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-7f5bb97f55
      uid: 9c272e89-2622-4a2f-96fb-a4cc57a43aa4
    resourceVersion: "68731"
    uid: 933b7e33-f319-4cb1-9dd3-acb95166dedc
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: grafana
          topologyKey: kubernetes.io/hostname
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 350m
          memory: 1280Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9a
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: grafana-7f5bb97f55-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 7f5bb97f55
    name: grafana-7f5bb97f55-fbm2x
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-7f5bb97f55
      uid: 9c272e89-2622-4a2f-96fb-a4cc57a43aa4
    resourceVersion: "68734"
    uid: 6bc40b04-0658-47a4-a3f2-ef2632166d2d
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: grafana
          topologyKey: kubernetes.io/hostname
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 350m
          memory: 1280Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: grafana-7f5bb97f55-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 7f5bb97f55
    name: grafana-7f5bb97f55-k25sj
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-7f5bb97f55
      uid: 9c272e89-2622-4a2f-96fb-a4cc57a43aa4
    resourceVersion: "68736"
    uid: 293ac27a-fb59-4eb9-bcb4-44fa07c44111
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: grafana
          topologyKey: kubernetes.io/hostname
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 350m
          memory: 1280Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: grafana-7f5bb97f55-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 7f5bb97f55
    name: grafana-7f5bb97f55-qtw2p
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-7f5bb97f55
      uid: 9c272e89-2622-4a2f-96fb-a4cc57a43aa4
    resourceVersion: "68739"
    uid: 9c92ef97-7b9f-4560-b831-8320f355ec1f
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: grafana
          topologyKey: kubernetes.io/hostname
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 350m
          memory: 1280Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: notify-6f447c4458-
    generation: 1
    labels:
      app: notify
      pod-template-hash: 6f447c4458
    name: notify-6f447c4458-fcn7l
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-6f447c4458
      uid: 811f0dec-2534-48f3-8eb2-9ae1ebdcc985
    resourceVersion: "68751"
    uid: c658eb40-d0e7-4ed8-a7b2-f09e04d141c2
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 600m
          memory: 3392Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8a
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: queue-848c5f94bc-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 848c5f94bc
    name: queue-848c5f94bc-bdwfn
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-848c5f94bc
      uid: d34faad4-2df3-4b9c-a16d-72b7db61d81f
    resourceVersion: "68758"
    uid: cb1e572c-75e5-4ceb-b7b6-10b05585072c
  spec:
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 950m
          memory: 5056Mi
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
          app: queue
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: queue-848c5f94bc-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 848c5f94bc
    name: queue-848c5f94bc-hvxz6
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-848c5f94bc
      uid: d34faad4-2df3-4b9c-a16d-72b7db61d81f
    resourceVersion: "68762"
    uid: 9f4a5ff8-7656-4f52-b813-ecdb31505953
  spec:
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 950m
          memory: 5056Mi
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
          app: queue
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: queue-848c5f94bc-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 848c5f94bc
    name: queue-848c5f94bc-m2t4l
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-848c5f94bc
      uid: d34faad4-2df3-4b9c-a16d-72b7db61d81f
    resourceVersion: "68766"
    uid: ae3af0bb-17e7-4689-b2ed-aed40756494f
  spec:
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 950m
          memory: 5056Mi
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
          app: queue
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: web-796cd9bcf8-
    generation: 1
    labels:
      app: web
      pod-template-hash: 796cd9bcf8
    name: web-796cd9bcf8-4fh99
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-796cd9bcf8
      uid: 756b9aeb-c531-4b06-a6cf-0374f7b3b741
    resourceVersion: "68806"
    uid: 20a46f49-5575-4598-b5a3-914d9f997ade
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 100m
          memory: 640Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8a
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
      lastTransitionTime: "2026-12-31T22:29:59Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: web-796cd9bcf8-
    generation: 1
    labels:
      app: web
      pod-template-hash: 796cd9bcf8
    name: web-796cd9bcf8-bp57c
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-796cd9bcf8
      uid: 756b9aeb-c531-4b06-a6cf-0374f7b3b741
    resourceVersion: "68808"
    uid: 536e220e-1e50-4f73-a3a1-e13f4d318fca
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 100m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:29:59Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: billing-66465c6c69-
    generation: 1
    labels:
      app: billing
      pod-template-hash: 66465c6c69
    name: billing-66465c6c69-5hl4r
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: billing-66465c6c69
      uid: 29ce2eca-1904-428a-8d76-35214118ec4a
    resourceVersion: "68724"
    uid: 3b27a8d9-ab92-4779-8337-e8f112378a5e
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
          cpu: 300m
          memory: 1600Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: billing-66465c6c69-
    generation: 1
    labels:
      app: billing
      pod-template-hash: 66465c6c69
    name: billing-66465c6c69-qk2m5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: billing-66465c6c69
      uid: 29ce2eca-1904-428a-8d76-35214118ec4a
    resourceVersion: "68728"
    uid: bfc743ec-e060-4db3-b607-e4289d0a3309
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
          cpu: 300m
          memory: 1600Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9a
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: metrics-6d47f4d8c9-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 6d47f4d8c9
    name: metrics-6d47f4d8c9-cqbjn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-6d47f4d8c9
      uid: ba0db9c2-fb1e-4d1a-aad1-42f6dfdd8e72
    resourceVersion: "68745"
    uid: 5506a321-1344-4d93-bd15-b6335b0aac75
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 50m
          memory: 448Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: metrics-6d47f4d8c9-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 6d47f4d8c9
    name: metrics-6d47f4d8c9-rhtvv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-6d47f4d8c9
      uid: ba0db9c2-fb1e-4d1a-aad1-42f6dfdd8e72
    resourceVersion: "68747"
    uid: c8fbcfb7-c20b-42ce-81a2-af6dab491cfe
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 50m
          memory: 448Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: orders-78ccd48547-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 78ccd48547
    name: orders-78ccd48547-bg85t
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-78ccd48547
      uid: 05cbe218-5a52-497b-9609-416e4f2d8838
    resourceVersion: "68755"
    uid: dbf0f092-0d6a-4096-9b4e-c2bdf32d3518
  spec:
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
      resources:
        requests:
          cpu: 850m
          memory: 3712Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: reports-6d8fdfc78b-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 6d8fdfc78b
    name: reports-6d8fdfc78b-mv96c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-6d8fdfc78b
      uid: 1a929733-c96a-4996-a4a1-487b8900afec
    resourceVersion: "68773"
    uid: 7d252c36-0330-49b9-a28b-567bfe61b6c1
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 550m
          memory: 3008Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: search-7cf754cb67-
    generation: 1
    labels:
      app: search
      pod-template-hash: 7cf754cb67
    name: search-7cf754cb67-cqj4x
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: search-7cf754cb67
      uid: 47ae0fb6-00c4-4164-ab2d-78e936a84b76
    resourceVersion: "68778"
    uid: 4a15e6a6-f417-4e7d-9178-a0e56a9be3d6
  spec:
    containers:
    - image: search:1
      imagePullPolicy: IfNotPresent
      name: search
      resources:
        requests:
          cpu: 100m
          memory: 384Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9a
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: search-7cf754cb67-
    generation: 1
    labels:
      app: search
      pod-template-hash: 7cf754cb67
    name: search-7cf754cb67-dnxst
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: search-7cf754cb67
      uid: 47ae0fb6-00c4-4164-ab2d-78e936a84b76
    resourceVersion: "68786"
    uid: 968a8930-8e3b-4662-a4a6-0e599bcd9b2b
  spec:
    containers:
    - image: search:1
      imagePullPolicy: IfNotPresent
      name: search
      resources:
        requests:
          cpu: 100m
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: search-7cf754cb67-
    generation: 1
    labels:
      app: search
      pod-template-hash: 7cf754cb67
    name: search-7cf754cb67-gxgdl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: search-7cf754cb67
      uid: 47ae0fb6-00c4-4164-ab2d-78e936a84b76
    resourceVersion: "68788"
    uid: c8474f5c-e37f-4a44-8907-e04a29cf4138
  spec:
    containers:
    - image: search:1
      imagePullPolicy: IfNotPresent
      name: search
      resources:
        requests:
          cpu: 100m
          memory: 384Mi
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
      lastTransitionTime: "2026-12-31T22:29:58Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: users-8546b8bf6b-
    generation: 1
    labels:
      app: users
      pod-template-hash: 8546b8bf6b
    name: users-8546b8bf6b-ggpvt
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-8546b8bf6b
      uid: 9f738804-5c4b-41c9-a93a-f6ace31f6fb6
    resourceVersion: "68792"
    uid: ce1fd687-ed9f-4211-bdd8-803ae42abf18
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 100m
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
      lastTransitionTime: "2026-12-31T22:29:59Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: users-8546b8bf6b-
    generation: 1
    labels:
      app: users
      pod-template-hash: 8546b8bf6b
    name: users-8546b8bf6b-kdcdk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-8546b8bf6b
      uid: 9f738804-5c4b-41c9-a93a-f6ace31f6fb6
    resourceVersion: "68795"
    uid: 1b3c2604-7b65-4c89-ab6c-89b9e58e3c57
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 100m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8a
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
      lastTransitionTime: "2026-12-31T22:29:59Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: users-8546b8bf6b-
    generation: 1
    labels:
      app: users
      pod-template-hash: 8546b8bf6b
    name: users-8546b8bf6b-wfz46
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-8546b8bf6b
      uid: 9f738804-5c4b-41c9-a93a-f6ace31f6fb6
    resourceVersion: "68800"
    uid: 97497c90-ac82-469f-bb4d-d1fb69160c34
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 100m
          memory: 512Mi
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
      lastTransitionTime: "2026-12-31T22:29:59Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generateName: worker-75b8686769-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 75b8686769
    name: worker-75b8686769-z9bms
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-75b8686769
      uid: e43a9829-825a-40f3-bf7e-39d483800a2b
    resourceVersion: "68811"
    uid: dcee8dc9-dd44-4374-9f2a-721d5d247d5e
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 300m
          memory: 1408Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9a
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
      lastTransitionTime: "2026-12-31T22:29:59Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "68730"
    uid: 41282497-ac6a-4867-b6ec-8bcc5ad7cc52
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: auth
              topologyKey: kubernetes.io/hostname
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 150m
              memory: 512Mi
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
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "auth-78778b4497" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: grafana
    namespace: platform
    resourceVersion: "68746"
    uid: 382fdb36-d353-4eb3-81cb-10b4d41b98d2
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: grafana
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: grafana
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: grafana
              topologyKey: kubernetes.io/hostname
        containers:
        - image: grafana:1
          imagePullPolicy: IfNotPresent
          name: grafana
          resources:
            requests:
              cpu: 350m
              memory: 1280Mi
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
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "grafana-7f5bb97f55" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: notify
    namespace: platform
    resourceVersion: "68759"
    uid: 320641bf-c065-4189-86be-da90c820f5a1
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 600m
              memory: 3392Mi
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
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "notify-6f447c4458" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: queue
    namespace: platform
    resourceVersion: "68772"
    uid: ed58b8f2-8e9b-45e6-ab9b-60798293b44e
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: queue
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: queue
      spec:
        containers:
        - image: queue:1
          imagePullPolicy: IfNotPresent
          name: queue
          resources:
            requests:
              cpu: 950m
              memory: 5056Mi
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
              app: queue
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "queue-848c5f94bc" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: web
    namespace: platform
    resourceVersion: "68818"
    uid: 01c95344-567e-44d6-a98f-4b711166f99a
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 100m
              memory: 640Mi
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
    - lastTransitionTime: "2026-12-31T22:29:59Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: ReplicaSet "web-796cd9bcf8" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: billing
    namespace: shop
    resourceVersion: "68738"
    uid: 246ce730-efbf-4f95-838a-6039d159e52f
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
              cpu: 300m
              memory: 1600Mi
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
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "billing-66465c6c69" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: metrics
    namespace: shop
    resourceVersion: "68754"
    uid: 1929a7ae-569b-43dd-a0f7-f4df44154730
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: metrics
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: metrics
      spec:
        containers:
        - image: metrics:1
          imagePullPolicy: IfNotPresent
          name: metrics
          resources:
            requests:
              cpu: 50m
              memory: 448Mi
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
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "metrics-6d47f4d8c9" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: orders
    namespace: shop
    resourceVersion: "68763"
    uid: 302d7e68-c2d2-47e3-8c30-d9233548aa5e
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 850m
              memory: 3712Mi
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
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "orders-78ccd48547" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: reports
    namespace: shop
    resourceVersion: "68781"
    uid: 8e091daa-2fa6-4771-a7e8-b9ed75905989
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 550m
              memory: 3008Mi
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
    - lastTransitionTime: "2026-12-31T22:29:58Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:58Z"
      message: ReplicaSet "reports-6d8fdfc78b" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: search
    namespace: shop
    resourceVersion: "68809"
    uid: f48e453c-b5ee-42b3-88a4-6281fe95db52
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: search
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: search
      spec:
        containers:
        - image: search:1
          imagePullPolicy: IfNotPresent
          name: search
          resources:
            requests:
              cpu: 100m
              memory: 384Mi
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
    - lastTransitionTime: "2026-12-31T22:29:59Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: ReplicaSet "search-7cf754cb67" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: users
    namespace: shop
    resourceVersion: "68817"
    uid: 589c2dc2-0c24-4473-92ff-5457ce2c359c
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              cpu: 100m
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
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:59Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: ReplicaSet "users-8546b8bf6b" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: worker
    namespace: shop
    resourceVersion: "68819"
    uid: 6afb2101-1f50-4c17-a80f-16ae7ab35bfa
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
              cpu: 300m
              memory: 1408Mi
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
    - lastTransitionTime: "2026-12-31T22:29:59Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:29:57Z"
      lastUpdateTime: "2026-12-31T22:29:59Z"
      message: ReplicaSet "worker-75b8686769" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: auth
      pod-template-hash: 78778b4497
    name: auth-78778b4497
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: auth
      uid: 41282497-ac6a-4867-b6ec-8bcc5ad7cc52
    resourceVersion: "68727"
    uid: 69497f9e-0ed5-407b-ba82-fd44c0bb3e01
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: auth
        pod-template-hash: 78778b4497
    template:
      metadata:
        labels:
          app: auth
          pod-template-hash: 78778b4497
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: auth
              topologyKey: kubernetes.io/hostname
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 150m
              memory: 512Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 7f5bb97f55
    name: grafana-7f5bb97f55
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grafana
      uid: 382fdb36-d353-4eb3-81cb-10b4d41b98d2
    resourceVersion: "68743"
    uid: 9c272e89-2622-4a2f-96fb-a4cc57a43aa4
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: grafana
        pod-template-hash: 7f5bb97f55
    template:
      metadata:
        labels:
          app: grafana
          pod-template-hash: 7f5bb97f55
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: grafana
              topologyKey: kubernetes.io/hostname
        containers:
        - image: grafana:1
          imagePullPolicy: IfNotPresent
          name: grafana
          resources:
            requests:
              cpu: 350m
              memory: 1280Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: notify
      pod-template-hash: 6f447c4458
    name: notify-6f447c4458
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: notify
      uid: 320641bf-c065-4189-86be-da90c820f5a1
    resourceVersion: "68756"
    uid: 811f0dec-2534-48f3-8eb2-9ae1ebdcc985
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: notify
        pod-template-hash: 6f447c4458
    template:
      metadata:
        labels:
          app: notify
          pod-template-hash: 6f447c4458
      spec:
        containers:
        - image: notify:1
          imagePullPolicy: IfNotPresent
          name: notify
          resources:
            requests:
              cpu: 600m
              memory: 3392Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: queue
      pod-template-hash: 848c5f94bc
    name: queue-848c5f94bc
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: queue
      uid: ed58b8f2-8e9b-45e6-ab9b-60798293b44e
    resourceVersion: "68768"
    uid: d34faad4-2df3-4b9c-a16d-72b7db61d81f
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: queue
        pod-template-hash: 848c5f94bc
    template:
      metadata:
        labels:
          app: queue
          pod-template-hash: 848c5f94bc
      spec:
        containers:
        - image: queue:1
          imagePullPolicy: IfNotPresent
          name: queue
          resources:
            requests:
              cpu: 950m
              memory: 5056Mi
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
              app: queue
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 796cd9bcf8
    name: web-796cd9bcf8
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 01c95344-567e-44d6-a98f-4b711166f99a
    resourceVersion: "68814"
    uid: 756b9aeb-c531-4b06-a6cf-0374f7b3b741
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 796cd9bcf8
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 796cd9bcf8
      spec:
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 100m
              memory: 640Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: billing
      pod-template-hash: 66465c6c69
    name: billing-66465c6c69
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: billing
      uid: 246ce730-efbf-4f95-838a-6039d159e52f
    resourceVersion: "68735"
    uid: 29ce2eca-1904-428a-8d76-35214118ec4a
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: billing
        pod-template-hash: 66465c6c69
    template:
      metadata:
        labels:
          app: billing
          pod-template-hash: 66465c6c69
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
              cpu: 300m
              memory: 1600Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 6d47f4d8c9
    name: metrics-6d47f4d8c9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: metrics
      uid: 1929a7ae-569b-43dd-a0f7-f4df44154730
    resourceVersion: "68753"
    uid: ba0db9c2-fb1e-4d1a-aad1-42f6dfdd8e72
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: metrics
        pod-template-hash: 6d47f4d8c9
    template:
      metadata:
        labels:
          app: metrics
          pod-template-hash: 6d47f4d8c9
      spec:
        containers:
        - image: metrics:1
          imagePullPolicy: IfNotPresent
          name: metrics
          resources:
            requests:
              cpu: 50m
              memory: 448Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: orders
      pod-template-hash: 78ccd48547
    name: orders-78ccd48547
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: orders
      uid: 302d7e68-c2d2-47e3-8c30-d9233548aa5e
    resourceVersion: "68757"
    uid: 05cbe218-5a52-497b-9609-416e4f2d8838
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: orders
        pod-template-hash: 78ccd48547
    template:
      metadata:
        labels:
          app: orders
          pod-template-hash: 78ccd48547
      spec:
        containers:
        - image: orders:1
          imagePullPolicy: IfNotPresent
          name: orders
          resources:
            requests:
              cpu: 850m
              memory: 3712Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: reports
      pod-template-hash: 6d8fdfc78b
    name: reports-6d8fdfc78b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: reports
      uid: 8e091daa-2fa6-4771-a7e8-b9ed75905989
    resourceVersion: "68779"
    uid: 1a929733-c96a-4996-a4a1-487b8900afec
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: reports
        pod-template-hash: 6d8fdfc78b
    template:
      metadata:
        labels:
          app: reports
          pod-template-hash: 6d8fdfc78b
      spec:
        containers:
        - image: reports:1
          imagePullPolicy: IfNotPresent
          name: reports
          resources:
            requests:
              cpu: 550m
              memory: 3008Mi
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: search
      pod-template-hash: 7cf754cb67
    name: search-7cf754cb67
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: search
      uid: f48e453c-b5ee-42b3-88a4-6281fe95db52
    resourceVersion: "68798"
    uid: 47ae0fb6-00c4-4164-ab2d-78e936a84b76
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: search
        pod-template-hash: 7cf754cb67
    template:
      metadata:
        labels:
          app: search
          pod-template-hash: 7cf754cb67
      spec:
        containers:
        - image: search:1
          imagePullPolicy: IfNotPresent
          name: search
          resources:
            requests:
              cpu: 100m
              memory: 384Mi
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
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: users
      pod-template-hash: 8546b8bf6b
    name: users-8546b8bf6b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: users
      uid: 589c2dc2-0c24-4473-92ff-5457ce2c359c
    resourceVersion: "68812"
    uid: 9f738804-5c4b-41c9-a93a-f6ace31f6fb6
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: users
        pod-template-hash: 8546b8bf6b
    template:
      metadata:
        labels:
          app: users
          pod-template-hash: 8546b8bf6b
      spec:
        containers:
        - image: users:1
          imagePullPolicy: IfNotPresent
          name: users
          resources:
            requests:
              cpu: 100m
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
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    labels:
      app: worker
      pod-template-hash: 75b8686769
    name: worker-75b8686769
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: worker
      uid: 6afb2101-1f50-4c17-a80f-16ae7ab35bfa
    resourceVersion: "68816"
    uid: e43a9829-825a-40f3-bf7e-39d483800a2b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: worker
        pod-template-hash: 75b8686769
    template:
      metadata:
        labels:
          app: worker
          pod-template-hash: 75b8686769
      spec:
        containers:
        - image: worker:1
          imagePullPolicy: IfNotPresent
          name: worker
          resources:
            requests:
              cpu: 300m
              memory: 1408Mi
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
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: redis
    namespace: data
    resourceVersion: "68999"
    uid: 5d770a38-92f8-4114-973d-4ddba43707a1
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 10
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
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: redis
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: redis:1
          imagePullPolicy: IfNotPresent
          name: redis
          resources:
            requests:
              cpu: 600m
              memory: 3328Mi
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
        storageClassName: local
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 10
    collisionCount: 0
    currentReplicas: 10
    currentRevision: redis-694858b88b
    observedGeneration: 1
    readyReplicas: 10
    replicas: 10
    updateRevision: redis-694858b88b
    updatedReplicas: 10
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "68461"
    uid: f8111c2d-b88f-4813-86b8-b79240682ed4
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
    currentNumberScheduled: 9
    desiredNumberScheduled: 9
    numberAvailable: 9
    numberMisscheduled: 0
    numberReady: 9
    observedGeneration: 1
    updatedNumberScheduled: 9
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: redis
    namespace: data
    resourceVersion: "68998"
    uid: c896f98e-db95-46f2-8a95-128e49a3edab
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: redis
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:30:09Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 10
    desiredHealthy: 9
    disruptionsAllowed: 1
    expectedPods: 10
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "68725"
    uid: 3455d452-389e-4a4f-b3e0-1e691174b66b
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: auth
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:58Z"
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: grafana
    namespace: platform
    resourceVersion: "68744"
    uid: 0ae106e0-ac16-4a37-a00f-95c957b2d151
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: grafana
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:58Z"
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: queue
    namespace: platform
    resourceVersion: "68770"
    uid: 5117e98b-142f-4b0a-8df1-dab5f49b1832
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: queue
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:58Z"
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: web
    namespace: platform
    resourceVersion: "68815"
    uid: 360eb82e-e35d-4037-beb4-56c73fa1091f
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:59Z"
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: metrics
    namespace: shop
    resourceVersion: "68752"
    uid: 71f62bcd-08ec-4d0c-8415-19f9a410e89b
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: metrics
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:58Z"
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: search
    namespace: shop
    resourceVersion: "68793"
    uid: 0a840d3f-87de-4295-b90f-2e10af5e056b
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: search
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:59Z"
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
    creationTimestamp: "2026-12-31T22:29:57Z"
    generation: 1
    name: users
    namespace: shop
    resourceVersion: "68807"
    uid: 786b4c68-81ce-4ebb-8ccb-9251f9852188
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: users
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:29:59Z"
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
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-0
    namespace: data
    resourceVersion: "68531"
    uid: 39032eed-d51f-4486-a775-ee142925386f
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-5a-0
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
    creationTimestamp: "2026-12-31T22:29:58Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-1
    namespace: data
    resourceVersion: "68803"
    uid: 24df5c84-fa4c-401d-82ac-e2b4170edbc7
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-9a-0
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
    creationTimestamp: "2026-12-31T22:30:00Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-2
    namespace: data
    resourceVersion: "68840"
    uid: 02048dbf-befe-4933-96bc-7777e22b1ab5
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-1a-0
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
    creationTimestamp: "2026-12-31T22:30:01Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-3
    namespace: data
    resourceVersion: "68861"
    uid: 6fcb47d9-ccaf-40c1-a58b-ee1ac0fab2d6
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-2a-1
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
    creationTimestamp: "2026-12-31T22:30:02Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-4
    namespace: data
    resourceVersion: "68881"
    uid: 340a4667-b5e7-49c9-958d-1254e8194c10
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-4a-1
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
    creationTimestamp: "2026-12-31T22:30:03Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-5
    namespace: data
    resourceVersion: "68904"
    uid: 38c12dc7-56fc-4604-a3ef-2e1c49d324d8
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-8a-1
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
    creationTimestamp: "2026-12-31T22:30:04Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-6
    namespace: data
    resourceVersion: "68925"
    uid: 7681f976-5474-4c7a-8703-03cd4afb8063
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-6a-0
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
    creationTimestamp: "2026-12-31T22:30:06Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-7
    namespace: data
    resourceVersion: "68946"
    uid: 80f36439-a14f-4fd7-ac16-668211df5fa6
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
    creationTimestamp: "2026-12-31T22:30:07Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-8
    namespace: data
    resourceVersion: "68967"
    uid: 8beeaa05-1785-4b4c-bfe1-8738a6c3ecb2
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: local
    volumeMode: Filesystem
    volumeName: local-node-3a-1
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
    creationTimestamp: "2026-12-31T22:30:08Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-9
    namespace: data
    resourceVersion: "68988"
    uid: 89a43b2b-8a27-4927-8c46-cfb657216eab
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
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-1a-0
    resourceVersion: "68837"
    uid: b39a7af1-1c90-4312-aa69-87e947afc147
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-2
      namespace: data
      resourceVersion: "68829"
      uid: 02048dbf-befe-4933-96bc-7777e22b1ab5
    local:
      path: /mnt/disk0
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
    lastPhaseTransitionTime: "2026-12-31T22:30:00Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-2a-1
    resourceVersion: "68858"
    uid: 5e402cdb-b777-4401-971c-869385a3e8d7
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-3
      namespace: data
      resourceVersion: "68851"
      uid: 6fcb47d9-ccaf-40c1-a58b-ee1ac0fab2d6
    local:
      path: /mnt/disk1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-2a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:30:01Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-3a-1
    resourceVersion: "68964"
    uid: abb03dec-1cc3-4579-a666-1668f8a73580
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-8
      namespace: data
      resourceVersion: "68957"
      uid: 8beeaa05-1785-4b4c-bfe1-8738a6c3ecb2
    local:
      path: /mnt/disk1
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
    lastPhaseTransitionTime: "2026-12-31T22:30:07Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-4a-1
    resourceVersion: "68879"
    uid: 8c855380-44d0-4fe7-8cec-36a888838a75
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-4
      namespace: data
      resourceVersion: "68872"
      uid: 340a4667-b5e7-49c9-958d-1254e8194c10
    local:
      path: /mnt/disk1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-4a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:30:02Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-5a-0
    resourceVersion: "68520"
    uid: 772d9931-fca6-4bef-873c-a206a34ba780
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
      resourceVersion: "68504"
      uid: 39032eed-d51f-4486-a775-ee142925386f
    local:
      path: /mnt/disk0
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
    lastPhaseTransitionTime: "2026-12-31T22:29:57Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-5a-1
    resourceVersion: "68986"
    uid: 14ebc5a1-c45b-41d4-b028-f8af925ca649
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-9
      namespace: data
      resourceVersion: "68977"
      uid: 89a43b2b-8a27-4927-8c46-cfb657216eab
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
    lastPhaseTransitionTime: "2026-12-31T22:30:08Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-6a-0
    resourceVersion: "68923"
    uid: 4bed06c8-0429-44e0-9e2d-9369cbb86f49
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-6
      namespace: data
      resourceVersion: "68914"
      uid: 7681f976-5474-4c7a-8703-03cd4afb8063
    local:
      path: /mnt/disk0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-6a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:30:04Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-7a-0
    resourceVersion: "68944"
    uid: 0862ad36-1de0-4caf-9db3-67cf6e9d5d88
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-7
      namespace: data
      resourceVersion: "68935"
      uid: 80f36439-a14f-4fd7-ac16-668211df5fa6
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
    lastPhaseTransitionTime: "2026-12-31T22:30:06Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-8a-1
    resourceVersion: "68901"
    uid: a4d92988-deda-438d-a812-f5d47bb05f59
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-redis-5
      namespace: data
      resourceVersion: "68894"
      uid: 38c12dc7-56fc-4604-a3ef-2e1c49d324d8
    local:
      path: /mnt/disk1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-8a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:30:03Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:29:57Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: local-node-9a-0
    resourceVersion: "68789"
    uid: 5e59c22c-054c-49b9-b9dc-a40ede63991a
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
      resourceVersion: "68774"
      uid: 24df5c84-fa4c-401d-82ac-e2b4170edbc7
    local:
      path: /mnt/disk0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - node-9a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:29:59Z"
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:29:57Z"
    name: local
    resourceVersion: "68367"
    uid: 077b016d-0c5b-4b4b-8241-5142e60e1be7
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
