import type { Body, Character } from 'carom';
import { addTiledMap, type MapObject, traceImage, traceSVG } from 'carom/import';
import { CaromPlugin } from 'carom/phaser';
import Phaser from 'phaser';

class Level extends Phaser.Scene {
  declare carom: CaromPlugin;

  async create() {
    const sprite = this.add.sprite(0, 0, 'hero');
    const hero: Character = this.carom.addCharacter(sprite, { maxSlope: 1 });
    this.carom.add(sprite, { shape: traceImage(new ImageData(1, 1), { alpha: 1 }) });
    const onObject = ({ position }: MapObject) => this.add.image(position.x, position.y, 'coin');
    const bodies: Body[] = await addTiledMap(this.carom.world, '', {
      load: async (path) => path,
      onObject,
    });

    // @ts-expect-error a sprite is no layer
    this.carom.addLayer(sprite);
    // @ts-expect-error no such rule
    traceSVG('', { fillRule: 'odd' });
    return [hero, bodies];
  }
}

new Phaser.Game({
  scene: Level,
  plugins: { scene: [{ key: 'carom', plugin: CaromPlugin, mapping: 'carom' }] },
});
