// Each case compares the pixels that Phaser draws with what is solid.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { phaserSuite } from './suite.js';

function drawnObjects({ scene, carom, mismatches, paint, run, polygon }) {
  const { add } = scene;
  scene.cameras.main.roundPixels = false;
  paint('bar', 40, 16);
  Object.assign(paint('pivoted', 40, 16).get(), { customPivot: true, pivotX: 0.2, pivotY: 1 });
  paint('font', 80, 8);
  const font = { image: 'font', width: 8, height: 8, chars: '0123456789', charsPerRow: 10 };
  scene.cache.bitmapFont.add('font', Phaser.GameObjects.RetroFont.Parse(scene, font));
  const white = 0xffffff;
  const kinds = {
    image: () => add.image(0, 0, 'bar').setOrigin(0.1, 0.9),
    'flipped image': () => add.image(0, 0, 'bar').setOrigin(0, 1).setFlip(true, true),
    'flipped about a pivot': () => add.sprite(0, 0, 'pivoted').setFlip(true, true),
    'cropped image': () => add.image(0, 0, 'bar').setCrop(4, 2, 20, 10),
    'cropped and flipped': () => add.image(0, 0, 'bar').setCrop(4, 2, 20, 10).setFlipX(true),
    'flipped tile sprite': () =>
      add.tileSprite(0, 0, 30, 20, 'pivoted').setOrigin(0.2).setFlipX(true),
    text: () => add.text(0, 0, 'abc', { backgroundColor: '#fff' }).setFlipX(true),
    'bitmap text': () => add.bitmapText(0, 0, 'font', '012', 12).setOrigin(1, 0),
    'dynamic bitmap text': () => add.dynamicBitmapText(0, 0, 'font', '012').setOrigin(0.3),
    rectangle: () => add.rectangle(0, 0, 10, 10, white).setSize(30, 14).setDisplayOrigin(4, 2),
    'polygon about 0, 0': () => add.polygon(0, 0, [-10, -8, 10, -8, 10, 8, -10, 8], white),
    'polygon away from 0, 0': () => add.polygon(0, 0, [9, 7, 29, 7, 29, 20, 9, 20], white),
    container: () => add.container(0, 0, [add.image(0, 0, 'bar')]).setSize(40, 16),
  };
  // The canvas renderer misplaces this one, outside the object's own bounds.
  if (scene.renderer.type === Phaser.CANVAS) delete kinds['cropped and flipped'];
  const inside = (child, scaleX, scaleY, angle = 0) =>
    add.container(0, 0, [child]).setScale(scaleX, scaleY).setAngle(angle);
  const holders = {
    'scaled and turned': (object) => object.setScale(1.4, 1.2).setAngle(25),
    'at a negative scale': (object) => object.setScale(-1.3, 1).setAngle(-40),
    'in a mirrored container': (object) => inside(object.setPosition(6, 3).setAngle(30), -1, 1, 15),
    'in a stretched container': (object) => inside(object.setAngle(50), 1.5, -0.9),
    'in two containers': (object) => inside(inside(object.setAngle(20), -1, -1.2, 70), 1, -1, 10),
  };
  const cases = {};
  for (const [kind, make] of Object.entries(kinds)) {
    for (const [holder, hold] of Object.entries(holders)) {
      cases[`${kind}, ${holder}`] = () => {
        const object = make();
        hold(object).setPosition(64, 64);
        carom.add(object, { type: 'static' });
      };
    }
  }
  return mismatches({
    ...cases,
    'given an angle in a mirrored, stretched container'() {
      const image = kinds.image();
      inside(image, -1.4, 1).setPosition(64, 64);
      carom.add(image, { type: 'static', angle: 0.6 });
    },
    'spinning and flipped later, in a mirrored container'() {
      const sprite = add.sprite(0, 0, 'pivoted');
      inside(sprite, -1, 1, 20).setPosition(64, 64);
      const body = carom.add(sprite, { gravityScale: 0, angularVelocity: 3 });
      run(20);
      sprite.flipX = true;
      body.angularVelocity = 0;
      run(2);
    },
    'a triangle with its own shape'() {
      const triangle = add.triangle(90, 90, -30, 10, -30, -30, 10, 10, white);
      const corners = [
        { x: -20, y: 20 },
        { x: -20, y: -20 },
        { x: 20, y: 20 },
      ];
      carom.add(triangle, { type: 'static', shape: polygon(corners) });
    },
  });
}

/** These do not fill their boxes, so this gives how far each box is from the drawing's bounds. */
function boundsErrors({ scene, carom, look, paint, SIZE }) {
  const { add } = scene;
  const white = 0xffffff;
  paint('bar', 40, 16);
  const curve = new Phaser.Curves.Ellipse(-30, 20, 20, 10);
  const kinds = {
    line: () => add.line(64, 64, -20, -10, 10, 30, white),
    curve: () => add.curve(64, 64, curve, white),
    circle: () => add.circle(64, 64, 10, white).setRadius(20).setOrigin(0),
    star: () => add.star(64, 64, 4, 15, 10, white).setOuterRadius(22),
    isobox: () => add.isobox(64, 64, 40, 20, white, white, white),
    isotriangle: () => add.isotriangle(64, 64, 40, 30, false, white, white, white),
    rope: () =>
      add.rope(64, 64, 'bar', null, [
        { x: 0, y: 5 },
        { x: 20, y: 5 },
        { x: 50, y: 5 },
      ]),
  };
  return Object.entries(kinds).map(([name, make]) => {
    const object = make();
    const { x, y, shapes } = carom.add(object, { type: 'static' });
    const { width, height } = shapes[0].geometry;
    const isDrawn = look();
    object.destroy();
    const all = Array.from({ length: SIZE }, (_, i) => i);
    const xs = all.filter((i) => all.some((k) => isDrawn(i, k)));
    const ys = all.filter((k) => all.some((i) => isDrawn(i, k)));
    const drawn = [xs[0], xs.at(-1) + 1, ys[0], ys.at(-1) + 1];
    const solid = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    return [name, Math.max(...drawn.map((edge, i) => Math.abs(edge - solid[i])))];
  });
}

phaserSuite("a Phaser object's body", (play) => {
  for (const renderer of ['WEBGL', 'CANVAS']) {
    it(`lies where ${renderer} draws the object`, async () =>
      assert.deepEqual(await play(drawnObjects, renderer), []));
  }

  it('is the box around a shape or a rope', async () => {
    for (const [name, error] of await play(boundsErrors, 'WEBGL')) {
      assert.ok(error !== null && error <= 2, `${name} is ${error} pixels off`);
    }
  });

  it('keeps its object in place through a container of scale 0', async () => {
    const xs = await play(({ scene, carom, run }) => {
      const sprite = scene.add.rectangle(8, 0, 10, 10);
      const container = scene.add.container(64, 64, [sprite]);
      carom.add(sprite, { type: 'static' });
      return [0, 1].map((scale) => {
        container.setScale(scale);
        run(1);
        return Math.round(sprite.x);
      });
    });
    assert.deepEqual(xs, [8, 8]);
  });
});
