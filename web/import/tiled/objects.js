// Reads objects, with their templates.
import { number, show, string } from '../../core/checks.js';
import { MAX_POINTS } from '../../generated/layout.js';
import { fill } from '../trace/fill.js';
import { within } from './faults.js';
import { amount, records, whole } from './fields.js';
import { MAX_GID } from './gid.js';
import { readProperties } from './properties.js';
import { readSettings } from './settings.js';

/** @import { Figure } from './figures.js' */
/** @import { Properties } from './properties.js' */
/** @import { Context, Tile } from './tilesets.js' */
/** @import { Fields } from './tmx.js' */

/**
 * `place` names it in a message.
 * @typedef {Figure & { id: number, name: string, class: string, place: string, gid: number,
 *   tile: Tile | null, properties: Properties }} TiledObject
 */

const FORMS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'];

/** @type {(value: unknown, name: string) => { x: number, y: number }[]} */
function readPoints(value, name) {
  const points = records(value, name);
  if (points.length > MAX_POINTS) {
    throw new RangeError(`its ${name} has ${points.length} points, and the limit is ${MAX_POINTS}`);
  }
  return points.map(({ x, y }, i) => ({
    x: number(x, `${name}[${i}].x`),
    y: number(y, `${name}[${i}].y`),
  }));
}

/**
 * An object's fields over its template's, the lists of properties of the two, and the context in
 * which its tile is numbered.
 * @param {Fields} own
 * @param {Context} context
 */
async function withTemplate(own, context) {
  if (own.template === undefined) return { fields: own, lists: [own.properties], context };
  const template = await context.templateAt(string(own.template, 'template'));
  const reshaped = FORMS.some((form) => own[form]);
  const kept = Object.entries(template.fields).filter(
    ([key]) => !(reshaped && FORMS.includes(key)),
  );
  return {
    fields: { ...Object.fromEntries(kept), ...own },
    lists: [template.fields.properties, own.properties],
    context: own.gid ? context : template.context,
  };
}

/**
 * @param {Fields} own
 * @param {Context} outer
 * @returns {Promise<Omit<TiledObject, 'place'>>}
 */
async function readObject(own, outer) {
  const { fields, lists, context } = await withTemplate(own, outer);
  const gid = whole(fields.gid ?? 0, 'gid', 0, MAX_GID);
  const tile = context.tileOf(gid);
  const properties = Object.fromEntries(
    [tile?.properties ?? {}, ...lists.map(readProperties)].flatMap(Object.entries),
  );
  return {
    id: amount(own, 'id'),
    name: string(fields.name ?? '', 'name'),
    // Tiled 1.9 alone wrote `class`.
    class: string(fields.type || fields.class || tile?.class || '', 'type'),
    x: amount(fields, 'x'),
    y: amount(fields, 'y'),
    width: amount(fields, 'width', 0) || (tile?.width ?? 0),
    height: amount(fields, 'height', 0) || (tile?.height ?? 0),
    rotation: amount(fields, 'rotation'),
    // A copy, as objects share their tile's and their template's.
    properties: JSON.parse(JSON.stringify(properties)),
    settings: Object.assign({}, tile?.settings, ...lists.map(readSettings)),
    gid,
    tile,
    // Tiled lets a polygon cross itself, and paints it by this rule.
    regions: fields.polygon ? fill([readPoints(fields.polygon, 'polygon')], 'evenodd') : undefined,
    polyline: fields.polyline ? readPoints(fields.polyline, 'polyline') : undefined,
    ellipse: Boolean(fields.ellipse),
    capsule: Boolean(fields.capsule),
    point: Boolean(fields.point),
    text: fields.text,
  };
}

/**
 * @param {Fields} group An object layer, or a tile's collision shapes.
 * @param {Context} context
 * @returns {Promise<TiledObject[]>}
 */
export async function readObjects(group, context) {
  const objects = [];
  for (const [i, fields] of records(group.objects ?? [], 'objects').entries()) {
    const place = `object ${fields.id ?? `number ${i + 1}`}${fields.name ? ` ${show(fields.name)}` : ''}`;
    objects.push({ ...(await within(place, () => readObject(fields, context))), place });
  }
  return objects;
}
