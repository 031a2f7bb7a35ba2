# Copy to .github/workflows/, with review.sh, build.sh and setup.sh in ci/.
name: Review with irfuzz

on: pull_request

permissions:
  contents: read

concurrency:
  group: irfuzz-review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 360 # two builds; the review itself takes minutes
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # the merge commit that is checked out, and its parents
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: sh ci/setup.sh
      - run: sh ci/review.sh HEAD^1 --time 5m
      - run: cat irfuzz-review/review.md >> "$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() && hashFiles('irfuzz-review/review.md') != '' }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: irfuzz-review
          path: irfuzz-review
          overwrite: true

  # Only this job may write, and it runs none of the pull request's code. A fork gets no such token: its author reads
  # the job's summary.
  comment:
    needs: review
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: irfuzz-review
      - run: gh pr comment "$NUMBER" --body-file review.md --edit-last --create-if-none
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NUMBER: ${{ github.event.pull_request.number }}
