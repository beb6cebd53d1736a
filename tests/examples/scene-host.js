// Runs a playground scene in Node. The engine is real; the page and the view only take notes.
import { readdirSync, readFileSync } from 'node:fs';
import * as carom from 'carom';

const folder = new URL('../../examples/playground/scenes/', import.meta.url);

export const SCENES = readdirSync(folder).map((file) => file.replace('.js', ''));
export const sourceOf = (name) => readFileSync(new URL(`${name}.js`, folder), 'utf8');

/** Gives the scene's `world`, its `area`, what it has `said`, and `fire(name, worldPoint)`. */
export function loadScene(name) {
  const listeners = [];
  const scene = {
    said: [],
    fire(type, point) {
      for (const each of listeners) if (each.type === type) each.listener(point);
    },
  };
  const addEventListener = (type, listener) => listeners.push({ type, listener });
  const element = {
    style: {},
    addEventListener,
    set value(text) {
      scene.said.push(text);
    },
  };
  class View {
    constructor(world) {
      scene.world = world;
    }
    start = () => this;
    fit = (area) => Object.assign(scene, { area });
    on() {}
    toWorld = (point) => point;
  }
  const document = { createElement: () => element, body: { appendChild: (child) => child } };
  const scope = { ...carom, View, document, addEventListener };
  const program = sourceOf(name).replace(/^import .*$/gm, '');
  new Function(...Object.keys(scope), program)(...Object.values(scope));
  return scene;
}
