import { box, circle, World } from 'carom';
import { Application, Sprite } from 'pixi.js';
import { find, onClick, say } from '../common/dom.js';
import { makeFaces, SIZE } from './textures.js';

const holder = find('.stage', HTMLElement);
let { clientWidth: width, clientHeight: height } = holder;

const world = new World({ unitsPerMeter: 80, yDown: true });
const [floor, , rightWall] = [
  box(20000, 100, { offset: { x: 0, y: 50 } }),
  ...[-50, 50].map((x) => box(100, 40000, { offset: { x, y: 0 } })),
].map((shape) => world.addBody({ type: 'static', shape }));

/** Moves the walls to the holder's edges, and the heap with the floor. */
function fitWorld() {
  const bodies = world.bodies.filter(({ type }) => type === 'dynamic');
  for (const body of bodies) body.y += holder.clientHeight - height;
  const narrower = holder.clientWidth < width;
  ({ clientWidth: width, clientHeight: height } = holder);
  floor.y = height;
  rightWall.x = width;
  if (!narrower) return;

  // What no longer fits falls in from above. Squeezed, a row would jam between the walls.
  const pitch = 1.5 * SIZE;
  const columns = Math.max(1, Math.floor(width / pitch));
  const top = Math.min(...bodies.map(({ y }) => y)) - pitch;
  const outside = bodies.filter(({ x }) => x > width - pitch / 2);
  outside.forEach((body, i) => {
    body.position = { x: ((i % columns) + 0.5) * pitch, y: top - Math.floor(i / columns) * pitch };
  });
}

/** @type {Sprite[]} By body.index, like the poses. */
export const sprites = [];

// Not an await at the top level: a bundled PixiJS loads its renderer from a chunk that needs this one.
async function start() {
  const app = new Application();
  await app.init({ backgroundAlpha: 0 });
  app.canvas.style.cssText = 'display: block; width: 100%; height: 100%';
  holder.append(app.canvas);
  function resize() {
    fitWorld();
    app.renderer.resize(width, height, devicePixelRatio);
    app.render();
  }
  resize();
  new ResizeObserver(resize).observe(holder);
  const faces = makeFaces(app.renderer);

  /**
   * @param {number} x
   * @param {number} y
   */
  function addBunch(x, y) {
    const left = Math.max(SIZE, Math.min(x - 2.2 * SIZE, width - 5.4 * SIZE));
    for (let i = 0; i < 25; i++) {
      const { round, texture } = faces[Math.floor(Math.random() * faces.length)];
      const body = world.addBody({
        position: { x: left + (i % 5) * 1.1 * SIZE, y: y - Math.floor(i / 5) * 1.1 * SIZE },
        velocity: { x: ((i % 5) - 2) * 60 + Math.random() * 40, y: 0 },
        shape: round ? circle(SIZE / 2) : box(SIZE, SIZE, { cornerRadius: 7 }),
        restitution: 0.6,
      });
      sprites[body.index] = app.stage.addChild(new Sprite({ texture, anchor: 0.5 }));
    }
    say(`${app.stage.children.length} sprites`);
  }

  let poses = world.readPoses();
  app.ticker.add(({ elapsedMS }) => {
    poses = world.readPoses(poses, world.advance(elapsedMS / 1000));
    sprites.forEach((sprite, index) => {
      sprite.position.set(poses[3 * index], poses[3 * index + 1]);
      sprite.rotation = poses[3 * index + 2];
    });
  });

  app.canvas.addEventListener('click', ({ offsetX, offsetY }) => addBunch(offsetX, offsetY));
  onClick('#add', () => addBunch(width / 2, 0));
  for (let x = 130; x < width; x += 260) addBunch(x, height / 4);
}

start();
