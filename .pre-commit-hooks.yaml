- id: topochart-check
  name: topochart golden files
  description: Fails when a generated bundle is stale, or would not drain or roll out.
  language: rust
  entry: topochart generate --check
  pass_filenames: false
  always_run: true

- id: topochart-generate
  name: topochart generate
  description: Regenerates the bundles.
  language: rust
  entry: topochart generate
  pass_filenames: false
  always_run: true
