// Lets a ball fall on an OffscreenCanvas, and reports the pixel where it has come to.
import { circle, World } from 'carom';
import { View } from 'carom/canvas';

self.onmessage = ({ data: canvas }) => {
  const world = new World({ yDown: true, unitsPerMeter: 50 });
  const ball = world.addBody({
    position: { x: 50, y: 10 },
    shape: circle(8),
    style: { fill: '#f00' },
  });
  const view = new View(world, canvas, {
    pixelRatio: 2,
    background: '#000',
    show: ['stats', 'grid'],
  });
  view.start().on('draw', (context) => {
    if (!view.running || ball.y < 30) return;
    view.stop().draw();
    const pixel = (x, y) => [...context.getImageData(2 * x, 2 * y, 1, 1).data];
    self.postMessage({ ball: pixel(ball.x, ball.y), start: pixel(47, 10) });
  });
};
self.postMessage('ready');
