import { View } from 'carom/canvas';
import { trackControls } from '../common/controls.js';
import { find, onClick, say } from '../common/dom.js';
import { banner, dot, line } from '../common/paint.js';
import { pink, slate } from '../common/palette.js';
import { points } from '../common/points.js';
import { drawFace, follow } from './faces.js';
import { DROP_HEIGHT, FRUITS, JAR, JellyJar } from './game.js';

const AIMING_SPEED = 3;
/** The jar starts with these kinds, at these places across it. */
const STARTERS = [
  [4, -1.3],
  [2, -0.2],
  [5, 1.1],
  [1, -0.9],
  [0, 0.3],
];

const canvas = find('canvas', HTMLCanvasElement);
const readInput = trackControls();

export const jar = new JellyJar(1 + Math.floor(Math.random() * 1e9));
export const view = new View(jar.world, canvas, { drag: false }).start();
view.fit({ min: { x: -2.4, y: -0.3 }, max: { x: 2.4, y: DROP_HEIGHT + 0.5 } });
for (const [i, [kind, x]] of STARTERS.entries()) jar.add(kind, { x, y: 1 + 0.7 * i });

jar.world.on('beforeStep', (dt) => {
  const { x, up, down } = readInput();
  if (x) jar.aim += x * AIMING_SPEED * dt;
  if (up || down) jar.drop();
});
canvas.addEventListener('pointermove', (event) => {
  jar.aim = view.toWorld(event).x;
});
canvas.addEventListener('click', (event) => {
  jar.aim = view.toWorld(event).x;
  jar.drop();
});
onClick('#drop', () => jar.drop());
onClick('#restart', () => location.reload());

/** @type {Float32Array} */
let nodes = new Float32Array();

view.on('draw', (context) => {
  const rim = points([-JAR.width / 2, JAR.height], [JAR.width / 2, JAR.height]);
  line(context, rim, jar.overflow > 0.3 ? pink : `${slate}55`, 0.03);
  const blend = jar.world.advance(0); // takes no step, and says what the view has drawn
  for (const fruit of jar.world.softBodies) {
    nodes = fruit.readNodes(nodes, blend);
    const { radius } = FRUITS[Number(fruit.body.data)];
    drawFace(context, radius, (point) => follow(fruit, nodes, point));
  }
  if (jar.loaded) {
    const { radius, color } = FRUITS[jar.next];
    dot(context, { x: jar.aim, y: DROP_HEIGHT }, radius, color);
    drawFace(context, radius, ({ x, y }) => ({ x: jar.aim + x, y: DROP_HEIGHT + y }));
  }
  if (jar.over) banner(context, 'Full!', { x: 0, y: JAR.height / 2 }, 1);
  say(`${jar.over ? 'Final score' : 'Score'}: ${jar.score} · Largest: ${FRUITS[jar.best].name}`);
});
