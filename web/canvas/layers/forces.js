// Free-body diagrams: an arrow for each force on each body in sight, all to one scale.

import { across, formatNumber, opposite } from '../pen.js';

/**
 * @import { Force } from '../../api.js'
 * @import { Frame } from '../frame.js'
 * @import { Pen } from '../pen.js'
 */

// Lengths of arrows, as shares of the picture's shorter side.
const USUAL = 0.22;
const LEAST = 0.12;
const MOST = 0.33;
const LONGEST = 0.6;
/** In CSS pixels. */
const MIN_ARROW = 2;
/** With more forces than this, arrows are thin and have no numbers. */
const CROWD = 150;

/** @type {Record<string, string | undefined>} Better names, by the kind of joint or field. */
const NAMES = {
  pulley: 'tension',
  path: 'normal',
  target: 'pull',
  drag: 'drag',
  fluid: 'fluid',
  magnetic: 'magnetic',
};

/** @param {Force} force */
function nameOf({ kind, source }) {
  if (!source || (kind !== 'joint' && kind !== 'field')) return kind;
  if (source.type === 'distance')
    return source.spring ? 'spring' : source.limit ? 'tension' : 'rod';
  return NAMES[source.type] ?? kind;
}

export class Forces {
  /** An arrow's length for each unit of force. It changes only when it must, so that a force that grows is seen to. */
  #scale = 0;

  /** @type {(frame: Frame, pen: Pen) => void} */
  draw(frame, pen) {
    const { lens, theme, world } = frame;
    const diagrams = world.forces();
    const forces = frame.visible
      .slice(0, frame.visibleCount)
      .flatMap((body) =>
        (diagrams.get(body) ?? []).map((entry) => ({
          ...entry,
          body,
          size: Math.hypot(entry.force.x, entry.force.y),
        })),
      )
      .filter(({ size }) => size > 0);
    this.#rescale(forces);
    const crowded = forces.length > CROWD;
    for (const entry of forces) {
      const { kind, force, point, body, size } = entry;
      const length = Math.min(LONGEST, size * this.#scale) * Math.min(lens.width, lens.height);
      if (length < MIN_ARROW) continue;
      const local = body.toLocal(point);
      const direction = { x: force.x / size, y: (force.y / size) * lens.flip };
      pen.use(theme.forces[kind], crowded ? 1 : 2.5);
      const tip = pen.arrow(frame.locate(body, local.x, local.y), direction, length);
      if (crowded) continue;
      const side = across(direction);
      const text = `${nameOf(entry)} ${formatNumber(size / world.unitsPerMeter)} N`;
      pen.note(text, tip, direction, side, opposite(side));
    }
  }

  /**
   * Weights set the scale where there are any, as an impact's force lasts only a step.
   * @param {{ kind: string, size: number }[]} forces
   */
  #rescale(forces) {
    const weights = forces.filter(({ kind }) => kind === 'weight');
    const largest = (weights.length ? weights : forces).reduce(
      (most, { size }) => Math.max(most, size),
      0,
    );
    if (largest === 0) return;
    this.#scale = Math.max(LEAST, Math.min(MOST, this.#scale * largest || USUAL)) / largest;
  }
}
