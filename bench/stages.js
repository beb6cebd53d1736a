// Profiles the scenes in a build of the engine that has names, and prints each stage's share of a step.
import { Session } from 'node:inspector/promises';
import { parseArgs } from 'node:util';
import { namedWasm } from '../scripts/lib/wasm.js';
import { init } from '../web/external.js';
import { chooseScenes, SCENE_OPTIONS } from './command.js';
import * as carom from './engines/carom.js';
import { sceneNamed } from './suites.js';
import { play } from './timing.js';

/** A sample counts for the innermost of these functions that it is in. */
const STAGES = {
  broad: ['find_pairs', 'sort_contacts', 'proxies_fit'],
  narrow: ['list_contacts', 'finish_listing', 'pack_contacts', 'store_contacts'],
  lanes: ['bounce_contacts', 'push_contacts', 'relax_contacts', 'nets_push', 'nets_relax'],
  trees: [
    'trees_pack',
    'trees_begin_positions',
    'trees_end_positions',
    'trees_begin_velocities',
    'trees_end_velocities',
    'conclude_joints',
  ],
  direct: ['direct_prepare', 'direct_begin_solve', 'direct_end_solve', 'direct_conclude'],
  impacts: ['resolve_impacts', 'resolve_late_impacts', 'guard_paths', 'undo_overlaps'],
  bodies: ['bodies_aim', 'bodies_admit', 'bodies_accelerate', 'bodies_move', 'bodies_finish'],
  islands: [
    'choose_direct_islands',
    'list_joints',
    'assign_mechanisms',
    'put_still_islands_to_sleep',
  ],
  other: ['carom_world_step'],
};
const stageOf = new Map(
  Object.entries(STAGES).flatMap(([stage, names]) => names.map((name) => [name, stage])),
);

/** @param {import('node:inspector').Profiler.Profile} profile */
function shares({ nodes }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hits = Object.fromEntries(Object.keys(STAGES).map((stage) => [stage, 0]));
  /** @type {(id: number, outer?: string) => void} */
  const count = (id, outer) => {
    const node = byId.get(id);
    const name = node?.callFrame.functionName.replace('$', '') ?? '';
    const stage = outer || name === 'carom_world_step' ? (stageOf.get(name) ?? outer) : undefined;
    if (stage) hits[stage] += node?.hitCount ?? 0;
    for (const child of node?.children ?? []) count(child, stage);
  };
  count(nodes[0].id);
  const total = Object.values(hits).reduce((a, b) => a + b);
  return Object.fromEntries(
    Object.entries(hits).map(([stage, samples]) => [stage, Math.round((100 * samples) / total)]),
  );
}

const { values: args } = parseArgs({ options: SCENE_OPTIONS });
await init(await namedWasm());
const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.setSamplingInterval', { interval: 100 });

/** @type {Record<string, object>} */
const rows = {};
for (const name of chooseScenes(args).flatMap(([, names]) => names)) {
  const scene = sceneNamed(name);
  play(carom, scene, scene.steps).sim.free();
  await session.post('Profiler.start');
  play(carom, scene, scene.steps).sim.free();
  rows[name] = shares((await session.post('Profiler.stop')).profile);
}
console.log('Per cent of a step');
console.table(rows);
