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

      # Exit 1 only means that there are differences.
      - name: Summarise the changes
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: topochart diff --ref "$BASE" -o markdown >> "$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ]

      - name: Check the golden files
        run: topochart generate --check

      - name: Annotate findings
        if: ${{ !cancelled() }}
        run: topochart lint -o github
