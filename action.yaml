name: topochart check
description: Fails a pull request whose manifests are stale, or would not drain, roll out or upgrade.

inputs:
  version:
    description: The tag of the release to install. Leave it empty to use the topochart on PATH.
    required: true
  base:
    description: The git revision that the change is judged against, if not the base of the pull request, merge group or push.
    default: ""
  args:
    description: Further arguments of `topochart check`, separated by spaces.
    default: ""

runs:
  using: composite
  steps:
    - name: Install topochart
      if: inputs.version != ''
      shell: bash
      env:
        RELEASE: ${{ github.server_url }}/${{ github.action_repository }}/releases/download/${{ inputs.version }}
      run: |
        "$GITHUB_ACTION_PATH/action/install.sh" "$RELEASE" "$RUNNER_TEMP/topochart"
        echo "$RUNNER_TEMP/topochart" >> "$GITHUB_PATH"

    - name: Check the pull request
      shell: bash
      env:
        BASE: ${{ inputs.base }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        ARGS: ${{ inputs.args }}
      run: '"$GITHUB_ACTION_PATH/action/check.sh"'
