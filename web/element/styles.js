// The element's look. Its colours come from the page's text colour, so it suits light and dark.

const RULES = `
:host {
  display: block;
  --accent: var(--carom-accent, #3b82e6);
  --line: color-mix(in srgb, currentColor 18%, transparent);
  border: 1px solid var(--line);
  border-radius: 10px;
  box-sizing: border-box;
  max-width: 100%;
  min-height: 0;
  overflow: hidden;
}
:host([hidden]), [hidden] { display: none !important; }
.frame {
  display: flex;
  flex-direction: column;
  height: 100%;
  container-type: inline-size;
  contain-intrinsic-inline-size: 560px;
}
.stage { position: relative; flex: auto; width: 100%; min-height: 0; aspect-ratio: 16 / 9; }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: 9px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

.error {
  position: absolute;
  inset: 0;
  margin: 0;
  padding: 16px;
  overflow: auto;
  border-inline-start: 4px solid #e5484d;
  background: #e5484d14;
  font: 14px/1.5 ui-monospace, monospace;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.controls {
  display: flex;
  align-items: center;
  gap: 2px;
  padding: 3px 12px 3px 4px;
  border-top: 1px solid var(--line);
  background: color-mix(in srgb, currentColor 4%, transparent);
  font: 13px system-ui, sans-serif;
  direction: ltr;
}
button {
  display: grid;
  place-items: center;
  flex: none;
  width: 36px;
  height: 36px;
  padding: 0;
  border: 0;
  border-radius: 7px;
  background: none;
  color: inherit;
  font: 600 14px system-ui, sans-serif;
  cursor: pointer;
  touch-action: manipulation;
}
@media (hover: hover) {
  button:hover { background: color-mix(in srgb, currentColor 10%, transparent); }
}
button[aria-pressed="true"] {
  background: color-mix(in srgb, var(--accent) 22%, transparent);
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}
button[aria-pressed="true"]:focus-visible { outline-width: 3px; }
svg {
  width: 18px;
  height: 18px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.solid { fill: currentColor; }

input { flex: 1; min-width: 0; height: 32px; margin: 0 8px; background: none; color: inherit; }
input { appearance: none; cursor: pointer; border-radius: 7px; touch-action: pan-y; }
${['::-webkit-slider-runnable-track', '::-moz-range-track']
  .map(
    (track) => `input${track} {
      height: 4px;
      border-radius: 2px;
      background: linear-gradient(to right, var(--accent) var(--past, 0%), var(--line) 0);
    }`,
  )
  .join('')}
${['::-webkit-slider-thumb', '::-moz-range-thumb']
  .map(
    (thumb) => `input${thumb} {
      appearance: none;
      width: 14px;
      height: 14px;
      margin-top: -5px;
      border: 0;
      border-radius: 50%;
      background: var(--accent);
    }`,
  )
  .join('')}
@media (forced-colors: active) { input { appearance: auto; } }

.clock { min-width: 3.6em; text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
@container (max-width: 320px) { .clock { display: none; } button { width: 30px; } }
`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** A constructed sheet needs no 'unsafe-inline' in a page's CSP, and all scenes share it. */
export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(RULES);
  }
  return sheet;
}
