#!/usr/bin/env bash
# Runs `topochart check` with ARGS, for the job's summary and for its annotations. The base is BASE,
# or else the one that the event gives.
set -eo pipefail

is_commit() { git rev-parse --quiet --verify "$1^{commit}" >/dev/null; }

base_of_event() {
  case $GITHUB_EVENT_NAME in
    pull_request | pull_request_target)
      # The event names the base as it was when the pull request last changed. The checkout is merged
      # with the branch as it is now, so that older commit would bring in other people's changes.
      if is_commit "origin/$GITHUB_BASE_REF"; then echo "origin/$GITHUB_BASE_REF"; else echo "$EVENT_BASE"; fi
      ;;
    merge_group) echo "$EVENT_BASE" ;;
    push)
      # A new branch has no commit before, and after a forced push the clone lacks it. The default
      # branch then stands in, unless it holds this very commit, which would pass for unchanged.
      if is_commit "$EVENT_BASE"; then
        echo "$EVENT_BASE"
      elif is_commit "origin/$DEFAULT_BRANCH" && ! git merge-base --is-ancestor HEAD "origin/$DEFAULT_BRANCH"; then
        echo "origin/$DEFAULT_BRANCH"
      fi
      ;;
  esac
}

# The arguments may stand on several lines, and `read` fails when it meets their end.
read -r -d '' -a arguments <<<"$ARGS" || true
base=${BASE:-$(base_of_event)}
if [[ -n $base && " ${arguments[*]} " != *" --from"[\ =]* ]]; then
  arguments+=(--ref "$base")
fi

status=0
messages=$(topochart check "${arguments[@]}" -o markdown 2>&1 >>"$GITHUB_STEP_SUMMARY") || status=$?
if ((status > 1)); then
  # Indented, the messages stay text in Markdown.
  printf '### topochart check could not run\n\n    %s\n' "${messages//$'\n'/$'\n'    }" >>"$GITHUB_STEP_SUMMARY"
fi

# The second call gives the same answer, and decides the step.
topochart check "${arguments[@]}" -o github
