// <carom-graph>: values against time, or against another value.

import { chooseTheme } from '../../canvas/theme.js';
import { parseNumber, withAttributes } from '../attributes.js';
import { isShortcut, make, set, tell } from '../dom.js';
import { hasScreen } from '../screenless.js';
import { heading, parseDecimals } from './format.js';
import { Instrument } from './instrument.js';
import { Legend } from './legend.js';
import { findQuantities } from './paths.js';
import { Recording } from './recording.js';

/**
 * @import { Theme } from '../../canvas/theme.js'
 * @import { World } from '../../index.js'
 * @import { Link } from '../wiring.js'
 * @import { Column } from './legend.js'
 * @import { Layout, Plot } from './plot.js'
 * @typedef {object} Run What a graph has while it follows a scene.
 * @property {Link} link
 * @property {Column[]} columns The time, then x unless that is the time, then each y.
 * @property {Layout} layout
 * @property {Recording} recording
 * @property {Legend} legend
 */

const TIME = 'world.time';

/** @type {Record<string, number | undefined>} The steps that each key moves by. */
const KEYS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -30,
  PageUp: 30,
  Home: -Infinity,
  End: Infinity,
};

/** @type {(graph: CaromGraph, world: World) => Pick<Run, 'columns' | 'layout'>} */
function planOf(graph, world) {
  const names = graph.legend.split(',').map((name) => name.trim());
  const curves = findQuantities(world, 'y', graph.y, graph.unit).map((curve, place) => ({
    ...curve,
    name: names[place] || curve.path,
  }));
  const [time] = findQuantities(world, 'x', TIME, '');
  const [x] = findQuantities(world, 'x', graph.x || TIME, graph.xunit, 1);
  const timed = x.path === TIME;
  const across = { ...x, name: graph.xlabel || (timed ? 'time' : x.path) };
  const [min, max] = [parseNumber(graph.min, 'min'), parseNumber(graph.max, 'max')];
  if ((max ?? Infinity) <= (min ?? -Infinity))
    throw new RangeError(`max must be more than min, ${min}, not ${max}`);
  const units = [...new Set(curves.map(({ unit }) => unit))].filter(Boolean).join(', ');
  const yLabel = heading(curves.length === 1 ? curves[0].name : '', units);
  return {
    columns: [...(timed ? [] : [{ ...time, name: 'time' }]), across, ...curves],
    layout: { xLabel: heading(across.name, across.unit), yLabel, timed, min, max },
  };
}

/** Plots the paths in `y` against time, or against the path in `x`. Each of its attributes is a property too. */
export class CaromGraph extends withAttributes(
  Instrument,
  ['y', 'x', 'legend', 'xlabel', 'xunit', 'min', 'max'],
  ['csv'],
) {
  #label = make('div', { class: 'label', part: 'label', 'aria-hidden': 'true', hidden: '' });
  #area = make('div', {
    class: 'plot',
    part: 'plot',
    role: 'slider',
    tabindex: '0',
    'aria-valuemin': '0',
  });
  #key = make('ul', { class: 'legend', part: 'legend' });
  #save = make(
    'button',
    { type: 'button', part: 'csv', 'aria-label': 'Download CSV', hidden: '' },
    'CSV',
  );

  /** @type {Run | null} */
  #run = null;
  /** @type {typeof Plot | undefined} Loaded by the first graph, so that other pages go without. */
  #Plot;
  /** @type {{ plot: Plot, theme: Theme } | null} */
  #drawn = null;
  /** @type {PointerEvent | null} While there is one, the cursor follows it and not the scene. */
  #pointer = null;

  constructor() {
    super();
    const area = this.#area;
    this._face.classList.add('graph');
    this._face.append(this.#label, area, make('div', { class: 'foot' }, this.#key, this.#save));
    area.addEventListener('pointermove', (event) => this.#point(event));
    area.addEventListener('pointerleave', () => this.#point(null));
    area.addEventListener('click', (event) => this.#goTo(event));
    area.addEventListener('keydown', (event) => this.#moveBy(event));
    this.#save.addEventListener('click', () =>
      this.#download().catch((cause) => this._report(cause)),
    );
  }

  /** @internal @param {Link} link @param {(cleanUp: () => void) => void} onDetach */
  _attach(link, onDetach) {
    const { columns, layout } = planOf(this, link.player.world);
    const plotted = columns.slice(layout.timed ? 0 : 1);
    const legend = new Legend(this.#key, plotted, parseDecimals(this.decimals));
    const recording = new Recording(link.player, columns);
    const [across, ...curves] = plotted.map(({ name }) => name);
    this.#run = { link, columns, layout, recording, legend };
    tell(this.#label, this.label || null);
    set(this.#area, {
      'aria-label': this.label || `Graph of ${curves.join(', ')} against ${across}`,
    });
    this.#save.hidden = !this.csv;
    onDetach(() => {
      recording.dispose();
      this.#drawn?.plot.dispose();
      this.#drawn = this.#run = null;
    });
    if (hasScreen) onDetach(this.#startPlot());
    return () => {
      recording.refresh();
      this.#draw();
    };
  }

  /** @returns {() => void} Stops following the size. */
  #startPlot() {
    const resizes = new ResizeObserver(() => this.#draw());
    resizes.observe(this.#area);
    import('./plot.js').then(
      ({ Plot }) => {
        this.#Plot = Plot;
        this.#draw();
      },
      (cause) => this._report(cause),
    );
    return () => resizes.disconnect();
  }

  #draw() {
    if (!this.#run || this.#run.link.player.world.disposed) return;
    const { link, columns, layout, recording, legend } = this.#run;
    const { timeline, paused } = link.player;
    const rows = recording.rows.entries;
    const first = layout.timed ? 0 : 1;
    const pointed = this.#pointer && this.#drawn?.plot.placeAt(this.#pointer);
    const cursor = Math.min(rows.length - 1, pointed ?? recording.rows.nearest(timeline.position));
    const words = legend.show(rows[cursor].values.slice(first));
    set(this.#area, {
      'aria-valuemax': String(timeline.end),
      'aria-valuenow': String(timeline.position),
      // A screen reader would read out a focused graph on every frame.
      'aria-valuetext': paused ? words : 'playing',
    });
    if (!this.#Plot || this.#area.clientWidth === 0) return;
    const theme = chooseTheme('auto', undefined, this);
    if (this.#drawn?.theme !== theme) {
      this.#drawn?.plot.dispose();
      this.#drawn = { plot: new this.#Plot(this.#area, layout, legend.paint(theme), theme), theme };
    }
    const table = columns.map((_, column) => rows.map(({ values }) => values[column]));
    this.#drawn.plot.draw(table.slice(first), cursor);
  }

  /** @param {PointerEvent | null} event */
  #point(event) {
    this.#pointer = event;
    this.#draw();
  }

  /** @param {MouseEvent} event */
  #goTo(event) {
    const row = this.#run?.recording.rows.entries[this.#drawn?.plot.placeAt(event) ?? -1];
    if (row) this.#run?.link.seek(row.step);
  }

  /** @param {KeyboardEvent} event */
  #moveBy(event) {
    const steps = KEYS[event.key];
    if (!steps || !this.#run || isShortcut(event)) return;
    event.preventDefault();
    this.#pointer = null;
    const { link } = this.#run;
    link.seek(link.player.timeline.position + steps);
  }

  async #download() {
    const { saveCsv } = await import('./csv.js');
    if (!this.#run) return;
    const { columns, recording } = this.#run;
    const headings = columns.map(({ name, unit }) => heading(name, unit));
    saveCsv(
      this.label || 'graph',
      headings,
      recording.rows.entries.map(({ values }) => values),
    );
  }
}
