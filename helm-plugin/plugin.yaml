# Helm 4 takes a post-renderer only as a plugin. This one runs `topochart patch` from PATH.
apiVersion: v1
type: postrenderer/v1
name: topochart
version: 0.4.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: topochart
      args: [patch]
