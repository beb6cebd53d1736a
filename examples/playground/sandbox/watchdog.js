// Ends a program that never lets the browser draw. Most browsers run a frame on its page's own
// thread, where no Stop button could be pressed meanwhile.

const PATIENCE = 4; // seconds

/** When the program first checked in since the browser last had a turn. */
let busySince = 0;
// Unlike a timer, a message is not held back in a hidden tab.
const turns = new MessageChannel();
turns.port2.onmessage = () => {
  busySince = 0;
};

/** Each loop and function of a program calls this first: see ../instrument.js. */
export function checkIn() {
  const now = Date.now();
  if (!busySince) {
    busySince = now;
    turns.port1.postMessage(0);
  } else if (now - busySince > 1000 * PATIENCE) {
    throw new Error(`The program ran for ${PATIENCE} s without a break, so it was stopped.`);
  }
}
