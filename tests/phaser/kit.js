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

  /**
   * A layer of 16 pixel tiles. Tile 1 is full, and tile 2 has half of its top edge, from the left.
   * `tileset` overrides the tileset's fields, and `gpu` asks for Phaser 4's other kind of layer.
   */
  function addTiles(rows, tileset = {}, gpu = false) {
    const { tilewidth: width = 16, tileheight: height = 16 } = tileset;
    paint('tiles', 2 * width, height, [
      [0, 0, width, height],
      [width, 0, 8, 4],
    ]);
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
          imagewidth: 2 * width,
          imageheight: height,
          tiles,
          ...tileset,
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
    return map.createLayer('Ground', map.addTilesetImage('tiles'), 0, 0, gpu);
  }

  /**
   * The pixels where what is drawn and what is solid differ, as 'x,y', and the count of those drawn.
   * Renderers round, so a pixel beside an edge of the drawing may be either.
   */
  function compare() {
    const isDrawn = look();
    const found = { drawn: 0, wrong: [] };
    for (let y = 1; y < SIZE - 1; y++) {
      for (let x = 1; x < SIZE - 1; x++) {
        const drawn = isDrawn(x, y);
        found.drawn += drawn;
        if (drawn === scene.carom.world.queryPoint({ x: x + 0.5, y: y + 0.5 }).length > 0) continue;
        const isAlike = (dx) => [-1, 0, 1].every((dy) => isDrawn(x + dx, y + dy) === drawn);
        if ([-1, 0, 1].every(isAlike)) found.wrong.push(`${x},${y}`);
      }
    }
    return found;
  }

  /** Runs each of the named set-ups in an empty scene, and gives a line for each that differs. */
  function mismatches(cases) {
    return Object.entries(cases).flatMap(([name, setUp]) => {
      setUp();
      const { drawn, wrong } = compare();
      for (const object of [...scene.children.list]) object.destroy();
      return drawn < 30 || wrong.length
        ? `${name}: ${drawn} drawn, ${wrong.length} wrong from ${wrong[0]}`
        : [];
    });
  }

  /** A texture of white rectangles, each as [x, y, width, height]. By default it is all white. */
  function paint(key, width, height, rectangles = [[0, 0, width, height]]) {
    if (scene.textures.exists(key)) scene.textures.remove(key);
    const texture = scene.textures.createCanvas(key, width, height);
    texture.context.fillStyle = 'white';
    for (const rectangle of rectangles) texture.context.fillRect(...rectangle);
    return texture.refresh();
  }

  return { game, scene, carom: scene.carom, run, look, addTiles, mismatches, paint };
}

/** The message of what a call throws. */
export function faultOf(call) {
  try {
    call();
  } catch ({ message }) {
    return message;
  }
}
