name: Manifests

on:
  pull_request:

permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false

      # This repository checks with its own code. Any other names a release, as docs/ci.md shows.
      - name: Build topochart
        run: |
          cargo build --locked
          echo "$PWD/target/debug" >> "$GITHUB_PATH"

      - uses: ./
        with:
          version: ""
