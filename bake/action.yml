name: buildmedic bake
description: Run Docker Bake, learn which target failed and why, repair the engine when it is at fault, and prove that every image arrived.
branding:
  icon: activity
  color: red

inputs:
  source:
    description: "Where the definition is: a folder in which to run Bake, or a URL. Unset, it is this repository at the current commit, fetched by the builder. `{{defaultContext}}:subdir` names a folder in that."
  workdir:
    description: "Folder in which a local `source` and `cwd://` paths start, as in version 6 of docker/bake-action. Unset, it is the workspace."
  files:
    description: "Bake files, one a line or separated by commas. With a remote `source`, a file on the runner needs the prefix `cwd://`."
  targets:
    description: "Targets and groups, one a line or separated by commas. Unset, it is `default`."
  set:
    description: "Overrides as `pattern.key=value`, one a line."
  vars:
    description: "Variables of the definition as `NAME=value`, one a line. They need buildx 0.31."
  load:
    description: "Load the images into the Docker daemon."
    default: "false"
  push:
    description: "Push the images to their registries."
    default: "false"
  builder:
    description: "Name of the buildx builder, or a list of them. When one is unavailable, the next is used. Unset, it is `BUILDMEDIC_BUILDER` on the runner, or else the selected one."
  no-cache:
    description: "Build every step again."
    default: "false"
  pull:
    description: "Always look for newer base images."
    default: "false"
  provenance:
    description: "Provenance attestation: `true`, `false` or its attributes."
  sbom:
    description: "SBOM attestation: `true`, `false` or its attributes."
  allow:
    description: "Entitlements such as `network.host` or `ssh`, one a line or separated by commas. Access to files is always allowed."
  call:
    description: "Evaluate instead of building: `check`, `outline` or `targets`."
  github-token:
    description: "Token with which the builder fetches a remote `source`."
    default: ${{ github.token }}
  keep-going:
    description: "After a target fails, finish those that do not depend on it."
    default: "false"
  all-or-nothing:
    description: "Push and load only once every target has built. The pushes themselves are not atomic."
    default: "false"
  retry-on:
    description: "Failures to retry: `none`, or a list of `auto`, kinds, reasons and `kind/reason` pairs. A list replaces the default, so extend it as `auto, run/network`. Unset, it is `BUILDMEDIC_RETRY_ON` on the runner, or else `auto`."
  retry-on-output:
    description: "Texts, one a line, in any letter case. A failed RUN that printed one of them is retried. Unset, it is `BUILDMEDIC_RETRY_ON_OUTPUT` on the runner, or else `none`."
  max-attempts:
    description: "The most builds to run, including the first, from 1 to 20. Unset, it is `BUILDMEDIC_MAX_ATTEMPTS` on the runner, or else `4`."
  retry-delay:
    description: "Seconds to wait before the first retry that waits. The wait doubles each time. Unset, it is `BUILDMEDIC_RETRY_DELAY` on the runner, or else `2`."
  attempt-timeout:
    description: "Seconds after which one attempt is stopped as `timeout`. Unset, it is `BUILDMEDIC_ATTEMPT_TIMEOUT` on the runner, or else `none`."
  stall-timeout:
    description: "Seconds that a step may be silent before the attempt is stopped. Unset, it is `BUILDMEDIC_STALL_TIMEOUT` on the runner, or else `none`."
  prune:
    description: "What recovery may delete: `all`; `targeted` (never the whole cache, never a builder reset); `never` (nothing at all); `auto` (`targeted` on a builder that others may share, otherwise `all`). A stricter value on the runner wins. Unset, it is `BUILDMEDIC_PRUNE` on the runner, or else `auto`."
  remove-damaged-images:
    description: "Which damaged images recovery may remove: `replaceable` (untagged, replaced by this build, or still in their registry), `all` or `none`. A stricter value on the runner wins. Unset, it is `BUILDMEDIC_REMOVE_DAMAGED_IMAGES` on the runner, or else `replaceable`."
  verify-load:
    description: "Prove that a loaded image has its tags and that its layers mount. Unset, it is `BUILDMEDIC_VERIFY_LOAD` on the runner, or else `true`."
  verify-contents:
    description: "When to check the files in reused layers: `auto`, `on-failure`, `always` or `never`. Unset, it is `BUILDMEDIC_VERIFY_CONTENTS` on the runner, or else `auto`."
  verify-push:
    description: "Prove that the registry serves every pushed tag at the digest, with every platform's manifest. Unset, it is `BUILDMEDIC_VERIFY_PUSH` on the runner, or else `true`."
  test:
    description: "Shell commands to run on the runner for each target that has an image, before any of its tags is pushed or loaded. `$IMAGE` names the image in the daemon, and `$TARGET` the target."
  explain-changes:
    description: "Keep a record of each build's inputs, to say why the cache missed and what changed since a failed step last passed. Unset, it is `BUILDMEDIC_EXPLAIN_CHANGES` on the runner, or else `true`."
  cache:
    description: "What to keep in the Actions cache: a list of `layers` and `mounts`."
  cache-key:
    description: "Prefix that separates these targets' cache entries from others. Unset, it is derived from each target."
  cache-matrix:
    description: "The job's matrix values, which go into the derived `cache-key`. Leave it unset."
    default: ${{ toJSON(matrix) }}
  debug-commands:
    description: "Shell commands to run inside a failed RUN step. The failed command runs again."
  debug-image:
    description: "Tag under which to load a failed RUN step's filesystem. The failed command runs again."
  debug-files:
    description: "Paths or globs, one a line, to copy out of a failed RUN step, relative to its working directory. The failed command runs again."

outputs:
  failure-target:
    description: "The target that failed first. The other `failure-*` outputs and the exit code are its. Empty when the definition or the builder failed."
  failure-kind:
    description: "`none`, `run`, `test`, `dockerfile`, `config`, `registry`, `engine`, `load`, `push`, `cache`, `timeout`, `unknown` or `cancelled`."
  failure-reason:
    description: "The reason within the kind, such as `exit` or `cache-corrupt`."
  failure-owner:
    description: "Who should act: `app` or `platform`."
  failure-message:
    description: "The failure in one line."
  failure-cause:
    description: "The line of a failed RUN's or test's output that says why."
  failure-file:
    description: "Dockerfile of the failing instruction, or the Bake file with the error, relative to the repository."
  failure-line:
    description: "Line in that file."
  run-exit-code:
    description: "Exit code of the failed RUN, as Docker reported it."
  attempts:
    description: "1, plus the number of retries. A run of `keep-going` for the remaining targets is no retry."
  recovered-from:
    description: "`kind/reason` of the first failure, when a later attempt got past it."
  flaky:
    description: "`true` when a RUN has both failed and passed on the same inputs, in this run or an earlier one. Otherwise empty."
  load-verified:
    description: "`true` or `false`; empty when nothing was to be loaded, the build failed first, or the check could not run."
  push-verified:
    description: "`true` or `false`; empty when nothing was to be pushed, the build failed first, the registry would not say, or another job moved a tag."
  debug-image:
    description: "Tag of the failed step's image, when one was made."
  debug-files:
    description: "Folder with the files copied out of the failed step, when there are any. It is outside the workspace."
  report:
    description: "JSON with the failure, each attempt with its remedies, the runner and its Docker, the targets, the steps and the deliveries."
  metadata:
    description: "Bake's metadata as JSON, with a key for each target that finished, also when the step fails."

runs:
  using: node24
  main: ../dist/bake.js
