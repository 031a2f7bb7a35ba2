# Include from .gitlab-ci.yml, with nightly.sh, nightly.toml and setup.sh in ci/, and add a pipeline schedule.
.irfuzz:
  image: python:3.11-bookworm
  variables:
    SHARDS: "4" # keep `parallel` below in step
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  before_script:
    - sh ci/setup.sh

irfuzz-fuzz:
  extends: .irfuzz
  parallel: 4
  timeout: 6h # this, and the runner's own maximum, must be longer than the campaign's time
  allow_failure: true # the merge reports a missing shard
  cache:
    key: irfuzz-state
    paths: [irfuzz-nightly/state]
    policy: pull
  script:
    - sh ci/nightly.sh fuzz "$CI_NODE_INDEX" "$CI_NODE_TOTAL" --seed "$CI_PIPELINE_ID"
  artifacts:
    when: always
    expire_in: 3 days
    paths: [irfuzz-nightly/shards]

irfuzz-merge:
  extends: .irfuzz
  needs: [irfuzz-fuzz]
  resource_group: irfuzz-nightly
  cache:
    key: irfuzz-state
    paths: [irfuzz-nightly/state]
    when: always
  script:
    - sh ci/nightly.sh merge "$SHARDS"
  artifacts:
    when: always
    paths: [irfuzz-nightly/reports]
    reports:
      junit: irfuzz-nightly/reports/junit.xml
