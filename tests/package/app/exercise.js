import { cutUp } from './cutting.js';
import { drop } from './drop.js';
import { dropOnMap } from './level.js';

function paintsBall({ World, View, circle }) {
  const world = new World();
  world.addBody({ shape: circle(1), style: { fill: '#ff0000' } });
  const canvas = document.body.appendChild(document.createElement('canvas'));
  new View(world, canvas, { camera: { center: { x: 0.3, y: 0.4 }, scale: 50 } }).draw();
  const [red, green] = canvas
    .getContext('2d')
    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
  return red > 200 && green < 50;
}

async function bodiesInElement({ World }) {
  const element = document.createElement('carom-scene');
  element.setAttribute('src', 'scene.json');
  document.body.append(element);
  while (!element.world) await new Promise(requestAnimationFrame);
  return element.world instanceof World && element.world.bodies.length;
}

/** Uses the engine, the view, cutting, the element, the importers and the plug-in in a page. */
export async function exercise(api) {
  return {
    height: drop(api),
    parts: cutUp(api),
    painted: paintsBall(api),
    elementBodies: await bodiesInElement(api),
    onMap: await dropOnMap(api),
  };
}
