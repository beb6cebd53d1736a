// Scenes of water whose right answers are known, and their limits.
import { axis, block, DT, G, level, mean, play, rmsSpeed, round, S, tank } from './kit.js';

/**
 * @import { Make } from './kit.js'
 * @typedef {(result: any) => boolean} Limit
 */

// Martin and Moyce 1952, n^2 = 2: Z = x/a against T = t sqrt(2g/a). Second hand: from
// Ocellaris, scripts/plot_dam_break.py, which cites their tables 2 and 6.
const MM_T = [
  0.41, 0.84, 1.19, 1.43, 1.63, 1.83, 1.98, 2.2, 2.32, 2.51, 2.65, 2.83, 2.98, 3.11, 3.33,
];
const MM_Z = [
  1.11, 1.22, 1.44, 1.67, 1.89, 2.11, 2.33, 2.56, 2.78, 3, 3.22, 3.44, 3.67, 3.89, 4.11,
];

/** @type {(make: Make, w: number, h: number) => object} */
function column(make, w, h) {
  const sim = make({ walls: tank(w), water: block(0, 0, w, h) });
  /** @type {number[]} */
  const lost = [];
  play(sim, 10, (_, i) => i % 4 || lost.push(100 * (1 - (2 * mean(axis(sim.positions(), 1))) / h)));
  const escaped = axis(sim.positions(), 0, (x, y) => x < 0 || x > w || y < 0).length;
  const inside = axis(sim.positions(), 1, (x, y) => x >= 0 && x <= w && y >= 0);
  return {
    lostPct: round(escaped ? 100 * (1 - (2 * mean(inside)) / h) : mean(lost.slice(-30))),
    worstPct: round(Math.max(...lost)),
    rms: round(rmsSpeed(sim), 4),
    escaped,
  };
}

/**
 * The dam break, of about 10,000 particles times the square of `k`.
 * @param {number} k
 */
export function damBreak(k) {
  const a = Math.round(70 * k) * S;
  return { walls: tank(16 * k, 100), water: block(0, 0, a, 2 * a) };
}

/** @type {Record<string, (make: Make, densities?: number[], cup?: boolean) => any>} */
export const scenes = {
  rest: (make) => column(make, 8, 2),
  deep: (make) => column(make, 2, 8),
  dam(make) {
    const a = 2.8;
    const sim = make(damBreak(1));
    const z = [1];
    play(sim, 1.3, () => z.push((Number(axis(sim.positions(), 0).sort().at(-5)) + S / 2) / a));
    const Z = MM_T.map((T) => {
      const f = T / Math.sqrt((2 * G) / a) / DT;
      return z[f | 0] + (f % 1) * (z[(f | 0) + 1] - z[f | 0]);
    });
    const errors = Z.map((x, i) => 100 * (x / MM_Z[i] - 1));
    play(sim, 1.2);
    return {
      Z: Z.map((x) => round(x)),
      meanPct: round(mean(errors), 1),
      lastPct: round(errors[errors.length - 1], 1),
    };
  },
  /** 20 s of shaking near resonance. Volume is summed over 0.4 m strips, so spray and cavities inflate it. */
  shake(make) {
    const sim = make({ walls: tank(8), water: block(0, 0, 8, 2) });
    play(sim, 20, (t) => sim.gravity(1.5 * Math.sin(1.6 * t), -G));
    sim.gravity(0, -G);
    const volumePctAt4_12_20 = [3, 7, 7].map((seconds) => {
      play(sim, seconds);
      /** @type {number[]} */
      const volumes = [];
      play(sim, 1, (_, i) => {
        if (i % 10) return;
        const p = sim.positions();
        let volume = 0;
        for (let k = 0; k < 20; k++)
          volume += 0.8 * (mean(axis(p, 1, (x, y) => y > 0 && Math.floor(x / 0.4) === k)) || 0);
        volumes.push(volume);
      });
      return round((100 * mean(volumes)) / 16, 1);
    });
    const escaped = axis(sim.positions(), 0, (x, y) => x < 0 || x > 8 || y < 0).length;
    return { volumePctAt4_12_20, escaped };
  },
  /** Calm from a disordered start: a dam break in a 4 m tank, and its rms speed and volume later on. */
  settle(make) {
    const sim = make({ walls: tank(4), water: block(0, 0, 2, 2.4) });
    const rms = [10, 20, 30].map((seconds) => {
      play(sim, seconds - 2);
      return round(mean(Array.from({ length: 120 }, () => rmsSpeed(sim))), 3);
    });
    return {
      rmsAt10_30_60: rms,
      volumePct: round((200 * mean(axis(sim.positions(), 1))) / 1.2, 1),
    };
  },
  slosh(make) {
    const k = Math.PI / 8;
    const sim = make({
      walls: tank(8),
      water: block(0, 0, 8, 2.2, (x, y) => y < 2 + 0.12 * Math.cos(k * x)),
    });
    /** @type {number[]} */
    const crossings = [];
    /** @type {number[]} */
    const peaks = [];
    let last = -1;
    let peak = 0;
    play(sim, 14, (t) => {
      const x = mean(axis(sim.positions(), 0, (_, y) => y > -0.1)) - 4;
      if (x * last < 0) {
        crossings.push(t - (DT * x) / (x - last));
        peaks.push(peak);
        peak = 0;
      }
      peak = Math.max(peak, Math.abs(x));
      last = x;
    });
    const halves = Math.min(6, crossings.length - 1);
    const period = (2 * (crossings[halves] - crossings[0])) / halves;
    const theory = (2 * Math.PI) / Math.sqrt(G * k * Math.tanh(2 * k));
    return {
      periodPct: round(100 * (period / theory - 1), 1),
      decayPctPerPeriod: round(100 * (1 - (peaks[halves] / peaks[0]) ** (2 / halves)), 1),
    };
  },
  vessels(make) {
    const sim = make({
      walls: [...tank(4), [2, 0.32, 2, 9]],
      water: [...block(0, 0, 2, 2), ...block(2, 0, 2, 0.6)],
    });
    /** @type {number[]} */
    const gaps = [];
    play(sim, 25, (t, i) => {
      if (t < 15 || i % 6) return;
      const p = sim.positions();
      gaps.push(100 * (level(p, 0, 2) - level(p, 2, 4)));
    });
    return { meanGapCm: round(mean(gaps), 1), swingCm: round(Math.max(...gaps.map(Math.abs)), 1) };
  },
  /** A box of 1 by 0.4 m, let go at the surface. Archimedes gives 40 cm times the density. */
  floats(make, densities = [0.05, 0.3, 0.6, 0.9, 3], cup = false) {
    /** @type {Record<number, object>} */
    const result = {};
    for (const density of densities) {
      const box = { x: 2.01, y: 1.41, hw: 0.5, hh: 0.2, density, cup };
      const sim = make({ walls: tank(4), water: block(0, 0, 4, 1.2), box });
      /** @type {number[]} */
      const draughts = [];
      play(sim, density > 1 ? 4 : 14, (t, i) => {
        if (t < 8 || i % 3) return;
        const [x, y] = sim.box();
        const p = sim.positions();
        const sides = [
          [0, x - 0.65],
          [x + 0.65, 4],
        ].filter(([a, b]) => b - a > 0.2);
        const width = sides.reduce((s, [a, b]) => s + b - a, 0);
        const surface = sides.reduce((s, [a, b]) => s + level(p, a, b) * (b - a), 0) / width;
        draughts.push(100 * (surface - y + 0.2));
      });
      const draught = mean(draughts);
      result[density] =
        density > 1
          ? { bottomCm: round(100 * (sim.box()[1] - 0.2), 1) }
          : {
              errorCm: round(draught - 40 * density, 1),
              bobCm: round(Math.sqrt(mean(draughts.map((d) => (d - draught) ** 2))), 1),
              angle: round(sim.box()[2]),
              rms: round(rmsSpeed(sim), 3),
            };
    }
    return result;
  },
  /** The same box with no lid and walls of no thickness. */
  boats: (make) => scenes.floats(make, [0.05, 0.3, 0.45], true),
  /** A thin cup of 400 particles, shaken at up to 3 m/s for 4 s and then tipped out. */
  cup(make) {
    const [hw, hh] = [0.4, 0.8];
    const sim = make({
      walls: tank(8),
      water: block(2.6, 2.2, 0.8, 0.8),
      box: { x: 3, y: 3, hw, hh, density: 0, cup: true },
    });
    const local = () => {
      const [x, y, angle] = sim.box();
      const [c, s] = [Math.cos(angle), Math.sin(angle)];
      return sim
        .positions()
        .map((v, i, p) =>
          i % 2 ? c * (v - y) - s * (p[i - 1] - x) : c * (v - x) + s * (p[i + 1] - y),
        );
    };
    const crossed = new Map(); // A particle counts if it is still outside ten steps after crossing.
    const through = new Set();
    let a = local();
    play(sim, 9, (t, step) => {
      const b = local();
      for (let i = 0; i < a.length; i += 2) {
        /** @param {Float32Array} p */
        const inside = (p) => Math.abs(p[i]) < hw && p[i + 1] > -hh;
        if (inside(a) && !inside(b) && Math.max(a[i + 1], b[i + 1]) < hh) crossed.set(i, step);
        if (inside(b)) crossed.delete(i);
        if (crossed.get(i) === step - 10) through.add(i);
      }
      a = b;
      if (t < 4) sim.drive(3 * Math.sin(2 * Math.PI * t), Math.sin(Math.PI * t), 0);
      else sim.drive(0, 0, t < 6.4 ? -1 : 0);
    });
    return {
      through: through.size,
      leftInCup: axis(a, 0, (x, y) => Math.abs(x) < hw && Math.abs(y) < hh).length,
    };
  },
  /** 10,000 particles at 20 m/s against a slanted wall of no thickness, in a closed room. */
  jet(make) {
    const sim = make({ walls: [...tank(8, 8), [0, 8, 8, 8], [4, 0, 5, 8]] });
    let rows = 0;
    play(sim, 5, (t) => {
      for (; rows < 2000 && rows * S < 20 * t; rows++)
        for (let j = 0; j < 5; j++) sim.add(2.5 + 20 * t - rows * S, 6 + j * S, 20, 0);
    });
    const p = sim.positions();
    const held = axis(p, 0, (x, y) => x >= 0 && y >= 0 && y <= 8 && x <= 4 + y / 8).length;
    return { through: p.length / 2 - held, of: p.length / 2 };
  },
  /** Still water right of a thin wall, with and without a dam break to the left of it. */
  crosstalk(make) {
    const still = block(2, 0, 2, 1);
    /** @param {number[][]} other */
    const run = (other) => {
      const sim = make({ walls: [...tank(4), [2, 0, 2, 40]], water: [...still, ...other] });
      play(sim, 4);
      for (const [x, y] of other.length ? block(1, 2, 1, 1.6) : []) sim.add(x, y);
      return round(mean(Array.from({ length: 180 }, () => rmsSpeed(sim, still.length))), 4);
    };
    return { alone: run([]), beside: run(block(0, 0, 2, 0.4)) };
  },
  /** Jet speed just outside a 24 cm hole, over sqrt(2 g h) with h from the surface to the particle. */
  torricelli(make) {
    const walls = [
      [0, 0, 4, 0],
      [0, 0, 0, 9],
      [4, 0, 4, 0.48],
      [4, 0.72, 4, 9],
    ];
    const sim = make({ walls, water: block(0, 0, 4, 2.4) });
    play(sim, 1.5);
    const ratios = [];
    for (let k = 0; k < 60; k++) {
      const a = sim.positions();
      sim.step();
      const b = sim.positions();
      const top = level(a, 0, 4);
      for (let i = 0; i < a.length; i += 2)
        if (a[i] > 4.3 && a[i] < 4.6 && a[i + 1] > 0)
          ratios.push(
            Math.hypot(b[i] - a[i], b[i + 1] - a[i + 1]) / DT / Math.sqrt(2 * G * (top - a[i + 1])),
          );
    }
    return { ratio: round(mean(ratios)) };
  },
  /** A drop's fall in 1 s over g/2; a one-particle stream's worst miss of its parabola; a 20 degree slide. */
  thin(make) {
    const drop = make({ walls: [[0, -50, 1, -50]], water: [[0.5, 0]] });
    play(drop, 1);
    const stream = make({ walls: [[0, -50, 1, -50]] });
    /** @type {number[]} */
    const born = [];
    play(stream, 1, (t) => {
      while (born.length * S < 2 * t) {
        const age = t - (born.length * S) / 2;
        stream.add(2 * age, (-G * age * age) / 2, 2, -G * age);
        born.push(t - age);
      }
    });
    const p = stream.positions();
    const miss = born.map((t, i) =>
      Math.hypot(p[2 * i] - 2 * (1 - t), p[2 * i + 1] + (G * (1 - t) ** 2) / 2),
    );
    const [c, s] = [Math.cos(Math.PI / 9), Math.sin(Math.PI / 9)];
    const slab = block(0, 0, 2, 0.24).map(([x, y]) => [c * x + s * y, c * y - s * x]);
    const slide = make({ walls: [[-9 * c, 9 * s, 30 * c, -30 * s]], water: slab });
    play(slide, 1.5);
    const q = slide.positions();
    const along = c * mean(axis(q, 0)) - s * mean(axis(q, 1)) - 1;
    return {
      dropFall: round(-drop.positions()[1] / (G / 2), 3),
      streamMissCm: round(100 * Math.max(...miss), 1),
      slide: round(along / ((G * s * 1.5 ** 2) / 2), 3),
    };
  },
};

/** @type {(got: number, want: number, margin: number) => boolean} */
const within = (got, want, margin) => Math.abs(got - want) <= margin;
/** @type {Limit} */
const stands = ({ lostPct, rms, escaped }) => within(lostPct, 0, 1) && rms <= 0.01 && !escaped;
/** @type {Limit} */
const floats = (results) =>
  Object.values(results).every(({ errorCm, bottomCm }) => within(errorCm ?? bottomCm, 0, 1));

/** @type {Record<string, Limit>} */
export const LIMITS = {
  rest: stands,
  deep: stands,
  dam: ({ meanPct }) => within(meanPct, 0, 15),
  shake: ({ volumePctAt4_12_20: [, , volume], escaped }) => within(volume, 100, 1) && !escaped,
  settle: ({ rmsAt10_30_60: [, , rms], volumePct }) => rms <= 0.01 && within(volumePct, 100, 1),
  slosh: ({ periodPct, decayPctPerPeriod }) => within(periodPct, 0, 1.5) && decayPctPerPeriod <= 15,
  vessels: ({ meanGapCm }) => within(meanGapCm, 0, 0.5),
  floats,
  boats: floats,
  cup: ({ through, leftInCup }) => !through && leftInCup <= 4,
  jet: ({ through }) => !through,
  crosstalk: ({ alone, beside }) => beside <= alone + 0.002,
  torricelli: ({ ratio }) => ratio >= 0.85 && ratio <= 1.02,
  thin: ({ dropFall, streamMissCm, slide }) =>
    within(dropFall, 1, 0.005) && streamMissCm <= 4 && slide >= 0.9,
};
