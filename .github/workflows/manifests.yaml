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

      # In an operator's repository, install topochart here, as docs/ci.md shows.
      - name: Build topochart
        run: |
          cargo build --locked
          echo "$PWD/target/debug" >> "$GITHUB_PATH"

      - name: Check the pull request
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          topochart check --ref "$BASE" -o markdown >> "$GITHUB_STEP_SUMMARY" || true
          topochart check --ref "$BASE" -o github
