// The body that is to be cut, as it was before the cut.
import { cuttable, settingOf, valuesOf } from '../core/insides.js';
import { point } from '../core/quantities.js';
import { boundsAround, boundsOf, cornersOf } from './bounds.js';
import { inMetres, inUnits } from './outlines.js';
import { boundsOfShape, piecesOf } from './pieces.js';
import { minus, rotated } from './regions.js';

/** @import { Body, Vec2 } from '../api.js' */
/** @import { Bounds } from './bounds.js' */
/** @import { Piece } from './pieces.js' */

export class Subject {
  /** @param {unknown} value */
  constructor(value, name = 'body', expected = 'a body') {
    const body = cuttable(value, name, expected);
    const { units, engine } = settingOf(body);
    this.body = body;
    this.engine = engine;
    this.units = units;
    this.values = valuesOf(body);
    this.isDynamic = body.type === 'dynamic';
    this.position = inMetres(body.position, units);
    this.angle = body.angle;
    this.rotation = this.engine.rotation(this.angle * units.turn);
    this.center = inMetres(body.centerOfMass, units);
    this.velocity = inMetres(body.velocity, units);
    this.spin = body.angularVelocity * units.turn;
    this.fixedRotation = body.fixedRotation;
    this.enabled = body.enabled;
  }

  /** A point of the user's, checked and in metres. @param {unknown} value @param {string} name */
  checkedPoint(value, name) {
    return inMetres(point(value, name, this.units), this.units);
  }

  /** @param {Vec2} at In the world, in metres. */
  toLocal(at) {
    return rotated(minus(at, this.position), { x: this.rotation.x, y: -this.rotation.y });
  }

  /** @param {Vec2} at */
  toWorld(at) {
    const { x, y } = rotated(at, this.rotation);
    return { x: this.position.x + x, y: this.position.y + y };
  }

  /** @param {Bounds} bounds */
  boundsInWorld(bounds) {
    return boundsOf(cornersOf(bounds).map((corner) => this.toWorld(corner)));
  }

  /** Gives a part the motion that it had within the whole. @param {Body} part */
  passMotionTo(part) {
    const { velocity, spin, units } = this;
    const arm = minus(inMetres(part.centerOfMass, units), this.center);
    part.velocity = inUnits({ x: velocity.x - spin * arm.y, y: velocity.y + spin * arm.x }, units);
  }

  allPieces() {
    return this.body.shapes.flatMap((shape) => piecesOf(shape));
  }

  /**
   * What a cut within these bounds must know of. Whether a part comes loose depends on all of a
   * dynamic body, but terrain is only looked at there.
   * @param {Bounds} bounds
   * @returns {Piece[]}
   */
  piecesFor(bounds) {
    const near = this.engine.shapesNear(this.body, this.boundsInWorld(bounds));
    if (this.isDynamic && near.length) return this.allPieces();
    return near.flatMap((shape) => piecesOf(shape, bounds));
  }

  /**
   * Where its picture lies: over the bounds that its shapes had before the first cut.
   * @param {readonly Piece[]} gone Those that have shattered.
   */
  imageBox(gone = []) {
    if (this.values.imageBox) return this.values.imageBox;
    const bounds = boundsAround([
      ...this.body.shapes.map((shape) => ({ bounds: boundsOfShape(shape) })),
      ...gone.map(({ region }) => region),
    ]);
    const { minX, minY, maxX, maxY } = boundsOf(
      cornersOf(bounds).map((corner) => inUnits(corner, this.units)),
    );
    return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
  }
}
