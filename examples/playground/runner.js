// Runs a program in a sandboxed frame. With no origin, it can reach neither this page nor its
// storage, and its elements, timers and listeners all end with it.

import frameStyles from './frame.css?inline';
import { instrument } from './instrument.js';
import { modulesFor } from './modules.js';
import boot from './sandbox/boot.js?raw';

/** @import { commands, Report } from './sandbox/main.js' */
/** @import { Settings, ViewState } from './sandbox/player.js' */

// The spare canvas is for programs that look for one, as the samples in the docs do.
export const BLANK_PAGE = `<style>${frameStyles}</style>\n<canvas id="spare"></canvas>`;

/** The most that is shown of a text from a program. */
const LONGEST_TEXT = 2000;

/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} error
 * @property {(text: string) => void} log
 * @property {(views: ViewState[]) => void} views
 */

export class Runner {
  #holder;
  #listeners;
  /** @type {MessagePort | undefined} The running program's. */
  #port;
  /** @type {ViewState[]} */
  #views = [];

  /** @param {HTMLElement} holder @param {Listeners} listeners */
  constructor(holder, listeners) {
    this.#holder = holder;
    this.#listeners = listeners;
  }

  /**
   * @param {string} source
   * @param {Settings} settings
   * @param {boolean} keepCameras Whether its views look where the last program's were moved to.
   */
  async run(source, settings, keepCameras) {
    const cameras = keepCameras ? this.#views.map(({ camera }) => camera) : [];
    this.stop();
    const { port1: port, port2: framePort } = new MessageChannel();
    this.#port = port;
    port.onmessage = ({ data }) => this.#hear(data, source);

    const frame = Object.assign(document.createElement('iframe'), { title: 'The running program' });
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<!doctype html><script>${boot}</script>${BLANK_PAGE}`;
    const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    this.#holder.append(frame);
    try {
      const modules = await modulesFor(source, ['sandbox/main', 'sandbox/canvas']);
      await loaded;
      const program = { source: instrument(source), modules, settings, cameras };
      frame.contentWindow?.postMessage(program, '*', [framePort]);
    } catch (error) {
      if (port === this.#port) this.#listeners.error(`${error}`);
    }
  }

  stop() {
    this.#port?.close();
    this.#port = undefined;
    this.#views = [];
    this.#holder.replaceChildren();
  }

  /**
   * @template {keyof typeof commands} Name
   * @param {Name} name
   * @param {Parameters<(typeof commands)[Name]>} values
   */
  send(name, ...values) {
    this.#port?.postMessage([name, ...values]);
  }

  /** A program could forge a report, so each is used only as text or as a switch. @param {Report} report @param {string} source */
  #hear(report, source) {
    if (report.type === 'error') {
      const quote = source.split('\n')[report.line - 1];
      const place = quote === undefined ? '' : `\n\nLine ${report.line}: ${quote.trim()}`;
      this.#listeners.error(report.text.slice(0, LONGEST_TEXT) + place);
    } else if (report.type === 'log') {
      this.#listeners.log(report.lines.join('\n').slice(0, LONGEST_TEXT));
    } else {
      this.#views = report.views;
      this.#listeners.views(report.views);
    }
  }
}
