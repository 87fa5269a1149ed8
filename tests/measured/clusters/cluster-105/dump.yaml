apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    labels:
      kubernetes.io/hostname: node-1a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-1a
    resourceVersion: "17434"
    uid: 2c0ed0c0-6d65-459a-a2f1-e438e5662725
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
    creationTimestamp: "2026-12-31T22:21:14Z"
    labels:
      kubernetes.io/hostname: node-2b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-2b
    resourceVersion: "17435"
    uid: 2d1df8e0-604c-4c94-a988-f15715ae7269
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
    creationTimestamp: "2026-12-31T22:21:14Z"
    labels:
      kubernetes.io/hostname: node-3c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-3c
    resourceVersion: "17436"
    uid: e3f66498-b794-4d18-a16b-6284059fe834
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
    creationTimestamp: "2026-12-31T22:21:14Z"
    labels:
      kubernetes.io/hostname: node-4a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-4a
    resourceVersion: "17437"
    uid: 3f4b7f9f-c480-46bd-9d2f-ea7a588be84e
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
    creationTimestamp: "2026-12-31T22:21:14Z"
    labels:
      kubernetes.io/hostname: node-5b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-5b
    resourceVersion: "17438"
    uid: 525550fe-5177-44c7-92f9-a7968ec2d4a3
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
    creationTimestamp: "2026-12-31T22:21:14Z"
    labels:
      kubernetes.io/hostname: node-6c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-6c
    resourceVersion: "17439"
    uid: f4aab10f-397f-4810-a932-93d42d3a23e6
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: mongo-
    generation: 1
    labels:
      app: mongo
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: mongo-7fbd56d84f
      statefulset.kubernetes.io/pod-name: mongo-0
    name: mongo-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: mongo
      uid: 2cc1cccf-0896-4b9a-a4bf-9b07484d45a0
    resourceVersion: "17984"
    uid: 6c40a90f-6617-4589-88db-3f7be1fccf28
  spec:
    containers:
    - image: mongo:1
      imagePullPolicy: IfNotPresent
      name: mongo
      resources:
        requests:
          cpu: "1"
          memory: 5952Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: mongo-0
    nodeName: node-2b
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: mongo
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
        claimName: data-mongo-0
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: zookeeper-
    generation: 1
    labels:
      app: zookeeper
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: zookeeper-85c4dbc95
      statefulset.kubernetes.io/pod-name: zookeeper-0
    name: zookeeper-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: zookeeper
      uid: 32e6003d-0e9c-41ba-ae02-98ba7f14b8a1
    resourceVersion: "18044"
    uid: 0abee0bb-f58f-44e1-9c9d-c3d4dd0c703f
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
          cpu: 1100m
          memory: 6720Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: zookeeper-0
    nodeName: node-6c
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: zookeeper-
    generation: 1
    labels:
      app: zookeeper
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: zookeeper-85c4dbc95
      statefulset.kubernetes.io/pod-name: zookeeper-1
    name: zookeeper-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: zookeeper
      uid: 32e6003d-0e9c-41ba-ae02-98ba7f14b8a1
    resourceVersion: "18047"
    uid: 6fbdfc3e-ae10-46bd-a6d5-cc1a7bf73688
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
          cpu: 1100m
          memory: 6720Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: zookeeper-1
    nodeName: node-1a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: zookeeper-
    generation: 1
    labels:
      app: zookeeper
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: zookeeper-85c4dbc95
      statefulset.kubernetes.io/pod-name: zookeeper-2
    name: zookeeper-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: zookeeper
      uid: 32e6003d-0e9c-41ba-ae02-98ba7f14b8a1
    resourceVersion: "18052"
    uid: af2df6e8-e82b-4ef1-898f-eb623a2b3e74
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
          cpu: 1100m
          memory: 6720Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: zookeeper-2
    nodeName: node-2b
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-2lxx5
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 77473c63-3bd6-498f-a034-a242de2f6195
    resourceVersion: "17489"
    uid: 4578bddb-b891-444c-85d2-fb49339d6cb2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-6c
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
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:21:15Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-nmpwm
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 77473c63-3bd6-498f-a034-a242de2f6195
    resourceVersion: "17491"
    uid: d91739ad-9e1e-4d4e-b384-51b4696c2d95
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-5b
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
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:15Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-ns4wj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 77473c63-3bd6-498f-a034-a242de2f6195
    resourceVersion: "17493"
    uid: 50f5c55c-238f-4e07-afec-c912141026b2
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
      lastTransitionTime: "2026-12-31T22:21:15Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-tfbmc
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 77473c63-3bd6-498f-a034-a242de2f6195
    resourceVersion: "17495"
    uid: b1691223-0400-421c-abb4-9c2e6f9e2d4b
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
      lastTransitionTime: "2026-12-31T22:21:15Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-wnjc2
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 77473c63-3bd6-498f-a034-a242de2f6195
    resourceVersion: "17497"
    uid: 4e990d6b-fbd5-4169-b7d3-52406e1f51e5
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
      lastTransitionTime: "2026-12-31T22:21:15Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-wwp4p
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 77473c63-3bd6-498f-a034-a242de2f6195
    resourceVersion: "17498"
    uid: f241a367-7151-45c4-89c0-48e6115dc9a9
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
      lastTransitionTime: "2026-12-31T22:21:15Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: admin-7c86774cc6-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 7c86774cc6
    name: admin-7c86774cc6-jc6mp
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-7c86774cc6
      uid: f961a068-e08d-485e-895b-5b9983aa431e
    resourceVersion: "17895"
    uid: 4f3a92ca-0b50-4184-a473-f5515de851ab
  spec:
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 200m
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: catalog-69c48bc7fc-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 69c48bc7fc
    name: catalog-69c48bc7fc-4mwn6
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-69c48bc7fc
      uid: d944d333-c789-4f1a-ad83-d7cafeba9286
    resourceVersion: "17929"
    uid: 794af35d-d3ca-48cc-aeec-04565b47d3f9
  spec:
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 150m
          memory: 960Mi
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
          app: catalog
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: catalog-69c48bc7fc-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 69c48bc7fc
    name: catalog-69c48bc7fc-6klpz
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-69c48bc7fc
      uid: d944d333-c789-4f1a-ad83-d7cafeba9286
    resourceVersion: "17930"
    uid: 783ea99c-fa47-4b29-8c4d-8d33e094ff31
  spec:
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 150m
          memory: 960Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6c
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
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: catalog-69c48bc7fc-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 69c48bc7fc
    name: catalog-69c48bc7fc-nbjfs
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-69c48bc7fc
      uid: d944d333-c789-4f1a-ad83-d7cafeba9286
    resourceVersion: "17933"
    uid: dd7f0170-f5d4-49f3-8da8-d690a69f9f00
  spec:
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 150m
          memory: 960Mi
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
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: catalog-69c48bc7fc-
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 69c48bc7fc
    name: catalog-69c48bc7fc-nwjg4
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: catalog-69c48bc7fc
      uid: d944d333-c789-4f1a-ad83-d7cafeba9286
    resourceVersion: "17938"
    uid: d3703954-3d90-4ffe-a903-979efbbcd975
  spec:
    containers:
    - image: catalog:1
      imagePullPolicy: IfNotPresent
      name: catalog
      resources:
        requests:
          cpu: 150m
          memory: 960Mi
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
          app: catalog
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: orders-99b6c9fbc-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 99b6c9fbc
    name: orders-99b6c9fbc-dd4gn
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-99b6c9fbc
      uid: 3fe52239-4375-4d08-b68e-6e6db424f01a
    resourceVersion: "17990"
    uid: bcdc4dfc-1cb2-43db-835f-3c38a7e55e5e
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: orders
          topologyKey: kubernetes.io/hostname
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
      resources:
        requests:
          cpu: 300m
          memory: 2560Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: orders-99b6c9fbc-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 99b6c9fbc
    name: orders-99b6c9fbc-rkn2l
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-99b6c9fbc
      uid: 3fe52239-4375-4d08-b68e-6e6db424f01a
    resourceVersion: "17993"
    uid: dff553a5-f253-41a6-8298-800d08276083
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: orders
          topologyKey: kubernetes.io/hostname
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
      resources:
        requests:
          cpu: 300m
          memory: 2560Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: users-d9c697678-
    generation: 1
    labels:
      app: users
      pod-template-hash: d9c697678
    name: users-d9c697678-bj666
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-d9c697678
      uid: d8b24066-c1c1-4426-af85-45d9108b6dde
    resourceVersion: "18020"
    uid: 33659862-8c79-4bcc-8dbd-6a24187a975e
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 400m
          memory: 2240Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: users-d9c697678-
    generation: 1
    labels:
      app: users
      pod-template-hash: d9c697678
    name: users-d9c697678-h7zv2
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: users-d9c697678
      uid: d8b24066-c1c1-4426-af85-45d9108b6dde
    resourceVersion: "18024"
    uid: 7677858c-1b1d-47f3-a81e-00277eb93a83
  spec:
    containers:
    - image: users:1
      imagePullPolicy: IfNotPresent
      name: users
      resources:
        requests:
          cpu: 400m
          memory: 2240Mi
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
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: web-54f549b858-
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f549b858
    name: web-54f549b858-6tjrk
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-54f549b858
      uid: 9e6b8d96-d1bd-4c84-a2e4-be40a6ea8bc9
    resourceVersion: "18028"
    uid: 03043005-b8e8-4468-bddf-850f802d2246
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 200m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: web-54f549b858-
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f549b858
    name: web-54f549b858-9qftw
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-54f549b858
      uid: 9e6b8d96-d1bd-4c84-a2e4-be40a6ea8bc9
    resourceVersion: "18030"
    uid: 18884188-bbc9-4375-b7c2-a6493f71391c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 200m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: web-54f549b858-
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f549b858
    name: web-54f549b858-fh82r
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-54f549b858
      uid: 9e6b8d96-d1bd-4c84-a2e4-be40a6ea8bc9
    resourceVersion: "18033"
    uid: 45be1ac5-bc58-4813-a717-07a01cb2122c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 200m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: web-54f549b858-
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f549b858
    name: web-54f549b858-zmxlr
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-54f549b858
      uid: 9e6b8d96-d1bd-4c84-a2e4-be40a6ea8bc9
    resourceVersion: "18036"
    uid: b2ee2e1d-8e6b-4c4a-8936-7d43d1d6d3c7
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 200m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: web-54f549b858-
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f549b858
    name: web-54f549b858-zrdk6
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-54f549b858
      uid: 9e6b8d96-d1bd-4c84-a2e4-be40a6ea8bc9
    resourceVersion: "18040"
    uid: cf4c51e5-3c31-447e-894f-76cf442e877b
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 200m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: api-6bdffb84b4-
    generation: 1
    labels:
      app: api
      pod-template-hash: 6bdffb84b4
    name: api-6bdffb84b4-9xqrr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-6bdffb84b4
      uid: 8c1cf50b-04a5-4f6d-82d5-927a225cac59
    resourceVersion: "17898"
    uid: 1b99931c-d0f5-462a-8226-8abdbaf7b128
  spec:
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 300m
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6c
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
          app: api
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: api-6bdffb84b4-
    generation: 1
    labels:
      app: api
      pod-template-hash: 6bdffb84b4
    name: api-6bdffb84b4-bkh2k
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-6bdffb84b4
      uid: 8c1cf50b-04a5-4f6d-82d5-927a225cac59
    resourceVersion: "17902"
    uid: 52adb4bc-a94c-4117-91ee-602fe26b3bfe
  spec:
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 300m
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: api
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: auth-8568d8c694-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 8568d8c694
    name: auth-8568d8c694-hpndp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-8568d8c694
      uid: f72bed5c-d52e-406d-b357-ef3569e8f7cd
    resourceVersion: "17903"
    uid: 5c704c41-6662-4ff2-8f60-1642650dfdd2
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: auth
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 300m
          memory: 1920Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: auth-8568d8c694-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 8568d8c694
    name: auth-8568d8c694-k2c8w
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-8568d8c694
      uid: f72bed5c-d52e-406d-b357-ef3569e8f7cd
    resourceVersion: "17908"
    uid: 8ac40e84-9db3-42fb-b3ac-bd0947c62431
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: auth
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 300m
          memory: 1920Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: auth-8568d8c694-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 8568d8c694
    name: auth-8568d8c694-mdgzc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-8568d8c694
      uid: f72bed5c-d52e-406d-b357-ef3569e8f7cd
    resourceVersion: "17912"
    uid: 521cc8c9-201f-4c42-9778-36ffb9596d6a
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: auth
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 300m
          memory: 1920Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: auth-8568d8c694-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 8568d8c694
    name: auth-8568d8c694-vcznm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-8568d8c694
      uid: f72bed5c-d52e-406d-b357-ef3569e8f7cd
    resourceVersion: "17915"
    uid: 149eb3fe-e409-45d0-b87d-5d97c08d2b5e
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: auth
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 300m
          memory: 1920Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: cart-6b75f54477-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6b75f54477
    name: cart-6b75f54477-9gz4n
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-6b75f54477
      uid: 4c065d83-e9af-4035-a785-b75374722511
    resourceVersion: "17918"
    uid: 68064773-e101-46da-8a2e-20c6991ef245
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 200m
          memory: 1152Mi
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
          app: cart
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: cart-6b75f54477-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6b75f54477
    name: cart-6b75f54477-p6pgz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-6b75f54477
      uid: 4c065d83-e9af-4035-a785-b75374722511
    resourceVersion: "17921"
    uid: c26c22b3-23e3-4db1-9883-a2612b74fc73
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 200m
          memory: 1152Mi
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
          app: cart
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: cart-6b75f54477-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6b75f54477
    name: cart-6b75f54477-z8htj
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-6b75f54477
      uid: 4c065d83-e9af-4035-a785-b75374722511
    resourceVersion: "17926"
    uid: ded4ae64-8fad-4478-b846-685b8d75f998
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 200m
          memory: 1152Mi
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
          app: cart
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-2cpz2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17941"
    uid: 0ddc27a7-ea09-4379-a9b4-283ff458249d
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-ffxg5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17942"
    uid: 0fa6b8ba-1b31-4c9b-8413-b2521acabc74
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-kk8l8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17948"
    uid: cf9a93e6-6539-4ae0-91de-f3d7a8e3aa38
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-v2tv8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17950"
    uid: c311e4a0-c81f-4284-bf03-b3756dd4a925
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-vpg7l
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17955"
    uid: 396a85ea-7435-4ee7-9575-434255c45321
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-wt67r
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17962"
    uid: b5bec446-f13c-4b58-b265-b2fc605787d2
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-zpkss
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17965"
    uid: 6489c1c3-fa26-41c5-bc99-fa61bf30abb1
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: grafana-58dcdffbd8-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8-zrnlw
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-58dcdffbd8
      uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
    resourceVersion: "17967"
    uid: 8bd9c48d-b168-4dd9-90b6-901e1b932fd6
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 1300m
          memory: 7296Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: metrics-697977bf76-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 697977bf76
    name: metrics-697977bf76-cpfvh
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-697977bf76
      uid: 9070059a-5b3e-43c4-a5f9-c26bf59d2bcb
    resourceVersion: "17970"
    uid: 2bba9b57-c64a-4dbd-8c1d-380b3eb77ae6
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 350m
          memory: 2368Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: metrics-697977bf76-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 697977bf76
    name: metrics-697977bf76-dssfx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-697977bf76
      uid: 9070059a-5b3e-43c4-a5f9-c26bf59d2bcb
    resourceVersion: "17975"
    uid: cab7563e-fdb1-4d06-b268-fb7f44a6efc6
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 350m
          memory: 2368Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: metrics-697977bf76-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 697977bf76
    name: metrics-697977bf76-rr5nc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-697977bf76
      uid: 9070059a-5b3e-43c4-a5f9-c26bf59d2bcb
    resourceVersion: "17981"
    uid: ad76ee2c-f405-45e2-8079-99f2b04b3d4a
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 350m
          memory: 2368Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: notify-7c7958894d-
    generation: 1
    labels:
      app: notify
      pod-template-hash: 7c7958894d
    name: notify-7c7958894d-z6b96
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-7c7958894d
      uid: 5c5b4e4a-8abc-4f4e-bd05-4282e952796d
    resourceVersion: "17987"
    uid: 77e8355d-a2d1-4271-ad89-258d9e504c37
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 400m
          memory: 2432Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: pricing-67456d9746-
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 67456d9746
    name: pricing-67456d9746-hqf6f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pricing-67456d9746
      uid: 94be7da5-d4ce-404e-815f-53f3a3c0137f
    resourceVersion: "17995"
    uid: d628ca8b-d42e-4d80-a204-895dc6ad57b2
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
          cpu: 50m
          memory: 704Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: pricing-67456d9746-
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 67456d9746
    name: pricing-67456d9746-kxmkb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pricing-67456d9746
      uid: 94be7da5-d4ce-404e-815f-53f3a3c0137f
    resourceVersion: "17998"
    uid: de2d788f-e82a-4ffe-9a7d-8c6f368630fc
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
          cpu: 50m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: queue-788b6b99f4-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 788b6b99f4
    name: queue-788b6b99f4-pbr7r
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-788b6b99f4
      uid: e1e3ee10-8604-4468-84b9-562f8e981d6b
    resourceVersion: "18003"
    uid: bf6ac3af-46ee-4370-a8e3-de0ff447d2ed
  spec:
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 1050m
          memory: 7680Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: reports-7df44f85bb-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 7df44f85bb
    name: reports-7df44f85bb-9bghz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-7df44f85bb
      uid: 3c32d024-5107-4030-abe7-73c368a55228
    resourceVersion: "18004"
    uid: f4237cc9-e31b-45da-b731-162445ab5bcd
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 600m
          memory: 3136Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: reports-7df44f85bb-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 7df44f85bb
    name: reports-7df44f85bb-g94fq
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-7df44f85bb
      uid: 3c32d024-5107-4030-abe7-73c368a55228
    resourceVersion: "18008"
    uid: 11f69b4b-e911-4996-9b4f-5e3f11476767
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 600m
          memory: 3136Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: reports-7df44f85bb-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 7df44f85bb
    name: reports-7df44f85bb-gg2qx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-7df44f85bb
      uid: 3c32d024-5107-4030-abe7-73c368a55228
    resourceVersion: "18012"
    uid: d6875762-16d3-48b3-83b0-a3091f22e297
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 600m
          memory: 3136Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-5b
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: reports-7df44f85bb-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 7df44f85bb
    name: reports-7df44f85bb-xf76c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-7df44f85bb
      uid: 3c32d024-5107-4030-abe7-73c368a55228
    resourceVersion: "18013"
    uid: e3d5b097-2e27-43af-9517-5bdc7be43e72
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 600m
          memory: 3136Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generateName: reports-7df44f85bb-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 7df44f85bb
    name: reports-7df44f85bb-z2ts6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-7df44f85bb
      uid: 3c32d024-5107-4030-abe7-73c368a55228
    resourceVersion: "18016"
    uid: ef55fec0-2db0-4b76-bddb-ab5052d134f2
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 600m
          memory: 3136Mi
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
      lastTransitionTime: "2026-12-31T22:21:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: admin
    namespace: platform
    resourceVersion: "17899"
    uid: 89b89007-937c-4ac7-aaec-6c99d8c3ffcf
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "admin-7c86774cc6" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: catalog
    namespace: platform
    resourceVersion: "17947"
    uid: becdb5e0-f9b5-4638-a4b6-8e9e7a636639
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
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
              cpu: 150m
              memory: 960Mi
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
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "catalog-69c48bc7fc" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: orders
    namespace: platform
    resourceVersion: "17996"
    uid: d326096e-e258-47ce-b4f1-8e7201a13f42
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: orders
              topologyKey: kubernetes.io/hostname
        containers:
        - image: orders:1
          imagePullPolicy: IfNotPresent
          name: orders
          resources:
            requests:
              cpu: 300m
              memory: 2560Mi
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
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "orders-99b6c9fbc" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: users
    namespace: platform
    resourceVersion: "18029"
    uid: 1328edd1-fc1b-4a5b-b7b8-7c38d9557fd3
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
        containers:
        - image: users:1
          imagePullPolicy: IfNotPresent
          name: users
          resources:
            requests:
              cpu: 400m
              memory: 2240Mi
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
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "users-d9c697678" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: web
    namespace: platform
    resourceVersion: "18049"
    uid: 5805e8d9-81c6-4b0d-ab17-12c8883d613c
  spec:
    progressDeadlineSeconds: 600
    replicas: 5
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: web
              topologyKey: kubernetes.io/hostname
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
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
  status:
    availableReplicas: 5
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "web-54f549b858" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 5
    replicas: 5
    updatedReplicas: 5
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: api
    namespace: shop
    resourceVersion: "17916"
    uid: f56bbe67-9b44-41bd-8bdf-f97b8d7d69ab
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
        containers:
        - image: api:1
          imagePullPolicy: IfNotPresent
          name: api
          resources:
            requests:
              cpu: 300m
              memory: 2Gi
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
              app: api
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "api-6bdffb84b4" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: auth
    namespace: shop
    resourceVersion: "17925"
    uid: b34dbc35-6a21-4e32-aaf0-6342aa00ba4d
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
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: auth
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 300m
              memory: 1920Mi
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
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "auth-8568d8c694" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: cart
    namespace: shop
    resourceVersion: "17937"
    uid: c1b6ec08-6463-422e-b4fd-12cd322c91e7
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              memory: 1152Mi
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
              app: cart
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "cart-6b75f54477" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: grafana
    namespace: shop
    resourceVersion: "17977"
    uid: 495cade6-8c3f-4e44-b976-7dec52205aed
  spec:
    progressDeadlineSeconds: 600
    replicas: 8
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
              cpu: 1300m
              memory: 7296Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 8
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "grafana-58dcdffbd8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
    updatedReplicas: 8
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: metrics
    namespace: shop
    resourceVersion: "17985"
    uid: bf43563b-920e-4a75-9d2b-660033418a10
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              cpu: 350m
              memory: 2368Mi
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
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "metrics-697977bf76" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: notify
    namespace: shop
    resourceVersion: "17989"
    uid: 03bf4b13-16dd-441c-bc5b-1be9895c2e39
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
              cpu: 400m
              memory: 2432Mi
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
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "notify-7c7958894d" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: pricing
    namespace: shop
    resourceVersion: "18005"
    uid: b23e6cd2-2d41-43fa-8e33-10d410fd1c4a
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
              cpu: 50m
              memory: 704Mi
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
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "pricing-67456d9746" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: queue
    namespace: shop
    resourceVersion: "18009"
    uid: fc84e63c-2254-4e52-91d5-e908badbf14f
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 1050m
              memory: 7680Mi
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
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "queue-788b6b99f4" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: reports
    namespace: shop
    resourceVersion: "18031"
    uid: 261a2efa-a030-46db-a5f7-3c907febfcec
  spec:
    progressDeadlineSeconds: 600
    replicas: 5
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
              cpu: 600m
              memory: 3136Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 5
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:21:15Z"
      lastUpdateTime: "2026-12-31T22:21:16Z"
      message: ReplicaSet "reports-7df44f85bb" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 5
    replicas: 5
    updatedReplicas: 5
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: admin
      pod-template-hash: 7c86774cc6
    name: admin-7c86774cc6
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: admin
      uid: 89b89007-937c-4ac7-aaec-6c99d8c3ffcf
    resourceVersion: "17896"
    uid: f961a068-e08d-485e-895b-5b9983aa431e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: admin
        pod-template-hash: 7c86774cc6
    template:
      metadata:
        labels:
          app: admin
          pod-template-hash: 7c86774cc6
      spec:
        containers:
        - image: admin:1
          imagePullPolicy: IfNotPresent
          name: admin
          resources:
            requests:
              cpu: 200m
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
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: catalog
      pod-template-hash: 69c48bc7fc
    name: catalog-69c48bc7fc
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: catalog
      uid: becdb5e0-f9b5-4638-a4b6-8e9e7a636639
    resourceVersion: "17943"
    uid: d944d333-c789-4f1a-ad83-d7cafeba9286
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: catalog
        pod-template-hash: 69c48bc7fc
    template:
      metadata:
        labels:
          app: catalog
          pod-template-hash: 69c48bc7fc
      spec:
        containers:
        - image: catalog:1
          imagePullPolicy: IfNotPresent
          name: catalog
          resources:
            requests:
              cpu: 150m
              memory: 960Mi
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: orders
      pod-template-hash: 99b6c9fbc
    name: orders-99b6c9fbc
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: orders
      uid: d326096e-e258-47ce-b4f1-8e7201a13f42
    resourceVersion: "17994"
    uid: 3fe52239-4375-4d08-b68e-6e6db424f01a
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: orders
        pod-template-hash: 99b6c9fbc
    template:
      metadata:
        labels:
          app: orders
          pod-template-hash: 99b6c9fbc
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: orders
              topologyKey: kubernetes.io/hostname
        containers:
        - image: orders:1
          imagePullPolicy: IfNotPresent
          name: orders
          resources:
            requests:
              cpu: 300m
              memory: 2560Mi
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: users
      pod-template-hash: d9c697678
    name: users-d9c697678
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: users
      uid: 1328edd1-fc1b-4a5b-b7b8-7c38d9557fd3
    resourceVersion: "18025"
    uid: d8b24066-c1c1-4426-af85-45d9108b6dde
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: users
        pod-template-hash: d9c697678
    template:
      metadata:
        labels:
          app: users
          pod-template-hash: d9c697678
      spec:
        containers:
        - image: users:1
          imagePullPolicy: IfNotPresent
          name: users
          resources:
            requests:
              cpu: 400m
              memory: 2240Mi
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
      deployment.kubernetes.io/desired-replicas: "5"
      deployment.kubernetes.io/max-replicas: "7"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f549b858
    name: web-54f549b858
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 5805e8d9-81c6-4b0d-ab17-12c8883d613c
    resourceVersion: "18045"
    uid: 9e6b8d96-d1bd-4c84-a2e4-be40a6ea8bc9
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: web
        pod-template-hash: 54f549b858
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 54f549b858
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: web
              topologyKey: kubernetes.io/hostname
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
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
  status:
    availableReplicas: 5
    fullyLabeledReplicas: 5
    observedGeneration: 1
    readyReplicas: 5
    replicas: 5
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: api
      pod-template-hash: 6bdffb84b4
    name: api-6bdffb84b4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: api
      uid: f56bbe67-9b44-41bd-8bdf-f97b8d7d69ab
    resourceVersion: "17904"
    uid: 8c1cf50b-04a5-4f6d-82d5-927a225cac59
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: api
        pod-template-hash: 6bdffb84b4
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 6bdffb84b4
      spec:
        containers:
        - image: api:1
          imagePullPolicy: IfNotPresent
          name: api
          resources:
            requests:
              cpu: 300m
              memory: 2Gi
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
              app: api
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: auth
      pod-template-hash: 8568d8c694
    name: auth-8568d8c694
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: auth
      uid: b34dbc35-6a21-4e32-aaf0-6342aa00ba4d
    resourceVersion: "17919"
    uid: f72bed5c-d52e-406d-b357-ef3569e8f7cd
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: auth
        pod-template-hash: 8568d8c694
    template:
      metadata:
        labels:
          app: auth
          pod-template-hash: 8568d8c694
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: auth
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 300m
              memory: 1920Mi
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6b75f54477
    name: cart-6b75f54477
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: c1b6ec08-6463-422e-b4fd-12cd322c91e7
    resourceVersion: "17935"
    uid: 4c065d83-e9af-4035-a785-b75374722511
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: cart
        pod-template-hash: 6b75f54477
    template:
      metadata:
        labels:
          app: cart
          pod-template-hash: 6b75f54477
      spec:
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 200m
              memory: 1152Mi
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
              app: cart
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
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
      deployment.kubernetes.io/desired-replicas: "8"
      deployment.kubernetes.io/max-replicas: "10"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 58dcdffbd8
    name: grafana-58dcdffbd8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grafana
      uid: 495cade6-8c3f-4e44-b976-7dec52205aed
    resourceVersion: "17971"
    uid: 411df70f-3e85-4e12-b6d8-2f419faf8325
  spec:
    replicas: 8
    selector:
      matchLabels:
        app: grafana
        pod-template-hash: 58dcdffbd8
    template:
      metadata:
        labels:
          app: grafana
          pod-template-hash: 58dcdffbd8
      spec:
        containers:
        - image: grafana:1
          imagePullPolicy: IfNotPresent
          name: grafana
          resources:
            requests:
              cpu: 1300m
              memory: 7296Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 8
    fullyLabeledReplicas: 8
    observedGeneration: 1
    readyReplicas: 8
    replicas: 8
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 697977bf76
    name: metrics-697977bf76
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: metrics
      uid: bf43563b-920e-4a75-9d2b-660033418a10
    resourceVersion: "17982"
    uid: 9070059a-5b3e-43c4-a5f9-c26bf59d2bcb
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: metrics
        pod-template-hash: 697977bf76
    template:
      metadata:
        labels:
          app: metrics
          pod-template-hash: 697977bf76
      spec:
        containers:
        - image: metrics:1
          imagePullPolicy: IfNotPresent
          name: metrics
          resources:
            requests:
              cpu: 350m
              memory: 2368Mi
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
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: notify
      pod-template-hash: 7c7958894d
    name: notify-7c7958894d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: notify
      uid: 03bf4b13-16dd-441c-bc5b-1be9895c2e39
    resourceVersion: "17988"
    uid: 5c5b4e4a-8abc-4f4e-bd05-4282e952796d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: notify
        pod-template-hash: 7c7958894d
    template:
      metadata:
        labels:
          app: notify
          pod-template-hash: 7c7958894d
      spec:
        containers:
        - image: notify:1
          imagePullPolicy: IfNotPresent
          name: notify
          resources:
            requests:
              cpu: 400m
              memory: 2432Mi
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 67456d9746
    name: pricing-67456d9746
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pricing
      uid: b23e6cd2-2d41-43fa-8e33-10d410fd1c4a
    resourceVersion: "18000"
    uid: 94be7da5-d4ce-404e-815f-53f3a3c0137f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: pricing
        pod-template-hash: 67456d9746
    template:
      metadata:
        labels:
          app: pricing
          pod-template-hash: 67456d9746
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
              cpu: 50m
              memory: 704Mi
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: queue
      pod-template-hash: 788b6b99f4
    name: queue-788b6b99f4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: queue
      uid: fc84e63c-2254-4e52-91d5-e908badbf14f
    resourceVersion: "18006"
    uid: e1e3ee10-8604-4468-84b9-562f8e981d6b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: queue
        pod-template-hash: 788b6b99f4
    template:
      metadata:
        labels:
          app: queue
          pod-template-hash: 788b6b99f4
      spec:
        containers:
        - image: queue:1
          imagePullPolicy: IfNotPresent
          name: queue
          resources:
            requests:
              cpu: 1050m
              memory: 7680Mi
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
      deployment.kubernetes.io/desired-replicas: "5"
      deployment.kubernetes.io/max-replicas: "7"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    labels:
      app: reports
      pod-template-hash: 7df44f85bb
    name: reports-7df44f85bb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: reports
      uid: 261a2efa-a030-46db-a5f7-3c907febfcec
    resourceVersion: "18023"
    uid: 3c32d024-5107-4030-abe7-73c368a55228
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: reports
        pod-template-hash: 7df44f85bb
    template:
      metadata:
        labels:
          app: reports
          pod-template-hash: 7df44f85bb
      spec:
        containers:
        - image: reports:1
          imagePullPolicy: IfNotPresent
          name: reports
          resources:
            requests:
              cpu: 600m
              memory: 3136Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 5
    fullyLabeledReplicas: 5
    observedGeneration: 1
    readyReplicas: 5
    replicas: 5
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: mongo
    namespace: data
    resourceVersion: "17986"
    uid: 2cc1cccf-0896-4b9a-a4bf-9b07484d45a0
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: mongo
    serviceName: mongo
    template:
      metadata:
        labels:
          app: mongo
      spec:
        containers:
        - image: mongo:1
          imagePullPolicy: IfNotPresent
          name: mongo
          resources:
            requests:
              cpu: "1"
              memory: 5952Mi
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
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: mongo-7fbd56d84f
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: mongo-7fbd56d84f
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: zookeeper
    namespace: data
    resourceVersion: "18054"
    uid: 32e6003d-0e9c-41ba-ae02-98ba7f14b8a1
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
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
              cpu: 1100m
              memory: 6720Mi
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
    currentRevision: zookeeper-85c4dbc95
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: zookeeper-85c4dbc95
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-31T22:21:14Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "17500"
    uid: 77473c63-3bd6-498f-a034-a242de2f6195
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: zookeeper
    namespace: data
    resourceVersion: "18053"
    uid: dc18046e-7e13-4b72-a44b-87093ff59617
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: zookeeper
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: admin
    namespace: platform
    resourceVersion: "17897"
    uid: a22d29f7-65b2-4ee7-9780-74f328a728ff
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: admin
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: catalog
    namespace: platform
    resourceVersion: "17949"
    uid: 03d15aad-29b6-4dc6-b424-ac949a0ba4c6
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: catalog
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: users
    namespace: platform
    resourceVersion: "18027"
    uid: e057ef31-d925-4111-84cf-7c285d380534
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: users
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: web
    namespace: platform
    resourceVersion: "18043"
    uid: dcaf850a-5a73-4a21-a4a0-c850b7f2f972
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 5
    desiredHealthy: 3
    disruptionsAllowed: 2
    expectedPods: 5
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: api
    namespace: shop
    resourceVersion: "17905"
    uid: 2f2db4c4-8424-4243-b6d3-77a1c79cd883
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: api
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: auth
    namespace: shop
    resourceVersion: "17924"
    uid: b3ea7712-45b2-4a64-8663-aeb363c713c1
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: auth
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: cart
    namespace: shop
    resourceVersion: "17936"
    uid: dd76e906-2a4a-4f6d-a022-725fb920bea1
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: cart
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: grafana
    namespace: shop
    resourceVersion: "17972"
    uid: f94c7371-5f9a-4e1d-9a5d-cf39166b2a20
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: grafana
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: metrics
    namespace: shop
    resourceVersion: "17983"
    uid: c67ceea3-8ad8-4c0a-abed-b152b24badf1
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: metrics
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: pricing
    namespace: shop
    resourceVersion: "18001"
    uid: 45859f28-3228-4b67-8607-334c4bf8cdf3
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: pricing
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    generation: 1
    name: reports
    namespace: shop
    resourceVersion: "18022"
    uid: 2434592e-3d4a-4d02-8633-5321c3456bf0
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: reports
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:21:16Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 5
    desiredHealthy: 4
    disruptionsAllowed: 1
    expectedPods: 5
    observedGeneration: 1
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:15Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: mongo
    name: data-mongo-0
    namespace: data
    resourceVersion: "17577"
    uid: d1d65ffe-7040-46df-95d3-4e647ccf64f1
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: zookeeper
    name: data-zookeeper-0
    namespace: data
    resourceVersion: "17595"
    uid: a2e89cff-fc4a-4a48-abf6-333585ede3db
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: zookeeper
    name: data-zookeeper-1
    namespace: data
    resourceVersion: "17624"
    uid: 21988710-9fad-44be-954d-bd5e8b1cdb94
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
    creationTimestamp: "2026-12-31T22:21:15Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: zookeeper
    name: data-zookeeper-2
    namespace: data
    resourceVersion: "17643"
    uid: abe77518-9358-4a87-9330-74322e7479b6
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 10Gi
    storageClassName: zonal
    volumeMode: Filesystem
    volumeName: zonal-zone-b-1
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
    creationTimestamp: "2026-12-31T22:21:14Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-0
    resourceVersion: "17609"
    uid: aed62a7a-1dac-4c24-872a-9f0f703493d1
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
      resourceVersion: "17582"
      uid: 21988710-9fad-44be-954d-bd5e8b1cdb94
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
    lastPhaseTransitionTime: "2026-12-31T22:21:15Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:14Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-0
    resourceVersion: "17561"
    uid: 06385393-7752-4235-83da-0eec6c8c7ff9
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-mongo-0
      namespace: data
      resourceVersion: "17534"
      uid: d1d65ffe-7040-46df-95d3-4e647ccf64f1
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
    lastPhaseTransitionTime: "2026-12-31T22:21:15Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:14Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-1
    resourceVersion: "17633"
    uid: 296221ba-2fb6-4073-8d8c-9e5b7e2e88c9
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
      resourceVersion: "17584"
      uid: abe77518-9358-4a87-9330-74322e7479b6
    csi:
      driver: disk.rig.example
      volumeHandle: zonal-zone-b-1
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
    lastPhaseTransitionTime: "2026-12-31T22:21:15Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:21:14Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-c-0
    resourceVersion: "17581"
    uid: e8b68bbd-688f-47a7-9b95-b9fa91b1833c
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
      resourceVersion: "17568"
      uid: a2e89cff-fc4a-4a48-abf6-333585ede3db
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
    lastPhaseTransitionTime: "2026-12-31T22:21:15Z"
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:21:14Z"
    name: zonal
    resourceVersion: "17440"
    uid: 8fe130aa-0895-4e31-9cb3-65eca850e2f2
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
