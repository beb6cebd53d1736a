// Argument checks. A rule takes a value and the name of its place, and returns a copy that is safe
// to use, or throws. Every message starts with that place. A rule that a scene can reach is
// `described`, and the build makes scene.schema.json from those descriptions.

/** @import { Units } from './units.js' */

/**
 * @template T
 * @typedef {(value: unknown, name: string, units: Units) => T} Rule
 */

/**
 * @template {Record<string, Rule<unknown>>} R
 * @template {keyof R} [Needed=never]
 * @typedef {{ [K in keyof R]?: ReturnType<R[K]> } & { [K in Needed]: ReturnType<R[K]> }} Checked
 */

/**
 * Gives a rule the JSON Schema of what it takes. In that, another rule stands for its own schema,
 * and `unit` says that `minimum` and `maximum` scale with a world's 'length' or 'area'.
 * @template {Rule<unknown>} R
 * @param {object} schema
 * @param {R} rule
 * @returns {R}
 */
export const described = (schema, rule) => Object.assign(rule, { schema });

const LONGEST_SHOWN = 40;

/** @param {string} text */
const shortened = (text) =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text;

/**
 * "Uint8Array", "Promise" and so on; undefined for a plain object or an instance of a class.
 * @param {any} value
 * @returns {string | undefined}
 */
export const tagOf = (value) => value?.[Symbol.toStringTag];

/** @param {unknown} value */
export function show(value) {
  if (typeof value === 'string') return JSON.stringify(shortened(value));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  return Array.isArray(value) ? 'an array' : `an object${tagOf(value) ? ` (${tagOf(value)})` : ''}`;
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export const wrongKind = (name, expected, value, Kind = TypeError) =>
  new Kind(`${name} must be ${expected}, not ${show(value)}`);

/** @type {(name: string, expected: string, value: unknown) => RangeError} */
export const outOfRange = (name, expected, value) => wrongKind(name, expected, value, RangeError);

/**
 * The insertions, deletions and replacements that turn one word into the other.
 * @param {string} a
 * @param {string} b
 */
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}

/**
 * A sentence that offers the nearest of `names`, or '' if none is near.
 * @param {unknown} word
 * @param {Iterable<string>} names
 */
export function suggestion(word, names) {
  if (typeof word !== 'string') return '';
  const typed = shortened(word).toLowerCase();
  let least = Math.min(typed.length, Math.max(3, typed.length / 2));
  let hint = '';
  for (const name of names) {
    const edits = editDistance(typed, shortened(name).toLowerCase());
    if (edits < least) {
      least = edits;
      hint = `. Did you mean ${show(name)}?`;
    }
  }
  return hint;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function number(value, name, min = -Number.MAX_VALUE, max = Number.MAX_VALUE) {
  if (typeof value !== 'number') throw wrongKind(name, 'a number', value);
  if (value >= min && value <= max) return value;
  throw outOfRange(name, Number.isFinite(value) ? span(min, max) : 'finite', value);
}

/**
 * @param {number} min
 * @param {number} max
 */
function span(min, max) {
  const [low, high] = [min, max].map((limit) => +limit.toPrecision(12));
  return max === Number.MAX_VALUE ? `at least ${low}` : `from ${low} to ${high}`;
}

/** @type {(value: unknown, name: string, min: number, max: number) => number} */
export function wholeNumber(value, name, min, max) {
  const checked = number(value, name, min, max);
  if (!Number.isInteger(checked)) throw outOfRange(name, 'a whole number', value);
  return checked;
}

/**
 * @param {number} min
 * @param {number} max
 * @returns {Rule<number>}
 */
export const integer = (min, max) =>
  described({ type: 'integer', minimum: min, maximum: max }, (value, name) =>
    wholeNumber(value, name, min, max),
  );

export const boolean = described({ type: 'boolean' }, (value, name) => {
  if (typeof value !== 'boolean') throw wrongKind(name, 'true or false', value);
  return value;
});

export const string = described({ type: 'string' }, (value, name) => {
  if (typeof value !== 'string') throw wrongKind(name, 'a string', value);
  return value;
});

/** @type {(value: unknown, name: string) => unknown[]} */
export function array(value, name) {
  if (!Array.isArray(value)) throw wrongKind(name, 'an array', value);
  return value;
}

/** @type {(value: unknown, name: string) => Record<string, unknown>} */
export function object(value, name) {
  if (typeof value !== 'object' || !value || Array.isArray(value) || tagOf(value)) {
    throw wrongKind(name || 'options', 'an object', value);
  }
  return /** @type {Record<string, unknown>} */ (value);
}

export const anything = described({}, (value) => value);

/**
 * @template {string} T
 * @param {readonly T[]} names
 * @returns {(value: unknown, name: string) => T}
 */
export const oneOf = (names) =>
  described({ enum: names }, (value, name) => {
    const known = /** @type {T} */ (value);
    if (names.includes(known)) return known;
    const choices = names.map(show).join(', ');
    throw new TypeError(
      `${name} must be one of ${choices}, not ${show(value)}${suggestion(value, names)}`,
    );
  });

/**
 * @template T
 * @param {Rule<T>} rule
 * @returns {Rule<T | null>}
 */
export const orNull = (rule) =>
  described({ anyOf: [rule, { type: 'null' }] }, (value, name, units) =>
    value === null ? null : rule(value, name, units),
  );

/**
 * @template T
 * @param {Rule<T>} rule
 * @returns {Rule<Readonly<T>>}
 */
export const frozen = (rule) =>
  described(rule, (value, name, units) => Object.freeze(rule(value, name, units)));

/**
 * @param {string} name
 * @param {number} count
 * @param {number} min
 * @param {number} max
 */
export function checkCount(name, count, min, max) {
  if (count < min || count > max) throw outOfRange(name, `${min} to ${max} in number`, count);
}

/**
 * @template T
 * @param {Rule<T>} rule
 * @returns {Rule<readonly T[]>}
 */
export const listOf = (rule, minItems = 0, maxItems = Infinity) =>
  described({ type: 'array', items: rule, minItems, maxItems }, (value, name, units) => {
    const items = array(value, name);
    checkCount(name, items.length, minItems, maxItems);
    return Object.freeze(Array.from(items, (item, i) => rule(item, `${name}[${i}]`, units)));
  });

/**
 * A list of one, for a value that is no list.
 * @template T
 * @param {Rule<T>} rule
 * @returns {Rule<readonly T[]>}
 */
export function oneOrMore(rule) {
  const list = listOf(rule);
  return described({ anyOf: [rule, list] }, (value, name, units) =>
    Array.isArray(value) ? list(value, name, units) : [rule(value, name, units)],
  );
}

/**
 * The name of an option of `owner`, which is '' for a call's own options.
 * @param {string} owner
 * @param {string} key
 */
export const placeOf = (owner, key) => (owner ? `${owner}.${key}` : key);

/**
 * The rule for an options object. What it returns has no key that is undefined.
 * @template {Record<string, Rule<unknown>>} R
 * @template {keyof R & string} [Needed=never]
 * @param {R} rules
 * @param {Needed[]} needed
 * @returns {Rule<Checked<R, Needed>>}
 */
export function options(rules, ...needed) {
  const byKey = new Map(Object.entries(rules));
  const schema = {
    type: 'object',
    properties: rules,
    required: needed,
    additionalProperties: false,
  };
  return described(schema, (value, name, units) => {
    const given = object(value, name);
    /** @type {Record<string, unknown>} */
    const checked = {};
    for (const key in given) {
      const item = given[key];
      if (item === undefined) continue;
      const rule = byKey.get(key);
      if (!rule) {
        const hint = suggestion(key, byKey.keys()) || `. Known: ${[...byKey.keys()].join(', ')}`;
        throw new TypeError(`${placeOf(name, shortened(key))} is an unknown option${hint}`);
      }
      checked[key] = rule(item, placeOf(name, key), units);
    }
    for (const key of needed) {
      if (!(key in checked)) throw new TypeError(`${placeOf(name, key)} is missing`);
    }
    return /** @type {Checked<R, Needed>} */ (checked);
  });
}

/**
 * The rule for options that depend on their `type`.
 * @template T
 * @param {Record<string, Rule<T>>} rules
 * @returns {Rule<T>}
 */
export function byType(rules) {
  const type = oneOf(Object.keys(rules));
  return described({ byType: rules }, (value, name, units) =>
    rules[type(object(value, name).type, placeOf(name, 'type'))](value, name, units),
  );
}
