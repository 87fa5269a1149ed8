# yaml-language-server: $schema=schema.json
# For the operator's end-to-end tests: coverage data, a test registry and pprof.
options:
  e2e: {enabled: true}
  profiling: {enabled: true}
