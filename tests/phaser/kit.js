// Runs in the page: a Phaser game whose frames the test steps itself.
import { CaromPlugin } from 'carom/phaser';

export * from 'carom';

export const SIZE = 128;

export async function startGame(renderer = 'CANVAS') {
  const { Phaser } = globalThis;
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser[renderer],
      width: SIZE,
      height: SIZE,
      banner: false,
      pixelArt: true,
      audio: { noAudio: true },
      plugins: { scene: [{ key: 'carom', plugin: CaromPlugin, mapping: 'carom' }] },
      scene: {
        key: 'main',
        create() {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  await new Promise(requestAnimationFrame);
  game.loop.raf.stop();

  let time = 0;
  function run(frames, milliseconds = 1000 / 60) {
    for (let i = 0; i < frames; i++) {
      time += milliseconds;
      game.step(time, milliseconds);
    }
  }

  /** Draws a frame, and gives a test of whether a pixel is other than black. */
  function look() {
    run(1, 0);
    const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d');
    context.drawImage(game.canvas, 0, 0);
    const { data } = context.getImageData(0, 0, SIZE, SIZE);
    return (x, y) =>
      data.subarray(4 * (y * SIZE + x), 4 * (y * SIZE + x) + 3).some((value) => value > 20);
  }

  /** A layer of 16 pixel tiles. Tile 1 is full, and tile 2 has half of its top edge, from the left. */
  function addTiles(rows) {
    const texture = scene.textures.createCanvas('tiles', 32, 16);
    texture.context.fillStyle = 'white';
    texture.context.fillRect(0, 0, 16, 16);
    texture.context.fillRect(16, 0, 8, 4);
    texture.refresh();
    const sizes = { tilewidth: 16, tileheight: 16, width: rows[0].length, height: rows.length };
    const tiles = [{ id: 1, objectgroup: { objects: [{ x: 0, y: 0, width: 8, height: 4 }] } }];
    const data = {
      ...sizes,
      version: '1.10',
      orientation: 'orthogonal',
      tilesets: [
        {
          ...sizes,
          name: 'tiles',
          firstgid: 1,
          image: 'tiles',
          imagewidth: 32,
          imageheight: 16,
          tiles,
        },
      ],
      layers: [
        {
          ...sizes,
          type: 'tilelayer',
          name: 'Ground',
          x: 0,
          y: 0,
          opacity: 1,
          visible: true,
          data: rows.flat(),
        },
      ],
    };
    scene.cache.tilemap.add('map', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
    const map = scene.make.tilemap({ key: 'map' });
    return map.createLayer('Ground', map.addTilesetImage('tiles'));
  }

  return { game, scene, carom: scene.carom, run, look, addTiles };
}

/** The message of what a call throws. */
export function faultOf(call) {
  try {
    call();
  } catch ({ message }) {
    return message;
  }
}
