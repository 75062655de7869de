name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The lab needs root on Debian, and starts engines of its own.
    container:
      image: node:20-bookworm
      options: --privileged --cgroupns=host --init
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      - id: passes
        uses: ./
        with: { context: .github/fixtures, target: passes, tags: "fixture:ci", load: true }
      - name: The image was verified, and runs
        env:
          VERIFIED: ${{ steps.passes.outputs.load-verified }}
        run: |
          test "$VERIFIED" = true
          test "$(docker run --rm fixture:ci cat /message)" = built

      - id: fails
        uses: ./
        continue-on-error: true
        with: { context: .github/fixtures, target: fails }
      - name: The failed RUN was reported
        env:
          OUTCOME: ${{ steps.fails.outcome }}
          KIND: ${{ steps.fails.outputs.failure-kind }}
          CODE: ${{ steps.fails.outputs.run-exit-code }}
          PLACE: ${{ steps.fails.outputs.failure-file }}:${{ steps.fails.outputs.failure-line }}
        run: test "$OUTCOME $KIND $CODE $PLACE" = "failure run 123 .github/fixtures/Dockerfile:5"

  # The lab's container builder runs the BuildKit inside dockerd. This one is the image that users run.
  real-builder:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: docker buildx create --name real --driver docker-container --driver-opt image=moby/buildkit:buildx-stable-1 --bootstrap
      - run: .github/scripts/heal-builder.sh real busybox node dist/cli.js
