apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-1a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-1a
    resourceVersion: "39103"
    uid: 78c5c0db-9456-4acb-9005-43c594ebfffb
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
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-2b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-2b
    resourceVersion: "39104"
    uid: d7679c6a-fe65-43ec-bb25-d6c8ae1ac354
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
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-3c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-3c
    resourceVersion: "39105"
    uid: b3c7992b-8781-4214-a864-4edd625fc708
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
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-4a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-4a
    resourceVersion: "39106"
    uid: c50e0421-bd5e-46d9-8c83-e2835f62bae8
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
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-5b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-5b
    resourceVersion: "39107"
    uid: 80562679-5864-4754-a3f0-8379cf5a5476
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
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-6c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-6c
    resourceVersion: "39108"
    uid: 315fb8a0-c7bb-4af0-8347-7cae1b45ac2f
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
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-7a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-7a
    resourceVersion: "39109"
    uid: cc196bd5-425e-45f2-8829-5c67afddfabd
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
    creationTimestamp: "2026-12-31T22:25:16Z"
    labels:
      kubernetes.io/hostname: node-8b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.2xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-8b
    resourceVersion: "39110"
    uid: 963cf500-2f27-4e2c-9578-4b4ec397f552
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: elastic-
    generation: 1
    labels:
      app: elastic
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: elastic-7fc8f59fd4
      statefulset.kubernetes.io/pod-name: elastic-0
    name: elastic-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: elastic
      uid: 3de75a6d-8e55-4b0f-8e86-fab32b7a8627
    resourceVersion: "39515"
    uid: 17d74470-2c14-474f-a087-2cc9a56f055a
  spec:
    containers:
    - image: elastic:1
      imagePullPolicy: IfNotPresent
      name: elastic
      resources:
        requests:
          cpu: "3"
          memory: 9152Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: elastic-0
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: postgres-
    generation: 1
    labels:
      app: postgres
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: postgres-5776797c59
      statefulset.kubernetes.io/pod-name: postgres-0
    name: postgres-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: postgres
      uid: 382dea0d-3f25-4427-9d7a-5964e99e5d55
    resourceVersion: "39561"
    uid: a90481f7-3b75-415a-b87e-af611871ea2c
  spec:
    containers:
    - image: postgres:1
      imagePullPolicy: IfNotPresent
      name: postgres
      resources:
        requests:
          cpu: 3300m
          memory: 8Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: postgres-0
    nodeName: node-2b
    preemptionPolicy: PreemptLowerPriority
    priority: 0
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-6gqkr
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39161"
    uid: 4bd4332a-bfb7-4874-b6f7-df44ac7442f8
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-8qc55
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39163"
    uid: 853d9baf-f6df-469c-8fad-ae4f04e40742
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-ffnd6
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39164"
    uid: 2833a556-e378-4b7e-b482-1da52ddaae5f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-8b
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
    nodeName: node-8b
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-mrgxq
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39167"
    uid: d2d59c19-3070-4559-9c53-bd60cb62af44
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-vhq4n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39169"
    uid: cc4047f3-6301-4413-bb91-7fdd2b9a35db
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-vmmhx
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39171"
    uid: 2f5cd019-db97-4289-9844-940482bfd223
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-wxlxn
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39172"
    uid: b1f21546-2ad1-43d8-83c2-4bee7b5eba9d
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-zp2n2
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: a5d513ed-ff81-4d6e-813f-83f36159a764
    resourceVersion: "39175"
    uid: de2c26b2-b09a-488b-8ecc-45f728af379b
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
      lastTransitionTime: "2026-12-31T22:25:16Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: admin-56c6994c6b-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 56c6994c6b
    name: admin-56c6994c6b-5wpcr
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-56c6994c6b
      uid: e9b616bd-5643-48b8-ab92-c048d36a1e68
    resourceVersion: "39478"
    uid: 3fbfbc32-e6ea-4410-a2d4-90032fad8715
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: admin
          topologyKey: kubernetes.io/hostname
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 750m
          memory: 1920Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: admin-56c6994c6b-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 56c6994c6b
    name: admin-56c6994c6b-896t9
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-56c6994c6b
      uid: e9b616bd-5643-48b8-ab92-c048d36a1e68
    resourceVersion: "39481"
    uid: 07f29f23-83ac-4da8-af24-f5588d49d1fe
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: admin
          topologyKey: kubernetes.io/hostname
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 750m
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: admin-56c6994c6b-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 56c6994c6b
    name: admin-56c6994c6b-9rr6w
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-56c6994c6b
      uid: e9b616bd-5643-48b8-ab92-c048d36a1e68
    resourceVersion: "39484"
    uid: efe4f7fb-4dfd-4ea1-943b-5ed4b8cff984
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: admin
          topologyKey: kubernetes.io/hostname
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 750m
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: admin-56c6994c6b-
    generation: 1
    labels:
      app: admin
      pod-template-hash: 56c6994c6b
    name: admin-56c6994c6b-pxh2g
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: admin-56c6994c6b
      uid: e9b616bd-5643-48b8-ab92-c048d36a1e68
    resourceVersion: "39487"
    uid: b1f9596a-429d-4fee-a3f1-27c31372e1de
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: admin
          topologyKey: kubernetes.io/hostname
    containers:
    - image: admin:1
      imagePullPolicy: IfNotPresent
      name: admin
      resources:
        requests:
          cpu: 750m
          memory: 1920Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: cart-6b4bb77bb5-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6b4bb77bb5
    name: cart-6b4bb77bb5-kz678
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-6b4bb77bb5
      uid: 3660627d-60b3-4393-aa35-cc0a91fe833c
    resourceVersion: "39500"
    uid: dac24fe6-e5de-4bae-9c53-97de09aa12a1
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: cart
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 850m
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: cart-6b4bb77bb5-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6b4bb77bb5
    name: cart-6b4bb77bb5-nhqns
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-6b4bb77bb5
      uid: 3660627d-60b3-4393-aa35-cc0a91fe833c
    resourceVersion: "39503"
    uid: 7cda6676-50cf-40f5-8817-9ae8bc39e5d1
  spec:
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchLabels:
                app: cart
            topologyKey: kubernetes.io/hostname
          weight: 100
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 850m
          memory: 2368Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: exporter-7f7868b576-
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 7f7868b576
    name: exporter-7f7868b576-gskxj
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: exporter-7f7868b576
      uid: e7933dd1-3629-448d-8a3d-84a2ff0959cf
    resourceVersion: "39519"
    uid: 8854eaab-e09d-46dc-9158-431b9f42c39d
  spec:
    containers:
    - image: exporter:1
      imagePullPolicy: IfNotPresent
      name: exporter
      resources:
        requests:
          cpu: 400m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: reports-59868d58d7-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 59868d58d7
    name: reports-59868d58d7-5xgss
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-59868d58d7
      uid: ccece909-4d9a-45d7-bbb7-195e8ac8756b
    resourceVersion: "39572"
    uid: 6544c31e-3b17-4cc4-a94e-88896b74eab5
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 1850m
          memory: 6912Mi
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
          app: reports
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: reports-59868d58d7-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 59868d58d7
    name: reports-59868d58d7-dgh2t
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-59868d58d7
      uid: ccece909-4d9a-45d7-bbb7-195e8ac8756b
    resourceVersion: "39575"
    uid: eb981841-8020-465a-b49f-7dead5a10787
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 1850m
          memory: 6912Mi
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
          app: reports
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: worker-58cf5956d5-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 58cf5956d5
    name: worker-58cf5956d5-rpsb6
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-58cf5956d5
      uid: ed3d507f-b4a4-4187-93d6-6126372c9668
    resourceVersion: "39592"
    uid: 7d874402-e946-4a1b-b187-5023d5b5f713
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 900m
          memory: 2176Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: api-6dd5d4db7b-
    generation: 1
    labels:
      app: api
      pod-template-hash: 6dd5d4db7b
    name: api-6dd5d4db7b-5mw6g
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-6dd5d4db7b
      uid: f10603c4-18c7-4b5a-aab7-b077307bd569
    resourceVersion: "39490"
    uid: 40355be7-a4f9-4616-bb7a-75ccdff53879
  spec:
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 2250m
          memory: 7232Mi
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
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: api-6dd5d4db7b-
    generation: 1
    labels:
      app: api
      pod-template-hash: 6dd5d4db7b
    name: api-6dd5d4db7b-c7njf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-6dd5d4db7b
      uid: f10603c4-18c7-4b5a-aab7-b077307bd569
    resourceVersion: "39494"
    uid: db5ec26a-86b7-4a13-88cd-172c67974491
  spec:
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 2250m
          memory: 7232Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8b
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
      whenUnsatisfiable: DoNotSchedule
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: api-6dd5d4db7b-
    generation: 1
    labels:
      app: api
      pod-template-hash: 6dd5d4db7b
    name: api-6dd5d4db7b-hj8gr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-6dd5d4db7b
      uid: f10603c4-18c7-4b5a-aab7-b077307bd569
    resourceVersion: "39498"
    uid: b22c8d9e-7e2a-486b-9d3a-97cdbd291c39
  spec:
    containers:
    - image: api:1
      imagePullPolicy: IfNotPresent
      name: api
      resources:
        requests:
          cpu: 2250m
          memory: 7232Mi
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
          app: api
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: dns-6449f7f8d8-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 6449f7f8d8
    name: dns-6449f7f8d8-n7jq9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-6449f7f8d8
      uid: 7bcddda2-3ee2-4441-bc11-9687d4c78182
    resourceVersion: "39508"
    uid: 4f3eb7c9-9080-4383-8f76-a838d2c32acd
  spec:
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 200m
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
          app: dns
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: dns-6449f7f8d8-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 6449f7f8d8
    name: dns-6449f7f8d8-rq625
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-6449f7f8d8
      uid: 7bcddda2-3ee2-4441-bc11-9687d4c78182
    resourceVersion: "39511"
    uid: 7613a6a0-0235-474b-801e-c41ea67b9345
  spec:
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 200m
          memory: 512Mi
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
          app: dns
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: grafana-55467f9cbc-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 55467f9cbc
    name: grafana-55467f9cbc-5mqpn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-55467f9cbc
      uid: cfa9548a-95dd-42b9-8167-4b6ddcdb6134
    resourceVersion: "39524"
    uid: e3938c2f-d508-4dd3-b12d-0ea7602b901b
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 750m
          memory: 1792Mi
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
          app: grafana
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: grafana-55467f9cbc-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 55467f9cbc
    name: grafana-55467f9cbc-mgcvt
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-55467f9cbc
      uid: cfa9548a-95dd-42b9-8167-4b6ddcdb6134
    resourceVersion: "39526"
    uid: 45d9de0c-7645-4afb-9f29-100036808891
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 750m
          memory: 1792Mi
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
          app: grafana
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: grafana-55467f9cbc-
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 55467f9cbc
    name: grafana-55467f9cbc-vr4m5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grafana-55467f9cbc
      uid: cfa9548a-95dd-42b9-8167-4b6ddcdb6134
    resourceVersion: "39527"
    uid: 8a156bd3-c0bc-4d8f-bcc2-4b19dd8c78c2
  spec:
    containers:
    - image: grafana:1
      imagePullPolicy: IfNotPresent
      name: grafana
      resources:
        requests:
          cpu: 750m
          memory: 1792Mi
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
          app: grafana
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: ingress-5c8cdb4f5d-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 5c8cdb4f5d
    name: ingress-5c8cdb4f5d-557l9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-5c8cdb4f5d
      uid: e7ab3deb-399b-4839-9bc9-428bd837b6b2
    resourceVersion: "39532"
    uid: aa1489c1-262e-45ee-895a-486290f0fbaa
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: ingress
          topologyKey: kubernetes.io/hostname
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 650m
          memory: 2944Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: ingress-5c8cdb4f5d-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 5c8cdb4f5d
    name: ingress-5c8cdb4f5d-9b5xg
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-5c8cdb4f5d
      uid: e7ab3deb-399b-4839-9bc9-428bd837b6b2
    resourceVersion: "39535"
    uid: 58be3b31-27de-44cc-95c4-1a30514f8da1
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: ingress
          topologyKey: kubernetes.io/hostname
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 650m
          memory: 2944Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8b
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: ingress-5c8cdb4f5d-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 5c8cdb4f5d
    name: ingress-5c8cdb4f5d-d8rgk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-5c8cdb4f5d
      uid: e7ab3deb-399b-4839-9bc9-428bd837b6b2
    resourceVersion: "39537"
    uid: dacff252-98d3-44dc-8e82-5e247da6fb6c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: ingress
          topologyKey: kubernetes.io/hostname
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 650m
          memory: 2944Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: ingress-5c8cdb4f5d-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 5c8cdb4f5d
    name: ingress-5c8cdb4f5d-xj549
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-5c8cdb4f5d
      uid: e7ab3deb-399b-4839-9bc9-428bd837b6b2
    resourceVersion: "39541"
    uid: c0be19d9-1a4e-4544-b833-3153a2bb8e1d
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: ingress
          topologyKey: kubernetes.io/hostname
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 650m
          memory: 2944Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: metrics-5b89987744-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 5b89987744
    name: metrics-5b89987744-42qvm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-5b89987744
      uid: 4fbe140e-bbcf-448d-8c57-e4717b5d5c28
    resourceVersion: "39544"
    uid: 6c947899-fd06-4c0a-88fe-35c564b58675
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 1850m
          memory: 3648Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: metrics-5b89987744-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 5b89987744
    name: metrics-5b89987744-nkqkv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-5b89987744
      uid: 4fbe140e-bbcf-448d-8c57-e4717b5d5c28
    resourceVersion: "39547"
    uid: 0f6d97c7-f702-482d-bee7-cd3e39cfdfa2
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 1850m
          memory: 3648Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: metrics-5b89987744-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 5b89987744
    name: metrics-5b89987744-tzdgp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-5b89987744
      uid: 4fbe140e-bbcf-448d-8c57-e4717b5d5c28
    resourceVersion: "39550"
    uid: 82247f09-20f4-41db-9fd7-6c3653e9c21f
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 1850m
          memory: 3648Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: metrics-5b89987744-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 5b89987744
    name: metrics-5b89987744-vb8xc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-5b89987744
      uid: 4fbe140e-bbcf-448d-8c57-e4717b5d5c28
    resourceVersion: "39553"
    uid: 62cb963e-5e52-4544-a15a-30a73e56c3f2
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 1850m
          memory: 3648Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8b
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: metrics-5b89987744-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 5b89987744
    name: metrics-5b89987744-zrdr2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-5b89987744
      uid: 4fbe140e-bbcf-448d-8c57-e4717b5d5c28
    resourceVersion: "39556"
    uid: 0f7b2e8d-8c15-4c95-a9cf-ee3a262dd0cf
  spec:
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 1850m
          memory: 3648Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: notify-5b869dcc6c-
    generation: 1
    labels:
      app: notify
      pod-template-hash: 5b869dcc6c
    name: notify-5b869dcc6c-965wn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-5b869dcc6c
      uid: dd22b848-aa99-4bac-8748-2b58fa498443
    resourceVersion: "39558"
    uid: 6af11c1b-81f1-4da3-b208-c0afae5ad13d
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 1800m
          memory: 4672Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: queue-685d69f7c-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 685d69f7c
    name: queue-685d69f7c-nf74w
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-685d69f7c
      uid: a6ef3dc7-2be4-40e1-a26e-9b8abd3c1bc9
    resourceVersion: "39563"
    uid: b2a8e028-6c13-468b-9865-aa9d2feebad8
  spec:
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-8b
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: queue-685d69f7c-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 685d69f7c
    name: queue-685d69f7c-xwz2d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-685d69f7c
      uid: a6ef3dc7-2be4-40e1-a26e-9b8abd3c1bc9
    resourceVersion: "39568"
    uid: 1d215048-6c54-42a4-9488-1ad47b99230b
  spec:
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 300m
          memory: 832Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: web-7c95c5d6f9-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7c95c5d6f9
    name: web-7c95c5d6f9-5mm5p
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7c95c5d6f9
      uid: d19ac82c-4e90-4b47-9ebd-62d371295399
    resourceVersion: "39579"
    uid: 4b99a1aa-5c9d-4965-87e8-0521dbad3a7d
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 600m
          memory: 3008Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: web-7c95c5d6f9-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7c95c5d6f9
    name: web-7c95c5d6f9-tfflh
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7c95c5d6f9
      uid: d19ac82c-4e90-4b47-9ebd-62d371295399
    resourceVersion: "39583"
    uid: 05e7481a-3682-4981-b889-85cccc315183
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 600m
          memory: 3008Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generateName: web-7c95c5d6f9-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7c95c5d6f9
    name: web-7c95c5d6f9-wj76g
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7c95c5d6f9
      uid: d19ac82c-4e90-4b47-9ebd-62d371295399
    resourceVersion: "39588"
    uid: f62c3c76-0d10-496d-8771-bf90f3deab86
  spec:
    containers:
    - image: web:1
      imagePullPolicy: IfNotPresent
      name: web
      resources:
        requests:
          cpu: 600m
          memory: 3008Mi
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
      lastTransitionTime: "2026-12-31T22:25:18Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: admin
    namespace: platform
    resourceVersion: "39499"
    uid: 0acd9436-a845-429c-ad38-edcf11745c54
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: admin
              topologyKey: kubernetes.io/hostname
        containers:
        - image: admin:1
          imagePullPolicy: IfNotPresent
          name: admin
          resources:
            requests:
              cpu: 750m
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "admin-56c6994c6b" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: cart
    namespace: platform
    resourceVersion: "39518"
    uid: c13370b5-5456-48d4-8ddb-b7bdaefd01a5
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: cart
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 850m
              memory: 2368Mi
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "cart-6b4bb77bb5" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: exporter
    namespace: platform
    resourceVersion: "39528"
    uid: b02fc565-5341-43e1-a3ce-f3373ff234bb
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
              cpu: 400m
              memory: 960Mi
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "exporter-7f7868b576" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: reports
    namespace: platform
    resourceVersion: "39582"
    uid: 79deebba-cbc7-405e-ac8f-254f1e255297
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
              cpu: 1850m
              memory: 6912Mi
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
              app: reports
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "reports-59868d58d7" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: worker
    namespace: platform
    resourceVersion: "39595"
    uid: b889e08f-8da7-4d1a-ac47-080814d34b2a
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
              cpu: 900m
              memory: 2176Mi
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "worker-58cf5956d5" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: api
    namespace: shop
    resourceVersion: "39505"
    uid: 30513dc6-f4a0-4951-8334-f6071fe7298c
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              cpu: 2250m
              memory: 7232Mi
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
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "api-6dd5d4db7b" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: dns
    namespace: shop
    resourceVersion: "39522"
    uid: 569acaf1-ba75-403f-a54a-b22004b54fac
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        containers:
        - image: dns:1
          imagePullPolicy: IfNotPresent
          name: dns
          resources:
            requests:
              cpu: 200m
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
              app: dns
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "dns-6449f7f8d8" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: grafana
    namespace: shop
    resourceVersion: "39533"
    uid: 3184006a-818f-442f-8122-ddfd898a5cd5
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              cpu: 750m
              memory: 1792Mi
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
              app: grafana
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "grafana-55467f9cbc" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: ingress
    namespace: shop
    resourceVersion: "39545"
    uid: 48c83851-1c4c-4748-a3da-381e8070237d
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: ingress
              topologyKey: kubernetes.io/hostname
        containers:
        - image: ingress:1
          imagePullPolicy: IfNotPresent
          name: ingress
          resources:
            requests:
              cpu: 650m
              memory: 2944Mi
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "ingress-5c8cdb4f5d" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: metrics
    namespace: shop
    resourceVersion: "39562"
    uid: bc131b11-d5f3-4533-a8f3-a87c7bd8aff0
  spec:
    progressDeadlineSeconds: 600
    replicas: 5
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
              cpu: 1850m
              memory: 3648Mi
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "metrics-5b89987744" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: notify
    namespace: shop
    resourceVersion: "39565"
    uid: eea1ca97-c111-4175-8ed3-e9c2e0bbe291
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
              cpu: 1800m
              memory: 4672Mi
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "notify-5b869dcc6c" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: queue
    namespace: shop
    resourceVersion: "39573"
    uid: 471fcc67-5d3c-4270-8dc6-9e319ec95e46
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
              cpu: 300m
              memory: 832Mi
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
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "queue-685d69f7c" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "39593"
    uid: 1e5d0747-9983-41e9-abd5-f90f12385fbc
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              cpu: 600m
              memory: 3008Mi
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
    - lastTransitionTime: "2026-12-31T22:25:18Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      lastUpdateTime: "2026-12-31T22:25:18Z"
      message: ReplicaSet "web-7c95c5d6f9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: admin
      pod-template-hash: 56c6994c6b
    name: admin-56c6994c6b
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: admin
      uid: 0acd9436-a845-429c-ad38-edcf11745c54
    resourceVersion: "39492"
    uid: e9b616bd-5643-48b8-ab92-c048d36a1e68
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: admin
        pod-template-hash: 56c6994c6b
    template:
      metadata:
        labels:
          app: admin
          pod-template-hash: 56c6994c6b
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: admin
              topologyKey: kubernetes.io/hostname
        containers:
        - image: admin:1
          imagePullPolicy: IfNotPresent
          name: admin
          resources:
            requests:
              cpu: 750m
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6b4bb77bb5
    name: cart-6b4bb77bb5
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: c13370b5-5456-48d4-8ddb-b7bdaefd01a5
    resourceVersion: "39514"
    uid: 3660627d-60b3-4393-aa35-cc0a91fe833c
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: cart
        pod-template-hash: 6b4bb77bb5
    template:
      metadata:
        labels:
          app: cart
          pod-template-hash: 6b4bb77bb5
      spec:
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: cart
                topologyKey: kubernetes.io/hostname
              weight: 100
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 850m
              memory: 2368Mi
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: exporter
      pod-template-hash: 7f7868b576
    name: exporter-7f7868b576
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: exporter
      uid: b02fc565-5341-43e1-a3ce-f3373ff234bb
    resourceVersion: "39521"
    uid: e7933dd1-3629-448d-8a3d-84a2ff0959cf
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: exporter
        pod-template-hash: 7f7868b576
    template:
      metadata:
        labels:
          app: exporter
          pod-template-hash: 7f7868b576
      spec:
        containers:
        - image: exporter:1
          imagePullPolicy: IfNotPresent
          name: exporter
          resources:
            requests:
              cpu: 400m
              memory: 960Mi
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: reports
      pod-template-hash: 59868d58d7
    name: reports-59868d58d7
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: reports
      uid: 79deebba-cbc7-405e-ac8f-254f1e255297
    resourceVersion: "39577"
    uid: ccece909-4d9a-45d7-bbb7-195e8ac8756b
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: reports
        pod-template-hash: 59868d58d7
    template:
      metadata:
        labels:
          app: reports
          pod-template-hash: 59868d58d7
      spec:
        containers:
        - image: reports:1
          imagePullPolicy: IfNotPresent
          name: reports
          resources:
            requests:
              cpu: 1850m
              memory: 6912Mi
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
              app: reports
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: worker
      pod-template-hash: 58cf5956d5
    name: worker-58cf5956d5
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: worker
      uid: b889e08f-8da7-4d1a-ac47-080814d34b2a
    resourceVersion: "39594"
    uid: ed3d507f-b4a4-4187-93d6-6126372c9668
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: worker
        pod-template-hash: 58cf5956d5
    template:
      metadata:
        labels:
          app: worker
          pod-template-hash: 58cf5956d5
      spec:
        containers:
        - image: worker:1
          imagePullPolicy: IfNotPresent
          name: worker
          resources:
            requests:
              cpu: 900m
              memory: 2176Mi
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: api
      pod-template-hash: 6dd5d4db7b
    name: api-6dd5d4db7b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: api
      uid: 30513dc6-f4a0-4951-8334-f6071fe7298c
    resourceVersion: "39501"
    uid: f10603c4-18c7-4b5a-aab7-b077307bd569
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: api
        pod-template-hash: 6dd5d4db7b
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 6dd5d4db7b
      spec:
        containers:
        - image: api:1
          imagePullPolicy: IfNotPresent
          name: api
          resources:
            requests:
              cpu: 2250m
              memory: 7232Mi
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
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: dns
      pod-template-hash: 6449f7f8d8
    name: dns-6449f7f8d8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: dns
      uid: 569acaf1-ba75-403f-a54a-b22004b54fac
    resourceVersion: "39520"
    uid: 7bcddda2-3ee2-4441-bc11-9687d4c78182
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: dns
        pod-template-hash: 6449f7f8d8
    template:
      metadata:
        labels:
          app: dns
          pod-template-hash: 6449f7f8d8
      spec:
        containers:
        - image: dns:1
          imagePullPolicy: IfNotPresent
          name: dns
          resources:
            requests:
              cpu: 200m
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
              app: dns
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
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: grafana
      pod-template-hash: 55467f9cbc
    name: grafana-55467f9cbc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grafana
      uid: 3184006a-818f-442f-8122-ddfd898a5cd5
    resourceVersion: "39530"
    uid: cfa9548a-95dd-42b9-8167-4b6ddcdb6134
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: grafana
        pod-template-hash: 55467f9cbc
    template:
      metadata:
        labels:
          app: grafana
          pod-template-hash: 55467f9cbc
      spec:
        containers:
        - image: grafana:1
          imagePullPolicy: IfNotPresent
          name: grafana
          resources:
            requests:
              cpu: 750m
              memory: 1792Mi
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
              app: grafana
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
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 5c8cdb4f5d
    name: ingress-5c8cdb4f5d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ingress
      uid: 48c83851-1c4c-4748-a3da-381e8070237d
    resourceVersion: "39543"
    uid: e7ab3deb-399b-4839-9bc9-428bd837b6b2
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: ingress
        pod-template-hash: 5c8cdb4f5d
    template:
      metadata:
        labels:
          app: ingress
          pod-template-hash: 5c8cdb4f5d
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: ingress
              topologyKey: kubernetes.io/hostname
        containers:
        - image: ingress:1
          imagePullPolicy: IfNotPresent
          name: ingress
          resources:
            requests:
              cpu: 650m
              memory: 2944Mi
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
      deployment.kubernetes.io/desired-replicas: "5"
      deployment.kubernetes.io/max-replicas: "7"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 5b89987744
    name: metrics-5b89987744
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: metrics
      uid: bc131b11-d5f3-4533-a8f3-a87c7bd8aff0
    resourceVersion: "39557"
    uid: 4fbe140e-bbcf-448d-8c57-e4717b5d5c28
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: metrics
        pod-template-hash: 5b89987744
    template:
      metadata:
        labels:
          app: metrics
          pod-template-hash: 5b89987744
      spec:
        containers:
        - image: metrics:1
          imagePullPolicy: IfNotPresent
          name: metrics
          resources:
            requests:
              cpu: 1850m
              memory: 3648Mi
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
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: notify
      pod-template-hash: 5b869dcc6c
    name: notify-5b869dcc6c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: notify
      uid: eea1ca97-c111-4175-8ed3-e9c2e0bbe291
    resourceVersion: "39560"
    uid: dd22b848-aa99-4bac-8748-2b58fa498443
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: notify
        pod-template-hash: 5b869dcc6c
    template:
      metadata:
        labels:
          app: notify
          pod-template-hash: 5b869dcc6c
      spec:
        containers:
        - image: notify:1
          imagePullPolicy: IfNotPresent
          name: notify
          resources:
            requests:
              cpu: 1800m
              memory: 4672Mi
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: queue
      pod-template-hash: 685d69f7c
    name: queue-685d69f7c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: queue
      uid: 471fcc67-5d3c-4270-8dc6-9e319ec95e46
    resourceVersion: "39571"
    uid: a6ef3dc7-2be4-40e1-a26e-9b8abd3c1bc9
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: queue
        pod-template-hash: 685d69f7c
    template:
      metadata:
        labels:
          app: queue
          pod-template-hash: 685d69f7c
      spec:
        containers:
        - image: queue:1
          imagePullPolicy: IfNotPresent
          name: queue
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
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: queue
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
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 7c95c5d6f9
    name: web-7c95c5d6f9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 1e5d0747-9983-41e9-abd5-f90f12385fbc
    resourceVersion: "39591"
    uid: d19ac82c-4e90-4b47-9ebd-62d371295399
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7c95c5d6f9
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 7c95c5d6f9
      spec:
        containers:
        - image: web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources:
            requests:
              cpu: 600m
              memory: 3008Mi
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
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: elastic
    namespace: data
    resourceVersion: "39517"
    uid: 3de75a6d-8e55-4b0f-8e86-fab32b7a8627
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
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
        containers:
        - image: elastic:1
          imagePullPolicy: IfNotPresent
          name: elastic
          resources:
            requests:
              cpu: "3"
              memory: 9152Mi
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
    currentRevision: elastic-7fc8f59fd4
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: elastic-7fc8f59fd4
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: postgres
    namespace: data
    resourceVersion: "39564"
    uid: 382dea0d-3f25-4427-9d7a-5964e99e5d55
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 1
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
        containers:
        - image: postgres:1
          imagePullPolicy: IfNotPresent
          name: postgres
          resources:
            requests:
              cpu: 3300m
              memory: 8Gi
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
    currentRevision: postgres-5776797c59
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: postgres-5776797c59
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-31T22:25:16Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "39176"
    uid: a5d513ed-ff81-4d6e-813f-83f36159a764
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
    currentNumberScheduled: 8
    desiredNumberScheduled: 8
    numberAvailable: 8
    numberMisscheduled: 0
    numberReady: 8
    observedGeneration: 1
    updatedNumberScheduled: 8
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: admin
    namespace: platform
    resourceVersion: "39491"
    uid: 0fa0e143-7c18-42e1-a9d3-29ca251d8436
  spec:
    minAvailable: 3
    selector:
      matchLabels:
        app: admin
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: cart
    namespace: platform
    resourceVersion: "39507"
    uid: 56d25303-17e8-4b35-9a3c-ba579414dff3
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: cart
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: exporter
    namespace: platform
    resourceVersion: "39523"
    uid: c8260889-b1da-4d5b-a429-074ccbe16f80
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: exporter
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: reports
    namespace: platform
    resourceVersion: "39580"
    uid: daa8f07d-157b-40ca-b1b8-3a20b227a4b2
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: reports
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: dns
    namespace: shop
    resourceVersion: "39512"
    uid: 72e36648-330c-4612-9525-9293d1c84f94
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: dns
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: queue
    namespace: shop
    resourceVersion: "39570"
    uid: 62eae026-d0ae-4669-abc5-f4b2d0d58245
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: queue
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:18Z"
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "39590"
    uid: f82ec45b-eb92-452b-b707-f64454dd8453
  spec:
    minAvailable: 80%
    selector:
      matchLabels:
        app: web
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:25:17Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 3
    disruptionsAllowed: 0
    expectedPods: 3
    observedGeneration: 1
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:25:17Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: elastic
    name: data-elastic-0
    namespace: data
    resourceVersion: "39205"
    uid: d6954e39-96a5-4af0-9e47-aacf69a84101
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
    creationTimestamp: "2026-12-31T22:25:17Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: postgres
    name: data-postgres-0
    namespace: data
    resourceVersion: "39236"
    uid: db7eef31-3ae8-475a-921e-27302a569a6d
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
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:25:16Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-0
    resourceVersion: "39220"
    uid: 20b5af77-86be-4994-83f1-6037b77c2758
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
      resourceVersion: "39194"
      uid: db7eef31-3ae8-475a-921e-27302a569a6d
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
    lastPhaseTransitionTime: "2026-12-31T22:25:17Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:25:16Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-c-0
    resourceVersion: "39192"
    uid: 4d2a25ba-f38c-407a-a634-9bb0976bca43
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
      resourceVersion: "39182"
      uid: d6954e39-96a5-4af0-9e47-aacf69a84101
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
    lastPhaseTransitionTime: "2026-12-31T22:25:17Z"
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:25:16Z"
    name: zonal
    resourceVersion: "39111"
    uid: 91b59fd5-2839-4c72-a82b-5191fe898d1e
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
