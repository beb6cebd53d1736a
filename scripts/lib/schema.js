// From the rules that fromJSON checks with to web/scene/scene.schema.json.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { liveBody } from '../../web/core/body-calls.js';
import { bodyOptions, styleOptions } from '../../web/core/body-options.js';
import { fieldOptions } from '../../web/core/field-options.js';
import { shapeOptions, tileShapeOptions } from '../../web/core/geometry.js';
import { jointOptions } from '../../web/core/joint-options.js';
import * as quantities from '../../web/core/quantities.js';
import { SURFACE_RULES } from '../../web/core/surface.js';
import { unitsOf } from '../../web/core/units.js';
import { sceneCharacter, sceneOptions } from '../../web/scene/format.js';
import { sceneSoftBody } from '../../web/scene/soft-bodies.js';
import { Failure, root, run, tool } from './system.js';

/** @typedef {Record<string, any>} Schema */

/**
 * The least and the greatest `unitsPerMeter` that a schema allows for, and its definitions' suffix.
 * @typedef {{ least: number, most: number, suffix: string }} Scale
 */

const { minimum: least, maximum: most } = Object(quantities.positiveFactor).schema;
const ANY_UNITS = { least, most, suffix: '' };
const IN_METRES = { least: 1, most: 1, suffix: 'InMetres' };

/** Rules that are written once, under `definitions`. */
const NAMES = new Map(
  Object.entries({
    ...SURFACE_RULES,
    ...quantities,
    boolean: SURFACE_RULES.sensor,
    reference: liveBody,
    style: styleOptions,
    shape: shapeOptions,
    tileShape: tileShapeOptions,
    body: bodyOptions,
    joint: jointOptions,
    field: fieldOptions,
    character: sceneCharacter,
    softBody: sceneSoftBody,
  }).map(([name, rule]) => [/** @type {unknown} */ (rule), name]),
);

/** What an editor shows for an option, by the end of its path. */
const NOTES = Object.entries({
  '.data': 'Any JSON of your own.',
  '.density': 'Kilograms a square metre, whatever the units.',
  '.restitution': "Null takes the other shape's value.",
  '.oneWay': 'Solid only from this side; true means from above.',
  'capsule.length': "Between the centres of a capsule's two ends, along y.",
  'tiles.rows': "From the top down. Empty cells are ' ', '.', '0', 0 and negative numbers.",
  'tiles.legend': 'The shapes in a cell of each value, in cells from its centre. Null is empty.',
  'scene.ignored': 'Pairs of bodies that pass through each other, each by its name or its place.',
  'body.angle': 'In radians, from +x towards +y.',
  '.a': "A body's name, or its place, counted from 0 through the bodies, the characters and the soft bodies.",
  'softBody.modulus': "Young's, in newtons a metre whatever the units.",
  'softBody.deformed': "Each node's place from the centre of mass, along the body's axes.",
  'softBody.attachments':
    'Each has a `shape` and a `position`, or else `nodes`. With no `to`, it holds to the world.',
  'character.body': 'What is set on its body after it is made.',
  'character.capsule': 'The surface values of its capsule.',
  'character.shape': 'Shapes beside its capsule.',
});

/**
 * Scales limits that have a unit, and leaves out what limits nothing.
 * @param {Schema} schema
 * @param {Scale} scale
 */
function withLimits({ unit, ...schema }, scale) {
  if (unit) {
    const sizes = [scale.least, scale.most].map((each) => Object(unitsOf(each, false))[unit]);
    schema.minimum = Math.min(...sizes.map((size) => schema.minimum * size));
    schema.maximum = Math.max(...sizes.map((size) => schema.maximum * size));
  }
  for (const key of ['minimum', 'maximum', 'maxItems']) {
    if (Math.abs(schema[key]) >= Number.MAX_VALUE) delete schema[key];
  }
  if (!schema.minItems) delete schema.minItems;
  if (!schema.required?.length) delete schema.required;
  return schema;
}

/** Turns rules into schemas, at one scale. */
class Writer {
  /**
   * @param {Scale} scale
   * @param {Record<string, Schema>} definitions Is added to.
   */
  constructor(scale, definitions) {
    this.scale = scale;
    this.definitions = definitions;
  }

  /**
   * @param {any} rule Or a schema with rules in it.
   * @param {string} path
   * @returns {Schema}
   */
  write(rule, path) {
    const name = NAMES.get(rule);
    if (!name) return this.spell(rule, path);
    const schema = this.spell(rule, name);
    const key = isDeepStrictEqual(schema, this.definitions[name]) ? name : name + this.scale.suffix;
    this.definitions[key] = schema;
    return { $ref: `#/definitions/${key}` };
  }

  /** @type {Writer['write']} */
  spell(rule, path) {
    if (typeof rule === 'function') {
      if (!rule.schema) throw new Failure(`The rule for ${path} needs a schema: use described().`);
      return this.write(rule.schema, path);
    }
    if (rule.byType) return this.byType(rule.byType, path);
    const schema = withLimits(rule, this.scale);
    for (const key of ['items', 'not', 'additionalProperties']) {
      if (schema[key]) schema[key] = this.write(schema[key], path);
    }
    for (const key of ['anyOf', 'allOf']) {
      if (schema[key]) schema[key] = Array.from(schema[key], (each) => this.write(each, path));
    }
    if (schema.properties) {
      const entries = Object.entries(schema.properties);
      schema.properties = Object.fromEntries(
        entries.map(([key, each]) => [key, this.option(each, `${path}.${key}`)]),
      );
    }
    return schema;
  }

  /** @type {Writer['write']} */
  option(rule, path) {
    const schema = this.write(rule, path);
    const [, description] = NOTES.find(([end]) => path.endsWith(end)) ?? [];
    // Draft 7 passes over whatever stands beside a $ref.
    return description ? { description, ...(schema.$ref ? { allOf: [schema] } : schema) } : schema;
  }

  /**
   * @param {Record<string, unknown>} rules
   * @param {string} path
   */
  byType(rules, path) {
    const allOf = Object.entries(rules).map(([type, rule]) => {
      const then = this.write(rule, `${path}.${type}`);
      // A scene's null `b` is no `b`, also for a kind that takes none.
      if (path === NAMES.get(jointOptions)) then.properties.b ??= { type: 'null' };
      return { if: { properties: { type: { const: type } }, required: ['type'] }, then };
    });
    const properties = { type: { enum: Object.keys(rules) } };
    return { type: 'object', properties, required: ['type'], allOf };
  }
}

/** A schema cannot multiply, so it has the widest limits, and exact ones for a scene in metres. */
export function sceneSchema() {
  /** @type {Record<string, Schema>} */
  const definitions = {};
  const [anyUnits, then] = [ANY_UNITS, IN_METRES].map((scale) =>
    new Writer(scale, definitions).write(sceneOptions, 'scene'),
  );
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: 'Generated by `npm run build` from web/scene/format.js.',
    title: 'Carom scene',
    description: 'What World.fromJSON reads and world.toJSON writes.',
    ...anyUnits,
    if: { properties: { world: { properties: { unitsPerMeter: { const: 1 } } } } },
    then,
    definitions,
  };
}

export async function buildSchema() {
  const path = join(root, 'web', 'scene', 'scene.schema.json');
  writeFileSync(path, JSON.stringify(sceneSchema()));
  await run(tool('biome'), ['format', '--write', path], { quiet: true });
}
