import { View } from 'carom/canvas';
import 'carom/element';
import { init, World } from 'carom/external';
import { required } from './typed-require.cjs';

await init('carom.wasm');
export const views: View[] = [required, new World()].map((world) =>
  new View(world, document.createElement('canvas'), { show: ['contacts'] }).start(),
);

// @ts-expect-error no such layer
views[0].show = ['shadows'];
