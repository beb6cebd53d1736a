// The instruments' look. They take the page's font and colour.

export const INSTRUMENT_STYLES = `
.error { display: block; padding: 6px 10px; }
.value, output { font-variant-numeric: tabular-nums; white-space: nowrap; unicode-bidi: plaintext; }
.label { overflow-wrap: anywhere; }
div.label { margin-bottom: 4px; font-weight: 600; }

:host(carom-readout) { display: inline; }
.readout { display: inline; }
output { font-weight: 600; }

.slider { display: grid; grid-template-columns: 1fr auto; column-gap: 12px; align-items: end; }
.slider .value { font-weight: 600; }
.slider input { grid-column: 1 / -1; width: 100%; }

.bars { display: grid; gap: 6px; font-size: 0.875em; }
.bar { display: grid; grid-template-columns: 4.8em 1fr 6em; gap: 8px; align-items: center; }
.bar .value { text-align: end; }
.track { position: relative; height: 14px; background: color-mix(in srgb, currentColor 6%, transparent); }
.track::after { content: ""; position: absolute; inset: -3px auto -3px var(--zero); border-left: 1px solid; opacity: 0.5; }
.fill { position: absolute; top: 0; border-top: 14px solid; }

.graph { display: flex; flex-direction: column; height: 100%; }
.plot {
  position: relative;
  flex: 1 1 200px;
  min-height: 0;
  contain: size;
  contain-intrinsic-width: 560px;
  border-radius: 7px;
  cursor: crosshair;
  touch-action: pan-y pinch-zoom;
  -webkit-user-select: none;
  user-select: none;
  direction: ltr;
}
.u-wrap { position: relative; }
.u-over, .u-under, .u-axis { position: absolute; }
canvas { display: block; width: 100%; height: 100%; }
.foot { display: flex; align-items: start; gap: 8px; }
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  flex: 1;
  margin: 4px 0 0;
  padding: 0;
  font-size: 0.875em;
  list-style: none;
}
.legend li { display: flex; align-items: center; gap: 6px; overflow-wrap: anywhere; }
/* Room to spare, so that the entries stand still while their digits change. */
.legend .value { min-width: calc(var(--length, 0) * 1ch); font-weight: 600; }
.mark { flex: none; width: 20px; border-top: 3px solid; }
button { padding: 0 10px; border: 1px solid var(--line); font-size: 12px; }
`;
