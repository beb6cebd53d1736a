// A readout's formula: arithmetic on paths, and measures of the run so far. The text is parsed
// into a fixed set of operations, and never reaches JavaScript's own evaluator.

import { show, suggestion } from '../../core/checks.js';
import { MEASURES } from './measures.js';
import { findQuantities, quantityAt } from './paths.js';
import { atRises, hasRisen } from './series.js';

/**
 * @import { World } from '../../index.js'
 * @import { Quantity } from './paths.js'
 * @typedef {(now: number[], run: number[][]) => number} Term Takes the quantities' values, and those of each step so far.
 */

/** It also bounds the depth of the parser's recursion. */
const MOST_CHARACTERS = 400;
const NUMBER = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i;

/** @type {Record<string, (a: number, b: number) => number>} */
const OPERATORS = {
  '<': (a, b) => +(a < b) + 0 * (a + b),
  '>': (a, b) => +(a > b) + 0 * (a + b),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => a ** b,
};
/** From the loosest. */
const LEVELS = [/^[<>]/, /^[-+]/, /^[*/]/];

const { abs, acos, asin, atan, cos, exp, log, sin, sqrt, tan, tanh } = Math;
/** @type {Record<string, (a: number) => number>} */
const FUNCTIONS = { abs, sqrt, exp, ln: log, sin, cos, tan, asin, acos, atan, tanh };
const NAMES = [...Object.keys(FUNCTIONS), ...Object.keys(MEASURES), 'when', 'if'];

/** @type {(operator: string, a: Term, b: Term) => Term} */
const joined = (operator, a, b) => (now, run) => OPERATORS[operator](a(now, run), b(now, run));
/** @type {(term: Term, run: number[][]) => number[]} */
const along = (term, run) => run.map((values) => term(values, run));
/** @type {Term} The time is the first quantity. */
const time = (now) => now[0];

export class Formula {
  /** @type {Quantity[]} What it reads. */
  quantities;
  /** Whether it needs the steps so far. */
  measures = false;

  #world;
  #rest;
  #inMeasure = false;
  /** @type {((run: number[][]) => number[][])[]} For each measure that hangs on a few steps, their values. */
  #deciders = [];

  /** @param {World} world @param {string} text */
  constructor(world, text) {
    if (text.length > MOST_CHARACTERS)
      throw new RangeError(`a formula has at most ${MOST_CHARACTERS} characters`);
    this.quantities = findQuantities(world, 'formula', 'world.time', '');
    this.#world = world;
    this.#rest = text.trim();
    /** @type {Term} */
    this.evaluate = this.#level(0);
    if (this.#rest) throw this.#expected('an operator');
  }

  /** The steps of a run that must outlast its thinning, or a result would change. @param {number[][]} run */
  decisive(run) {
    return new Set(this.#deciders.flatMap((decider) => decider(run)));
  }

  /** @param {string} wanted */
  #expected(wanted) {
    const found = this.#rest ? show(this.#rest) : 'its end';
    return new SyntaxError(`the formula needs ${wanted} before ${found}`);
  }

  /** @param {RegExp} pattern @param {string} [wanted] Its name, if it must be there. */
  #take(pattern, wanted) {
    const [text = ''] = this.#rest.match(pattern) ?? [];
    if (wanted && !text) throw this.#expected(wanted);
    this.#rest = this.#rest.slice(text.length).trimStart();
    return text;
  }

  /** @param {number} level @returns {Term} */
  #level(level) {
    if (level === LEVELS.length) return this.#power();
    let term = this.#level(level + 1);
    for (let sign = this.#take(LEVELS[level]); sign; sign = this.#take(LEVELS[level])) {
      term = joined(sign, term, this.#level(level + 1));
    }
    return term;
  }

  /** As in print, -a^2 is negative, and a^b^c starts from the right. @returns {Term} */
  #power() {
    if (this.#take(/^-/)) return joined('-', () => 0, this.#power());
    const base = this.#operand();
    return this.#take(/^\^/) ? joined('^', base, this.#power()) : base;
  }

  /** @returns {Term} */
  #operand() {
    const call = this.#take(/^([a-z]\w*)?\(/i);
    if (call) {
      const term = this.#call(call.slice(0, -1).trim());
      this.#take(/^\)/, '")"');
      return term;
    }
    if (/^(pi|[\d.]+(e[-+]?\d+)?)\s*([-+*/^<>),]|$)/i.test(this.#rest)) {
      const value = this.#take(/^pi/i) ? Math.PI : Number(this.#take(NUMBER, 'a number'));
      return () => value;
    }
    if (/^([-+*/^<>),]|$)/.test(this.#rest)) throw this.#expected('a number or a path');
    const [quantity, rest] = quantityAt(this.#world, this.#rest);
    const place = this.quantities.push(quantity) - 1;
    this.#rest = rest.trimStart();
    return (now) => now[place];
  }

  /** What stands between a name's brackets. @param {string} name @returns {Term} */
  #call(name) {
    if (!name) return this.#level(0);
    if (!NAMES.includes(name))
      throw new RangeError(`no function is named ${show(name)}${suggestion(name, NAMES)}`);
    if (name === 'if') return this.#if();
    if (name in FUNCTIONS) {
      const inner = this.#level(0);
      return (now, run) => FUNCTIONS[name](inner(now, run));
    }
    if (this.#inMeasure) throw new RangeError(`${name}() cannot stand inside another measure`);
    this.measures = this.#inMeasure = true;
    const inner = name === 'when' ? this.#when() : this.#level(0);
    this.#inMeasure = false;
    if (name === 'min' || name === 'max') {
      this.#deciders.push((run) => {
        const values = along(inner, run);
        return [run[values.indexOf(MEASURES[name](values, []))]];
      });
    }
    return name === 'when'
      ? inner
      : (_, run) => MEASURES[name](along(inner, run), along(time, run));
  }

  /** A value while a comparison holds, and otherwise none. @returns {Term} */
  #if() {
    const holds = this.#level(0);
    this.#take(/^,/, '","');
    const value = this.#level(0);
    return (now, run) => (holds(now, run) ? value(now, run) : Number.NaN);
  }

  /** A light gate: the time, or another value, at the moment that a comparison first turns true. @returns {Term} */
  #when() {
    const left = this.#level(1);
    const rises = this.#take(LEVELS[0], '"<" or ">"') === '>';
    const right = this.#level(1);
    const excess = rises ? joined('-', left, right) : joined('-', right, left);
    const reading = this.#take(/^,/) ? this.#level(0) : time;
    this.#deciders.push((run) => {
      const place = along(excess, run).findIndex(hasRisen);
      return [run[place - 1], run[place]];
    });
    return (_, run) => atRises(along(excess, run), along(reading, run))[0] ?? Number.NaN;
  }
}
