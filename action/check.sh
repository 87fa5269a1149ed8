#!/usr/bin/env bash
# Runs `topochart check` against BASE with ARGS, for the job's summary and for its annotations.
set -eo pipefail

# The arguments may stand on several lines, and `read` fails when it meets their end.
read -r -d '' -a arguments <<<"$ARGS" || true
if [[ -n $BASE ]]; then
  arguments+=(--ref "$BASE")
fi

# The second call gives the same answer, and decides the step.
topochart check "${arguments[@]}" -o markdown >>"$GITHUB_STEP_SUMMARY" 2>/dev/null || true
topochart check "${arguments[@]}" -o github
