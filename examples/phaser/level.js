import { box, circle } from 'carom';
import { traceImage } from 'carom/import';
import * as Phaser from 'phaser';
import { say } from '../common/dom.js';
import { steer } from './hero.js';

const ART = ['tiles', 'hero', 'crate', 'duck', 'coin', 'flag'];

/**
 * A sprite's own outline, about its centre.
 * @param {Phaser.GameObjects.Image} sprite
 */
function outlineOf({ texture, width, height }) {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext('2d')
  );
  context.drawImage(/** @type {HTMLImageElement} */ (texture.getSourceImage()), 0, 0);
  const origin = { x: width / 2, y: height / 2 };
  return traceImage(context.getImageData(0, 0, width, height), { origin });
}

export class Level extends Phaser.Scene {
  /** @type {import('carom/phaser').CaromPlugin} Phaser sets it, by the plug-in's `mapping`. */
  carom = /** @type {never} */ (undefined);

  preload() {
    for (const name of ART) this.load.image(name, `art/${name}.svg`);
    this.load.tilemapTiledJSON('level', 'level.tmj');
  }

  create() {
    const { carom } = this;
    carom.configure({ unitsPerMeter: 32, gravity: { x: 0, y: 900 } });

    // The slopes and the one-way plank have their shapes from the tileset.
    const map = this.make.tilemap({ key: 'level' });
    const ground = /** @type {Phaser.Tilemaps.TilemapLayer} */ (
      map.createLayer('Ground', map.addTilesetImage('tiles') ?? [])
    );
    carom.addLayer(ground.setCollisionByExclusion([-1]).setDepth(1));

    /** @param {string} type */
    const things = (type) => map.filterObjects('Things', (thing) => thing.type === type) ?? [];
    /** @param {string} type */
    const sprites = (type) =>
      things(type).map(({ x = 0, y = 0 }) => this.add.image(x, y, type).setName(type));

    for (const crate of sprites('crate')) carom.add(crate, { density: 5 });
    for (const duck of sprites('duck')) carom.add(duck, { shape: outlineOf(duck), density: 3 });
    for (const flag of sprites('flag')) carom.add(flag, { type: 'static', sensor: true });
    const coins = sprites('coin');
    for (const coin of coins) carom.add(coin, { type: 'static', sensor: true, shape: circle(9) });

    const [player] = sprites('hero');
    const hero = carom.addCharacter(player, { name: 'hero', maxSlope: 0.9, mass: 8 });
    const [{ x = 0, y = 0, width = 0, height = 0 }] = things('water');
    const pool = new Phaser.Geom.Rectangle(x, y, width, height);
    this.add.rectangle(x, y, width, height, 0x4c8df6, 0.5).setOrigin(0);
    // The hero's density is about 10, so he floats with his head out.
    const position = { x: pool.centerX, y: pool.centerY };
    carom.world.addField({
      type: 'fluid',
      density: 14,
      drag: 4,
      area: box(width, height),
      position,
    });
    steer(carom.world, hero, player, pool);

    let won = false;
    const report = () => {
      const taken = coins.filter(({ active }) => !active).length;
      say(`${won ? 'You made it! ' : ''}${taken} of ${coins.length} coins`);
    };
    hero.body.on('enter', ({ sensor }) => {
      const thing = carom.objectOf(sensor.body);
      if (thing?.name === 'coin') thing.destroy();
      won ||= thing?.name === 'flag';
      report();
    });
    report();

    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(player);
  }

  update() {
    // Twelve tiles show each way, whatever the screen.
    const { width, height } = this.scale;
    this.cameras.main.setZoom(Math.max(Math.min(width, height) / 384, height / 512));
  }
}
