apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-1a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-1a
    resourceVersion: "8920"
    uid: 4d3dc9aa-1aff-48a9-8fa6-5c094601c4fd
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-2b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-2b
    resourceVersion: "8921"
    uid: 65416102-cb47-4d85-9563-8e38a5bd7565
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-3c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-3c
    resourceVersion: "8922"
    uid: 617b7b1a-5a6e-4b09-85f1-5376469c71ba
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-4a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-4a
    resourceVersion: "8923"
    uid: 76e4565a-806a-4f36-ae5d-619c18e6e7dd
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-5b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-5b
    resourceVersion: "8924"
    uid: ebfef9fa-8b0f-4b9c-84cb-a14069935617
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-6c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-6c
    resourceVersion: "8925"
    uid: 8d2d386d-69ed-4c77-a30a-d424bc55ed2c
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-7a
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-a
    name: node-7a
    resourceVersion: "8926"
    uid: 4630babf-fdd4-4efe-890f-b9703988c40b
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-8b
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-b
    name: node-8b
    resourceVersion: "8927"
    uid: a7b3ad2d-c838-4d97-bbf8-605f54709bbd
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    labels:
      kubernetes.io/hostname: node-9c
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m.xlarge
      topology.kubernetes.io/zone: zone-c
    name: node-9c
    resourceVersion: "8928"
    uid: 9c0770bf-1534-4080-b8bd-c9096e94fa60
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: kafka-65f7b786b7
      statefulset.kubernetes.io/pod-name: kafka-0
    name: kafka-0
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: 30c1f705-1a79-4402-83cd-205b84ff3a4e
    resourceVersion: "9399"
    uid: 1822e5bc-dbfc-45c7-822a-e15f1209f4ff
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: kafka
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 2150m
          memory: 7936Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-0
    nodeName: node-8b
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: kafka-65f7b786b7
      statefulset.kubernetes.io/pod-name: kafka-1
    name: kafka-1
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: 30c1f705-1a79-4402-83cd-205b84ff3a4e
    resourceVersion: "9400"
    uid: 167b1b9e-649f-4e21-9284-b47b7cfafea2
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: kafka
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 2150m
          memory: 7936Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-1
    nodeName: node-6c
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: kafka-
    generation: 1
    labels:
      app: kafka
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: kafka-65f7b786b7
      statefulset.kubernetes.io/pod-name: kafka-2
    name: kafka-2
    namespace: data
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: kafka
      uid: 30c1f705-1a79-4402-83cd-205b84ff3a4e
    resourceVersion: "9406"
    uid: d81dc6f9-30e1-4a33-a69f-baab41b7b619
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: kafka
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: kafka:1
      imagePullPolicy: IfNotPresent
      name: kafka
      resources:
        requests:
          cpu: 2150m
          memory: 7936Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /data
        name: data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: kafka-2
    nodeName: node-7a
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-6c754
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8983"
    uid: e2a31c49-4070-4549-9c90-b24ad0357ae5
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-9dth6
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8984"
    uid: 847465ec-c039-47a9-a590-678384c8b499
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-cxpcv
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8986"
    uid: 7972bdb5-0155-44ec-abd0-184158e46f41
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - node-9c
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
    nodeName: node-9c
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-dnf5n
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8987"
    uid: d786eb91-f669-4309-8d45-077128d176c5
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-hsm49
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8989"
    uid: a42316e6-e3a6-49a4-95a1-6b5e5d387324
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-qldxs
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8991"
    uid: c4db777a-99e0-4bd0-9343-c5e72d417716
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-s6bsj
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8993"
    uid: 90e056a9-6fca-4569-9f9d-f5c179890c40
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-sx92h
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8995"
    uid: 3cdacce3-4618-4924-a49a-200e91d966b5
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: agent-
    generation: 1
    labels:
      app: agent
      controller-revision-hash: 6f75b9876f
      pod-template-generation: "1"
    name: agent-t9pgd
    namespace: kube-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: agent
      uid: 795c3347-027d-45e7-96d6-70237d1febf2
    resourceVersion: "8996"
    uid: dbc72995-20e3-4e17-a17a-0a67f055b778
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
      lastTransitionTime: "2026-12-31T22:20:06Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: auth-6c677c7df6-
    generation: 1
    labels:
      app: auth
      pod-template-hash: 6c677c7df6
    name: auth-6c677c7df6-zgj45
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: auth-6c677c7df6
      uid: 6e2f0443-0c96-4309-abf6-cc35c1a26bfd
    resourceVersion: "9352"
    uid: 80daabae-32bb-442a-bb02-02b2fd85f4d6
  spec:
    containers:
    - image: auth:1
      imagePullPolicy: IfNotPresent
      name: auth
      resources:
        requests:
          cpu: 700m
          memory: 2624Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: cart-bd867d9f9-
    generation: 1
    labels:
      app: cart
      pod-template-hash: bd867d9f9
    name: cart-bd867d9f9-pzgpd
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-bd867d9f9
      uid: 7ce8b8ea-4a7f-43b2-873f-283ace455a61
    resourceVersion: "9355"
    uid: a215c052-4ac2-4676-985e-3ce3f6674d74
  spec:
    containers:
    - image: cart:1
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 800m
          memory: 2560Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: certs-59cb68cd4-
    generation: 1
    labels:
      app: certs
      pod-template-hash: 59cb68cd4
    name: certs-59cb68cd4-sb9kd
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: certs-59cb68cd4
      uid: b9954f8a-da0b-4677-9aa1-cf079c90ffdd
    resourceVersion: "9360"
    uid: 1e958b9c-f23f-4f06-bb0e-5767bc866f44
  spec:
    containers:
    - image: certs:1
      imagePullPolicy: IfNotPresent
      name: certs
      resources:
        requests:
          cpu: 1050m
          memory: 1792Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9c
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: gateway-66d45ddcd9-
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66d45ddcd9
    name: gateway-66d45ddcd9-dt7nn
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gateway-66d45ddcd9
      uid: 0cc5de82-81f3-45c7-9e69-f58befe48e2a
    resourceVersion: "9379"
    uid: 21569ea6-8393-4705-863b-983c97bcf593
  spec:
    containers:
    - image: gateway:1
      imagePullPolicy: IfNotPresent
      name: gateway
      resources:
        requests:
          cpu: 1150m
          memory: 1792Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: gateway-66d45ddcd9-
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66d45ddcd9
    name: gateway-66d45ddcd9-pt6kn
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gateway-66d45ddcd9
      uid: 0cc5de82-81f3-45c7-9e69-f58befe48e2a
    resourceVersion: "9382"
    uid: 25d563f4-c7ea-4e37-b97b-53034c8a2fa0
  spec:
    containers:
    - image: gateway:1
      imagePullPolicy: IfNotPresent
      name: gateway
      resources:
        requests:
          cpu: 1150m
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: images-55c79d986c-
    generation: 1
    labels:
      app: images
      pod-template-hash: 55c79d986c
    name: images-55c79d986c-pdrs2
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: images-55c79d986c
      uid: 5a89acb6-3ed7-47f5-820c-ea8e3c854789
    resourceVersion: "9386"
    uid: 36487827-32db-403c-a988-dac7ffd05b7c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: images
          topologyKey: kubernetes.io/hostname
    containers:
    - image: images:1
      imagePullPolicy: IfNotPresent
      name: images
      resources:
        requests:
          cpu: "1"
          memory: 2496Mi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: images-55c79d986c-
    generation: 1
    labels:
      app: images
      pod-template-hash: 55c79d986c
    name: images-55c79d986c-wdvbd
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: images-55c79d986c
      uid: 5a89acb6-3ed7-47f5-820c-ea8e3c854789
    resourceVersion: "9389"
    uid: 4fa3f759-7e97-46e1-8e16-bafc1f00f964
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: images
          topologyKey: kubernetes.io/hostname
    containers:
    - image: images:1
      imagePullPolicy: IfNotPresent
      name: images
      resources:
        requests:
          cpu: "1"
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: ingress-68ff7d849b-
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 68ff7d849b
    name: ingress-68ff7d849b-lc77r
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ingress-68ff7d849b
      uid: 57d77bd2-0438-4aaf-8b62-45d798686213
    resourceVersion: "9398"
    uid: 6a29f6a4-d2cb-4d25-9fd4-10f406abb395
  spec:
    containers:
    - image: ingress:1
      imagePullPolicy: IfNotPresent
      name: ingress
      resources:
        requests:
          cpu: 400m
          memory: 1152Mi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: mailer-5bbfdc8685-
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 5bbfdc8685
    name: mailer-5bbfdc8685-2s9hc
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mailer-5bbfdc8685
      uid: 5563e565-3d65-4ed5-abf4-58a6c58ff52d
    resourceVersion: "9409"
    uid: 065e1d46-33cb-460f-9b12-8ddb558ed191
  spec:
    containers:
    - image: mailer:1
      imagePullPolicy: IfNotPresent
      name: mailer
      resources:
        requests:
          cpu: 200m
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: mailer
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: mailer-5bbfdc8685-
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 5bbfdc8685
    name: mailer-5bbfdc8685-gw8fx
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mailer-5bbfdc8685
      uid: 5563e565-3d65-4ed5-abf4-58a6c58ff52d
    resourceVersion: "9412"
    uid: 3bc879ef-cf07-4242-aa93-64cec6cdabac
  spec:
    containers:
    - image: mailer:1
      imagePullPolicy: IfNotPresent
      name: mailer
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: mailer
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: mailer-5bbfdc8685-
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 5bbfdc8685
    name: mailer-5bbfdc8685-pm6tw
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mailer-5bbfdc8685
      uid: 5563e565-3d65-4ed5-abf4-58a6c58ff52d
    resourceVersion: "9414"
    uid: a653f62f-a9b8-4b08-8204-d0b7b338df1a
  spec:
    containers:
    - image: mailer:1
      imagePullPolicy: IfNotPresent
      name: mailer
      resources:
        requests:
          cpu: 200m
          memory: 704Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9c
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
          app: mailer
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: api-57c99c647d-
    generation: 1
    labels:
      app: api
      pod-template-hash: 57c99c647d
    name: api-57c99c647d-sgntn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-57c99c647d
      uid: 34eb4981-9aef-4274-8aae-2865876694f4
    resourceVersion: "9347"
    uid: 279ec6b0-a8e9-4012-be21-672be1c605b3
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
          cpu: "1"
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: api-57c99c647d-
    generation: 1
    labels:
      app: api
      pod-template-hash: 57c99c647d
    name: api-57c99c647d-t8lxs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-57c99c647d
      uid: 34eb4981-9aef-4274-8aae-2865876694f4
    resourceVersion: "9351"
    uid: bba7e916-5bb3-4f59-b30c-33fb0950484f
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
          cpu: "1"
          memory: 2368Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9c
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: dns-7668fdcd9b-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 7668fdcd9b
    name: dns-7668fdcd9b-4c2xr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-7668fdcd9b
      uid: 5788c644-964b-4576-93b1-6fd3f95c1c61
    resourceVersion: "9364"
    uid: 1916901b-ef77-47d7-8314-3e59ea239f86
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: dns
          topologyKey: kubernetes.io/hostname
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 350m
          memory: 640Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: dns-7668fdcd9b-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 7668fdcd9b
    name: dns-7668fdcd9b-7hzgb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-7668fdcd9b
      uid: 5788c644-964b-4576-93b1-6fd3f95c1c61
    resourceVersion: "9366"
    uid: 6fdb43e4-1d39-4da7-b31f-d906279be3ff
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: dns
          topologyKey: kubernetes.io/hostname
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 350m
          memory: 640Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: dns-7668fdcd9b-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 7668fdcd9b
    name: dns-7668fdcd9b-7l79f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-7668fdcd9b
      uid: 5788c644-964b-4576-93b1-6fd3f95c1c61
    resourceVersion: "9370"
    uid: b92f8392-cb98-4fc1-a41e-a7df2351d9d7
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: dns
          topologyKey: kubernetes.io/hostname
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 350m
          memory: 640Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: dns-7668fdcd9b-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 7668fdcd9b
    name: dns-7668fdcd9b-tmgdl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-7668fdcd9b
      uid: 5788c644-964b-4576-93b1-6fd3f95c1c61
    resourceVersion: "9373"
    uid: 15113e48-8b30-4a56-b793-a46742ce96f9
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: dns
          topologyKey: kubernetes.io/hostname
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 350m
          memory: 640Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: dns-7668fdcd9b-
    generation: 1
    labels:
      app: dns
      pod-template-hash: 7668fdcd9b
    name: dns-7668fdcd9b-ttgtb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: dns-7668fdcd9b
      uid: 5788c644-964b-4576-93b1-6fd3f95c1c61
    resourceVersion: "9376"
    uid: ad706085-3e10-46ea-968a-5041608a218e
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: dns
          topologyKey: kubernetes.io/hostname
    containers:
    - image: dns:1
      imagePullPolicy: IfNotPresent
      name: dns
      resources:
        requests:
          cpu: 350m
          memory: 640Mi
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
      lastTransitionTime: "2026-12-31T22:20:07Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: metrics-55f48d94c6-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 55f48d94c6
    name: metrics-55f48d94c6-hqz9s
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-55f48d94c6
      uid: fba395be-5520-4e32-b88c-4414c105e48f
    resourceVersion: "9419"
    uid: 23716402-0a1e-4c08-86b0-471a03f7aae7
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: metrics
          topologyKey: kubernetes.io/hostname
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 1200m
          memory: 2304Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-9c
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: metrics-55f48d94c6-
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 55f48d94c6
    name: metrics-55f48d94c6-v47zw
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: metrics-55f48d94c6
      uid: fba395be-5520-4e32-b88c-4414c105e48f
    resourceVersion: "9422"
    uid: 99b9adc9-0fa1-4763-aae6-d12ebdbb7a1c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: metrics
          topologyKey: kubernetes.io/hostname
    containers:
    - image: metrics:1
      imagePullPolicy: IfNotPresent
      name: metrics
      resources:
        requests:
          cpu: 1200m
          memory: 2304Mi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: notify-dcd744ffc-
    generation: 1
    labels:
      app: notify
      pod-template-hash: dcd744ffc
    name: notify-dcd744ffc-9x8lk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-dcd744ffc
      uid: e21190fe-759e-440f-a609-5955cc368739
    resourceVersion: "9426"
    uid: 46575fdc-46ca-4ce5-b232-8047b345c157
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 550m
          memory: 768Mi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: notify-dcd744ffc-
    generation: 1
    labels:
      app: notify
      pod-template-hash: dcd744ffc
    name: notify-dcd744ffc-b27wz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-dcd744ffc
      uid: e21190fe-759e-440f-a609-5955cc368739
    resourceVersion: "9431"
    uid: 367b8a0f-7cdf-4364-99f2-5d87afe51426
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 550m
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: notify-dcd744ffc-
    generation: 1
    labels:
      app: notify
      pod-template-hash: dcd744ffc
    name: notify-dcd744ffc-kt9hk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: notify-dcd744ffc
      uid: e21190fe-759e-440f-a609-5955cc368739
    resourceVersion: "9434"
    uid: 88cdc9e9-9371-4cdc-823e-b5f65bca67a3
  spec:
    containers:
    - image: notify:1
      imagePullPolicy: IfNotPresent
      name: notify
      resources:
        requests:
          cpu: 550m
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: orders-7cd45f5599-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 7cd45f5599
    name: orders-7cd45f5599-f2dmp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-7cd45f5599
      uid: 4288e141-0898-4005-8836-0294f98b69d9
    resourceVersion: "9438"
    uid: 9cfae9ad-8d84-4238-8190-83cd62d72798
  spec:
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
      resources:
        requests:
          cpu: 200m
          memory: 576Mi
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
          app: orders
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: orders-7cd45f5599-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 7cd45f5599
    name: orders-7cd45f5599-x2jrs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-7cd45f5599
      uid: 4288e141-0898-4005-8836-0294f98b69d9
    resourceVersion: "9439"
    uid: 0077c0b2-f474-4273-a150-beb1705591ef
  spec:
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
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
    topologySpreadConstraints:
    - labelSelector:
        matchLabels:
          app: orders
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: orders-7cd45f5599-
    generation: 1
    labels:
      app: orders
      pod-template-hash: 7cd45f5599
    name: orders-7cd45f5599-zrvsc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: orders-7cd45f5599
      uid: 4288e141-0898-4005-8836-0294f98b69d9
    resourceVersion: "9443"
    uid: e0abe09f-4afd-464c-94d6-1cd0b1d53d85
  spec:
    containers:
    - image: orders:1
      imagePullPolicy: IfNotPresent
      name: orders
      resources:
        requests:
          cpu: 200m
          memory: 576Mi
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
          app: orders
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: pricing-66994d65f4-
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 66994d65f4
    name: pricing-66994d65f4-jwdvn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pricing-66994d65f4
      uid: c7e7db34-24fa-464c-8d89-baffaa36aad7
    resourceVersion: "9445"
    uid: 26dd5605-cf39-4021-a623-802392e77e12
  spec:
    containers:
    - image: pricing:1
      imagePullPolicy: IfNotPresent
      name: pricing
      resources:
        requests:
          cpu: 1350m
          memory: 3776Mi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: pricing-66994d65f4-
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 66994d65f4
    name: pricing-66994d65f4-pmq48
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pricing-66994d65f4
      uid: c7e7db34-24fa-464c-8d89-baffaa36aad7
    resourceVersion: "9447"
    uid: 3a466d57-49b4-4ebe-a022-35d8c32074d5
  spec:
    containers:
    - image: pricing:1
      imagePullPolicy: IfNotPresent
      name: pricing
      resources:
        requests:
          cpu: 1350m
          memory: 3776Mi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: queue-65bf5fccc6-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 65bf5fccc6
    name: queue-65bf5fccc6-9rgnl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-65bf5fccc6
      uid: 9e010d20-64dc-4bce-81f4-4797e362a669
    resourceVersion: "9449"
    uid: 37179287-3afa-4bd8-b889-2593d79b361e
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: queue
          topologyKey: kubernetes.io/hostname
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 550m
          memory: 1Gi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: queue-65bf5fccc6-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 65bf5fccc6
    name: queue-65bf5fccc6-bbwz2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-65bf5fccc6
      uid: 9e010d20-64dc-4bce-81f4-4797e362a669
    resourceVersion: "9452"
    uid: 49e4a899-db12-4eb6-bb5c-8b623edb0ed8
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: queue
          topologyKey: kubernetes.io/hostname
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
      resources:
        requests:
          cpu: 550m
          memory: 1Gi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: queue-65bf5fccc6-
    generation: 1
    labels:
      app: queue
      pod-template-hash: 65bf5fccc6
    name: queue-65bf5fccc6-nwc67
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: queue-65bf5fccc6
      uid: 9e010d20-64dc-4bce-81f4-4797e362a669
    resourceVersion: "9455"
    uid: feb5e981-3a2c-491c-83ca-eade131320b3
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: queue
          topologyKey: kubernetes.io/hostname
    containers:
    - image: queue:1
      imagePullPolicy: IfNotPresent
      name: queue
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    generateName: reports-6549fb46-
    generation: 1
    labels:
      app: reports
      pod-template-hash: 6549fb46
    name: reports-6549fb46-4fwnx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: reports-6549fb46
      uid: 26d14fa8-4ef3-430a-9cb5-41d0e1491b02
    resourceVersion: "9457"
    uid: 12ab7428-e5af-4586-8dfc-0b807f1f89fb
  spec:
    containers:
    - image: reports:1
      imagePullPolicy: IfNotPresent
      name: reports
      resources:
        requests:
          cpu: 2150m
          memory: 7Gi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T22:20:07Z"
    generateName: worker-6df9d99895-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 6df9d99895
    name: worker-6df9d99895-mrc7n
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-6df9d99895
      uid: 736e940f-3aa9-4fb1-8165-0f48d6d45113
    resourceVersion: "9459"
    uid: 31667ae4-90ab-4657-b85d-62036db11071
  spec:
    containers:
    - image: worker:1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        requests:
          cpu: 750m
          memory: 1984Mi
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
      lastTransitionTime: "2026-12-31T22:20:08Z"
      status: "True"
      type: Ready
    phase: Running
    qosClass: Burstable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: auth
    namespace: platform
    resourceVersion: "9358"
    uid: 9ec62867-0545-4852-9abd-1719737b5324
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
              cpu: 700m
              memory: 2624Mi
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
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:06Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: ReplicaSet "auth-6c677c7df6" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: cart
    namespace: platform
    resourceVersion: "9361"
    uid: 0429b632-b45a-4f88-924d-c72a1f8de52b
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 800m
              memory: 2560Mi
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
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:06Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: ReplicaSet "cart-bd867d9f9" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: certs
    namespace: platform
    resourceVersion: "9365"
    uid: a2d98c7e-c8ad-4752-94b9-86e58da0a1be
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 1050m
              memory: 1792Mi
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
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:06Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: ReplicaSet "certs-59cb68cd4" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: gateway
    namespace: platform
    resourceVersion: "9397"
    uid: 8edf0710-5967-4240-94ed-ae343e9e8cfd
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
        containers:
        - image: gateway:1
          imagePullPolicy: IfNotPresent
          name: gateway
          resources:
            requests:
              cpu: 1150m
              memory: 1792Mi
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:06Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "gateway-66d45ddcd9" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: images
    namespace: platform
    resourceVersion: "9401"
    uid: 7a3d2bb8-ee2b-45d7-8b79-0e75b458833a
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: images
              topologyKey: kubernetes.io/hostname
        containers:
        - image: images:1
          imagePullPolicy: IfNotPresent
          name: images
          resources:
            requests:
              cpu: "1"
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "images-55c79d986c" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: ingress
    namespace: platform
    resourceVersion: "9407"
    uid: 67c06e19-ff53-495b-81f0-754c7cf4445d
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
              cpu: 400m
              memory: 1152Mi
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "ingress-68ff7d849b" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: mailer
    namespace: platform
    resourceVersion: "9424"
    uid: 2fca5b3a-4513-449e-9be2-2a88bca206d6
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
        containers:
        - image: mailer:1
          imagePullPolicy: IfNotPresent
          name: mailer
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
              app: mailer
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "mailer-5bbfdc8685" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: api
    namespace: shop
    resourceVersion: "9356"
    uid: c44bd623-8377-4578-b6ef-f305ab7ab46b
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
              cpu: "1"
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
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:06Z"
      lastUpdateTime: "2026-12-31T22:20:07Z"
      message: ReplicaSet "api-57c99c647d" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: dns
    namespace: shop
    resourceVersion: "9385"
    uid: 187d56b4-e7a0-4855-be48-505bcc364f00
  spec:
    progressDeadlineSeconds: 600
    replicas: 5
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
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: dns
              topologyKey: kubernetes.io/hostname
        containers:
        - image: dns:1
          imagePullPolicy: IfNotPresent
          name: dns
          resources:
            requests:
              cpu: 350m
              memory: 640Mi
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "dns-7668fdcd9b" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: metrics
    namespace: shop
    resourceVersion: "9427"
    uid: c179828c-fd70-4c60-9a91-e92a0fbba1e3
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: metrics
              topologyKey: kubernetes.io/hostname
        containers:
        - image: metrics:1
          imagePullPolicy: IfNotPresent
          name: metrics
          resources:
            requests:
              cpu: 1200m
              memory: 2304Mi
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "metrics-55f48d94c6" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: notify
    namespace: shop
    resourceVersion: "9440"
    uid: 94b9d20a-7179-4121-a6af-265737456fec
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              cpu: 550m
              memory: 768Mi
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
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "notify-dcd744ffc" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: orders
    namespace: shop
    resourceVersion: "9466"
    uid: 54cd1f09-5b93-43bd-a68d-82a8d160a160
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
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
              cpu: 200m
              memory: 576Mi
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
              app: orders
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "orders-7cd45f5599" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: pricing
    namespace: shop
    resourceVersion: "9458"
    uid: 5f23c215-5949-4276-9403-b8d67f552a84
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
        containers:
        - image: pricing:1
          imagePullPolicy: IfNotPresent
          name: pricing
          resources:
            requests:
              cpu: 1350m
              memory: 3776Mi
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:06Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "pricing-66994d65f4" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: queue
    namespace: shop
    resourceVersion: "9463"
    uid: db79c6ba-5159-4405-bec1-e6799505fd8a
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
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: queue
              topologyKey: kubernetes.io/hostname
        containers:
        - image: queue:1
          imagePullPolicy: IfNotPresent
          name: queue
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
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "queue-65bf5fccc6" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: reports
    namespace: shop
    resourceVersion: "9467"
    uid: c0a1d7e4-13aa-4bb5-8c01-dd1cc459cada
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
              cpu: 2150m
              memory: 7Gi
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:06Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "reports-6549fb46" has successfully progressed.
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: worker
    namespace: shop
    resourceVersion: "9468"
    uid: a9592031-876a-479b-a52f-1625525f5dfe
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
              cpu: 750m
              memory: 1984Mi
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
    - lastTransitionTime: "2026-12-31T22:20:08Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T22:20:07Z"
      lastUpdateTime: "2026-12-31T22:20:08Z"
      message: ReplicaSet "worker-6df9d99895" has successfully progressed.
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
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    labels:
      app: auth
      pod-template-hash: 6c677c7df6
    name: auth-6c677c7df6
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: auth
      uid: 9ec62867-0545-4852-9abd-1719737b5324
    resourceVersion: "9357"
    uid: 6e2f0443-0c96-4309-abf6-cc35c1a26bfd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: auth
        pod-template-hash: 6c677c7df6
    template:
      metadata:
        labels:
          app: auth
          pod-template-hash: 6c677c7df6
      spec:
        containers:
        - image: auth:1
          imagePullPolicy: IfNotPresent
          name: auth
          resources:
            requests:
              cpu: 700m
              memory: 2624Mi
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    labels:
      app: cart
      pod-template-hash: bd867d9f9
    name: cart-bd867d9f9
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: 0429b632-b45a-4f88-924d-c72a1f8de52b
    resourceVersion: "9359"
    uid: 7ce8b8ea-4a7f-43b2-873f-283ace455a61
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cart
        pod-template-hash: bd867d9f9
    template:
      metadata:
        labels:
          app: cart
          pod-template-hash: bd867d9f9
      spec:
        containers:
        - image: cart:1
          imagePullPolicy: IfNotPresent
          name: cart
          resources:
            requests:
              cpu: 800m
              memory: 2560Mi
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    labels:
      app: certs
      pod-template-hash: 59cb68cd4
    name: certs-59cb68cd4
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: certs
      uid: a2d98c7e-c8ad-4752-94b9-86e58da0a1be
    resourceVersion: "9363"
    uid: b9954f8a-da0b-4677-9aa1-cf079c90ffdd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: certs
        pod-template-hash: 59cb68cd4
    template:
      metadata:
        labels:
          app: certs
          pod-template-hash: 59cb68cd4
      spec:
        containers:
        - image: certs:1
          imagePullPolicy: IfNotPresent
          name: certs
          resources:
            requests:
              cpu: 1050m
              memory: 1792Mi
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    labels:
      app: gateway
      pod-template-hash: 66d45ddcd9
    name: gateway-66d45ddcd9
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gateway
      uid: 8edf0710-5967-4240-94ed-ae343e9e8cfd
    resourceVersion: "9394"
    uid: 0cc5de82-81f3-45c7-9e69-f58befe48e2a
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: gateway
        pod-template-hash: 66d45ddcd9
    template:
      metadata:
        labels:
          app: gateway
          pod-template-hash: 66d45ddcd9
      spec:
        containers:
        - image: gateway:1
          imagePullPolicy: IfNotPresent
          name: gateway
          resources:
            requests:
              cpu: 1150m
              memory: 1792Mi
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: images
      pod-template-hash: 55c79d986c
    name: images-55c79d986c
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: images
      uid: 7a3d2bb8-ee2b-45d7-8b79-0e75b458833a
    resourceVersion: "9396"
    uid: 5a89acb6-3ed7-47f5-820c-ea8e3c854789
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: images
        pod-template-hash: 55c79d986c
    template:
      metadata:
        labels:
          app: images
          pod-template-hash: 55c79d986c
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: images
              topologyKey: kubernetes.io/hostname
        containers:
        - image: images:1
          imagePullPolicy: IfNotPresent
          name: images
          resources:
            requests:
              cpu: "1"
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
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: ingress
      pod-template-hash: 68ff7d849b
    name: ingress-68ff7d849b
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ingress
      uid: 67c06e19-ff53-495b-81f0-754c7cf4445d
    resourceVersion: "9404"
    uid: 57d77bd2-0438-4aaf-8b62-45d798686213
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ingress
        pod-template-hash: 68ff7d849b
    template:
      metadata:
        labels:
          app: ingress
          pod-template-hash: 68ff7d849b
      spec:
        containers:
        - image: ingress:1
          imagePullPolicy: IfNotPresent
          name: ingress
          resources:
            requests:
              cpu: 400m
              memory: 1152Mi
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: mailer
      pod-template-hash: 5bbfdc8685
    name: mailer-5bbfdc8685
    namespace: platform
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: mailer
      uid: 2fca5b3a-4513-449e-9be2-2a88bca206d6
    resourceVersion: "9418"
    uid: 5563e565-3d65-4ed5-abf4-58a6c58ff52d
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: mailer
        pod-template-hash: 5bbfdc8685
    template:
      metadata:
        labels:
          app: mailer
          pod-template-hash: 5bbfdc8685
      spec:
        containers:
        - image: mailer:1
          imagePullPolicy: IfNotPresent
          name: mailer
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
              app: mailer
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    labels:
      app: api
      pod-template-hash: 57c99c647d
    name: api-57c99c647d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: api
      uid: c44bd623-8377-4578-b6ef-f305ab7ab46b
    resourceVersion: "9354"
    uid: 34eb4981-9aef-4274-8aae-2865876694f4
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: api
        pod-template-hash: 57c99c647d
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 57c99c647d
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
              cpu: "1"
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
      deployment.kubernetes.io/desired-replicas: "5"
      deployment.kubernetes.io/max-replicas: "7"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: dns
      pod-template-hash: 7668fdcd9b
    name: dns-7668fdcd9b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: dns
      uid: 187d56b4-e7a0-4855-be48-505bcc364f00
    resourceVersion: "9381"
    uid: 5788c644-964b-4576-93b1-6fd3f95c1c61
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: dns
        pod-template-hash: 7668fdcd9b
    template:
      metadata:
        labels:
          app: dns
          pod-template-hash: 7668fdcd9b
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: dns
              topologyKey: kubernetes.io/hostname
        containers:
        - image: dns:1
          imagePullPolicy: IfNotPresent
          name: dns
          resources:
            requests:
              cpu: 350m
              memory: 640Mi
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: metrics
      pod-template-hash: 55f48d94c6
    name: metrics-55f48d94c6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: metrics
      uid: c179828c-fd70-4c60-9a91-e92a0fbba1e3
    resourceVersion: "9425"
    uid: fba395be-5520-4e32-b88c-4414c105e48f
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: metrics
        pod-template-hash: 55f48d94c6
    template:
      metadata:
        labels:
          app: metrics
          pod-template-hash: 55f48d94c6
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: metrics
              topologyKey: kubernetes.io/hostname
        containers:
        - image: metrics:1
          imagePullPolicy: IfNotPresent
          name: metrics
          resources:
            requests:
              cpu: 1200m
              memory: 2304Mi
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: notify
      pod-template-hash: dcd744ffc
    name: notify-dcd744ffc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: notify
      uid: 94b9d20a-7179-4121-a6af-265737456fec
    resourceVersion: "9436"
    uid: e21190fe-759e-440f-a609-5955cc368739
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: notify
        pod-template-hash: dcd744ffc
    template:
      metadata:
        labels:
          app: notify
          pod-template-hash: dcd744ffc
      spec:
        containers:
        - image: notify:1
          imagePullPolicy: IfNotPresent
          name: notify
          resources:
            requests:
              cpu: 550m
              memory: 768Mi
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: orders
      pod-template-hash: 7cd45f5599
    name: orders-7cd45f5599
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: orders
      uid: 54cd1f09-5b93-43bd-a68d-82a8d160a160
    resourceVersion: "9461"
    uid: 4288e141-0898-4005-8836-0294f98b69d9
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: orders
        pod-template-hash: 7cd45f5599
    template:
      metadata:
        labels:
          app: orders
          pod-template-hash: 7cd45f5599
      spec:
        containers:
        - image: orders:1
          imagePullPolicy: IfNotPresent
          name: orders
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
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app: orders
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    labels:
      app: pricing
      pod-template-hash: 66994d65f4
    name: pricing-66994d65f4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pricing
      uid: 5f23c215-5949-4276-9403-b8d67f552a84
    resourceVersion: "9456"
    uid: c7e7db34-24fa-464c-8d89-baffaa36aad7
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: pricing
        pod-template-hash: 66994d65f4
    template:
      metadata:
        labels:
          app: pricing
          pod-template-hash: 66994d65f4
      spec:
        containers:
        - image: pricing:1
          imagePullPolicy: IfNotPresent
          name: pricing
          resources:
            requests:
              cpu: 1350m
              memory: 3776Mi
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: queue
      pod-template-hash: 65bf5fccc6
    name: queue-65bf5fccc6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: queue
      uid: db79c6ba-5159-4405-bec1-e6799505fd8a
    resourceVersion: "9460"
    uid: 9e010d20-64dc-4bce-81f4-4797e362a669
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: queue
        pod-template-hash: 65bf5fccc6
    template:
      metadata:
        labels:
          app: queue
          pod-template-hash: 65bf5fccc6
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: queue
              topologyKey: kubernetes.io/hostname
        containers:
        - image: queue:1
          imagePullPolicy: IfNotPresent
          name: queue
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    labels:
      app: reports
      pod-template-hash: 6549fb46
    name: reports-6549fb46
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: reports
      uid: c0a1d7e4-13aa-4bb5-8c01-dd1cc459cada
    resourceVersion: "9464"
    uid: 26d14fa8-4ef3-430a-9cb5-41d0e1491b02
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: reports
        pod-template-hash: 6549fb46
    template:
      metadata:
        labels:
          app: reports
          pod-template-hash: 6549fb46
      spec:
        containers:
        - image: reports:1
          imagePullPolicy: IfNotPresent
          name: reports
          resources:
            requests:
              cpu: 2150m
              memory: 7Gi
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    labels:
      app: worker
      pod-template-hash: 6df9d99895
    name: worker-6df9d99895
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: worker
      uid: a9592031-876a-479b-a52f-1625525f5dfe
    resourceVersion: "9465"
    uid: 736e940f-3aa9-4fb1-8165-0f48d6d45113
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: worker
        pod-template-hash: 6df9d99895
    template:
      metadata:
        labels:
          app: worker
          pod-template-hash: 6df9d99895
      spec:
        containers:
        - image: worker:1
          imagePullPolicy: IfNotPresent
          name: worker
          resources:
            requests:
              cpu: 750m
              memory: 1984Mi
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: kafka
    namespace: data
    resourceVersion: "9410"
    uid: 30c1f705-1a79-4402-83cd-205b84ff3a4e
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
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: kafka
              topologyKey: topology.kubernetes.io/zone
        containers:
        - image: kafka:1
          imagePullPolicy: IfNotPresent
          name: kafka
          resources:
            requests:
              cpu: 2150m
              memory: 7936Mi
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
    currentRevision: kafka-65f7b786b7
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: kafka-65f7b786b7
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: agent
    namespace: kube-system
    resourceVersion: "8998"
    uid: 795c3347-027d-45e7-96d6-70237d1febf2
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: kafka
    namespace: data
    resourceVersion: "9408"
    uid: 0f19d248-c762-45dc-9957-237d2e296311
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: kafka
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: certs
    namespace: platform
    resourceVersion: "9362"
    uid: a308459a-5793-445f-ad45-fc7b3ea4bc4f
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: certs
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:07Z"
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: gateway
    namespace: platform
    resourceVersion: "9392"
    uid: 3a4f4245-c823-4a34-9d19-cd503e1f93e8
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: gateway
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: images
    namespace: platform
    resourceVersion: "9395"
    uid: b677f378-5078-417b-94cd-4d86c5247718
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: images
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: mailer
    namespace: platform
    resourceVersion: "9423"
    uid: 005e110c-7a34-4917-9556-bf554db8d7dd
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: mailer
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: api
    namespace: shop
    resourceVersion: "9353"
    uid: 89125e4e-767b-44ab-a5b7-7a4f322744ab
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: api
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:07Z"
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: dns
    namespace: shop
    resourceVersion: "9380"
    uid: b6050626-1609-4c6e-b57b-9c2552dfa70b
  spec:
    maxUnavailable: 25%
    selector:
      matchLabels:
        app: dns
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: notify
    namespace: shop
    resourceVersion: "9437"
    uid: 7257951f-6689-4d7c-b009-b1c89a5175b4
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: notify
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: orders
    namespace: shop
    resourceVersion: "9450"
    uid: 2c5e7737-73e3-442c-a704-668f60f19053
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: orders
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    generation: 1
    name: pricing
    namespace: shop
    resourceVersion: "9453"
    uid: 25e03cb9-2ff9-49a7-937a-e2ab00e2f04a
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: pricing
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
    creationTimestamp: "2026-12-31T22:20:07Z"
    generation: 1
    name: worker
    namespace: shop
    resourceVersion: "9462"
    uid: f70053af-0650-4f35-a31a-3b44c230211b
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: worker
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T22:20:08Z"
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
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:20:06Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-0
    namespace: data
    resourceVersion: "9029"
    uid: b13e9d44-036e-4ebf-bb9a-ac823690d4c8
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-1
    namespace: data
    resourceVersion: "9073"
    uid: ff89ec2e-2ab6-48f6-975e-601e60b6f31d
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
    creationTimestamp: "2026-12-31T22:20:06Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: kafka
    name: data-kafka-2
    namespace: data
    resourceVersion: "9054"
    uid: 11d207df-5a9a-4f51-95b7-67a0f46d038c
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
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:20:06Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-a-0
    resourceVersion: "9038"
    uid: f0042ce8-9196-4ed6-a565-28cc5b63e8c6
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
      resourceVersion: "9013"
      uid: 11d207df-5a9a-4f51-95b7-67a0f46d038c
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
    lastPhaseTransitionTime: "2026-12-31T22:20:06Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:20:06Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-b-0
    resourceVersion: "9014"
    uid: 92e25d4e-318f-4af4-9b8b-cb89d774f4f8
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
      resourceVersion: "9003"
      uid: b13e9d44-036e-4ebf-bb9a-ac823690d4c8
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
    lastPhaseTransitionTime: "2026-12-31T22:20:06Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-31T22:20:06Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: zonal-zone-c-0
    resourceVersion: "9060"
    uid: dbc3631a-a011-4ad4-bd4a-2de741713b09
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
      resourceVersion: "9012"
      uid: ff89ec2e-2ab6-48f6-975e-601e60b6f31d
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
    lastPhaseTransitionTime: "2026-12-31T22:20:06Z"
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T22:20:06Z"
    name: zonal
    resourceVersion: "8929"
    uid: 1fbac82a-41a8-4aba-9dbf-f0e676e9f225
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
