import { View } from 'carom/canvas';
import { trackControls } from '../common/controls.js';
import { find, onClick, say } from '../common/dom.js';
import { runLoop } from '../common/loop.js';
import { createGame } from './game.js';
import { MAP } from './level.js';
import { drawScenery } from './scenery.js';

export const game = createGame(trackControls());
const { world, hero } = game;

const canvas = find('canvas', HTMLCanvasElement);
const view = new View(world, canvas, { drag: false });

// A loop of our own, so that the camera and the scenery use the same blend as the bodies.
const poseOf = runLoop(world, (blend) => {
  const scale = Math.max(1, canvas.clientHeight / MAP.length);
  const margin = canvas.clientWidth / scale / 2;
  const x = Math.max(margin, Math.min(poseOf(hero.body).x, MAP[0].length - margin));
  view.camera = { center: { x, y: MAP.length / 2 }, scale };
  view.draw(blend);

  const score = `${game.coinCount - game.coins.size} of ${game.coinCount} coins`;
  say(game.won ? `You made it, with ${score}!` : score);
});

view.on('draw', (context) => drawScenery(context, game, poseOf(hero.body)));
onClick('#restart', () => location.reload());
