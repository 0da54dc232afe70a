#!/usr/bin/env bash
# The body of action.yml.
set -euo pipefail

surefoot() { INIT_CWD=$PWD node "$GITHUB_ACTION_PATH/tools/start.mjs" --data "$RUNNER_TEMP/surefoot" "$@"; }

if [ -z "$BASE" ] && ! BASE=$(git merge-base HEAD "origin/${GITHUB_BASE_REF:-}" 2>/dev/null); then
  echo "::error::Surefoot found no base. Check out with fetch-depth: 0, and outside a pull request give the base input."
  exit 2
fi
[ "$GRANT" != true ] || surefoot grant --base "$BASE" --apply

sarif=$RUNNER_TEMP/surefoot.sarif
summary=$RUNNER_TEMP/surefoot.md
status=0
: >"$summary"
surefoot verify --committed --base "$BASE" ${LEVEL:+--level "$LEVEL"} ${ORACLE:+--oracle "$ORACLE"} \
  --format github --also "markdown=$summary" "sarif=$sarif" || status=$?
cat "$summary" >>"$GITHUB_STEP_SUMMARY"

verdicts=(accepted rejected inconclusive needs-review)
printf 'verdict=%s\nsarif=%s\n' "${verdicts[status]:-inconclusive}" "$sarif" >>"$GITHUB_OUTPUT"
[ "$status" = 3 ] && [ "$FAIL_ON_REVIEW" != true ] && exit 0
exit "$status"
