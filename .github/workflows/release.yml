# Started by hand, on the branch to release. A pushed tag could not start it: users can run a tag at once, checked or not.
name: Release

on:
  workflow_dispatch:
    inputs:
      tag:
        description: The tag to create, such as v1.2.3 or v1.2.3-rc.1
        required: true

permissions:
  contents: read

concurrency: release

env:
  TAG: ${{ inputs.tag }}

jobs:
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - run: node scripts/release.js check "$TAG"

  # Among its checks: dist/ is what src/ gives.
  ci:
    needs: version
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - name: Push the tags and publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          node scripts/release.js tag "$TAG" >"$RUNNER_TEMP/flags"
          xargs gh release create "$TAG" --verify-tag --title "$TAG" \
            --notes "See the [changelog]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$TAG/CHANGELOG.md)." <"$RUNNER_TEMP/flags"
