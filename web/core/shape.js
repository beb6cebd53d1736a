import { CaromShapeDef } from '../generated/layout.js';
import { wholeNumber } from './checks.js';
import { c, io, ioAddress, ok, staging } from './engine.js';
import { refuseToSet } from './fixed-options.js';
import { GEOMETRY_KEYS, shapeOptions, writeGeometry } from './geometry.js';
import { excluding, including, thawed } from './lists.js';
import { Member } from './member.js';
import { putSurface, SURFACE_RULES, surfaceChanges, surfaceWith } from './surface.js';
import { TileGrid } from './tile-grid.js';
import { TileLayout } from './tile-layout.js';
import { tileValue } from './tile-options.js';
import { inwardVec } from './units.js';

/** @import { Body } from './body.js' */
/** @import { PlacedGeometry } from './geometry.js' */
/** @import { SurfaceValues } from './surface.js' */
/** @import { Geometry, ShapeOptions, Surface, Tile, TileValue, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/**
 * Writes a CaromShapeDef. Call it while staging.
 * @internal
 * @param {number} at
 * @param {SurfaceValues} surface
 * @param {PlacedGeometry} geometry
 * @param {Units} units
 */
export function writeShape(at, surface, geometry, units) {
  putSurface(at + CaromShapeDef.surface, surface, units);
  writeGeometry(at + CaromShapeDef.geometry, geometry, units);
}

/** @type {(geometry: PlacedGeometry) => PlacedGeometry | TileGrid} */
const formOf = (geometry) => (geometry.type === 'tiles' ? new TileGrid(geometry) : geometry);

/**
 * One shape as it was given, however many convex pieces it has inside.
 * @extends {Member<SurfaceValues>}
 */
export class Shape extends Member {
  /**
   * @internal
   * @param {Body} body
   * @param {number} handle
   * @param {SurfaceValues} surface
   * @param {PlacedGeometry} geometry
   * @param {unknown} data
   */
  constructor(body, handle, surface, geometry, data) {
    super(body._core, handle, surface);
    /** @internal */
    this._body = body;
    /** @internal */
    this._form = formOf(geometry);
    /** @internal @type {SurfaceValues | undefined} Those that it had when it shattered. */
    this._lastValues = undefined;
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'shape'>}
     */
    this.data = data;
    this._link();
  }

  /** The body that it is part of, or was. */
  get body() {
    return this._body;
  }

  /**
   * Its form, in the body's frame: frozen, and the same object until it changes. When it is set, the
   * contacts that still touch go on with no `end` or `begin`, and the body's mass follows.
   * @returns {Geometry & { offset: Vec2, angle: number }}
   */
  get geometry() {
    this._readable();
    return this._form instanceof TileGrid ? this._form.geometry : this._form;
  }
  /** @param {ShapeOptions} value */
  set geometry(value) {
    if (value === this._grid?.latest && this._live()) return;
    const { handle, units } = this._core;
    const { given, geometry } = shapeOptions(value, 'geometry', units);
    const surface = this._live();
    if (this._isCharacters) {
      throw new Error("A character's shape follows its width, height and outline: set those");
    }
    staging(() => {
      writeGeometry(io, geometry, units);
      ok(c.carom_shape_set_geometry(handle, this._handle, ioAddress), 'geometry');
    });
    this._reform(formOf(geometry));
    Object.assign(this, surfaceChanges(given, surface), 'data' in given && { data: given.data });
  }

  /**
   * All its surface values: frozen, and the same object until one changes.
   * @returns {Readonly<Required<Surface>>}
   */
  get surface() {
    return Object.freeze(this._readable());
  }

  /**
   * For drawing a tile map, whose `geometry` is rebuilt after each change. Null for other shapes.
   * @returns {TileLayout | null}
   */
  get tiles() {
    this._live();
    return this._grid && new TileLayout(this, this._grid);
  }

  /**
   * The value in a cell of a tile map.
   * @param {number} column From 0, at the left.
   * @param {number} row From 0, at the top.
   * @returns {TileValue}
   */
  getTile(column, row) {
    return this._gridWith(column, row).get(column, row);
  }

  /**
   * Changes a cell of a tile map. It costs the same on a map of any size, and wakes only what is near.
   * @param {number} column
   * @param {number} row
   * @param {TileValue} value
   */
  setTile(column, row, value) {
    const grid = this._gridWith(column, row);
    if (tileValue(value, 'value') === grid.get(column, row)) return;
    ok(c.carom_shape_set_tile(this._core.handle, this._handle, column, row, grid.tileOf(value)));
    this._storeTile(column, row, value);
  }

  /**
   * Follows a change of a cell in C.
   * @internal
   * @param {number} column
   * @param {number} row
   * @param {TileValue} value
   */
  _storeTile(column, row, value) {
    this._form = this._gridWith(column, row).with(column, row, value);
    this._core.roster = null;
  }

  /** Kilograms a square metre, whatever the units. */
  get density() {
    return this._readable().density;
  }
  set density(value) {
    this._set('density', value);
  }

  /** Two shapes get the geometric mean of theirs. */
  get friction() {
    return this._readable().friction;
  }
  set friction(value) {
    this._set('friction', value);
  }

  /** Holds until the pair slips; null is the same as `friction`. */
  get staticFriction() {
    return this._readable().staticFriction;
  }
  set staticFriction(value) {
    this._set('staticFriction', value);
  }

  /** From 0 to 1, or null to take the other shape's. */
  get restitution() {
    return this._readable().restitution;
  }
  set restitution(value) {
    this._set('restitution', value);
  }

  /** A bumper: the pair parts this much faster than its restitution says. */
  get kick() {
    return this._readable().kick;
  }
  set kick(value) {
    this._set('kick', value);
  }

  /** The most that it gives in one impact. Asked for more, it shatters; null never does. */
  get breakImpulse() {
    return this._readable().breakImpulse;
  }
  set breakImpulse(value) {
    this._set('breakImpulse', value);
  }

  /** Slows round shapes that roll. */
  get rollingResistance() {
    return this._readable().rollingResistance;
  }
  set rollingResistance(value) {
    this._set('rollingResistance', value);
  }

  /** The speed of a conveyor belt. */
  get surfaceSpeed() {
    return this._readable().surfaceSpeed;
  }
  set surfaceSpeed(value) {
    this._set('surfaceSpeed', value);
  }

  /** A sensor reports overlaps, pushes nothing and weighs nothing. */
  get sensor() {
    return this._readable().sensor;
  }
  set sensor(value) {
    this._set('sensor', value);
  }

  /** Whether, as a sensor, it also reports other sensors, as a hit box does a hurt box. */
  get detectSensors() {
    return this._readable().detectSensors;
  }
  set detectSensors(value) {
    this._set('detectSensors', value);
  }

  /** Solid only from this side; true means from above. */
  get oneWay() {
    return this._readable().oneWay;
  }
  set oneWay(value) {
    this._set('oneWay', value);
  }

  /** The 32 bits that say what it is. */
  get category() {
    return this._readable().category;
  }
  set category(value) {
    this._set('category', value);
  }

  /** The categories that it meets. */
  get mask() {
    return this._readable().mask;
  }
  set mask(value) {
    this._set('mask', value);
  }

  /** Shapes of the same negative group never meet, and of the same positive group always. */
  get group() {
    return this._readable().group;
  }
  set group(value) {
    this._set('group', value);
  }

  /** Takes it off its body, whose mass follows. A second call does nothing. */
  remove() {
    if (this.removed) return;
    if (this._isCharacters) {
      throw new Error("A character's capsule goes only with the character");
    }
    ok(c.carom_shape_destroy(this._core.handle, this._handle));
    this._depart();
  }

  /**
   * @internal
   * @param {keyof Surface} key
   * @param {unknown} value
   */
  _set(key, value) {
    const { handle, units } = this._core;
    const checked = SURFACE_RULES[key](value, key, units);
    const before = this._live();
    if (key === 'breakImpulse' && checked !== null && this._isCharacters) {
      throw new Error("A character's own shape cannot have a breakImpulse");
    }
    const surface = surfaceWith(before, key, checked);
    putSurface(io, surface, units);
    ok(c.carom_shape_write(handle, this._handle, ioAddress), key);
    this._keep(surface);
  }

  /**
   * Follows a change of form in C. The body gets a new list, by which a view knows to look again.
   * @internal
   * @param {PlacedGeometry | TileGrid} form
   */
  _reform(form) {
    this._form = form;
    this._body._shapes = thawed(this._body._shapeList);
    this._core.roster = null;
  }

  /** @internal */
  get _grid() {
    return this._form instanceof TileGrid ? this._form : null;
  }

  /** @internal */
  get _isCharacters() {
    return !!this._body._live().character && this._body.shapes[0] === this;
  }

  /**
   * Its grid, if that has such a cell.
   * @internal
   * @param {number} column
   * @param {number} row
   */
  _gridWith(column, row) {
    this._live();
    const grid = this._grid;
    if (!grid) throw new TypeError(`A ${this.geometry.type} has no tiles: only a tile map has`);
    wholeNumber(column, 'column', 0, grid.columns - 1);
    wholeNumber(row, 'row', 0, grid.rows.length - 1);
    return grid;
  }

  /**
   * The cell that a contact or a cast met, if this is a tile map.
   * @internal
   * @param {Vec2} point
   * @param {Vec2} normal
   * @param {1 | -1} side 1 if the normal points out of this shape.
   * @returns {Tile | null}
   */
  _tileAt(point, normal, side) {
    const grid = this._grid;
    if (!grid) return null;
    const { handle, units } = this._core;
    const { x, y } = inwardVec(point, units.vector);
    const cell =
      c.carom_shape_find_tile(
        handle,
        this._handle,
        x,
        y,
        side * normal.x,
        side * normal.y * units.turn,
      ) - 1;
    return cell < 0 ? null : grid.tileAt(cell);
  }

  /**
   * Follows its removal in C. Only a shape that has seen a step can have an event to come.
   * @internal
   */
  _depart() {
    if (this._serial <= this._core.events.steppedSerial)
      this._core.events.departed.set(this._handle, this);
    this._unlink();
  }

  /** @internal */
  get _kind() {
    return 'shape';
  }

  /** @internal */
  _link() {
    this._core.shapes.add(this);
    const others = this._body._shapeList;
    this._body._shapes = others.length ? including(others, this) : this;
  }

  /** @internal */
  _unlink() {
    this._core.shapes.delete(this);
    this._body._shapes = excluding(this._body._shapeList, this);
  }
}

refuseToSet(
  Shape,
  GEOMETRY_KEYS,
  (key) => `is part of its geometry: set shape.geometry = { ...shape.geometry, ${key} }`,
);
