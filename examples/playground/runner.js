// Runs a program in a frame, so that its elements, timers and listeners all end with it.

import pageStyles from '../style.css?inline';
import frameStyles from './frame.css?inline';

/** @param {string} source */
const moduleUrl = (source) => URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

// By default Chromium keeps ten calls, which may not reach from the engine back to the program.
Error.stackTraceLimit = 50;

export class Runner {
  /** @type {HTMLIFrameElement | undefined} */
  frame;

  #holder;
  #onError;
  #importMap;
  #source = '';
  #url = '';

  /**
   * @param {HTMLElement} holder
   * @param {Record<string, object>} modules What a program can import, by name. They are this
   *   page's own, so a new run loads nothing and needs no new WebAssembly memory.
   * @param {(text: string) => void} onError
   */
  constructor(holder, modules, onError) {
    this.#holder = holder;
    this.#onError = onError;
    Object.assign(window, { programModules: modules });
    const imports = Object.entries(modules).map(([name, exported]) => [
      name,
      moduleUrl(`export const { ${Object.keys(exported)} } = parent.programModules['${name}'];`),
    ]);
    this.#importMap = JSON.stringify({ imports: Object.fromEntries(imports) });
    this.#watch(window); // a view's frames are this page's, and so are the errors in them
  }

  /** @param {string} source */
  run(source) {
    URL.revokeObjectURL(this.#url);
    this.#source = source;
    this.#url = moduleUrl(source);
    const frame = Object.assign(document.createElement('iframe'), { title: 'The running program' });
    // The spare canvas is for programs that look for one, as the samples in the docs do.
    frame.srcdoc = `<!doctype html><style>${pageStyles}${frameStyles}</style>
      <script type="importmap">${this.#importMap}</script><canvas id="spare"></canvas>`;
    frame.addEventListener('load', () => this.#start(frame), { once: true });
    this.frame = frame;
    this.#holder.replaceChildren(frame);
  }

  /** @param {HTMLIFrameElement} frame */
  #start({ contentWindow: page }) {
    if (!page) return;
    this.#watch(page);
    const script = page.document.createElement('script');
    script.addEventListener('error', () => this.#onError('An import could not be loaded.'));
    page.document.head.append(Object.assign(script, { type: 'module', src: this.#url }));
  }

  /** @param {Window} page */
  #watch(page) {
    page.addEventListener('error', (event) => {
      if (!event.error) return; // a notice, such as a ResizeObserver's
      this.#report(event.error, event.filename === this.#url ? event.lineno : 0);
    });
    page.addEventListener('unhandledrejection', ({ reason }) => this.#report(reason));
  }

  /**
   * @param {any} error
   * @param {number} [knownLine] Without it, the stack tells which line of the program was running.
   */
  #report(error, knownLine) {
    const line = knownLine || Number.parseInt(`${error?.stack}`.split(`${this.#url}:`)[1], 10);
    const quote = this.#source.split('\n')[line - 1];
    this.#onError(quote === undefined ? `${error}` : `${error}\n\nLine ${line}: ${quote.trim()}`);
  }
}
