// Turns Tiled's XML (maps, tilesets and templates) into its JSON form, so one reader serves both.
import { MAX_NESTING } from '../../core/limits.js';
import { parseXml } from '../../generated/libraries/index.js';
import { tooDeep } from './faults.js';
import { parsed } from './properties.js';

/** @import { XmlElement } from '@rgrove/parse-xml' */

/** @typedef {Record<string, unknown>} Fields */

const NUMBERS = new Set(
  'id x y width height rotation gid firstgid tilewidth tileheight tilecount offsetx offsety'.split(
    ' ',
  ),
);

/** @type {(element: XmlElement, name?: string) => XmlElement[]} */
const childrenOf = (element, name) =>
  /** @type {XmlElement[]} */ (element.children).filter(
    (child) => child.type === 'element' && (!name || child.name === name),
  );

/**
 * What is no number is left as text, for the reader to name in its error.
 * @type {(element: XmlElement) => Fields}
 */
const attributesOf = ({ attributes }) =>
  Object.fromEntries(
    Object.entries(attributes).map(([name, text]) => [
      name,
      NUMBERS.has(name) ? parsed(text) : text,
    ]),
  );

/** @type {(property: XmlElement) => Fields} */
function readProperty(property) {
  const { name, type, value: text = property.text } = property.attributes;
  /** @type {unknown} */
  let value = text;
  if (type === 'bool') value = parsed(text || 'false');
  if (['int', 'float', 'object'].includes(type)) value = parsed(text || '0');
  if (type === 'list') value = childrenOf(property, 'item').map(readProperty);
  if (type === 'class') {
    value = Object.fromEntries(propertiesOf(property).map((member) => [member.name, member.value]));
  }
  return { name, type, value };
}

/** @param {XmlElement} element */
const propertiesOf = (element) =>
  childrenOf(element, 'properties').flatMap((list) =>
    childrenOf(list, 'property').map(readProperty),
  );

/** @param {XmlElement} element */
const pointsOf = ({ attributes }) =>
  (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [x, ...rest] = pair.split(',');
    return { x: parsed(x), y: parsed(rest.join()) };
  });

/** @type {(element: XmlElement, encoding: string | undefined) => unknown} */
const cellsOf = (element, encoding) =>
  encoding ? element.text : childrenOf(element, 'tile').map((tile) => attributesOf(tile).gid ?? 0);

/** @param {XmlElement} data */
function readData(data) {
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...attributesOf(chunk),
    data: cellsOf(chunk, encoding),
  }));
  return {
    encoding,
    compression,
    ...(chunks.length ? { chunks } : { data: cellsOf(data, encoding) }),
  };
}

/**
 * The fields that each kind of child gives its parent.
 * @type {Map<string, (child: XmlElement) => Fields>}
 */
const FIELDS = new Map(
  Object.entries({
    data: readData,
    image: (child) => {
      const { source = '', width, height } = attributesOf(child);
      return { image: source, imagewidth: width, imageheight: height };
    },
    tileoffset: (child) => ({ tileoffset: attributesOf(child) }),
    polygon: (child) => ({ polygon: pointsOf(child) }),
    polyline: (child) => ({ polyline: pointsOf(child) }),
    ellipse: () => ({ ellipse: true }),
    capsule: () => ({ capsule: true }),
    point: () => ({ point: true }),
    text: (child) => ({ text: { text: child.text } }),
  }),
);

/** @type {Record<string, string>} */
const LAYER_TYPES = { layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group' };

/** @type {(element: XmlElement) => Fields} */
function convert(element) {
  /** @param {string} name */
  const all = (name) => childrenOf(element, name).map(convert);
  const layers = () =>
    childrenOf(element)
      .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
      .map((layer) => ({ ...convert(layer), type: LAYER_TYPES[layer.name] }));
  const fields = { ...attributesOf(element), properties: propertiesOf(element) };
  for (const child of childrenOf(element)) Object.assign(fields, FIELDS.get(child.name)?.(child));
  switch (element.name) {
    case 'map':
      return { ...fields, tilesets: all('tileset'), layers: layers() };
    case 'group':
      return { ...fields, layers: layers() };
    case 'objectgroup':
      return { ...fields, objects: all('object') };
    case 'tileset':
      return { ...fields, tiles: all('tile') };
    case 'tile':
      return { ...fields, objectgroup: all('objectgroup')[0] };
    case 'template':
      return { tileset: all('tileset')[0], object: all('object')[0] };
    default:
      return fields;
  }
}

/** @type {(element: XmlElement, levels: number) => boolean} */
const nestsWithin = (element, levels) =>
  levels > 0 && childrenOf(element).every((child) => nestsWithin(child, levels - 1));

/**
 * @param {string} text
 * @returns {Fields} Its `type` is the name of the root element.
 */
export function parseTmx(text) {
  let root;
  try {
    root = /** @type {XmlElement} */ (parseXml(text).root);
  } catch (error) {
    // The parser's own errors have a line. It recurses, so any other is the host's for a full stack.
    const { line, message } = Object(error);
    if (line) throw new SyntaxError(`damaged XML: ${message.split('\n')[0]}`);
  }
  if (!root || !nestsWithin(root, MAX_NESTING)) throw tooDeep();
  return { ...convert(root), type: root.name };
}
