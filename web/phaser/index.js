// `carom/phaser`: a scene plug-in for Phaser 3.90 and 4. It imports nothing of Phaser's, so it
// serves whichever copy the game has.

export { CaromPlugin } from './plugin.js';
