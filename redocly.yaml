extends:
  # The recommended rules, with their warnings as errors.
  - recommended-strict
