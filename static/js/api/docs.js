/** Starts Swagger UI from a file, since the content security policy allows no inline script. */

const root = /** @type {HTMLElement} */ (document.getElementById("docs"));
const startSwaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

startSwaggerUi({ domNode: root, url: root.dataset.schema, validatorUrl: null });
