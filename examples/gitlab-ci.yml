# A job for .gitlab-ci.yml. The image has no Postgres, so the run uses the one that ships with dbt-gate.
dbt-gate:
  image: node:24
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
    - npm install --global --allow-git=root github:OWNER/dbt-gate#v1
    - dbt-gate check --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
  artifacts:
    when: always
    paths: [target/dbt-gate]
    reports:
      junit: target/dbt-gate/junit.xml
