extends:
  - recommended-strict
rules:
  # OpenAPI 3.0 has no place for webhooks or a stream's messages, but a client needs their types.
  no-unused-components: off
  # Given a type beside a nullable reference, NSwag makes a second class of it.
  nullable-type-sibling: off
