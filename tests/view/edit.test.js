import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, control, drag, PHONE, pointOn, press, swipe, viewSuite } from './kit.js';

const at = (x, y) => ({ x, y });
const ball = (name, x, y) => ({ name, position: at(x, y), shape: { type: 'circle', radius: 0.3 } });
const rod = (a, anchorA, anchorB, extras) => ({ type: 'distance', a, anchorA, anchorB, ...extras });

viewSuite('<carom-scene edit>', (open) => {
  async function openScene(edit, json, viewport) {
    const page = await open({ viewport });
    await page.evaluate(
      (edit, json) => addScene({ edit, area: '-4 -2.25 4 2.25' }, json ?? PAIR).ready,
      edit,
      json,
    );
    const spot = async (x, y) =>
      Object.values(await page.evaluate((x, y) => scene.view.toClient({ x, y }), x, y));
    async function move(from, to) {
      await drag(page, from, to);
      await page.mouse.up();
    }
    const read = (name, property) =>
      page.evaluate((name, property) => scene.world.find(name)[property], name, property);
    return { page, spot, move, read };
  }

  it('moves a resting body by its middle, and gives it a velocity only by its handle', async () => {
    const { page, spot, move, read } = await openScene('position velocity');
    await move(await spot(0, 0), await spot(1, 1));
    assertNear(await read('B', 'position'), at(1, 1), 0.02);
    const [x, y] = await pointOn(await control(page, 'Velocity of B'));
    await move([x, y], [x + 2, y]);
    assert.deepEqual(await read('B', 'velocity'), at(0, 0));
    await move([x, y], await spot(2, 1.03));
    assertNear(await read('B', 'velocity'), at(4, 0), 1e-6);
    assertNear(await pointOn(await control(page, 'Velocity of B')), await spot(2, 1), 1.5);
    assert.deepEqual(await page.evaluate(() => [scene.paused, scene.world.time]), [true, 0]);
  });

  it('resets to the edited start however often, until the edits are undone', async () => {
    const { page, spot, move, read } = await openScene('');
    const undo = () => page.$('::-p-aria(Undo edits)');
    await page.evaluate(() => scene.toggleAttribute('controls'));
    assert.equal(await undo(), null);
    await move(await spot(0, 0), await spot(2, 0));
    await page.evaluate(() => sceneSteps(10));
    await move(await spot(2, 0), await spot(3, 0));
    await (await control(page, 'Reset')).click({ count: 2 });
    assertNear(await read('B', 'x'), 2, 0.02);
    await press(page, 'Undo edits');
    assert.deepEqual([await read('B', 'x'), await undo()], [0, null]);
  });

  it('repeats an edit made in mid-run when the run is replayed', async () => {
    const { page, spot, move } = await openScene('');
    await page.evaluate(() => sceneSteps(10));
    await move(await spot(0, 0), await spot(2, 1));
    const [first, replay] = await page.evaluate(() => {
      sceneSteps(10);
      const { position } = scene.world.find('B');
      scene.seek(0);
      sceneSteps(20);
      return [position, scene.world.find('B').position];
    });
    assertNear(first, at(2, 1), 0.02);
    assert.deepEqual(replay, first);
  });

  it('edits only what it lists, and never starts the scene', async () => {
    const { page, spot, move, read } = await openScene('velocity');
    await move(await spot(0, 0), await spot(1, 1));
    assert.deepEqual([await read('B', 'x'), await page.evaluate(() => scene.paused)], [0, true]);
    const message = await page.evaluate(
      () => Object.assign(scene, { edit: 'positon' }).error.message,
    );
    assert.match(message, /Did you mean "position"/);
  });

  it('keeps a rod its length, and lets a spring stretch', async () => {
    const { spot, move, read } = await openScene('position', {
      bodies: [ball('bob', 0, -1), ball('weight', 3, 0)],
      joints: [
        rod('bob', at(0, -1), at(0, 1)),
        rod('weight', at(3, 0), at(3, 1), { spring: { frequency: 1 } }),
      ],
    });
    await move(await spot(0, -1), await spot(-3, -2));
    assertNear(await read('bob', 'position'), at(-Math.SQRT2, 1 - Math.SQRT2), 0.02);
    const { x, y } = await read('bob', 'position');
    assertNear(Math.hypot(x, y - 1), 2, 0.001);
    assert.deepEqual(await read('bob', 'velocity'), at(0, 0));
    await move(await spot(3, 0), await spot(3, -2));
    assertNear(await read('weight', 'position'), at(3, -2), 0.02);
  });

  it('works by keyboard', async () => {
    const { page, read } = await openScene('');
    for (const key of ['Tab', 'Tab', 'ArrowUp', 'ArrowUp', 'Tab', 'ArrowLeft'])
      await page.keyboard.press(key);
    assertNear(await read('A', 'position'), at(-2, 0.2), 1e-6);
    const spoken = await (await control(page, 'Velocity of A')).evaluate(
      (handle) => handle.ariaValueText,
    );
    assert.equal(spoken, 'x 0, y 0');
  });

  it('follows a finger, and lets the page scroll from empty space', async () => {
    const { page, spot, read } = await openScene('', undefined, PHONE);
    await page.evaluate(() => document.body.style.setProperty('height', '3000px'));
    await (await swipe(page, await spot(0, 0), await spot(0, 1.5))).end();
    await (
      await swipe(page, await pointOn(await control(page, 'Velocity of A')), await spot(-2, 1.5))
    ).end();
    assertNear(await read('B', 'position'), at(0, 1.5), 0.03);
    assertNear(await read('A', 'velocity'), at(0, 6), 0.11);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await (await swipe(page, await spot(3, -2), await spot(3, 1))).end();
    await page.waitForFunction(() => scrollY > 0);
  });
});
