// Runs one program inside the sandboxed frame, and talks to the page through a port.
import {
  announcer,
  applySettings,
  describeViews,
  fit,
  recall,
  step,
  views,
  zoom,
} from './player.js';
import { checkIn } from './watchdog.js';

/** @import { Camera } from 'carom/canvas' */
/** @import { Settings, ViewState } from './player.js' */

/**
 * @typedef {{ type: 'error', text: string, line: number }
 *   | { type: 'log', lines: string[] }
 *   | { type: 'views', views: ViewState[] }} Report What the frame tells the page.
 */

const LOG_LINES = 4;
/** @type {Record<string, number>} Phaser goes by these. */
const KEY_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** @param {'keydown' | 'keyup'} type @param {string} key */
function press(type, key) {
  const options = { key, code: key, keyCode: KEY_CODES[key], bubbles: true };
  document.body.dispatchEvent(new KeyboardEvent(type, options));
}

/** What the page can ask for. */
export const commands = { applySettings, step, zoom, fit, press };
export { views };

/** @param {unknown} value */
function format(value) {
  try {
    return typeof value === 'object' && !(value instanceof Error)
      ? JSON.stringify(value)
      : `${value}`;
  } catch {
    return Object.prototype.toString.call(value); // it contains itself
  }
}

/** Sends the latest lines of `console.log`, once a frame at most. @param {(report: Report) => void} send */
function forwardLog(send) {
  const { log } = console;
  /** @type {string[]} */
  let lines = [];
  let request = 0;
  console.log = (...values) => {
    log(...values);
    if (typeof values[0] === 'string' && values[0].includes('%c')) return; // a library's banner
    lines = [...lines, values.map(format).join(' ')].slice(-LOG_LINES);
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => send({ type: 'log', lines }));
  };
}

/** @param {string} url The program's. @param {(report: Report) => void} send */
function forwardErrors(url, send) {
  // By default Chromium keeps ten calls, which may not reach from the engine back to the program.
  Error.stackTraceLimit = 50;
  /** @param {any} error @param {number} [knownLine] Without it, the stack tells the line. */
  function report(error, knownLine) {
    const line = knownLine || Number.parseInt(`${error?.stack}`.split(`${url}:`)[1], 10);
    for (const view of views) view.stop();
    send({ type: 'error', text: `${error}`, line });
  }
  addEventListener('error', ({ error, filename, lineno }) => {
    // One with no error is a notice, such as a ResizeObserver's.
    if (error) report(error, filename === url ? lineno : 0);
  });
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}

/**
 * @param {{ source: string, settings: Settings, cameras: (Camera | undefined)[] }} program
 * @param {MessagePort} port
 */
export function run({ source, settings, cameras }, port) {
  /** @param {Report} report */
  const send = (report) => port.postMessage(report);
  const src = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  Object.assign(window, { checkIn });
  forwardLog(send);
  forwardErrors(src, send);
  applySettings(settings);
  recall(cameras);
  announcer.addEventListener('change', () => send({ type: 'views', views: describeViews() }));
  port.onmessage = ({ data: [name, ...values] }) =>
    Reflect.apply(Reflect.get(commands, name), null, values);

  const script = Object.assign(document.createElement('script'), { type: 'module', src });
  script.addEventListener('error', () =>
    send({ type: 'error', text: 'An import could not be loaded.', line: 0 }),
  );
  document.head.append(script);
}
