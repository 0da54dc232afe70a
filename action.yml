name: Surefoot verify
description: Runs the base's checks on a pull request in a sandbox, and refuses changes that only look finished.

inputs:
  base:
    description: The revision to compare with. By default, the merge base with the pull request's target branch.
    default: ""
  level:
    description: low, standard or high. By default, the level in the base's config.
    default: ""
  oracle:
    description: A folder of hidden checks, outside the checkout.
    default: ""
  grant:
    description: Whether to grant the variables, files, ports and services that the base's config asks for.
    default: "false"
  fail-on-review:
    description: Whether needs-review fails the job. By default it only annotates the pull request.
    default: "false"

outputs:
  verdict:
    description: accepted, rejected, needs-review or inconclusive.
    value: ${{ steps.verify.outputs.verdict }}
  sarif:
    description: The path of the findings as SARIF.
    value: ${{ steps.verify.outputs.sarif }}

runs:
  using: composite
  steps:
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        command -v bwrap || { sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap; }
        # Ubuntu 24.04 keeps user namespaces from unprivileged programs.
        [ ! -e /proc/sys/kernel/apparmor_restrict_unprivileged_userns ] ||
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    - id: verify
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/tools/action.sh"
      env:
        BASE: ${{ inputs.base }}
        LEVEL: ${{ inputs.level }}
        ORACLE: ${{ inputs.oracle }}
        GRANT: ${{ inputs.grant }}
        FAIL_ON_REVIEW: ${{ inputs.fail-on-review }}
