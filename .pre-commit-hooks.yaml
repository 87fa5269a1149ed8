- id: topochart-check
  name: topochart check
  description: Fails when a generated file is stale, or the manifests would not drain or roll out.
  language: rust
  entry: topochart check
  pass_filenames: false
  always_run: true

- id: topochart-generate
  name: topochart generate
  description: Regenerates the bundles.
  language: rust
  entry: topochart generate
  pass_filenames: false
  always_run: true
