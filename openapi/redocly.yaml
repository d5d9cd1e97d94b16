extends:
  # The recommended rules, with their warnings as errors.
  - recommended-strict
  # Without these, `redocly diff` finds nothing.
  - diff-recommended
