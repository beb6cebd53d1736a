import { World } from 'carom';
import { View } from 'carom/canvas';
import { find, onClick, say, setText } from './common/dom.js';
import { buildPile } from './pile.js';

// The bin takes the canvas's proportions, and has the same area on every screen.
const AREA = 1900;
const canvas = find('canvas', HTMLCanvasElement);
const width = Math.sqrt((AREA * canvas.clientWidth) / canvas.clientHeight);
const height = AREA / width;

export const world = new World();
buildPile(world, width, height);

const view = new View(world, canvas).start();
view.fit({ min: { x: -width / 2, y: 0 }, max: { x: width / 2, y: height } });
view.on('draw', () => {
  const { bodies, contacts } = world.stats;
  say(`${bodies} bodies · ${contacts} contacts`);
});

/** @param {import('carom').Vec2} position */
const blast = (position) => world.explode({ position, radius: 10, impulse: 8 });

canvas.addEventListener('click', (event) => {
  if (!event.defaultPrevented) blast(view.toWorld(event)); // not the end of a drag
});
onClick('#blast', () => blast({ x: 0, y: 4 }));
onClick('#restart', () => location.reload());
onClick('#copy', async () => {
  const line = find('.install code', HTMLElement);
  // Selected, it can still be copied by hand where the browser refuses.
  getSelection()?.selectAllChildren(line);
  await navigator.clipboard.writeText(line.textContent);
  setText('#copy', 'Copied');
});

// Thousands of bodies would drain a battery for nothing while the rest of the page is read.
new IntersectionObserver((entries) => {
  if (entries.at(-1)?.isIntersecting) view.start();
  else view.stop();
}).observe(canvas);
