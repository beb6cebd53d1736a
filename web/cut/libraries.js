// What `carom/cut` takes from other packages. The build bundles this file into
// web/generated/libraries, so that Carom installs nothing else and a page needs no bundler.

// The package's index would bring in offsetting and triangulation too.
export { ClipType, FillRule } from 'clipper2-ts/dist/Core.js';
export { Clipper64, PolyTree64 } from 'clipper2-ts/dist/Engine.js';
export { Delaunay } from 'd3-delaunay';
export { randomLcg } from 'd3-random';
