import entry from './import.js';
export const { addTiledMap, traceImage, traceOutline, traceSVG } = entry;
