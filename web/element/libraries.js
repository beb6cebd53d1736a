// What graphs take from other packages. The build bundles this file into web/generated/libraries.

export { csvFormatRows } from 'd3-dsv';
export { default as uPlot } from 'uplot';
