// What `carom/import` takes from other packages. The build bundles this file into
// web/generated/libraries, so that Carom installs nothing else and a page needs no bundler.

export { parseXml } from '@rgrove/parse-xml';
export { default as clipping } from 'clipper-lib';
export { contours } from 'd3-contour';
export { Decompress } from 'fzstd';
export { Inflate } from 'pako';
export { default as simplify } from 'simplify-js';
export { default as svgpath } from 'svgpath';
