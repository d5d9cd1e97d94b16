openapi.json:
  # A WebSocket's success is 101.
  operation-2xx-response:
    - "#/paths/~1v1~1games~1{gameId}~1socket/get/responses"
  # OpenAPI 3.1 has no place for a second kind of server-sent event.
  no-unused-components:
    - "#/components/schemas/StreamClose"
    - "#/components/schemas/SocketAction"
    - "#/components/schemas/SocketAnswer"
  # The one member keeps Redocly's Java client from throwing on a new event type.
  no-illogical-composition-keywords:
    - "#/components/schemas/UnknownEvent/oneOf"
openapi-3.0.json:
  operation-2xx-response:
    - "#/paths/~1v1~1games~1{gameId}~1socket/get/responses"
