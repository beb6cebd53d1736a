import { World } from 'carom';
import { View } from 'carom/canvas';
import { trackControls } from '../common/controls.js';
import { find, onClick, say } from '../common/dom.js';
import { addCar } from './car.js';
import { drawScenery } from './scenery.js';
import { buildTrack, FINISH } from './track.js';

const world = new World();
buildTrack(world);
export const car = addCar(world, trackControls());

const canvas = find('canvas', HTMLCanvasElement);
const view = new View(world, canvas, { drag: false, show: [] }).start();
view.follow = car;
new ResizeObserver(() => {
  view.camera.scale = Math.max(1, Math.min(canvas.clientWidth / 18, canvas.clientHeight / 13));
}).observe(canvas);

let seconds = 0;
let finished = false;
world.on('afterStep', (dt) => {
  finished ||= car.x >= FINISH;
  if (!finished && (seconds > 0 || car.x > 0.5)) seconds += dt;
});
view.on('draw', (context) => {
  drawScenery(context);
  const speed = Math.round(Math.abs(car.velocity.x) * 3.6);
  const progress = `${Math.round(FINISH - car.x)} m to go · ${speed} km/h`;
  say(finished ? `Finished in ${seconds.toFixed(1)} s!` : progress);
});
onClick('#restart', () => location.reload());
