// Plays the scene in a page, and draws it on the way.
import { View } from 'carom/canvas';
import { play } from './scene.js';

const show = 'contacts impulses velocities joints bounds sleep trails grid stats'.split(' ');

export function playDrawn(steps) {
  let view;
  return play({
    steps,
    onStart(world) {
      const camera = { center: { x: 0, y: 10 }, scale: 14 };
      view = new View(world, document.querySelector('canvas'), { camera, show });
    },
    onStep(_, step) {
      if (step % 7 === 0) view.draw((step % 5) / 4);
      if (step === steps - 1) view.dispose();
    },
  });
}
