// Gets and parses a map and the files that it names.
import { object, show } from '../../core/checks.js';
import { MAX_NESTING, MAX_SCENE_LENGTH } from '../../core/limits.js';
import { decodeText, isBytes, isDeeperThan, parseGeneratedJson } from '../../scene/json.js';
import { tooDeep, within } from './faults.js';
import { parseTmx } from './tmx.js';

/** @import { Fields } from './tmx.js' */

/** @param {string} text */
function parseText(text) {
  if (text.length > MAX_SCENE_LENGTH) {
    throw new RangeError(`it has ${text.length} characters; the limit is ${MAX_SCENE_LENGTH}`);
  }
  // This takes off a byte order mark too.
  const start = text.trimStart();
  if (start.startsWith('<')) return parseTmx(start);
  if (/^[^\n{]*\.(tm[xj]|json|xml)$/i.test(text)) {
    throw new TypeError(`give the file's contents, not its path ${show(text)}`);
  }
  return parseGeneratedJson(text);
}

/**
 * @param {unknown} source Text, its bytes, or parsed JSON.
 * @param {'map' | 'tileset' | 'template'} kind
 * @returns {Fields}
 */
export function parseFile(source, kind) {
  const given = isBytes(source) ? decodeText(source) : source;
  const fields = object(typeof given === 'string' ? parseText(given) : given, `the ${kind}`);
  if (fields === source && isDeeperThan(fields, MAX_NESTING)) throw tooDeep();
  if ((fields.type ?? kind) !== kind) {
    throw new TypeError(`it is no Tiled ${kind}: its type is ${show(fields.type)}`);
  }
  return fields;
}

/**
 * The path from the map's folder, of a path that is written in the file `from`.
 * @type {(path: string, from: string) => string}
 */
function resolve(path, from) {
  if (/^([a-z]+:|\/)/i.test(path)) return path;
  const parts = from.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The outside files of one map. Each is loaded and read once. */
export class Files {
  /** @type {Map<string, Promise<unknown>>} */
  #read = new Map();
  /** @type {string[]} The files that are being read, outermost first. */
  #open = [];
  #load;

  /** @param {((path: string) => unknown) | undefined} load */
  constructor(load) {
    this.#load = load;
  }

  /**
   * Await each call before the next: a path is taken from the file that is being read.
   * @template T
   * @param {'tileset' | 'template'} kind
   * @param {string} written
   * @param {(fields: Fields) => Promise<T>} reader
   * @returns {Promise<T>}
   */
  read(kind, written, reader) {
    const path = resolve(written, this.#open.at(-1) ?? '');
    const place = `${kind} "${path}"`;
    if (this.#open.includes(path)) throw new RangeError(`${place} refers to itself`);
    const reading =
      this.#read.get(place) ??
      within(place, async () => {
        const load = this.#load;
        if (!load) throw new TypeError('it is an outside file, so give the option load');
        const source = await within('could not be loaded', async () => load(path));
        if (source === undefined || source === null) throw new Error(`load gave ${source}`);
        this.#open.push(path);
        return reader(parseFile(source, kind)).finally(() => this.#open.pop());
      });
    this.#read.set(place, reading);
    return /** @type {Promise<T>} */ (reading);
  }
}
