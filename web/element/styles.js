// The elements' look. Their colours come from the page's text colour, so they suit light and dark.

/** What a scene and its instruments share. */
export const COMMON_STYLES = `
:host {
  display: block;
  --accent: var(--carom-accent, #3b82e6);
  --line: color-mix(in srgb, currentColor 18%, transparent);
  --target: 36px;
  --thumb: 14px;
  box-sizing: border-box;
  max-width: 100%;
}
@media (any-pointer: coarse) { :host { --target: 44px; --thumb: 22px; } }
:host([hidden]), [hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

.error {
  margin: 0;
  border-inline-start: 4px solid #e5484d;
  background: #e5484d14;
  font: 14px/1.5 ui-monospace, monospace;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

button {
  display: grid;
  place-items: center;
  flex: none;
  min-width: var(--target);
  height: var(--target);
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

input { flex: 1; min-width: 0; height: var(--target); margin: 0; background: none; color: inherit; }
input { appearance: none; cursor: pointer; border-radius: 7px; touch-action: pan-y pinch-zoom; direction: ltr; }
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
      width: var(--thumb);
      height: var(--thumb);
      margin-top: calc(2px - var(--thumb) / 2);
      border: 0;
      border-radius: 50%;
      background: var(--accent);
    }`,
  )
  .join('')}
@media (forced-colors: active) { input { appearance: auto; } }
`;

export const SCENE_STYLES = `
:host { border: 1px solid var(--line); border-radius: 10px; min-height: 0; overflow: hidden; }
.frame {
  display: flex;
  flex-direction: column;
  height: 100%;
  container-type: inline-size;
  contain-intrinsic-inline-size: 560px;
}
.stage { position: relative; flex: auto; width: 100%; min-height: 0; aspect-ratio: 16 / 9; }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: 9px; }
.error { position: absolute; inset: 0; padding: 16px; overflow: auto; }
.status {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  margin: 0;
  font: 14px system-ui, sans-serif;
  /* A load that is over in a moment should not flash. */
  animation: appear 0.3s steps(1);
}
@keyframes appear { from { opacity: 0; } }
slot { display: grid; grid-template-columns: 100%; gap: 8px; padding: 12px; border-top: 1px solid var(--line); }

.handles { position: absolute; inset: 0; overflow: clip; pointer-events: none; }
.handle {
  position: absolute;
  display: grid;
  place-items: center;
  width: var(--target);
  height: var(--target);
  translate: -50% -50%;
  border-radius: 50%;
}
.velocity { pointer-events: auto; touch-action: none; cursor: grab; }
.velocity::before {
  content: "";
  width: 18px;
  height: 18px;
  border: 1.5px solid var(--accent);
  border-radius: 50%;
  background: color-mix(in srgb, var(--accent) 16%, transparent);
  font: italic 600 13px/16px serif;
  text-align: center;
}
.velocity.parked::before { content: "v"; border-style: dashed; }
.undo { position: absolute; top: 4px; right: 4px; padding: 0 10px; border: 1px solid var(--line); font-size: 12px; }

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
input { margin: 0 8px; }
.clock { min-width: 3.6em; text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
@container (max-width: 400px) { button { min-width: 36px; } }
@container (max-width: 320px) { .clock { display: none; } button { min-width: 30px; } }
`;
