# Copy to .github/workflows/, with nightly.sh, nightly.toml and setup.sh in ci/.
name: Nightly fuzzing

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Each night starts from the state that the last one left.
concurrency: irfuzz-nightly

env:
  SHARDS: 4 # keep the matrix below in step

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 360 # the most that a hosted runner allows; the campaign's time must be shorter
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: sh ci/setup.sh
      - uses: actions/cache/restore@v4
        with:
          path: irfuzz-nightly/state
          key: irfuzz-state-${{ github.run_id }}
          restore-keys: irfuzz-state-
      - run: sh ci/nightly.sh fuzz ${{ matrix.shard }} "$SHARDS" --seed "$GITHUB_RUN_ID"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: irfuzz-nightly/shards
          overwrite: true
          retention-days: 3

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: sh ci/setup.sh
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: irfuzz-nightly/shards
          merge-multiple: true
      - run: sh ci/nightly.sh merge "$SHARDS"
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && hashFiles('irfuzz-nightly/reports/report.html') != '' }}
        with:
          path: irfuzz-nightly/state
          key: irfuzz-state-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: irfuzz-report
          path: irfuzz-nightly/reports
          overwrite: true
