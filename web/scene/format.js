// What a scene may hold: the one description behind fromJSON and scene.schema.json. An option
// that a call takes is in both without a word here.
import { liveBody } from '../core/body-calls.js';
import { BODY_RULES, bodyOptions } from '../core/body-options.js';
import { characterOptionsWith } from '../core/character.js';
import { anything, array, described, listOf, oneOrMore, options, string } from '../core/checks.js';
import { fieldOptions } from '../core/field-options.js';
import { shapeOptions } from '../core/geometry.js';
import { jointOptions } from '../core/joint-options.js';
import { sceneLiquid } from '../core/liquid-options.js';
import { SURFACE_RULES } from '../core/surface.js';
import { worldOptions } from '../core/world-options.js';
import { sceneSoftBody } from './soft-bodies.js';

/** @import { Rule } from '../core/checks.js' */

export const SCENE_VERSION = 1;

/** With what can be set on a character's body after it is made. */
export const sceneCharacter = characterOptionsWith({
  body: options(BODY_RULES),
  capsule: options({ ...SURFACE_RULES, data: anything }),
  shape: oneOrMore(shapeOptions),
});

export const bodyPair = listOf(liveBody, 2, 2);

/**
 * A list whose entries are checked as they are made, when the world's units and bodies are known.
 * @param {Rule<unknown>} items
 */
const entriesOf = (items) =>
  described({ type: 'array', items }, (value, name) => array(value, name));

export const sceneOptions = options({
  $schema: string,
  // checkVersion has seen it already.
  version: described({ enum: [SCENE_VERSION, null] }, (value) => value),
  world: worldOptions,
  bodies: entriesOf(bodyOptions),
  joints: entriesOf(jointOptions),
  characters: entriesOf(sceneCharacter),
  softBodies: entriesOf(sceneSoftBody),
  fields: entriesOf(fieldOptions),
  liquids: entriesOf(sceneLiquid),
  ignored: entriesOf(bodyPair),
});
