// Lets a program load the examples' maps and pictures by paths such as /examples/phaser/level.tmj,
// as samples in the docs do, from a frame or a copied page that cannot reach the site.

/** @type {Record<string, string | undefined>} */
// @ts-expect-error The bundler puts the files here, as data URLs by their paths.
const files = EXAMPLE_FILES;

const fetchOutside = fetch;
window.fetch = (resource, options) => fetchOutside(files[`${resource}`] ?? resource, options);

window.XMLHttpRequest = class extends XMLHttpRequest {
  /** @param {string} method @param {string | URL} url */
  open(method, url, isAsync = true) {
    super.open(method, files[`${url}`] ?? url, isAsync);
  }
};
