// A canvas in a page that lays it out, transforms it, or takes its pointer.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, drag, viewSuite } from './kit.js';

function checkPlacing(open) {
  it('keeps the size of a plain canvas in a flex box, as the box changes', async () => {
    const page = await open();
    const differences = await page.evaluate(() => {
      const boxes = ['flex-direction: column; height: 400px', 'height: 500px', ''];
      const items = [
        '',
        'flex: 1',
        'flex: 1; min-height: 0; min-width: 0',
        'width: 100%',
        'height: 350px',
        'max-width: 100%',
        'overflow: hidden',
      ];
      const world = new World();
      return boxes.flatMap((box) =>
        items.flatMap((item) => {
          document.body.replaceChildren();
          const pair = [0, 1].map(() =>
            add('canvas', item, { width: 400, height: 300 }, add('div', `display: flex; ${box}`)),
          );
          const view = new View(world, pair[1], { pixelRatio: 2 });
          const found = [700, 300, 900].flatMap((width) => {
            for (const canvas of pair) canvas.parentNode.style.width = `${width}px`;
            view.draw();
            const [plain, drawn] = pair.map(
              (canvas) => `${canvas.offsetWidth} x ${canvas.offsetHeight}`,
            );
            return plain === drawn ? [] : `{${box}} {${item}} at ${width}: ${drawn}, not ${plain}`;
          });
          view.dispose();
          return found;
        }),
      );
    });
    assert.deepEqual(differences, []);
  });

  it('maps points on a canvas that is mirrored, turned or skewed', async () => {
    const page = await open();
    for (const [outer, own] of [
      ['', 'transform: scaleX(-1)'],
      ['', 'scale: 1 -1; padding: 4px 12px 20px 16px'],
      ['transform: rotateY(180deg)', ''],
      ['rotate: x 180deg', 'scale: -0.5'],
      ['rotate: 90deg', 'border-left: 30px solid'],
      ['transform: skewX(20deg) scale(0.8, 0.6)', 'rotate: 1 1 4 25deg; scale: -1 1'],
      ['display: inline; transform: scaleX(-1)', ''],
    ]) {
      const size = await page.evaluate(
        (outer, own) => {
          document.body.replaceChildren();
          const holder = add('div', `width: 450px; margin: 120px; ${outer}`);
          holder.append(setUp({ css: own }).canvas);
          view.draw();
          // The browser's own answer, from the corner of the padding.
          canvas.onpointerdown = (event) => {
            const { paddingLeft, paddingTop } = getComputedStyle(canvas);
            const x = (event.offsetX - Number.parseFloat(paddingLeft) - 200) / 50;
            const y = (150 - event.offsetY + Number.parseFloat(paddingTop)) / 50;
            window.seen = [{ x, y }, view.toWorld(event)];
          };
          window.seen = [];
          return canvas.width / canvas.height;
        },
        outer,
        own,
      );
      const { clientX, clientY } = await page.evaluate(() => view.toClient({ x: 2, y: 1 }));
      await page.mouse.click(clientX, clientY);
      const [browsers, views] = await page.evaluate(() => seen);
      assertNear(browsers, { x: 2, y: 1 }, 0.06);
      assertNear(views, { x: 2, y: 1 }, 0.06);
      if (outer === 'rotate: 90deg') assertNear(size, 4 / 3, 0.01);
    }
  });
}

viewSuite('a canvas that a page places, in Firefox', checkPlacing, { browser: 'firefox' });

viewSuite('a canvas that a page places', (open) => {
  checkPlacing(open);

  async function openCrate(options) {
    const page = await open();
    await page.evaluate((options) => {
      window.crate = setUp(options).world.addBody({ shape: box(1, 1) });
      window.releases = 0;
      view.on('release', () => releases++);
      view.draw();
    }, options);
    return page;
  }
  const captureAbove = () =>
    document.body.addEventListener('pointerdown', ({ pointerId }) =>
      document.body.setPointerCapture(pointerId),
    );
  const stateOf = (page) =>
    page.evaluate(() => [world.joints.length, releases, canvas.style.cursor]);

  it('goes on with a drag whose pointer an ancestor captures, and ends it', async () => {
    const page = await openCrate();
    await page.evaluate(captureAbove);
    await drag(page, [200, 150], [500, 100]);
    assertNear(await page.evaluate(() => frames().then(() => steps(120) ?? crate.x)), 6, 0.02);
    await page.mouse.up();
    assert.deepEqual(await stateOf(page), [0, 1, '']);
  });

  it('ends a pan whose pointer an ancestor captures', async () => {
    const page = await openCrate({ panZoom: true });
    await page.evaluate(captureAbove);
    await drag(page, [20, 20], [70, 20]);
    await page.mouse.up();
    await page.mouse.move(350, 250);
    assertNear(await page.evaluate(() => view.camera.center), { x: -1, y: 0 }, 1e-6);
  });

  it('ends a drag when the canvas leaves the page', async () => {
    const page = await openCrate();
    await drag(page, [200, 150], [220, 150]);
    await page.evaluate(() => canvas.remove());
    await page.mouse.move(600, 500);
    await page.mouse.up();
    assert.deepEqual(await stateOf(page), [0, 1, '']);
  });
});
