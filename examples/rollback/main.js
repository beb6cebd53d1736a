import { View } from 'carom/canvas';
import { trackControls } from '../common/controls.js';
import { find, say } from '../common/dom.js';
import { guardSliders } from '../common/sliders.js';
import { Session } from './session.js';

const TICK = 1000 / 60;
const lag = find('#lag', HTMLInputElement);
const rollback = find('#rollback', HTMLInputElement);
const figures = [...document.querySelectorAll('figure')];
const readInput = trackControls();

/** @type {Session} */
export let session;
/** @type {View[]} */
let views = [];

function restart() {
  for (const view of views) view.dispose();
  session = new Session();
  views = session.peers.map((peer, i) => {
    peer.rollsBack = rollback.checked;
    const canvas = find('canvas', HTMLCanvasElement, figures[i]);
    // Dragging would change one world behind the other's back.
    const view = new View(peer.match.world, canvas, { drag: false });
    view.fit({ min: { x: -8, y: -0.5 }, max: { x: 8, y: 8.5 } });
    return view;
  });
}

function showHashes() {
  const latest = session.compare();
  if (!latest) return;
  const { tick, hashes } = latest;
  for (const [i, { replayed }] of session.peers.entries()) {
    find('code', HTMLElement, figures[i]).textContent = `hash ${hashes[i]} · ${replayed} replayed`;
  }
  say(`${hashes[0] === hashes[1] ? '✓ In step' : '✗ Out of step'} at tick ${tick}`);
}

let simulatedUntil = 0;

/** @param {number} time In milliseconds. */
function frame(time) {
  find('#lag-text', HTMLOutputElement).value = `${lag.value} ms`;
  for (const link of session.links) link.lag = lag.valueAsNumber / TICK;
  simulatedUntil = Math.max(simulatedUntil, time - 6 * TICK); // no rush after a hidden tab
  for (; simulatedUntil < time; simulatedUntil += TICK) session.tick(readInput());
  for (const view of views) view.draw();
  showHashes();
  requestAnimationFrame(frame);
}

guardSliders();
rollback.addEventListener('change', restart);
restart();
requestAnimationFrame(frame);
