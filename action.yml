name: buildmedic
description: Run a Docker build, learn why it failed, repair the engine when it is at fault, and prove that the image arrived.
branding:
  icon: activity
  color: red

inputs:
  context:
    description: "Build context: a folder or a URL. Unset, it is this repository at the current commit, fetched by the builder. `{{defaultContext}}:subdir` names a folder in that."
  file:
    description: "Path of the Dockerfile, from the working directory (from the context's root for a Git context). Unset, it is `Dockerfile` in the context."
  tags:
    description: "Image names, one a line or separated by commas."
  load:
    description: "Load the image into the Docker daemon."
    default: "false"
  push:
    description: "Push the image to its registry."
    default: "false"
  target:
    description: "Stage to build."
  platforms:
    description: "Platforms to build for, one a line or separated by commas."
  builder:
    description: "Name of the buildx builder, or a list of them. When one is unavailable, the next is used. Unset, it is `BUILDMEDIC_BUILDER` on the runner, or else the selected one."
  build-args:
    description: "Build arguments as `NAME=value`, one a line."
  build-contexts:
    description: "Further build contexts as `name=source`, one a line."
  no-cache:
    description: "Build every step again."
    default: "false"
  no-cache-filters:
    description: "Stages to build again, one a line or separated by commas."
  pull:
    description: "Always look for newer base images."
    default: "false"
  cache-from:
    description: "External caches to read, one a line."
  cache-to:
    description: "External caches to write, one a line."
  outputs:
    description: "Outputs as for `--output`, one a line."
  labels:
    description: "Labels as `name=value`, one a line."
  annotations:
    description: "OCI annotations as `name=value`, one a line."
  attests:
    description: "Attestations as for `--attest`, one a line."
  provenance:
    description: "Provenance attestation: `true`, `false` or its attributes."
  sbom:
    description: "SBOM attestation: `true`, `false` or its attributes."
  secrets:
    description: "Secrets as `id=value`, one a line. Wrap an entry in double quotes to span lines."
  secret-envs:
    description: "Secrets as `id=VARIABLE`, one a line or separated by commas."
  secret-files:
    description: "Secrets as `id=path`, one a line."
  ssh:
    description: "SSH agent sockets or keys to offer the build, one a line or separated by commas."
  github-token:
    description: "Token with which the builder fetches the default Git context."
    default: ${{ github.token }}
  add-hosts:
    description: "Host entries as `name:address`, one a line or separated by commas."
  allow:
    description: "Entitlements such as `network.host`, one a line or separated by commas."
  network:
    description: "Network mode of RUN steps."
  cgroup-parent:
    description: "Parent cgroup of RUN steps."
  shm-size:
    description: "Size of `/dev/shm` in RUN steps, such as `2g`."
  ulimit:
    description: "Limits such as `nofile=1024:1024`, one a line."
  call:
    description: "Evaluate instead of building: `check`, `outline` or `targets`."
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
    description: "Shell commands to run on the runner once the image is built, before any tag is pushed or loaded. `$IMAGE` names the image in the daemon."
  explain-changes:
    description: "Keep a record of each build's inputs, to say why the cache missed and what changed since a failed step last passed. Unset, it is `BUILDMEDIC_EXPLAIN_CHANGES` on the runner, or else `true`."
  cache:
    description: "What to keep in the Actions cache: a list of `layers` and `mounts`."
  cache-key:
    description: "Prefix that separates this image's cache entries from others. Unset, it is derived from the build."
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
    description: "Dockerfile of the failing instruction, relative to the repository."
  failure-line:
    description: "Line of the failing instruction."
  run-exit-code:
    description: "Exit code of the failed RUN, as Docker reported it."
  attempts:
    description: "Number of builds run."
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
    description: "JSON with the failure, each attempt with its remedies, the runner and its Docker, the steps and the deliveries."
  imageid:
    description: "Image id."
  digest:
    description: "Image digest. After a push, every tag has this one."
  metadata:
    description: "Build metadata from buildx, as JSON."

runs:
  using: node24
  main: dist/action.js
