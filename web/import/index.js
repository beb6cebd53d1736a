// `carom/import`: bodies from Tiled maps, and shapes from strokes, SVG paths and sprites. It holds
// no engine, so it serves `carom` and `carom/external` alike.

export { addTiledMap } from './tiled/add-map.js';
export { traceImage } from './trace/image.js';
export { traceOutline } from './trace/outline.js';
export { traceSVG } from './trace/svg.js';

/**
 * @typedef {import('./tiled/add-map.js').MapObject} MapObject
 * @typedef {import('./tiled/add-map.js').TiledOptions} TiledOptions
 * @typedef {import('./trace/options.js').TraceOptions} TraceOptions
 */
