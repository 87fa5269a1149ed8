# The infrastructure is highly available from two nodes on. With only two, a drain puts pods that
# only prefer to be apart on one node, so these must be.
manager:
  deployment:
    replicas: 2
    antiAffinity: required
