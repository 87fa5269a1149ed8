name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Build the archive
        run: |
          rustup toolchain install 1.95 --profile minimal --component llvm-tools
          rustup default 1.95
          .ci/archive

      - name: Install it as the Action would, and try it
        run: |
          action/install.sh "file://$PWD/dist" "$RUNNER_TEMP/bin"
          test "$("$RUNNER_TEMP/bin/topochart" --version)" = "topochart ${GITHUB_REF_NAME#v}"
          "$RUNNER_TEMP/bin/topochart" check

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true

      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --notes "See CHANGELOG.md."
