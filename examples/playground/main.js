import * as carom from 'carom';
import * as canvasEntry from 'carom/canvas';
import { watchActions } from '../common/controls.js';
import { find, onClick, say } from '../common/dom.js';
import { CATALOG } from './catalog.js';
import { createEditor } from './editor.js';
import { announcer, endProgram, PlayerView, settings, step, views } from './player.js';
import { Runner } from './runner.js';

/** @type {Record<string, string>} */
const sources = import.meta.glob('./scenes/*.js', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** @type {import('carom/canvas').Layer[]} */
const LAYERS = [
  'joints',
  'contacts',
  'impulses',
  'velocities',
  'forces',
  'bounds',
  'sleep',
  'trails',
  'grid',
  'stats',
];
/** @type {Record<string, string>} */
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };
const ZOOM = 1.5;

const chooser = find('#scene', HTMLSelectElement);
const slow = find('#slow', HTMLInputElement);
const pad = find('#pad', HTMLElement);
const error = find('#error', HTMLElement);

/** @type {Map<string, import('codemirror').EditorView>} By scene, so that edits are kept. */
const editors = new Map();
/** @type {import('codemirror').EditorView} */
export let editor;
export { views };

const runner = new Runner(
  find('#frame', HTMLElement),
  { carom, 'carom/canvas': { ...canvasEntry, View: PlayerView } },
  (text) => {
    error.textContent ||= text;
    for (const view of views) view.stop();
  },
);

for (const [label, titles] of Object.entries(CATALOG)) {
  const group = Object.assign(document.createElement('optgroup'), { label });
  group.append(...Object.entries(titles).map(([name, title]) => new Option(title, name)));
  chooser.append(group);
}

for (const layer of LAYERS) {
  const input = document.createElement('input');
  Object.assign(input, { type: 'checkbox', name: layer, autocomplete: 'off' });
  input.addEventListener('change', () => {
    settings.layers.set(layer, input.checked);
    change({});
  });
  announcer.addEventListener('view', () => {
    input.checked = views[0].show.includes(layer);
  });
  const label = document.createElement('label');
  label.append(input, layer);
  find('#layers', HTMLElement).append(label);
}

/** @param {Partial<typeof settings>} choices */
function change(choices) {
  Object.assign(settings, choices);
  find('#pause', HTMLButtonElement).textContent = settings.paused ? 'Play' : 'Pause';
  for (const view of views) view.applySettings();
}

const sceneSource = () => sources[`./scenes/${chooser.value}.js`];

function start(keepCameras = false) {
  const source = editor.state.doc.toString();
  endProgram(keepCameras);
  say('');
  error.textContent = '';
  pad.hidden = !source.includes('keydown');
  runner.run(source);
}

function runEdits() {
  start();
  find('.stage', HTMLElement).scrollIntoView({ block: 'nearest' });
}

function showSceneInAddress() {
  chooser.value = location.hash.slice(1);
  if (chooser.selectedIndex < 0) chooser.selectedIndex = 0;
  const title = chooser.selectedOptions[0].text;
  document.title = `${title} · Playground · Carom`;
  find('#title', HTMLElement).textContent = title;
  const [openingComment] = sceneSource().split(/\n(?!\/\/)/);
  find('#about', HTMLElement).textContent = openingComment.replace(/^\/\/ /gm, '');
  editor = editors.get(chooser.value) ?? createEditor(sceneSource(), runEdits);
  editors.set(chooser.value, editor);
  find('#source', HTMLElement).replaceChildren(editor.dom);
  start();
}

/** @param {number} factor */
function zoom(factor) {
  for (const view of views) view.camera.scale *= factor;
}

// The program knows only its own keyboard, so the arrow buttons and this page's keys type on it.
watchActions(
  (action, held) => {
    const key = { key: KEYS[action], code: KEYS[action], bubbles: true };
    const event = new KeyboardEvent(held ? 'keydown' : 'keyup', key);
    runner.frame?.contentDocument?.body?.dispatchEvent(event);
  },
  () => !pad.hidden,
);

addEventListener('hashchange', showSceneInAddress);
chooser.addEventListener('change', () => {
  location.hash = chooser.value;
});
onClick('#next', () => {
  location.hash = chooser.options[(chooser.selectedIndex + 1) % chooser.length].value;
});

slow.addEventListener('change', () => change({ slow: slow.checked }));
onClick('#pause', () => change({ paused: !settings.paused }));
onClick('#step', () => {
  change({ paused: true });
  step();
});
onClick('#restart', () => start(true));
onClick('#zoom-in', () => zoom(ZOOM));
onClick('#zoom-out', () => zoom(1 / ZOOM));
onClick('#fit', () => {
  for (const view of views) view.refit();
});

onClick('#run', runEdits);
onClick('#revert', () => {
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: sceneSource() } });
  runEdits();
});
onClick('#copy', async () => {
  try {
    await navigator.clipboard.writeText(editor.state.doc.toString());
    say('Copied');
  } catch {
    say('The browser refused. Select the text to copy it.');
  }
});
showSceneInAddress();
