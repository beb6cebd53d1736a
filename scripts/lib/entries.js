/** The package's entries: the name of each one's generated files, and its source under web/. */
export const ENTRIES = Object.entries({
  index: 'index.js',
  canvas: 'canvas/index.js',
  element: 'element/index.js',
  external: 'external.js',
});
