import assert from 'node:assert/strict';
import { it } from 'node:test';
import { phaserSuite } from './suite.js';

function assertNear(values, expected, margin = 0.01) {
  const close =
    values.length === expected.length &&
    values.every((value, i) => Math.abs(value - expected[i]) <= margin);
  assert.ok(close, `${values} is not ${expected}`);
}

function define(play) {
  it('steps with the scene, and blends between steps', async () => {
    const [time, ...xs] = await play(({ scene, carom, run }) => {
      const sprite = scene.add.rectangle(0, 0, 10, 10);
      carom.add(sprite, { velocity: { x: 240, y: 0 }, gravityScale: 0 });
      run(60);
      const seen = [carom.world.time];
      for (let i = 0; i < 6; i++) {
        run(1, 1000 / 240);
        seen.push(sprite.x);
      }
      return seen;
    });
    assertNear([time], [1], 1e-4);
    assertNear(xs, [237, 238, 239, 240, 241, 242]);
  });

  it('stops while the scene is paused or asleep, and follows timeScale', async () => {
    const times = await play(({ scene, carom, run }) => {
      const { world } = carom;
      const slow = () => Object.assign(carom, { timeScale: 0.5 });
      return ['pause', 'resume', 'sleep', 'wake', slow].map((action) => {
        action === slow ? slow() : scene.scene[action]();
        run(30);
        return world.time;
      });
    });
    assertNear(times, [0, 0.5, 0.5, 1, 1.25], 1e-4);
  });

  it('keeps an object on its body, whatever its origin, scale and container', async () => {
    const cases = await play(({ scene, carom, run }) =>
      [false, true].map((nested) => {
        const sprite = scene.add
          .rectangle(30, 20, 20, 10)
          .setOrigin(0, 1)
          .setScale(-2, 3)
          .setAngle(30);
        if (nested) scene.add.container(400, 50, [sprite]).setScale(2).setAngle(45);
        const corner = () => sprite.getWorldTransformMatrix().transformPoint(20, -10);
        const before = corner();
        const body = carom.add(sprite, { angularVelocity: 2 });
        const [after, local] = [corner(), body.toLocal(before)];
        run(20);
        run(1, 16.666);
        const [now, expected] = [corner(), body.toWorld(local)];
        const { width, height } = body.shapes[0].geometry;
        return [
          after.x - before.x,
          after.y - before.y,
          now.x - expected.x,
          now.y - expected.y,
          width,
          height,
          Math.abs(local.x),
          local.y,
        ];
      }),
    );
    assertNear(cases[0], [0, 0, 0, 0, 40, 30, 20, -15]);
    assertNear(cases[1], [0, 0, 0, 0, 80, 60, 40, -30]);
  });

  it('removes a body with its object, and leaves an object whose body has gone', async () => {
    const result = await play(({ scene, carom, run, box }) => {
      const [first, second] = [0, 50].map((x) => scene.add.rectangle(x, 0, 10, 10));
      const body = carom.add(first);
      const linked = carom.bodyOf(first) === body && carom.objectOf(body) === first;
      first.destroy();
      carom.add(second).remove();
      const other = carom.world.addBody({
        type: 'static',
        position: { x: 7, y: 9 },
        shape: box(1, 1),
      });
      run(10);
      const stayed = second.x;
      carom.attach(second, other);
      const moved = second.x;
      second.destroy();
      return [linked, body.removed, stayed, Math.round(moved), other.removed];
    });
    assert.deepEqual(result, [true, true, 50, 7, true]);
  });

  it('stands a character on a layer', async () => {
    const [y, angle, grounded] = await play(({ scene, carom, run, addTiles }) => {
      const ground = carom.addLayer(
        addTiles([[1, 1, 1]])
          .setPosition(0, 100)
          .setCollision(1),
      );
      const sprite = scene.add.rectangle(24, 50, 10, 30).setOrigin(0.5, 1);
      const hero = carom.addCharacter(sprite);
      run(60);
      sprite.angle = 10;
      const feet = sprite.y;
      run(1);
      return [feet, sprite.angle, hero.ground === ground];
    });
    assertNear([y, angle], [100, 10], 1);
    assert.ok(grounded);
  });

  it("has a layer's shapes where Phaser draws them, flipped, turned, moved and scaled", async () => {
    const [drawn, solid] = await play(({ carom, look, addTiles }) => {
      const flipped = [0, 1, 2, 3, 4, 5, 6, 7].map((flags) => 2 + flags * 2 ** 29);
      const layer = addTiles([
        flipped.slice(0, 3),
        flipped.slice(3, 6),
        [...flipped.slice(6), 1],
        [2, 2, 0],
      ]);
      layer.setPosition(16, 0).setScale(2).setCollisionByExclusion([-1]);
      layer.getTileAt(0, 3).flipY = true;
      Object.assign(layer.getTileAt(1, 3), { flipY: true, rotation: Math.PI / 2 });
      carom.addLayer(layer);
      const isDrawn = look();
      const samples = Array.from({ length: 256 }, (_, i) => ({
        x: 4 + 8 * (i % 16),
        y: 4 + 8 * (i >> 4),
      }));
      return [
        samples.map(({ x, y }) => isDrawn(x, y)),
        samples.map((at) => carom.world.queryPoint(at).length > 0),
      ];
    }, 'WEBGL');
    assert.equal(drawn.filter(Boolean).length, 16 + 10 * 2);
    assert.deepEqual(solid, drawn);
  });

  it('takes only colliding tiles, and one that collides on top alone as one-way', async () => {
    const result = await play(({ carom, addTiles, circle }) => {
      const layer = addTiles([[1, 1, 1]]).setCollision(1);
      layer.getTileAt(1, 0).setCollision(false, false, true, false);
      layer.getTileAt(2, 0).resetCollision();
      const body = carom.addLayer(layer, { friction: 0.25 });
      const passes = (x, y, speed) => {
        const ball = carom.world.addBody({
          position: { x, y },
          velocity: { x: 0, y: speed },
          shape: circle(2),
          gravityScale: 0,
        });
        for (let i = 0; i < 60; i++) carom.world.step();
        const passed = Math.sign(ball.y - 8) === Math.sign(speed);
        ball.remove();
        return passed;
      };
      const [down, up] = [
        [-10, 100],
        [26, -100],
      ].map((start) => [8, 24, 40].map((x) => passes(x, ...start)));
      body.shapes[0].setTile(0, 0, -1);
      const [dug, friction] = [passes(8, -10, 100), body.shapes[0].friction];
      layer.destroy();
      return { down, up, dug, friction, removed: body.removed };
    });
    assert.deepEqual(result, {
      down: [false, false, true],
      up: [false, true, true],
      dug: true,
      friction: 0.25,
      removed: true,
    });
  });

  for (const renderer of ['CANVAS', 'WEBGL']) {
    it(`draws the debug layer under a moved camera, in ${renderer}`, async () => {
      const seen = await play(({ scene, carom, look, circle }) => {
        scene.cameras.main.setZoom(2).centerOn(500, 300);
        carom.world.addBody({ type: 'static', position: { x: 510, y: 290 }, shape: circle(5) });
        const sample = (debug) => {
          carom.debug = debug;
          const isDrawn = look();
          return [isDrawn(84, 44), isDrawn(84, 51), isDrawn(84, 58)];
        };
        const samples = [sample(false), sample(true)];
        scene.children.removeAll(true);
        return [...samples, sample(true), sample(false)];
      }, renderer);
      const [off, on] = [
        [false, false, false],
        [true, true, false],
      ];
      assert.deepEqual(seen, [off, on, on, off]);
    });
  }

  it('frees its world on restart, shutdown and destruction, and leaves nothing behind', async () => {
    const { disposed, counts, fresh } = await play(({ game, scene, carom, run }) => {
      const seen = { disposed: [], counts: [], fresh: [] };
      const restart = () => scene.scene.restart();
      const stopInStep = () => {
        carom.world.on('afterStep', () => game.scene.stop('main'));
        run(1);
        game.scene.start('main');
      };
      carom.debug = true;
      for (const end of [restart, stopInStep, restart, () => game.scene.remove('main')]) {
        const world = carom.configure({ gravity: { x: 0, y: 5 } });
        carom.add(scene.add.rectangle(0, 0, 10, 10));
        run(2);
        seen.fresh.push(world.bodies.length);
        seen.counts.push(
          `${scene.events.listenerCount('postupdate')} ${game.textures.getTextureKeys()}`,
        );
        end();
        run(2);
        seen.disposed.push(world.disposed);
      }
      seen.disposed.push(!game.textures.exists('carom-debug-main'));
      return seen;
    });
    assert.deepEqual(disposed, [true, true, true, true, true]);
    assert.deepEqual(fresh, [1, 1, 1, 1]);
    assert.equal(new Set(counts).size, 1);
  });

  it('gives each scene a world of its own', async () => {
    const result = await play(({ game, carom, run }) => {
      const other = game.scene.add('other', {}, true);
      const worlds = [carom.world, other.carom.world];
      other.scene.pause();
      run(6);
      return worlds.map(({ time, yDown, unitsPerMeter }) => [
        time.toFixed(2),
        yDown,
        unitsPerMeter,
      ]);
    });
    assert.deepEqual(result, [
      ['0.10', true, 50],
      ['0.00', true, 50],
    ]);
  });

  it('names what is wrong', async () => {
    const [count, ...messages] = await play(({ scene, carom, addTiles, faultOf, World }) => {
      const [taken, free, gone] = [0, 1, 2].map(() => scene.add.rectangle(0, 0, 10, 10));
      carom.add(taken);
      gone.destroy();
      const faults = [
        () => carom.add({}),
        () => carom.add(gone),
        () => carom.add(taken),
        () => carom.add(scene.add.graphics()),
        () => carom.add(free, { isStatic: true }),
        () => carom.attach(free, new World().addBody({})),
        () => carom.addLayer(null),
        () => carom.addLayer(addTiles([[1]])),
        () => carom.configure({}),
      ].map(faultOf);
      return [carom.world.bodies.length, ...faults];
    });
    assert.equal(count, 1);
    const patterns = [
      /must be a game object/,
      /was destroyed/,
      /has a body already/,
      /Graphics has no size/,
      /isStatic is an unknown option/,
      /this scene's world/,
      /must be a TilemapLayer/,
      /No tile of the layer "Ground" collides/,
      /before any other use/,
    ];
    for (const [i, pattern] of patterns.entries()) assert.match(messages[i], pattern);
  });
}

phaserSuite('the Phaser plug-in', define);
