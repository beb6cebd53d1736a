import { View } from 'carom/canvas';
import { CaromScene, CaromSlider } from 'carom/element';
import { init, World } from 'carom/external';
import { required } from './typed-require.cjs';

await init('carom.wasm');
export const views: View[] = [required, new World()].map((world) =>
  new View(world, document.createElement('canvas'), { show: ['contacts'] }).start(),
);

const scene = new CaromScene();
scene.autoplay = new CaromSlider().value > scene.src.length;
// @ts-expect-error a flag is no text
scene.controls = 'yes';

// @ts-expect-error no such layer
views[0].show = ['shadows'];
