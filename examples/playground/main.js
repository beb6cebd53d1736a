import { World } from 'carom';
import { View } from 'carom/canvas';
import { trackControls } from '../common/controls.js';
import { find, onClick, say } from '../common/dom.js';
import { CATALOG } from './catalog.js';
import { highlight } from './highlight.js';

/** @import { Layer } from 'carom/canvas' */
/** @import { Build, Page } from './kit.js' */

/** @type {Record<string, { about: string, build: Build, layers?: Layer[] }>} */
const scenes = import.meta.glob('./scenes/*.js', { eager: true });
/** @type {Record<string, string>} */
const sources = import.meta.glob('./scenes/*.js', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** @type {Layer[]} */
const LAYERS = [
  'joints',
  'contacts',
  'impulses',
  'velocities',
  'bounds',
  'sleep',
  'trails',
  'grid',
  'stats',
];
const AREA = { min: { x: -8, y: -0.5 }, max: { x: 8, y: 9.5 } };

const canvas = find('canvas', HTMLCanvasElement);
const chooser = find('#scene', HTMLSelectElement);
const slow = find('#slow', HTMLInputElement);
const pause = find('#pause', HTMLButtonElement);
const readInput = trackControls();
const pad = find('#pad', HTMLElement);

/** @type {World} */
export let world;
/** @type {View} */
export let view;
let sceneLife = new AbortController();

for (const [label, titles] of Object.entries(CATALOG)) {
  const group = Object.assign(document.createElement('optgroup'), { label });
  group.append(...Object.entries(titles).map(([name, title]) => new Option(title, name)));
  chooser.append(group);
}

const switches = LAYERS.map((layer) => {
  const input = Object.assign(document.createElement('input'), { type: 'checkbox', name: layer });
  const label = document.createElement('label');
  label.append(input, layer);
  find('#layers', HTMLElement).append(label);
  return input;
});

function applySettings() {
  view.show = LAYERS.filter((_, i) => switches[i].checked);
  view.timeScale = slow.checked ? 0.15 : 1;
  if (!view.running) view.draw();
}

/**
 * @param {AbortSignal} signal
 * @returns {Page}
 */
function makePage(signal) {
  /** @type {Page} */
  const page = {
    say,
    pointer: { x: 0, y: 6 },
    onDraw: (listener) => view.on('draw', listener),
    onTap: (listener) =>
      canvas.addEventListener('click', (event) => listener(view.toWorld(event)), { signal }),
    useControls() {
      pad.hidden = false;
      return readInput;
    },
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    page.pointer = view.toWorld(event);
  };
  canvas.addEventListener('pointermove', follow, { signal });
  canvas.addEventListener('pointerdown', follow, { signal });
  return page;
}

function startScene() {
  sceneLife.abort();
  sceneLife = new AbortController();
  world = new World();
  view = new View(world, canvas);
  view.fit(AREA);
  sceneLife.signal.addEventListener('abort', () => {
    view.dispose();
    world.dispose();
  });
  say('');
  pad.hidden = true;
  pause.textContent = 'Pause';
  scenes[`./scenes/${chooser.value}.js`].build(world, makePage(sceneLife.signal));
  view.start();
  applySettings();
}

function showSceneInAddress() {
  chooser.value = location.hash.slice(1);
  if (chooser.selectedIndex < 0) chooser.selectedIndex = 0;
  const path = `./scenes/${chooser.value}.js`;
  const { about, layers = ['joints'] } = scenes[path];
  find('#about', HTMLElement).textContent = about;
  find('#source', HTMLElement).replaceChildren(...highlight(sources[path]));
  for (const [i, layer] of LAYERS.entries()) switches[i].checked = layers.includes(layer);
  startScene();
}

addEventListener('hashchange', showSceneInAddress);
chooser.addEventListener('change', () => {
  location.hash = chooser.value;
});
canvas.addEventListener('pointerdown', () => chooser.blur());
for (const input of [slow, ...switches]) input.addEventListener('change', applySettings);
onClick('#restart', startScene);
onClick('#next', () => {
  location.hash = chooser.options[(chooser.selectedIndex + 1) % chooser.length].value;
});
onClick('#pause', () => {
  if (view.running) view.stop();
  else view.start();
  pause.textContent = view.running ? 'Pause' : 'Play';
});
showSceneInAddress();
