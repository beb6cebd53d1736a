// What the tests use inside the page. All of it becomes global.
import * as carom from 'carom';
import { View } from 'carom/canvas';
import 'carom/element';

document.body.style.margin = '0';

function add(tag, css = '', attributes = {}, parent = document.body) {
  const element = document.createElement(tag);
  element.style.cssText = css;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  parent.append(element);
  return element;
}

const at = (x, y) => ({ x, y });

/** A weightless world on a canvas of 400 x 300, with the origin in the middle and 50 pixels a unit. */
function setUp({ world: worldOptions, css = '', ...options } = {}) {
  const world = new carom.World({ gravity: at(0, 0), ...worldOptions });
  const canvas = add('canvas', `display: block; ${css}`, { width: 400, height: 300 });
  const view = new View(world, canvas, { camera: { center: at(0, 0), scale: 50 }, ...options });
  return Object.assign(window, { world, canvas, view });
}

async function frames(count = 3) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

function steps(count) {
  for (let step = 0; step < count; step++) window.world.step();
}

/** The bitmap's red, green, blue and alpha at a world point. */
function pixelAt(x, y, { view, canvas } = window) {
  const { clientX, clientY } = view.toClient({ x, y });
  const rect = canvas.getBoundingClientRect();
  const left = ((clientX - rect.left) / rect.width) * canvas.width;
  const top = ((clientY - rect.top) / rect.height) * canvas.height;
  return [...canvas.getContext('2d').getImageData(Math.floor(left), Math.floor(top), 1, 1).data];
}

const inked = (x, y) => pixelAt(x, y)[3] > 0;

/** The arguments of each call that `action` makes to a method of any canvas. */
function callsTo(method, action = () => window.view.draw()) {
  const { prototype } = CanvasRenderingContext2D;
  const original = prototype[method];
  const calls = [];
  prototype[method] = function (...values) {
    calls.push(values);
    return original.apply(this, values);
  };
  action();
  prototype[method] = original;
  return calls;
}

const texts = (action) => callsTo('fillText', action).map(([text]) => text);

function thrownBy(action) {
  try {
    action();
    return 'nothing';
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

const DROP = {
  bodies: [
    { type: 'static', shape: { type: 'box', width: 8, height: 1 } },
    { name: 'ball', position: at(0, 4), restitution: 1, shape: { type: 'circle', radius: 0.5 } },
  ],
};

/** Adds a <carom-scene> with a scene inside it, unless it has a `src`. */
function addScene(attributes = {}, scene = DROP) {
  const element = document.createElement('carom-scene');
  element.style.width = '480px';
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (!attributes.src && scene) {
    const script = add('script', '', { type: 'application/json' }, element);
    script.textContent = typeof scene === 'string' ? scene : JSON.stringify(scene);
  }
  document.body.append(element);
  window.scene = element;
  return element;
}

/** Two balls with no weight: A, of 1 kg, meets B, of 2 kg, after a second. */
const PAIR = {
  world: { gravity: at(0, 0) },
  bodies: [
    { name: 'A', position: at(-2, 0), velocity: at(1, 0), mass: 1 },
    { name: 'B', mass: 2 },
  ].map((body) => ({ ...body, restitution: 1, shape: { type: 'circle', radius: 0.5 } })),
};

/** Adds an instrument for the scene whose id is "lab". */
async function addInstrument(kind, attributes) {
  const element = add(`carom-${kind}`, '', { for: 'lab', ...attributes });
  await window.scene?.ready;
  return element;
}

const partOf = (element, name) => element.shadowRoot.querySelector(`[part=${name}]`);

function sceneSteps(count) {
  for (let step = 0; step < count; step++) window.scene.step();
}

Object.assign(window, carom, { View, add, addScene, at, callsTo, frames, inked, pixelAt });
Object.assign(window, {
  setUp,
  steps,
  texts,
  thrownBy,
  DROP,
  PAIR,
  addInstrument,
  partOf,
  sceneSteps,
});
