import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, control, drag, press, stepsTaken, viewSuite } from './kit.js';

const REDUCED_MOTION = [{ name: 'prefers-reduced-motion', value: 'reduce' }];

const standsStill = (page) =>
  page.evaluate(async () => {
    const { time } = scene.world;
    await frames(8);
    return scene.world.time === time;
  });

function checkMarkup(open) {
  it('lets a script after its own hear load and error, before any step', async () => {
    const page = await open({ file: 'late.html' });
    await page.waitForFunction(() => window.heard?.length === 2);
    assert.deepEqual(await page.evaluate(() => heard), ['load at 0', 'error']);
  });

  it('takes properties that were set before it was defined', async () => {
    const page = await open();
    const seen = await page.evaluate(async () => {
      const early = document.implementation.createHTMLDocument().createElement('carom-scene');
      document.body.append(Object.assign(early, { src: 'assets/scene.json', controls: true }));
      await early.ready;
      return [early.getAttributeNames(), early.world.bodies[0].name];
    });
    assert.deepEqual(seen, [['src', 'controls'], 'flag']);
  });

  it('loads from markup, inline and from a file, under a strict CSP', async () => {
    const page = await open({ file: 'inline.html' });
    const seen = await page.evaluate(async () => {
      await Promise.all([inline.ready, file.ready]);
      const bar = inline.shadowRoot.querySelector('[part=controls]');
      return [
        inline.world.bodies[0].name,
        inline.view.show,
        inline.paused,
        getComputedStyle(bar).display,
      ];
    });
    assert.deepEqual(seen, ['ball', ['grid', 'contacts'], true, 'flex']);
    // The image's URL is relative to the scene's file.
    await page.waitForFunction(() => {
      file.scrollIntoView();
      const canvas = file.shadowRoot.querySelector('canvas');
      return (
        file.world.time > 0 && pixelAt(0, 0.5, { view: file.view, canvas }).join() === '255,0,0,255'
      );
    });
  });
}

viewSuite('<carom-scene> in Firefox', checkMarkup, { browser: 'firefox' });

viewSuite('<carom-scene>', (open) => {
  async function openScene(attributes = { controls: '' }, before = undefined) {
    const page = await open({ before });
    await page.evaluate((attributes) => addScene(attributes).ready, attributes);
    return page;
  }

  checkMarkup(open);

  it('plays, pauses, steps and resets by its named buttons', async () => {
    const page = await openScene();
    const start = await page.evaluate(() => {
      window.log = [];
      for (const name of ['play', 'pause']) scene.addEventListener(name, () => log.push(name));
      return scene.world.hash();
    });
    assert.ok(await standsStill(page));
    await press(page, 'Play');
    await page.waitForFunction(() => scene.world.time > 0.1);
    await press(page, 'Pause');
    assert.ok(await standsStill(page));
    const before = await stepsTaken(page);
    await press(page, 'Step');
    assert.equal(await stepsTaken(page), before + 1);
    await press(page, 'Reset');
    assert.deepEqual(await page.evaluate(() => [scene.world.hash(), log]), [
      start,
      ['play', 'pause'],
    ]);
  });

  it('switches slow motion on and off', async () => {
    const page = await openScene();
    const slow = await control(page, 'Slow motion');
    for (const state of [
      ['true', 0.25],
      ['false', 1],
    ]) {
      await slow.click();
      assert.deepEqual(
        await slow.evaluate(({ ariaPressed }) => [ariaPressed, scene.view.timeScale]),
        state,
      );
    }
  });

  it('scrubs back and forth to the very states that it had, and plays on from there', async () => {
    const page = await openScene();
    const hashes = await page.evaluate(() =>
      Array.from({ length: 100 }, () => scene.step() ?? scene.world.hash()),
    );
    const hash = () => page.evaluate(() => scene.world.hash());
    const { x, y, width, height } = await (await control(page, 'Timeline')).boundingBox();
    await drag(page, [x + width - 7, y + height / 2], [x + width / 2, y + height / 2]);
    await page.mouse.up();
    const middle = await stepsTaken(page);
    assertNear(middle, 50, 1);
    assert.equal(await hash(), hashes[middle - 1]);
    await page.keyboard.press('End');
    assert.equal(await hash(), hashes[99]);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await hash(), hashes[98]);
    await press(page, 'Step');
    assert.equal(await hash(), hashes[99]);
  });

  it('steps along the timeline after a scrub, and tells of seeks and resets', async () => {
    const page = await openScene();
    const seen = await page.evaluate(() => {
      const log = [];
      const note = (name) => log.push(`${name} ${Math.round(scene.world.time * 60)}`);
      for (const name of ['seek', 'reset']) scene.addEventListener(name, () => note(name));
      for (let step = 0; step < 60; step++) scene.step();
      scene.seek(0.5);
      scene.seek(0.5);
      scene.step();
      note('stepped');
      scene.seek(99);
      scene.reset();
      return [...log, thrownBy(() => scene.seek('1'))];
    });
    assert.deepEqual(seen, [
      'seek 30',
      'stepped 31',
      'seek 60',
      'reset 0',
      'TypeError: time must be a number, not "1"',
    ]);
  });

  it('draws what a script changes while it is paused', async () => {
    const page = await openScene();
    await page.evaluate(async () => {
      Object.assign(window, { view: scene.view, canvas: scene.shadowRoot.querySelector('canvas') });
      await new Promise((resolve) => view.on('draw', resolve));
      await new Promise((resolve) => setTimeout(resolve, 300));
      scene.world.find('ball').x = 3;
    });
    await page.waitForFunction(() => inked(3, 4) && !inked(0, 4));
  });

  it('says that it is loading until its file has come', async () => {
    const page = await open();
    const status = () =>
      page.evaluate(
        () => scene.shadowRoot.querySelector('[role=status]:not([hidden])')?.textContent,
      );
    await page.setRequestInterception(true);
    const asked = new Promise((resolve) => page.once('request', resolve));
    await page.evaluate(() => void addScene({ src: 'slow.json' }));
    const request = await asked;
    assert.equal(await status(), 'Loading…');
    await request.respond({ body: '{}' });
    await page.evaluate(() => scene.ready);
    assert.equal(await status(), undefined);
  });

  it('keeps its world through moveBefore, and its styles in another document', async () => {
    const page = await openScene();
    const seen = await page.evaluate(async () => {
      const { world } = scene;
      const readout = add('carom-readout', '', { of: 'world.time' }, scene);
      add('div').moveBefore(scene, null);
      const kept = scene.world === world && !world.disposed;
      add('iframe').contentDocument.body.append(scene);
      await scene.ready;
      scene.play();
      const bar = scene.shadowRoot.querySelector('[part=controls]');
      const output = readout.shadowRoot.querySelector('output');
      return [kept, getComputedStyle(bar).display, getComputedStyle(output).fontWeight];
    });
    assert.deepEqual(seen, [true, 'flex', '600']);
    await page.waitForFunction(() => scene.querySelector('carom-readout').value > 0);
  });

  it('has a name for every stop of the Tab key, and works by keyboard', async () => {
    const page = await openScene({ controls: '', label: 'A ball bounces' });
    const stops = [];
    for (let stop = 0; stop < 6; stop++) {
      await page.keyboard.press('Tab');
      const root = await page.evaluateHandle(() => scene.shadowRoot.activeElement);
      const { role, name } = await page.accessibility.snapshot({ root, interestingOnly: false });
      stops.push(`${role} ${name}`);
      if (name === 'Step') await page.keyboard.press('Enter');
    }
    const buttons = ['Play', 'Step', 'Reset', 'Slow motion'].map((name) => `button ${name}`);
    assert.deepEqual(stops, ['image A ball bounces', ...buttons, 'slider Timeline']);
    assert.equal(await stepsTaken(page), 1);
  });

  it('takes keys on the picture when it has no controls', async () => {
    const page = await openScene({});
    assert.equal(await page.$('::-p-aria(Play)'), null);
    for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
      await page.keyboard.press(key);
    assert.equal(await stepsTaken(page), 2);
    await page.keyboard.press('Home');
    assert.equal(await stepsTaken(page), 0);
    await page.keyboard.press('Space');
    await page.waitForFunction(() => scene.world.time > 0);
  });

  it('does not autoplay under reduced motion, and offers a way to play', async () => {
    const page = await openScene({ autoplay: '' }, (page) =>
      page.emulateMediaFeatures(REDUCED_MOTION),
    );
    assert.ok(await standsStill(page));
    await press(page, 'Play');
    await page.waitForFunction(() => scene.world.time > 0);
  });

  it('stops its autoplay when reduced motion is switched on', async () => {
    const page = await openScene({ autoplay: '' });
    await page.waitForFunction(() => scene.world.time > 0);
    await page.emulateMediaFeatures(REDUCED_MOTION);
    await page.waitForFunction(() => scene.paused);
    assert.ok(await standsStill(page));
  });

  it('runs thirty on a page, each only while it is on the screen', async () => {
    const page = await open();
    await page.evaluate(() => {
      window.scenes = Array.from({ length: 30 }, () => addScene({ autoplay: '', controls: '' }));
    });
    await page.waitForFunction(() => scenes[0].world.time > 0.1);
    assert.ok(await page.evaluate(() => scenes.slice(3).every(({ world }) => world.time === 0)));
    await page.evaluate(() => scenes[29].scrollIntoView());
    await page.waitForFunction(() => scenes[29].world.time > 0.1);
    const first = await page.evaluate(() => [scenes[0].view.running, scenes[0].paused]);
    assert.deepEqual(first, [false, false]);
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForFunction(() => scenes[0].view.running && !scenes[29].view.running);
  });

  it('frees its world when removed, and loads again when put back', async () => {
    const page = await openScene({ autoplay: '' });
    const seen = await page.evaluate(async () => {
      const { world, view } = scene;
      await frames();
      scene.remove();
      const gone = [world.disposed, view.running, scene.world, scene.view];
      document.body.append(scene);
      await scene.ready;
      return [...gone, scene.world.bodies.length];
    });
    assert.deepEqual(seen, [true, false, null, null, 2]);
  });

  it('plays when a body is grabbed, and replays the drag with no grip left behind', async () => {
    const page = await openScene();
    const { clientX, clientY } = await page.evaluate(() => scene.view.toClient(at(0, 4)));
    await drag(page, [clientX, clientY], [clientX + 100, clientY]);
    await page.waitForFunction(() => scene.world.find('ball').x > 1);
    await page.evaluate(() => frames(10));
    await page.mouse.up();
    const [first, replay] = await page.evaluate(() => {
      const { world } = scene;
      sceneSteps(5);
      const [hash, steps] = [world.hash(), Math.round(60 * world.time)];
      scene.seek(0);
      sceneSteps(steps);
      return [hash, [world.hash(), world.joints.length]];
    });
    assert.deepEqual(replay, [first, 0]);
  });

  it('resets to what load listeners made, and keeps their listeners', async () => {
    const page = await open();
    const seen = await page.evaluate(async () => {
      let hits = 0;
      addScene().addEventListener('load', () => {
        scene.world.addBody({ position: at(3, 9), shape: circle(0.5) });
        scene.world.find('ball').on('hit', () => hits++);
      });
      await scene.ready;
      for (let round = 0; round < 2; round++) {
        for (let step = 0; step < 60; step++) scene.step();
        scene.reset();
      }
      return [hits, scene.world.bodies.length];
    });
    assert.deepEqual(seen, [2, 3]);
  });

  it('follows its attributes and its content', async () => {
    const page = await openScene();
    const seen = await page.evaluate(async () => {
      const first = scene.world;
      scene.setAttribute('show', 'trails');
      scene.setAttribute('area', '10 30 20 10');
      const same = [scene.world === first, scene.view.show, scene.view.camera.center];
      scene.firstChild.textContent = '{ "bodies": [] }';
      await frames(1);
      const emptied = [first.disposed, scene.world.bodies.length];
      scene.setAttribute('src', 'inline.html');
      const { ready } = scene;
      scene.setAttribute('src', 'assets/scene.json');
      await ready;
      return [same, emptied, scene.world.bodies[0].name];
    });
    assert.deepEqual(seen, [[true, ['trails'], { x: 15, y: 20 }], [true, 0], 'flag']);
  });

  it('has a size in any layout, and obeys the one that it is given', async () => {
    const page = await open();
    const sizes = await page.evaluate(() =>
      [
        ['width: 642px', ''],
        ['width: 642px', 'height: 202px'],
        ['width: 402px', 'aspect-ratio: 1'],
        ['display: flex; justify-content: center', ''],
        ['display: grid; place-items: center; width: 322px', ''],
      ].map(([around, own]) => {
        add('div', around).append(addScene());
        scene.style.cssText = own;
        const { clientWidth, clientHeight } = scene.shadowRoot.querySelector('canvas');
        return `${clientWidth} x ${clientHeight}`;
      }),
    );
    assert.deepEqual(sizes, ['640 x 360', '640 x 200', '400 x 400', '560 x 315', '320 x 180']);
  });

  it('reads a file with a byte order mark, in UTF-8 or UTF-16', async () => {
    const page = await open();
    const text = '\ufeff{\r\n"bodies": [{ "name": "Kugel ø" }]\r\n}\r\n';
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      request.respond({ body: Buffer.from(text, request.url().split('/').pop()) }),
    );
    for (const src of ['utf8', 'utf16le']) {
      await page.evaluate((src) => addScene({ src }).ready, src);
      assert.equal(
        await page.evaluate(() => scene.error?.message ?? scene.world.bodies[0].name),
        'Kugel ø',
      );
    }
  });

  it('shows what is wrong in place, and recovers when it is mended', async () => {
    const page = await open();
    const { messages, mended } = await page.evaluate(async () => {
      const cases = [
        [{}, '{\n"bodies": [,]\n}'],
        [{}, { bodies: [{ shape: { type: 'circle', radius: -1 } }] }],
        [{}, null],
        [{ src: 'missing.json' }],
        [{ area: '0 0 wide' }],
        [{ show: 'contact', controls: '' }],
      ];
      const messages = [];
      const shown = () => scene.shadowRoot.querySelector('[role=alert]:not([hidden])')?.textContent;
      for (const given of cases) {
        const { message } = await new Promise((resolve) =>
          addScene(...given).addEventListener('error', resolve),
        );
        messages.push(scene.world === null && shown() === message ? message : 'not shown');
      }
      scene.setAttribute('show', 'contacts');
      await scene.ready;
      return { messages, mended: [scene.error, shown() ?? null, scene.view.show] };
    });
    const expected = [
      /Line 2.*\n\n"bodies": \[,\]$/,
      /bodies\[0\]\.shape\.radius/,
      /needs a src/,
      /missing\.json.*404/,
      /area must/,
      /"contacts"\?/,
    ];
    for (const [place, message] of messages.entries()) assert.match(message, expected[place]);
    assert.deepEqual(mended, [null, null, ['contacts']]);
    assert.match(page.errors.splice(0).join('|'), /^[^|]*404[^|]*$/);
  });
});
