SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  // The default would send the spec to a validator on the internet.
  validatorUrl: null,
  deepLinking: true,
  displayOperationId: true,
  tryItOutEnabled: true,
});
