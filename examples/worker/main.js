import { find, onClick, say } from '../common/dom.js';

const canvas = find('canvas', HTMLCanvasElement);
export const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });

/**
 * @param {import('./worker.js').Command} command
 * @param {Transferable[]} [transfer]
 */
const send = (command, transfer = []) => worker.postMessage(command, transfer);

const offscreen = canvas.transferControlToOffscreen();
send({ type: 'start', canvas: offscreen }, [offscreen]);

new ResizeObserver(() => {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (width && height) send({ type: 'resize', width, height });
}).observe(canvas);

worker.addEventListener('message', ({ data: { time, bodies, blasts } }) => {
  say(`${time.toFixed(1)} s · ${bodies} bodies · blasts: ${blasts}`);
});

/** @type {(x: number, y: number) => void} */
const blast = (x, y) =>
  send({ type: 'blast', clientX: x * devicePixelRatio, clientY: y * devicePixelRatio });
canvas.addEventListener('click', ({ offsetX, offsetY }) => blast(offsetX, offsetY));
onClick('#blast', () => blast(canvas.clientWidth / 2, canvas.clientHeight * 0.85));
onClick('#block', () => {
  const until = performance.now() + 2000;
  while (performance.now() < until); // stands for any long job on the main thread
});
