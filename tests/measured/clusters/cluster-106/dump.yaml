apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    labels:
      kubernetes.io/hostname: node-1a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-1a
    resourceVersion: "22017"
    uid: 31ee4d13-061c-4144-8e45-09e5a5274ff1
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    labels:
      kubernetes.io/hostname: node-2b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-2b
    resourceVersion: "22018"
    uid: 51ee8652-4cc1-48c1-adf7-c8ea01322835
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    labels:
      kubernetes.io/hostname: node-3c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-3c
    resourceVersion: "22019"
    uid: 2b1de79d-2757-475a-acf2-211e6fbe5d3b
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    labels:
      kubernetes.io/hostname: node-4a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-4a
    resourceVersion: "22020"
    uid: 6a49cd8d-c55c-46e4-9067-51f6cb8a76f4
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: kafka-7694897c9b
      statefulset.kubernetes.io/pod-name: kafka-0
    name: kafka-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: c8fc05a8-152c-4d64-9d58-16228965e4e0
    resourceVersion: "22613"
    uid: 3ad31572-8e55-4543-b0f5-d049b1a35e26
  spec:
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 950m
          memory: 2944Mi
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: kafka
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: kafka-7694897c9b
      statefulset.kubernetes.io/pod-name: kafka-1
    name: kafka-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: c8fc05a8-152c-4d64-9d58-16228965e4e0
    resourceVersion: "22621"
    uid: cb8ab49d-0589-4317-9776-f64fbb26eedf
  spec:
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 950m
          memory: 2944Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-1
    nodeName: node-2b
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: kafka
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: kafka-7694897c9b
      statefulset.kubernetes.io/pod-name: kafka-2
    name: kafka-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: c8fc05a8-152c-4d64-9d58-16228965e4e0
    resourceVersion: "22625"
    uid: 95232dd0-c18d-4a1d-b093-e3b291fd50f1
  spec:
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 950m
          memory: 2944Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-2
    nodeName: node-3c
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: kafka
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "3"
      controller-revision-hash: kafka-7694897c9b
      statefulset.kubernetes.io/pod-name: kafka-3
    name: kafka-3
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: c8fc05a8-152c-4d64-9d58-16228965e4e0
    resourceVersion: "22628"
    uid: b40e2b6a-2fcf-4af4-bf76-2e990e66ce41
  spec:
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 950m
          memory: 2944Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-3
    nodeName: node-1a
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: kafka
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-kafka-3
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: redis-578c7f9fbd
      statefulset.kubernetes.io/pod-name: redis-0
    name: redis-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: bb6d50e5-24f4-44a3-a685-fb0d5485c056
    resourceVersion: "22655"
    uid: 42984696-5d15-4357-bd4a-2562bd74f372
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
          cpu: 700m
          memory: 1792Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-0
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
        claimName: data-redis-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: redis-578c7f9fbd
      statefulset.kubernetes.io/pod-name: redis-1
    name: redis-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: bb6d50e5-24f4-44a3-a685-fb0d5485c056
    resourceVersion: "22658"
    uid: 1f427dd1-9c4f-45f8-a57b-fa5c0326f1f3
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
          cpu: 700m
          memory: 1792Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-1
    nodeName: node-2b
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: redis-
    generation: 1
    labels:
      app: redis
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: redis-578c7f9fbd
      statefulset.kubernetes.io/pod-name: redis-2
    name: redis-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: redis
      uid: bb6d50e5-24f4-44a3-a685-fb0d5485c056
    resourceVersion: "22661"
    uid: aeca71bc-d281-4aa9-9080-9270ac07df06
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
          cpu: 700m
          memory: 1792Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: redis-2
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-5c78t
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 113d9696-6518-46d4-9c4e-4e598e5439e2
    resourceVersion: "22068"
    uid: 327ae03a-d218-43bf-91e6-1c03210b006b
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
      lastTransitionTime: "2026-12-31T22:21:47Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-6x2rp
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 113d9696-6518-46d4-9c4e-4e598e5439e2
    resourceVersion: "22070"
    uid: 41801637-eea2-4b3f-acf5-4a279fc06a82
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
      lastTransitionTime: "2026-12-31T22:21:47Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-f78sz
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 113d9696-6518-46d4-9c4e-4e598e5439e2
    resourceVersion: "22071"
    uid: a0735237-0c6b-49f8-b2d8-6d28eb543c64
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
      lastTransitionTime: "2026-12-31T22:21:47Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-r2tkk
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 113d9696-6518-46d4-9c4e-4e598e5439e2
    resourceVersion: "22073"
    uid: f6b95e44-db09-4067-b2fd-8720d858c267
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-3c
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
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:47Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: auth-575db57cf-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 575db57cf
    name: auth-575db57cf-dwgfj
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-575db57cf
      uid: d2a262ca-2c32-4b76-ad32-b3964d61030f
    resourceVersion: "22535"
    uid: b464aac3-135e-41a1-ac64-00a0e0f392e9
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: auth-575db57cf-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 575db57cf
    name: auth-575db57cf-glp52
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-575db57cf
      uid: d2a262ca-2c32-4b76-ad32-b3964d61030f
    resourceVersion: "22538"
    uid: b31c8357-35ab-4a6a-a21b-71eec9c111f4
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: auth-575db57cf-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 575db57cf
    name: auth-575db57cf-znrjh
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-575db57cf
      uid: d2a262ca-2c32-4b76-ad32-b3964d61030f
    resourceVersion: "22543"
    uid: fb4590df-e663-44d9-8f46-fa5b947272b9
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: catalog-6bc5ccb896-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6bc5ccb896
    name: catalog-6bc5ccb896-jh2hb
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-6bc5ccb896
      uid: d8071be8-1f6e-4573-95a9-8b09be5137d1
    resourceVersion: "22569"
    uid: 23d9d3ad-083e-4cd4-9002-0a59cb3161dd
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: catalog
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 300m
          memory: 576Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: catalog-6bc5ccb896-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6bc5ccb896
    name: catalog-6bc5ccb896-lrpqj
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-6bc5ccb896
      uid: d8071be8-1f6e-4573-95a9-8b09be5137d1
    resourceVersion: "22575"
    uid: db96bad0-327f-4f4a-bffc-104b061a65c5
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: catalog
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 300m
          memory: 576Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: certs-7fddbf4d55-
    generation: 1
    labels:
      app: certs
      pod-template-hash: 7fddbf4d55
    name: certs-7fddbf4d55-grgb2
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: certs-7fddbf4d55
      uid: 5683db72-f2b7-4f4c-a9b6-e4f1811697ee
    resourceVersion: "22577"
    uid: d00b9061-4402-4d7e-8106-a2b3bab8b36a
  spec:
    containers:
    - image: certs:1
      imagePullPolicy: IfNotPresent
      name: certs
      resources:
        requests:
          cpu: 250m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
          app: certs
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: certs-7fddbf4d55-
    generation: 1
    labels:
      app: certs
      pod-template-hash: 7fddbf4d55
    name: certs-7fddbf4d55-mqnml
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: certs-7fddbf4d55
      uid: 5683db72-f2b7-4f4c-a9b6-e4f1811697ee
    resourceVersion: "22582"
    uid: eb3663b8-3859-47b6-b44f-b87ef5952a77
  spec:
    containers:
    - image: certs:1
      imagePullPolicy: IfNotPresent
      name: certs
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: certs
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: grafana-5c8c67f68-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 5c8c67f68
    name: grafana-5c8c67f68-45dcq
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-5c8c67f68
      uid: a2d7d26e-f761-42a9-842a-b79fa461e015
    resourceVersion: "22608"
    uid: 133b6051-bfa2-4176-85fc-08581108bd29
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 350m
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: images-5bc584d8c7-
    generation: 1
    labels:
      app: images
      pod-template-hash: 5bc584d8c7
    name: images-5bc584d8c7-vmnds
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: images-5bc584d8c7
      uid: 587eab70-e153-4003-a046-28ad2797beaf
    resourceVersion: "22611"
    uid: e4bc4b23-096f-40c7-819f-47691ce567bf
  spec:
    containers:
    - image: images:1
      imagePullPolicy: IfNotPresent
      name: images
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: users-d7bd7bc4b-
    generation: 1
    labels:
      app: users
      pod-template-hash: d7bd7bc4b
    name: users-d7bd7bc4b-6c24c
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-d7bd7bc4b
      uid: 9445d788-023e-4427-8a25-647764ec3a40
    resourceVersion: "22666"
    uid: 503faeb2-c9fd-4508-b824-c72e12d0f07b
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: users
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: users-d7bd7bc4b-
    generation: 1
    labels:
      app: users
      pod-template-hash: d7bd7bc4b
    name: users-d7bd7bc4b-s4kwf
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-d7bd7bc4b
      uid: 9445d788-023e-4427-8a25-647764ec3a40
    resourceVersion: "22668"
    uid: 597860d5-3e94-4206-b300-644e65fa4a79
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: users
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: admin-ccb6c7877-
    generation: 1
    labels:
      app: admin
      pod-template-hash: ccb6c7877
    name: admin-ccb6c7877-6vm4x
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-ccb6c7877
      uid: 345f55c3-5da3-4d93-99cd-62d8d93fa01b
    resourceVersion: "22523"
    uid: 5bfe3abc-2e7b-449b-b6d0-4ef24f81a912
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 850m
          memory: 1728Mi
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
          app: admin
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: admin-ccb6c7877-
    generation: 1
    labels:
      app: admin
      pod-template-hash: ccb6c7877
    name: admin-ccb6c7877-7k829
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-ccb6c7877
      uid: 345f55c3-5da3-4d93-99cd-62d8d93fa01b
    resourceVersion: "22526"
    uid: 607d0cc8-fced-4a69-ae36-56ee0f9f0b42
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 850m
          memory: 1728Mi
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
          app: admin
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: admin-ccb6c7877-
    generation: 1
    labels:
      app: admin
      pod-template-hash: ccb6c7877
    name: admin-ccb6c7877-bs8w7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-ccb6c7877
      uid: 345f55c3-5da3-4d93-99cd-62d8d93fa01b
    resourceVersion: "22530"
    uid: dabdfcac-ca12-46ff-aa54-6151b57df0b8
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 850m
          memory: 1728Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: admin-ccb6c7877-
    generation: 1
    labels:
      app: admin
      pod-template-hash: ccb6c7877
    name: admin-ccb6c7877-ndf8b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-ccb6c7877
      uid: 345f55c3-5da3-4d93-99cd-62d8d93fa01b
    resourceVersion: "22534"
    uid: 7bae4355-d428-47bf-8f2a-48e4a936d137
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 850m
          memory: 1728Mi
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
          app: admin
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: billing-585b59754-
    generation: 1
    labels:
      app: billing
      pod-template-hash: 585b59754
    name: billing-585b59754-94tzf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: billing-585b59754
      uid: 680fe787-2512-45dc-a94c-7f771d6c29ed
    resourceVersion: "22548"
    uid: 5b5eaf91-d42d-468a-9eda-a048d292101a
  spec:
    containers:
    - image: billing:1
      imagePullPolicy: IfNotPresent
      name: billing
      resources:
        requests:
          cpu: 300m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
          app: billing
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: billing-585b59754-
    generation: 1
    labels:
      app: billing
      pod-template-hash: 585b59754
    name: billing-585b59754-hxdgs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: billing-585b59754
      uid: 680fe787-2512-45dc-a94c-7f771d6c29ed
    resourceVersion: "22550"
    uid: 673af900-2456-4be3-8924-19dad8096f73
  spec:
    containers:
    - image: billing:1
      imagePullPolicy: IfNotPresent
      name: billing
      resources:
        requests:
          cpu: 300m
          memory: 704Mi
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
          app: billing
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: cart-5b7ddbc6cb-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 5b7ddbc6cb
    name: cart-5b7ddbc6cb-7lnkj
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-5b7ddbc6cb
      uid: 32dd86f6-613e-4a52-bcfc-3ddded3b726b
    resourceVersion: "22555"
    uid: d5df3703-d7ef-45d1-84bc-9410eb6a2f42
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: cart
          topologyKey: kubernetes.io/hostname
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 550m
          memory: 1Gi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: cart-5b7ddbc6cb-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 5b7ddbc6cb
    name: cart-5b7ddbc6cb-hwnxw
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-5b7ddbc6cb
      uid: 32dd86f6-613e-4a52-bcfc-3ddded3b726b
    resourceVersion: "22558"
    uid: 291d7fa3-a4b4-4ec3-8f4e-388159fd4501
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: cart
          topologyKey: kubernetes.io/hostname
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 550m
          memory: 1Gi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: cart-5b7ddbc6cb-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 5b7ddbc6cb
    name: cart-5b7ddbc6cb-jrwp2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-5b7ddbc6cb
      uid: 32dd86f6-613e-4a52-bcfc-3ddded3b726b
    resourceVersion: "22562"
    uid: 063b78cb-fffa-4981-8ba0-42777eee87dc
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: cart
          topologyKey: kubernetes.io/hostname
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 550m
          memory: 1Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: cart-5b7ddbc6cb-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 5b7ddbc6cb
    name: cart-5b7ddbc6cb-pml4w
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-5b7ddbc6cb
      uid: 32dd86f6-613e-4a52-bcfc-3ddded3b726b
    resourceVersion: "22567"
    uid: 852ad66a-ba98-4edb-b5a3-e8a789ac1e89
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: cart
          topologyKey: kubernetes.io/hostname
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 550m
          memory: 1Gi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: dns-86b6f68746-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 86b6f68746
    name: dns-86b6f68746-56qld
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-86b6f68746
      uid: 986e278c-2a9d-44cb-9980-83eee707a8a7
    resourceVersion: "22585"
    uid: 6391aa42-f677-471c-96c3-850ecd269eeb
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: dns
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: dns-86b6f68746-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 86b6f68746
    name: dns-86b6f68746-8fh7x
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-86b6f68746
      uid: 986e278c-2a9d-44cb-9980-83eee707a8a7
    resourceVersion: "22587"
    uid: 5c2815b3-88b5-4685-bcd4-45460e9ad102
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: dns
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: dns-86b6f68746-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 86b6f68746
    name: dns-86b6f68746-q4bhq
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-86b6f68746
      uid: 986e278c-2a9d-44cb-9980-83eee707a8a7
    resourceVersion: "22591"
    uid: d6685ffa-3597-4a0f-b867-1fde6e7f7ae7
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: dns
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: exporter-6f6594864c-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 6f6594864c
    name: exporter-6f6594864c-2cdc8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-6f6594864c
      uid: 35229f07-df7d-4df2-8c67-e28a93e180e9
    resourceVersion: "22597"
    uid: 447f221d-a0bd-4940-9fe0-5f5cbde1f3d5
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: exporter-6f6594864c-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 6f6594864c
    name: exporter-6f6594864c-d4f2n
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-6f6594864c
      uid: 35229f07-df7d-4df2-8c67-e28a93e180e9
    resourceVersion: "22600"
    uid: de35f272-491e-4cce-a190-6a5da5025833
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
          cpu: 350m
          memory: 768Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: exporter-6f6594864c-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 6f6594864c
    name: exporter-6f6594864c-j2l2t
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-6f6594864c
      uid: 35229f07-df7d-4df2-8c67-e28a93e180e9
    resourceVersion: "22602"
    uid: 0160e2f8-2702-4d40-acaa-a406a5eddd43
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
          cpu: 350m
          memory: 768Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: exporter-6f6594864c-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 6f6594864c
    name: exporter-6f6594864c-sfbjd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-6f6594864c
      uid: 35229f07-df7d-4df2-8c67-e28a93e180e9
    resourceVersion: "22605"
    uid: 75311e3f-c0b0-4e4d-81c1-47c3548ce8b2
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
          cpu: 350m
          memory: 768Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: mailer-78c9fd6b49-
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 78c9fd6b49
    name: mailer-78c9fd6b49-5lks5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mailer-78c9fd6b49
      uid: 618ecbfc-3f5a-4482-821b-2455316c7a36
    resourceVersion: "22630"
    uid: 5ad231ca-22ad-45bd-8410-c7ba71d91892
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: mailer
          topologyKey: kubernetes.io/hostname
    containers:
    - image: mailer:1
      imagePullPolicy: IfNotPresent
      name: mailer
      resources:
        requests:
          cpu: 700m
          memory: 1088Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: mailer-78c9fd6b49-
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 78c9fd6b49
    name: mailer-78c9fd6b49-8b5q9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mailer-78c9fd6b49
      uid: 618ecbfc-3f5a-4482-821b-2455316c7a36
    resourceVersion: "22633"
    uid: 5f4ba81a-a45e-4125-9c5b-7b0d58b26751
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: mailer
          topologyKey: kubernetes.io/hostname
    containers:
    - image: mailer:1
      imagePullPolicy: IfNotPresent
      name: mailer
      resources:
        requests:
          cpu: 700m
          memory: 1088Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: mailer-78c9fd6b49-
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 78c9fd6b49
    name: mailer-78c9fd6b49-8d8m4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mailer-78c9fd6b49
      uid: 618ecbfc-3f5a-4482-821b-2455316c7a36
    resourceVersion: "22638"
    uid: a67df078-b793-42fd-bc2d-b83494faa4f3
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: mailer
          topologyKey: kubernetes.io/hostname
    containers:
    - image: mailer:1
      imagePullPolicy: IfNotPresent
      name: mailer
      resources:
        requests:
          cpu: 700m
          memory: 1088Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: mailer-78c9fd6b49-
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 78c9fd6b49
    name: mailer-78c9fd6b49-p64lg
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mailer-78c9fd6b49
      uid: 618ecbfc-3f5a-4482-821b-2455316c7a36
    resourceVersion: "22641"
    uid: 484dcb73-139e-4fe5-85c4-9dc5478652f3
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: mailer
          topologyKey: kubernetes.io/hostname
    containers:
    - image: mailer:1
      imagePullPolicy: IfNotPresent
      name: mailer
      resources:
        requests:
          cpu: 700m
          memory: 1088Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: metrics-854999db67-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 854999db67
    name: metrics-854999db67-4r5gf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-854999db67
      uid: e7a35e59-5b12-44f8-a999-0d6f0f36e16a
    resourceVersion: "22644"
    uid: 0dc84333-97ff-437c-88bf-50f936d13ebc
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: pricing-59c8476f7-
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 59c8476f7
    name: pricing-59c8476f7-d9m9q
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pricing-59c8476f7
      uid: 25d0c5e5-b858-4492-ad93-814dec6d249b
    resourceVersion: "22647"
    uid: 0ff796da-ae13-44d0-9a39-9af91b8a2553
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: pricing
          topologyKey: kubernetes.io/hostname
    containers:
    - image: pricing:1
      imagePullPolicy: IfNotPresent
      name: pricing
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: pricing-59c8476f7-
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 59c8476f7
    name: pricing-59c8476f7-tmvmn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pricing-59c8476f7
      uid: 25d0c5e5-b858-4492-ad93-814dec6d249b
    resourceVersion: "22652"
    uid: eb93552f-e3a8-448e-b1ce-e3e152aa7093
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: pricing
          topologyKey: kubernetes.io/hostname
    containers:
    - image: pricing:1
      imagePullPolicy: IfNotPresent
      name: pricing
      resources:
        requests:
          cpu: 150m
          memory: 384Mi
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: web-64b8d7cd66-
    generation: 1
    labels:
      app: web
      pod-template-hash: 64b8d7cd66
    name: web-64b8d7cd66-czzm8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-64b8d7cd66
      uid: 5443ea99-7439-470f-9e3c-5aa5136d0f34
    resourceVersion: "22671"
    uid: f290ed24-4bc8-40e6-81fe-94cccae31567
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 100m
          memory: 320Mi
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
          app: web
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: web-64b8d7cd66-
    generation: 1
    labels:
      app: web
      pod-template-hash: 64b8d7cd66
    name: web-64b8d7cd66-rt9cb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-64b8d7cd66
      uid: 5443ea99-7439-470f-9e3c-5aa5136d0f34
    resourceVersion: "22677"
    uid: 87eda069-4bd7-457b-b1da-3cb9006310be
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 100m
          memory: 320Mi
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
          app: web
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: worker-79c98f58b6-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 79c98f58b6
    name: worker-79c98f58b6-98jvl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-79c98f58b6
      uid: 34e946b2-63ca-4414-b6bb-cb558ced4037
    resourceVersion: "22682"
    uid: 08fabc2b-1e8b-4ca3-b071-a6d56e6561fc
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 400m
          memory: 1216Mi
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
          app: worker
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: worker-79c98f58b6-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 79c98f58b6
    name: worker-79c98f58b6-d5rgs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-79c98f58b6
      uid: 34e946b2-63ca-4414-b6bb-cb558ced4037
    resourceVersion: "22686"
    uid: 9ca24c29-ffc1-4758-98f3-40849921ee85
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 400m
          memory: 1216Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3c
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
          app: worker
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generateName: worker-79c98f58b6-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 79c98f58b6
    name: worker-79c98f58b6-jgpz9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-79c98f58b6
      uid: 34e946b2-63ca-4414-b6bb-cb558ced4037
    resourceVersion: "22687"
    uid: 2dfea891-9495-4105-afb3-9178e12e56bd
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 400m
          memory: 1216Mi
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
          app: worker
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:48Z"
    generateName: worker-79c98f58b6-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 79c98f58b6
    name: worker-79c98f58b6-rkbt4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-79c98f58b6
      uid: 34e946b2-63ca-4414-b6bb-cb558ced4037
    resourceVersion: "22691"
    uid: a2b42fd7-438d-40bc-b0dc-fc76ce914018
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 400m
          memory: 1216Mi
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
          app: worker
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
      lastTransitionTime: "2026-12-31T22:21:49Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "22552"
    uid: de946a41-2a0c-44d4-a481-8c40c7d9c81d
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
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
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
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "auth-575db57cf" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: catalog
    namespace: platform
    resourceVersion: "22581"
    uid: dcf67f3c-37d9-4cfb-928f-861a0de63794
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: catalog
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: catalog:1
          imagePullPolicy: IfNotPresent
          name: catalog
          resources:
            requests:
              cpu: 300m
              memory: 576Mi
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "catalog-6bc5ccb896" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: certs
    namespace: platform
    resourceVersion: "22586"
    uid: 956f28cc-a764-404c-97e5-b9696e3296fe
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: certs
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: certs
      spec:
        containers:
        - image: certs:1
          imagePullPolicy: IfNotPresent
          name: certs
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
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: certs
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "certs-7fddbf4d55" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: grafana
    namespace: platform
    resourceVersion: "22619"
    uid: c050fc12-6cac-432a-b7b5-11e67227fee3
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
        containers:
        - image: grafana:1
          imagePullPolicy: IfNotPresent
          name: grafana
          resources:
            requests:
              cpu: 350m
              memory: 576Mi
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "grafana-5c8c67f68" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: images
    namespace: platform
    resourceVersion: "22623"
    uid: ae980973-9707-477d-b08d-7583bfd6f1b3
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 300m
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "images-5bc584d8c7" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: users
    namespace: platform
    resourceVersion: "22676"
    uid: 45433892-e84d-4f0e-9a7d-1362cd8b3b59
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: users
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: users:1
          imagePullPolicy: IfNotPresent
          name: users
          resources:
            requests:
              cpu: 300m
              memory: 832Mi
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "users-d7bd7bc4b" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: admin
    namespace: shop
    resourceVersion: "22542"
    uid: caaef0d2-ca88-4666-836a-caedb8ffe462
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
              cpu: 850m
              memory: 1728Mi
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
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:47Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "admin-ccb6c7877" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: billing
    namespace: shop
    resourceVersion: "22557"
    uid: 691efe32-b70a-4960-a13c-0df9e295f992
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
        containers:
        - image: billing:1
          imagePullPolicy: IfNotPresent
          name: billing
          resources:
            requests:
              cpu: 300m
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
              app: billing
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "billing-585b59754" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: cart
    namespace: shop
    resourceVersion: "22573"
    uid: 0bfee872-47e7-4274-b8cd-f0e8f45f279a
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: cart
              topologyKey: kubernetes.io/hostname
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 550m
              memory: 1Gi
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:47Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "cart-5b7ddbc6cb" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: dns
    namespace: shop
    resourceVersion: "22601"
    uid: 7bae23eb-c346-4817-8c35-79254657b2e6
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: dns
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: dns
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: dns
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: dns:1
          imagePullPolicy: IfNotPresent
          name: dns
          resources:
            requests:
              cpu: 300m
              memory: 832Mi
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "dns-86b6f68746" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: exporter
    namespace: shop
    resourceVersion: "22622"
    uid: b7233d3c-a7a0-44b1-88c1-bf56f9ab0468
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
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
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "exporter-6f6594864c" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: mailer
    namespace: shop
    resourceVersion: "22651"
    uid: 1e2d0634-03cf-4944-bdc7-6c21526318e0
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: mailer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: mailer
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: mailer
              topologyKey: kubernetes.io/hostname
        containers:
        - image: mailer:1
          imagePullPolicy: IfNotPresent
          name: mailer
          resources:
            requests:
              cpu: 700m
              memory: 1088Mi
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:47Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "mailer-78c9fd6b49" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: metrics
    namespace: shop
    resourceVersion: "22656"
    uid: e2ed1da0-6236-4255-a23a-a8c6b06c36a5
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 300m
              memory: 832Mi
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
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "metrics-854999db67" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: pricing
    namespace: shop
    resourceVersion: "22665"
    uid: 9a0175d1-d100-4d91-b7d4-15fdbaf9e024
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: pricing
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: pricing
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: pricing
              topologyKey: kubernetes.io/hostname
        containers:
        - image: pricing:1
          imagePullPolicy: IfNotPresent
          name: pricing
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
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "pricing-59c8476f7" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "22684"
    uid: 90103fb2-4017-4b7c-b03c-789c7e176873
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
              memory: 320Mi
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
              app: web
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "web-64b8d7cd66" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: worker
    namespace: shop
    resourceVersion: "22697"
    uid: 87705686-888d-4126-b53f-204da6eade46
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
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
              cpu: 400m
              memory: 1216Mi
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
              app: worker
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:48Z"
      lastUpdateTime: "2026-12-31T22:21:49Z"
      message: ReplicaSet "worker-79c98f58b6" has successfully progressed.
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
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: auth
      pod-template-hash: 575db57cf
    name: auth-575db57cf
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: auth
      uid: de946a41-2a0c-44d4-a481-8c40c7d9c81d
    resourceVersion: "22546"
    uid: d2a262ca-2c32-4b76-ad32-b3964d61030f
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: auth
        pod-template-hash: 575db57cf
    template:
      metadata:
        labels:
          app: auth
          pod-template-hash: 575db57cf
      spec:
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 6bc5ccb896
    name: catalog-6bc5ccb896
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: catalog
      uid: dcf67f3c-37d9-4cfb-928f-861a0de63794
    resourceVersion: "22576"
    uid: d8071be8-1f6e-4573-95a9-8b09be5137d1
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: catalog
        pod-template-hash: 6bc5ccb896
    template:
      metadata:
        labels:
          app: catalog
          pod-template-hash: 6bc5ccb896
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: catalog
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: catalog:1
          imagePullPolicy: IfNotPresent
          name: catalog
          resources:
            requests:
              cpu: 300m
              memory: 576Mi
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: certs
      pod-template-hash: 7fddbf4d55
    name: certs-7fddbf4d55
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: certs
      uid: 956f28cc-a764-404c-97e5-b9696e3296fe
    resourceVersion: "22583"
    uid: 5683db72-f2b7-4f4c-a9b6-e4f1811697ee
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: certs
        pod-template-hash: 7fddbf4d55
    template:
      metadata:
        labels:
          app: certs
          pod-template-hash: 7fddbf4d55
      spec:
        containers:
        - image: certs:1
          imagePullPolicy: IfNotPresent
          name: certs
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
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: certs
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
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 5c8c67f68
    name: grafana-5c8c67f68
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grafana
      uid: c050fc12-6cac-432a-b7b5-11e67227fee3
    resourceVersion: "22612"
    uid: a2d7d26e-f761-42a9-842a-b79fa461e015
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: grafana
        pod-template-hash: 5c8c67f68
    template:
      metadata:
        labels:
          app: grafana
          pod-template-hash: 5c8c67f68
      spec:
        containers:
        - image: grafana:1
          imagePullPolicy: IfNotPresent
          name: grafana
          resources:
            requests:
              cpu: 350m
              memory: 576Mi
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: images
      pod-template-hash: 5bc584d8c7
    name: images-5bc584d8c7
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: images
      uid: ae980973-9707-477d-b08d-7583bfd6f1b3
    resourceVersion: "22620"
    uid: 587eab70-e153-4003-a046-28ad2797beaf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: images
        pod-template-hash: 5bc584d8c7
    template:
      metadata:
        labels:
          app: images
          pod-template-hash: 5bc584d8c7
      spec:
        containers:
        - image: images:1
          imagePullPolicy: IfNotPresent
          name: images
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: users
      pod-template-hash: d7bd7bc4b
    name: users-d7bd7bc4b
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: users
      uid: 45433892-e84d-4f0e-9a7d-1362cd8b3b59
    resourceVersion: "22673"
    uid: 9445d788-023e-4427-8a25-647764ec3a40
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: users
        pod-template-hash: d7bd7bc4b
    template:
      metadata:
        labels:
          app: users
          pod-template-hash: d7bd7bc4b
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: users
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: users:1
          imagePullPolicy: IfNotPresent
          name: users
          resources:
            requests:
              cpu: 300m
              memory: 832Mi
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    labels:
      app: admin
      pod-template-hash: ccb6c7877
    name: admin-ccb6c7877
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: admin
      uid: caaef0d2-ca88-4666-836a-caedb8ffe462
    resourceVersion: "22540"
    uid: 345f55c3-5da3-4d93-99cd-62d8d93fa01b
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: admin
        pod-template-hash: ccb6c7877
    template:
      metadata:
        labels:
          app: admin
          pod-template-hash: ccb6c7877
      spec:
        containers:
        - image: admin:1
          imagePullPolicy: IfNotPresent
          name: admin
          resources:
            requests:
              cpu: 850m
              memory: 1728Mi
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
          whenUnsatisfiable: DoNotSchedule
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: billing
      pod-template-hash: 585b59754
    name: billing-585b59754
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: billing
      uid: 691efe32-b70a-4960-a13c-0df9e295f992
    resourceVersion: "22556"
    uid: 680fe787-2512-45dc-a94c-7f771d6c29ed
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: billing
        pod-template-hash: 585b59754
    template:
      metadata:
        labels:
          app: billing
          pod-template-hash: 585b59754
      spec:
        containers:
        - image: billing:1
          imagePullPolicy: IfNotPresent
          name: billing
          resources:
            requests:
              cpu: 300m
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
              app: billing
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
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    labels:
      app: cart
      pod-template-hash: 5b7ddbc6cb
    name: cart-5b7ddbc6cb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: 0bfee872-47e7-4274-b8cd-f0e8f45f279a
    resourceVersion: "22571"
    uid: 32dd86f6-613e-4a52-bcfc-3ddded3b726b
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: cart
        pod-template-hash: 5b7ddbc6cb
    template:
      metadata:
        labels:
          app: cart
          pod-template-hash: 5b7ddbc6cb
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: cart
              topologyKey: kubernetes.io/hostname
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 550m
              memory: 1Gi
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
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: dns
      pod-template-hash: 86b6f68746
    name: dns-86b6f68746
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: dns
      uid: 7bae23eb-c346-4817-8c35-79254657b2e6
    resourceVersion: "22595"
    uid: 986e278c-2a9d-44cb-9980-83eee707a8a7
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: dns
        pod-template-hash: 86b6f68746
    template:
      metadata:
        labels:
          app: dns
          pod-template-hash: 86b6f68746
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: dns
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: dns:1
          imagePullPolicy: IfNotPresent
          name: dns
          resources:
            requests:
              cpu: 300m
              memory: 832Mi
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 6f6594864c
    name: exporter-6f6594864c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: exporter
      uid: b7233d3c-a7a0-44b1-88c1-bf56f9ab0468
    resourceVersion: "22616"
    uid: 35229f07-df7d-4df2-8c67-e28a93e180e9
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: exporter
        pod-template-hash: 6f6594864c
    template:
      metadata:
        labels:
          app: exporter
          pod-template-hash: 6f6594864c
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 78c9fd6b49
    name: mailer-78c9fd6b49
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: mailer
      uid: 1e2d0634-03cf-4944-bdc7-6c21526318e0
    resourceVersion: "22648"
    uid: 618ecbfc-3f5a-4482-821b-2455316c7a36
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: mailer
        pod-template-hash: 78c9fd6b49
    template:
      metadata:
        labels:
          app: mailer
          pod-template-hash: 78c9fd6b49
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: mailer
              topologyKey: kubernetes.io/hostname
        containers:
        - image: mailer:1
          imagePullPolicy: IfNotPresent
          name: mailer
          resources:
            requests:
              cpu: 700m
              memory: 1088Mi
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 854999db67
    name: metrics-854999db67
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: metrics
      uid: e2ed1da0-6236-4255-a23a-a8c6b06c36a5
    resourceVersion: "22649"
    uid: e7a35e59-5b12-44f8-a999-0d6f0f36e16a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: metrics
        pod-template-hash: 854999db67
    template:
      metadata:
        labels:
          app: metrics
          pod-template-hash: 854999db67
      spec:
        containers:
        - image: metrics:1
          imagePullPolicy: IfNotPresent
          name: metrics
          resources:
            requests:
              cpu: 300m
              memory: 832Mi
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 59c8476f7
    name: pricing-59c8476f7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pricing
      uid: 9a0175d1-d100-4d91-b7d4-15fdbaf9e024
    resourceVersion: "22659"
    uid: 25d0c5e5-b858-4492-ad93-814dec6d249b
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: pricing
        pod-template-hash: 59c8476f7
    template:
      metadata:
        labels:
          app: pricing
          pod-template-hash: 59c8476f7
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: pricing
              topologyKey: kubernetes.io/hostname
        containers:
        - image: pricing:1
          imagePullPolicy: IfNotPresent
          name: pricing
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 64b8d7cd66
    name: web-64b8d7cd66
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 90103fb2-4017-4b7c-b03c-789c7e176873
    resourceVersion: "22681"
    uid: 5443ea99-7439-470f-9e3c-5aa5136d0f34
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 64b8d7cd66
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 64b8d7cd66
      spec:
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 100m
              memory: 320Mi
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
              app: web
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    labels:
      app: worker
      pod-template-hash: 79c98f58b6
    name: worker-79c98f58b6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: worker
      uid: 87705686-888d-4126-b53f-204da6eade46
    resourceVersion: "22695"
    uid: 34e946b2-63ca-4414-b6bb-cb558ced4037
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: worker
        pod-template-hash: 79c98f58b6
    template:
      metadata:
        labels:
          app: worker
          pod-template-hash: 79c98f58b6
      spec:
        containers:
        - image: worker:1
          imagePullPolicy: IfNotPresent
          name: worker
          resources:
            requests:
              cpu: 400m
              memory: 1216Mi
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
              app: worker
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 4
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: kafka
    namespace: data
    resourceVersion: "22640"
    uid: c8fc05a8-152c-4d64-9d58-16228965e4e0
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 4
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
        containers:
        - image: kafka:1
          imagePullPolicy: IfNotPresent
          name: kafka
          resources:
            requests:
              cpu: 950m
              memory: 2944Mi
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
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: kafka
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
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
    availableReplicas: 4
    collisionCount: 0
    currentReplicas: 4
    currentRevision: kafka-7694897c9b
    observedGeneration: 1
    readyReplicas: 4
    replicas: 4
    updateRevision: kafka-7694897c9b
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: redis
    namespace: data
    resourceVersion: "22667"
    uid: bb6d50e5-24f4-44a3-a685-fb0d5485c056
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 3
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
              cpu: 700m
              memory: 1792Mi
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
    currentRevision: redis-578c7f9fbd
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: redis-578c7f9fbd
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "22074"
    uid: 113d9696-6518-46d4-9c4e-4e598e5439e2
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
    currentNumberScheduled: 4
    desiredNumberScheduled: 4
    numberAvailable: 4
    numberMisscheduled: 0
    numberReady: 4
    observedGeneration: 1
    updatedNumberScheduled: 4
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: kafka
    namespace: data
    resourceVersion: "22629"
    uid: bc11291f-efba-4288-aab8-3639657a6499
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: kafka
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: redis
    namespace: data
    resourceVersion: "22664"
    uid: 919812fb-bff8-41df-a7b2-32bfc6b6af96
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: redis
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "22545"
    uid: 0fc4041b-6b38-4130-9409-66c6862028ee
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: auth
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: catalog
    namespace: platform
    resourceVersion: "22578"
    uid: f21d125f-39dd-461b-8e69-f42144c72b1f
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: catalog
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: images
    namespace: platform
    resourceVersion: "22615"
    uid: 6442f85c-4714-49cc-8d81-35eeac077b90
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: images
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: users
    namespace: platform
    resourceVersion: "22678"
    uid: 5941126c-49a1-487f-994e-9629012ac403
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: users
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: admin
    namespace: shop
    resourceVersion: "22536"
    uid: 6a14600d-bb65-4b47-be1d-c833927419cb
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: admin
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: billing
    namespace: shop
    resourceVersion: "22553"
    uid: 9171e305-8281-4d65-9040-30bdfa0d6cad
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: billing
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: cart
    namespace: shop
    resourceVersion: "22570"
    uid: b93cab8e-f137-43d3-9dab-e39f90e65902
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: cart
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: dns
    namespace: shop
    resourceVersion: "22594"
    uid: 9448ea36-c7a9-4f0f-a1f6-0ee18e08094c
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: dns
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: exporter
    namespace: shop
    resourceVersion: "22607"
    uid: 82caa52a-486e-414f-8ccf-d13b155e14e3
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: exporter
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 4
    desiredHealthy: 1
    disruptionsAllowed: 3
    expectedPods: 4
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: mailer
    namespace: shop
    resourceVersion: "22646"
    uid: d4ab2f52-65fc-4dc6-8187-1ddff6e7b26a
  spec:
    minAvailable: 3
    selector:
      matchLabels:
        app: mailer
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: pricing
    namespace: shop
    resourceVersion: "22653"
    uid: 9e4779b1-f255-4671-af53-f8ff68e5e60c
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: pricing
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:48Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "22680"
    uid: 0a9e7b01-9689-4a1b-a3b6-098da35e4b4f
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    generation: 1
    name: worker
    namespace: shop
    resourceVersion: "22694"
    uid: 25ea6afe-1dc6-4f24-a7ee-44e38eb4ef21
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: worker
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:49Z"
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-0
    namespace: data
    resourceVersion: "22116"
    uid: bfbcf1b1-c6d4-423e-b0f8-ed57689e0186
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-1
    namespace: data
    resourceVersion: "22144"
    uid: be16dd02-13a8-442a-be80-11b7bb141b14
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-2
    namespace: data
    resourceVersion: "22183"
    uid: ea25ee04-f3c3-448b-af04-8f51b054c7ac
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-c-0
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-3
    namespace: data
    resourceVersion: "22168"
    uid: 0b554f89-4233-4f34-bb50-284a6711b470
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-0
    namespace: data
    resourceVersion: "22230"
    uid: 7fcb85c8-ced4-4e7d-8464-cef45f65aed1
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-1
    namespace: data
    resourceVersion: "22250"
    uid: b3f00914-36e6-4cf5-a9d0-d7d3961afbdb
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: redis
    name: data-redis-2
    namespace: data
    resourceVersion: "22271"
    uid: a694926f-6452-43de-b907-37ff3548aeac
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-c-2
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
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-0
    resourceVersion: "22096"
    uid: c13cc7a1-1407-4cc0-8256-b83de5234c15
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
      resourceVersion: "22080"
      uid: bfbcf1b1-c6d4-423e-b0f8-ed57689e0186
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
    lastPhaseTransitionTime: "2026-12-31T22:21:47Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-1
    resourceVersion: "22152"
    uid: fb8f3cd5-f20f-4fc3-ab16-767001febbd2
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-kafka-3
      namespace: data
      resourceVersion: "22107"
      uid: 0b554f89-4233-4f34-bb50-284a6711b470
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
    lastPhaseTransitionTime: "2026-12-31T22:21:47Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-2
    resourceVersion: "22211"
    uid: cb931472-5494-4389-9932-ea776a15e1af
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
      resourceVersion: "22186"
      uid: 7fcb85c8-ced4-4e7d-8464-cef45f65aed1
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
    lastPhaseTransitionTime: "2026-12-31T22:21:47Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-0
    resourceVersion: "22241"
    uid: 3eaae644-783e-45b4-ab1d-b1510b3d92e0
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
      resourceVersion: "22203"
      uid: b3f00914-36e6-4cf5-a9d0-d7d3961afbdb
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
    lastPhaseTransitionTime: "2026-12-31T22:21:48Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-2
    resourceVersion: "22124"
    uid: 486a4054-6d5a-4dab-b6e7-b78c4cfb2af8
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
      resourceVersion: "22091"
      uid: be16dd02-13a8-442a-be80-11b7bb141b14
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
    lastPhaseTransitionTime: "2026-12-31T22:21:47Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-c-0
    resourceVersion: "22178"
    uid: ee050600-2c4e-4d8d-901e-1abb8fbda217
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
      resourceVersion: "22090"
      uid: ea25ee04-f3c3-448b-af04-8f51b054c7ac
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-c-0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-c
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:21:47Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:47Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-c-2
    resourceVersion: "22258"
    uid: 521041e1-df27-4a05-b6be-9fe188b19a65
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
      resourceVersion: "22204"
      uid: a694926f-6452-43de-b907-37ff3548aeac
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-c-2
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-c
    persistentVolumeReclaimPolicy: Retain
    storageClassName: zonal
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T22:21:48Z"
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:21:47Z"
    name: zonal
    resourceVersion: "22021"
    uid: 7f9f097c-be6c-4dac-93fe-6d18170c8eae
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
