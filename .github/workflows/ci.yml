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

  unit:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm ci --include=dev --ignore-scripts --no-audit --no-fund
      - run: node dist/cli.js --help
      - run: npm run test:unit

  # __tests__/action/workflow.test.ts runs the jobs from here to second-build in the lab.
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

  bake:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: bake
        uses: ./bake
        continue-on-error: true
        with: { source: .github/fixtures, targets: "passes, fails", load: true, keep-going: true }
      - name: One target was reported, and the other runs
        env:
          OUTCOME: ${{ steps.bake.outcome }}
          TARGET: ${{ steps.bake.outputs.failure-target }}
          CODE: ${{ steps.bake.outputs.run-exit-code }}
          PLACE: ${{ steps.bake.outputs.failure-file }}:${{ steps.bake.outputs.failure-line }}
        run: |
          test "$OUTCOME $TARGET $CODE $PLACE" = "failure fails 123 .github/fixtures/Dockerfile:5"
          test "$(docker run --rm --pull never baked:ci cat /message)" = built

  push:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    services:
      registry:
        image: registry:3
        ports: ["5000:5000"]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: builder
        run: docker buildx create --use --driver docker-container --driver-opt network=host --bootstrap
      - id: daemon
        uses: ./
        with:
          { context: .github/fixtures, target: passes, tags: "localhost:5000/daemon:ci", push: true, builder: default }
      - id: container
        uses: ./
        with: { context: .github/fixtures, target: passes, tags: "localhost:5000/container:ci", push: true }
      - name: Both pushes were verified, and the registry serves their digests
        env:
          VERIFIED: ${{ steps.daemon.outputs.push-verified }} ${{ steps.container.outputs.push-verified }}
          DAEMON: localhost:5000/daemon@${{ steps.daemon.outputs.digest }}
          CONTAINER: localhost:5000/container@${{ steps.container.outputs.digest }}
        run: |
          test "$VERIFIED" = "true true"
          test "$(docker run --rm --quiet --pull always "$DAEMON" cat /message)" = built
          test "$(docker run --rm --quiet --pull always "$CONTAINER" cat /message)" = built

  # These two have only the Actions cache in common.
  first-build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      KEY: ci-${{ github.run_id }}-${{ github.run_attempt }}
    outputs:
      # A re-run of the second job alone has another run_attempt.
      key: ${{ env.KEY }}
      stamp: ${{ steps.image.outputs.stamp }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: builder
        run: docker buildx create --use --driver docker-container --driver-opt network=host --bootstrap
      - uses: ./
        with:
          context: .github/fixtures
          target: cached
          tags: cached:first
          load: true
          cache: layers, mounts
          cache-key: ${{ env.KEY }}
      - id: image
        run: |
          stamp=$(docker run --rm --pull never cached:first cat /from-layer)
          test -n "$stamp"
          echo "stamp=$stamp" >>"$GITHUB_OUTPUT"

  second-build:
    needs: first-build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: builder
        run: docker buildx create --use --driver docker-container --driver-opt network=host --bootstrap
      - run: echo second >>.github/fixtures/input.txt
      - id: build
        uses: ./
        with:
          context: .github/fixtures
          target: cached
          tags: cached:second
          load: true
          cache: layers, mounts
          cache-key: ${{ needs.first-build.outputs.key }}
      - name: The layer and the mount were restored
        env:
          STAMP: ${{ needs.first-build.outputs.stamp }}
        run: |
          test "$(docker run --rm --pull never cached:second cat /from-layer)" = "$STAMP"
          test "$(docker run --rm --pull never cached:second cat /from-mount)" = "$STAMP"
      - name: The record of inputs names the changed file
        env:
          CHANGED: ${{ join(fromJSON(steps.build.outputs.report).cacheMisses[0].changes.*.name) }}
        run: test "$CHANGED" = input.txt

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
