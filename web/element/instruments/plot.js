// A graph's axes, curves and cursor, drawn by uPlot.

import { uPlot } from '../../generated/libraries/element.js';

/**
 * @import { Theme } from '../../canvas/theme.js'
 * @typedef {{ color: string, dash: number[] }} Line
 * @typedef {object} Layout
 * @property {string} xLabel
 * @property {string} yLabel
 * @property {boolean} timed Whether x is the time.
 * @property {number | undefined} min
 * @property {number | undefined} max
 */

const FONT = '12px system-ui, sans-serif';
const LEAST_SECONDS = 2;
/** An axis spans at least this, so that rounding errors about zero are not drawn as a signal. */
const LEAST_SPAN = 1e-4;
// Sizes in CSS pixels.
const DOT = 4;
const DIGIT = 7;

/** A time axis grows in leaps, to stand still between them. @param {number} seconds */
function roundUp(seconds) {
  const decade = 10 ** Math.floor(Math.log10(seconds));
  return decade * ([1, 1.5, 2, 3, 5, 7.5].find((factor) => decade * factor >= seconds) ?? 10);
}

/** It always holds zero, so that a constant looks like one. @type {(min: number | null, max: number | null) => uPlot.Range.MinMax} */
function rangeOf(min, max) {
  const [low, high] = [Math.min(0, min ?? 0), Math.max(0, max ?? 0)];
  return high - low < LEAST_SPAN ? [-1, 1] : uPlot.rangeNum(low, high, 0.1, true);
}

/** Joins the points in their order, as x may go back and forth. @type {uPlot.Series.PathBuilder} */
function trace(chart, series) {
  const [xs, ys] = /** @type {(number | null)[][]} */ (/** @type {unknown} */ (chart.data[series]));
  const stroke = new Path2D();
  /** @type {number[] | null} */
  let last = null;
  for (const [place, x] of xs.entries()) {
    const y = ys[place];
    /** @type {number[] | null} */
    const point =
      x === null || y === null
        ? null
        : [chart.valToPos(x, 'x', true), chart.valToPos(y, 'y', true)];
    if (point && last && Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) < 1) continue;
    if (point) stroke[last ? 'lineTo' : 'moveTo'](point[0], point[1]);
    last = point;
  }
  return { stroke };
}

/** @type {(theme: Theme, label: string) => uPlot.Axis} */
const axis = (theme, label) => ({
  label: label || undefined,
  labelSize: 18,
  labelFont: FONT,
  font: FONT,
  gap: 2,
  stroke: theme.muted,
  grid: { stroke: theme.grid, width: 1 },
  ticks: { stroke: theme.axis, width: 1, size: 4 },
  values: (_, ticks) => ticks.map((tick) => String(Number(tick.toPrecision(10)))),
});

export class Plot {
  #host;
  #chart;
  #lines;
  #theme;
  #timed;
  /** @type {(number | null)[][]} x, and then each y. */
  #columns = [];
  #cursor = 0;

  /** @param {HTMLElement} host @param {Layout} layout @param {Line[]} lines @param {Theme} theme */
  constructor(host, { xLabel, yLabel, timed, min, max }, lines, theme) {
    this.#host = host;
    this.#lines = lines;
    this.#theme = theme;
    this.#timed = timed;
    const facets = ['x', 'y'].map((scale) => ({ scale, auto: true, sorted: /** @type {0} */ (0) }));
    /** @type {uPlot.Options} */
    const options = {
      ...this.#size(),
      mode: 2,
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: {
          time: false,
          range: (_, low, high) =>
            timed
              ? [low ?? 0, (low ?? 0) + roundUp(Math.max(LEAST_SECONDS, high - low))]
              : rangeOf(low, high),
        },
        y: {
          range: (_, low, high) => {
            const [bottom, top] = rangeOf(Math.min(low, max ?? low), Math.max(high, min ?? high));
            return [min ?? bottom, max ?? top];
          },
        },
      },
      axes: [
        { ...axis(theme, xLabel), size: 22 },
        {
          ...axis(theme, yLabel),
          space: 24,
          size: (_, labels) =>
            10 + DIGIT * Math.max(3, ...(labels ?? []).map(({ length }) => length)),
        },
      ],
      series: [
        {},
        ...lines.map(({ color, dash }) => ({
          facets,
          stroke: color,
          width: 2,
          dash: dash.map((length) => length * uPlot.pxRatio),
          paths: trace,
        })),
      ],
      hooks: { drawAxes: [() => this.#drawZero()], draw: [() => this.#drawCursor()] },
    };
    this.#chart = new uPlot(options, this.#data(), host);
  }

  /** @type {(columns: number[][], cursor: number) => void} */
  draw(columns, cursor) {
    this.#columns = columns.map((column) =>
      column.map((value) => (Number.isFinite(value) ? value : null)),
    );
    this.#cursor = cursor;
    const size = this.#size();
    if (size.width !== this.#chart.width || size.height !== this.#chart.height)
      this.#chart.setSize(size);
    this.#chart.setData(this.#data());
  }

  /** The place of the point that is nearest to a pointer. @param {MouseEvent} event */
  placeAt({ clientX, clientY }) {
    const chart = this.#chart;
    const { left, top } = chart.over.getBoundingClientRect();
    const [xs, ...others] = this.#columns;
    const distances = xs.map((x, place) => {
      const across = x === null ? Infinity : left + chart.valToPos(x, 'x') - clientX;
      const downs = others.map(({ [place]: y }) =>
        y === null ? Infinity : Math.abs(top + chart.valToPos(y, 'y') - clientY),
      );
      return Math.hypot(across, this.#timed ? 0 : Math.min(...downs));
    });
    return Math.max(0, distances.indexOf(Math.min(...distances)));
  }

  dispose() {
    this.#chart.destroy();
  }

  #size() {
    return { width: this.#host.clientWidth, height: this.#host.clientHeight };
  }

  #data() {
    const [xs = [], ...others] = this.#columns;
    return /** @type {any} */ ([null, ...this.#lines.map((_, place) => [xs, others[place] ?? []])]);
  }

  /** Draws within the axes. @param {(context: CanvasRenderingContext2D, box: uPlot.BBox) => void} draw */
  #paint(draw) {
    const { ctx: context, bbox } = this.#chart;
    context.save();
    context.setLineDash([]);
    context.fillStyle = this.#theme.axis;
    draw(context, bbox);
    context.restore();
  }

  #drawZero() {
    const y = this.#chart.valToPos(0, 'y', true);
    this.#paint((context, { left, top, width, height }) => {
      if (y >= top && y <= top + height)
        context.fillRect(left, Math.round(y), width, uPlot.pxRatio);
    });
  }

  #drawCursor() {
    const [value, ...others] = this.#columns.map((column) => column[this.#cursor] ?? Number.NaN);
    const x = this.#chart.valToPos(value, 'x', true);
    this.#paint((context, { top, height }) => {
      context.fillRect(Math.round(x), top, uPlot.pxRatio, height);
      for (const [place, other] of others.entries()) {
        const y = this.#chart.valToPos(other, 'y', true);
        if (y < top - 1 || y > top + height + 1) continue;
        context.fillStyle = this.#lines[place].color;
        context.beginPath();
        context.arc(x, y, DOT * uPlot.pxRatio, 0, 2 * Math.PI);
        context.fill();
      }
    });
  }
}
