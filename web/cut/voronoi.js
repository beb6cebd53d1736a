// The pattern in which something breaks: the Voronoi cells of sites that crowd round the blow.
import { distance } from '../core/units.js';
import { Delaunay, randomLcg } from '../generated/libraries/cut.js';
import { boundsAround, cornersOf, grown, middleOf, spanOf } from './bounds.js';
import { areaOf, chordsOf, regionOf } from './regions.js';

/** @import { Vec2 } from '../api.js' */
/** @import { Region } from './regions.js' */

/** How many random points each site is chosen from. More make the shards more regular. */
const CANDIDATES = 6;
/** As a share of the whole's size. Shards grow with their distance from the blow plus this. */
const FINEST = 0.15;
/** The Delaunay library's tolerances are absolute, so the sites are scaled to a span of this. */
const WORKING_SPAN = 1000;

/**
 * Random points inside the regions. Each is picked on a random chord, which finds the inside of a
 * thin or hollow shape at once.
 * @param {readonly Region[]} regions
 * @param {number} count
 * @param {() => number} random
 */
function pointsIn(regions, count, random) {
  const areas = regions.map(areaOf);
  /** An index, with odds by these weights. @param {number[]} weights */
  const pick = (weights) => {
    let rest = random() * weights.reduce((sum, weight) => sum + weight, 0);
    return Math.max(
      weights.findIndex((weight) => {
        rest -= weight;
        return rest < 0;
      }),
      0,
    );
  };
  return Array.from({ length: count }).flatMap(() => {
    const region = regions[pick(areas)];
    const { minY, maxY } = region.bounds;
    const y = minY + random() * (maxY - minY);
    const chords = chordsOf(region, { x: 0, y }, { x: 1, y: 0 });
    const chord = chords[pick(chords.map(([start, end]) => end - start))];
    return chord ? { x: chord[0] + random() * (chord[1] - chord[0]), y } : [];
  });
}

/**
 * Starts at the candidate nearest to the blow, and then takes each time the one that has the most
 * room for its distance from the blow. That is farthest-point sampling, which leaves no two sites
 * so close as to make a sliver.
 * @param {readonly Vec2[]} candidates
 * @param {number} count
 * @param {Vec2} at
 * @param {number} span
 */
function chooseSites(candidates, count, at, span) {
  const distances = candidates.map((candidate) => distance(candidate, at));
  const nearest = distances.reduce((least, each) => Math.min(least, each), Infinity);
  const room = candidates.map(() => Infinity);
  const sites = [];
  for (let next = distances.indexOf(nearest); next >= 0 && sites.length < count; ) {
    const site = candidates[next];
    sites.push(site);
    next = -1;
    for (let i = 0, most = 0; i < candidates.length; i++) {
      const wanted = distances[i] - nearest + FINEST * span;
      room[i] = Math.min(room[i], distance(candidates[i], site) / wanted);
      if (room[i] > most) [next, most] = [i, room[i]];
    }
  }
  return sites;
}

/**
 * Convex cells that cover the regions.
 * @param {readonly Region[]} regions
 * @param {{ at: Vec2, count: number, seed: number }} options
 * @returns {Region[]}
 */
export function cellsOver(regions, { at, count, seed }) {
  const bounds = boundsAround(regions);
  const [middle, span] = [middleOf(bounds), spanOf(bounds)];
  // The generator takes a seed below 1 for a fraction, and drops a sign.
  const random = randomLcg((seed >>> 0) / 2 ** 32);
  const sites = chooseSites(pointsIn(regions, CANDIDATES * count, random), count, at, span);
  const scale = WORKING_SPAN / span;
  // The library parts sites that lie in line by a sine, whose last bits differ between hosts. Four
  // more, too far away to claim any of the regions, see to it that they never do.
  const guards = cornersOf(grown(bounds, 2 * span));
  const voronoi = Delaunay.from(
    [...sites, ...guards],
    ({ x }) => (x - middle.x) * scale,
    ({ y }) => (y - middle.y) * scale,
  ).voronoi([-WORKING_SPAN, -WORKING_SPAN, WORKING_SPAN, WORKING_SPAN]);
  return sites.map((_, i) =>
    regionOf([
      voronoi
        .cellPolygon(i)
        .map(([x, y]) => ({ x: middle.x + x / scale, y: middle.y + y / scale })),
    ]),
  );
}
