// The canvas in a page: pixel ratios, layouts, themes, and users' text.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, viewSuite } from './kit.js';

// Each has its CSS, the content box in the window, and how much a transform scales it.
const LAYOUTS = {
  'no CSS size': ['', [0, 0, 400, 300]],
  'a CSS size': ['width: 200px; height: 240px', [0, 0, 200, 240]],
  'a CSS width alone': ['width: 600px', [0, 0, 600, 450]],
  'a CSS height alone': ['height: 120px', [0, 0, 160, 120]],
  'a greatest width': ['max-width: 320px; height: auto', [0, 0, 320, 240]],
  'border and padding': ['border: 8px solid; padding: 4px 12px 20px 16px', [24, 12, 400, 300]],
  'a border box': [
    'box-sizing: border-box; width: 440px; height: 280px; border: 8px solid; padding: 12px',
    [20, 20, 400, 240],
  ],
  'a transform': [
    'padding: 8px; transform: scale(1.5); transform-origin: 0 0',
    [12, 12, 600, 450],
    1.5,
  ],
  'a scrolled page': ['margin: 1000px 0 1000px 40px', [40, 100, 400, 300]],
};

/** As in Safari 16. */
const withoutIntrinsicSize = (page) =>
  page.evaluateOnNewDocument(() => {
    const { setProperty } = CSSStyleDeclaration.prototype;
    CSS.supports = (name) => name !== 'contain-intrinsic-size';
    CSSStyleDeclaration.prototype.setProperty = function (name, ...rest) {
      if (CSS.supports(name)) setProperty.call(this, name, ...rest);
    };
  });

function checkThemes(open) {
  it('tells light from dark in every notation, where reading pixels gives noise', async () => {
    const page = await open();
    const light = [
      'ivory',
      'rgb(200 200 200 / 0.9)',
      'hsl(60 100% 50%)',
      'lab(80 10 10)',
      'oklch(0.8 0.1 90)',
      'color(display-p3 0.9 0.9 0.8)',
      'color(srgb-linear 0.4 0.4 0.4)',
      'rgb(0 0 0 / 0.2)',
      'oklch(0.1 0 0 / 0.2)',
    ];
    const dark = [
      'navy',
      '#333e',
      'lch(20 30 260)',
      'oklab(0.3 0 0)',
      'oklch(0.2 0 none)',
      'color(srgb 0.2 0.2 0.3)',
      'color(xyz-d65 0.1 0.1 0.1)',
      'color-mix(in oklab, black 80%, white)',
    ];
    const found = await page.evaluate(
      (colors) => {
        OffscreenCanvasRenderingContext2D.prototype.getImageData = () => ({
          data: [255, 0, 255, 255],
        });
        setUp().world.addBody({ type: 'static', shape: box(2, 2) });
        return colors.filter((color) => {
          canvas.style.background = color;
          view.draw();
          return pixelAt(0, 0)[0] < 128;
        });
      },
      [...light, ...dark],
    );
    assert.deepEqual(found, dark);
  });
}

function checkLayouts(open, ratios, before) {
  for (const ratio of ratios) {
    it(`is sharp, and finds the pointer, in every layout at pixel ratio ${ratio}`, async () => {
      const page = await open({
        viewport: { width: 800, height: 600, deviceScaleFactor: ratio },
        before,
      });
      for (const [name, [css, [left, top, width, height], zoom = 1]] of Object.entries(LAYOUTS)) {
        const drawn = await page.evaluate(async (css) => {
          document.body.replaceChildren();
          setUp({ css });
          scrollTo(0, 900);
          world.addBody({ shape: box(1.6, 1.6), style: { fill: '#f00' } });
          for (let frame = 0; frame < 3; frame++) await frames(1, view.draw());
          canvas.addEventListener('pointerdown', (event) =>
            Object.assign(window, view.toWorld(event)),
          );
          const { data } = canvas
            .getContext('2d')
            .getImageData(0, canvas.height / 2, canvas.width, 1);
          const alphas = data.filter((_, place) => place % 4 === 3 && data[place] > 0);
          const blurred = alphas.filter((alpha) => alpha < 255).length;
          return { size: [canvas.width, canvas.height], across: alphas.length, blurred };
        }, css);
        assertNear(drawn.size, [width * ratio, height * ratio], 0.5);
        assertNear(drawn.across, 80 * ratio * zoom, 0);
        assert.equal(drawn.blurred, 0, name);
        await page.mouse.click(left + width / 2 + 60 * zoom, top + height / 2 - 40 * zoom);
        assertNear(await page.evaluate(() => ({ x, y })), { x: 1.2, y: 0.8 }, 0.005);
      }
    });
  }
}

viewSuite(
  'a view in a page, in Firefox',
  (open) => {
    checkLayouts(open, [1, 2]);
    checkThemes(open);
  },
  {
    browser: 'firefox',
  },
);

viewSuite('a view in a page, without contain-intrinsic-size', (open) => {
  checkLayouts(open, [2], withoutIntrinsicSize);

  it('follows the layout', async () => {
    const viewport = { width: 800, height: 600, deviceScaleFactor: 2 };
    const page = await open({ viewport, before: withoutIntrinsicSize });
    const sizes = await page.evaluate(() =>
      ['width: 100%', 'width: 50%; height: 100px', 'max-width: 100%; height: auto'].map((css) =>
        [320, 200, 600].map((width, turn) => {
          document.body.style.width = `${width}px`;
          if (turn === 0) setUp({ css });
          view.draw();
          return `${canvas.width} x ${canvas.height}`;
        }),
      ),
    );
    assert.deepEqual(sizes, [
      ['640 x 480', '400 x 300', '1200 x 900'],
      ['320 x 200', '200 x 200', '600 x 200'],
      ['640 x 480', '400 x 300', '800 x 600'],
    ]);
  });
});

viewSuite('a view in a page', (open) => {
  checkLayouts(open, [1, 1.25, 2]);
  checkThemes(open);

  it('draws again when a stopped canvas gets its context back', async () => {
    const page = await open();
    const seen = await page.evaluate(async () => {
      setUp().world.addBody({ shape: circle(1) });
      await frames(3, view.draw());
      canvas.getContext('2d').reset();
      const lost = inked(0, 0);
      canvas.dispatchEvent(new Event('contextrestored'));
      return [lost, inked(0, 0)];
    });
    assert.deepEqual(seen, [false, true]);
  });

  it('keeps the bitmap within 4096 x 4096 pixels, however the sides round', async () => {
    const page = await open();
    const areas = await page.evaluate(async () => {
      const { Surface } = await import('/web/canvas/surface.js');
      const sizes = [
        [4095.6, 4096.6],
        [5000, 4000],
        [4500, 4100],
        [9000, 3001],
        [7001, 6007],
      ];
      return sizes.map(([width, height]) => {
        const canvas = add('canvas', `width: ${width}px; height: ${height}px`);
        new Surface(canvas, 1, () => {}).sharpen();
        return (canvas.width * canvas.height) / 4096 ** 2;
      });
    });
    assert.ok(
      areas.every((share) => share > 0.999 && share <= 1),
      String(areas),
    );
  });

  it('redraws when a stopped canvas is resized, or moves to another screen', async () => {
    const page = await open();
    await page.evaluate(() => {
      setUp({ css: 'width: 50%; height: 200px' });
      world.addBody({ shape: circle(1) });
      view.draw();
    });
    await page.setViewport({ width: 600, height: 400, deviceScaleFactor: 2 });
    await page.waitForFunction(() => canvas.width === 600 && canvas.height === 400 && inked(0, 0));
    await page.evaluate(() => canvas.style.setProperty('width', '100px'));
    await page.waitForFunction(() => canvas.width === 200 && inked(0, 0));
  });

  it('takes a new canvas.width as the size, and gives the canvas back on dispose', async () => {
    const page = await open({ viewport: { width: 800, height: 600, deviceScaleFactor: 2 } });
    const sizes = await page.evaluate(() => {
      const size = () => [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight];
      setUp().view.draw();
      canvas.width = 500;
      view.draw();
      const resized = size();
      view.dispose();
      return [resized, size(), canvas.style.cssText];
    });
    assert.deepEqual(sizes, [[1000, 600, 500, 300], [500, 300, 500, 300], 'display: block;']);
  });

  it('draws on a canvas that is hidden or out of the page, at its own size', async () => {
    const page = await open({ viewport: { width: 800, height: 600, deviceScaleFactor: 2 } });
    const seen = await page.evaluate(() =>
      [() => canvas.remove(), () => canvas.style.setProperty('display', 'none')].map((hide) => {
        setUp().world.addBody({ shape: circle(1) });
        hide();
        view.draw();
        return [canvas.width, canvas.getContext('2d').getImageData(200, 140, 1, 1).data[3]];
      }),
    );
    assert.deepEqual(seen.flat(), [400, 255, 400, 255]);
  });

  it('suits its colours to what is behind it, and follows a switch', async () => {
    const page = await open();
    const darkNow = (dark) =>
      page.waitForFunction((dark) => pixelAt(0, 0)[0] < 128 === dark, {}, dark);
    const restyle = (css) =>
      page.evaluate((css) => document.documentElement.style.setProperty(...css), css);
    await page.evaluate(() => {
      setUp().world.addBody({ type: 'static', shape: box(2, 2) });
      view.draw();
    });
    await darkNow(false);
    await restyle(['color-scheme', 'light dark']);
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    await darkNow(true);
    await restyle(['background', 'ivory']);
    await darkNow(false);
    await restyle(['background', 'oklch(0.2 0.03 260)']);
    await darkNow(true);
    const chosen = await page.evaluate(() =>
      [{ background: 'white' }, { theme: 'light' }].map((options) => {
        setUp(options).world.addBody({ type: 'static', shape: box(2, 2) });
        view.draw();
        return [pixelAt(0, 0)[0] > 128, pixelAt(3, 0)];
      }),
    );
    assert.deepEqual(chosen[0], [true, [255, 255, 255, 255]]);
    assert.deepEqual(chosen[1], [true, [0, 0, 0, 0]]);
  });

  it('shows markup in a label, a name or an error as text', async () => {
    const page = await open();
    const markup = '<img src=x onerror=alert(1)>';
    const seen = await page.evaluate(async (markup) => {
      setUp().world.addBody({ shape: circle(1), name: markup, style: { label: markup } });
      const broken = addScene({}, { bodies: [{ name: markup, type: markup }] });
      const named = addScene({ label: markup });
      await Promise.all([broken.ready, named.ready]);
      return {
        labels: texts(),
        error: broken.shadowRoot.querySelector('[role=alert]').textContent,
        name: named.shadowRoot.querySelector('canvas').ariaLabel,
        images: [document, broken.shadowRoot, named.shadowRoot].filter((root) =>
          root.querySelector('img'),
        ).length,
      };
    }, markup);
    assert.deepEqual(seen.labels, [markup]);
    assert.ok(seen.error.includes(markup), seen.error);
    assert.equal(seen.name, markup);
    assert.equal(seen.images, 0);
  });

  it('runs on an OffscreenCanvas in a worker', async () => {
    const page = await open();
    const seen = await page.evaluate(async () => {
      const canvas = add('canvas', '', { width: 600, height: 400 }).transferControlToOffscreen();
      const worker = new Worker('./worker.js', { type: 'module' });
      const reply = () =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        });
      await reply();
      worker.postMessage(canvas, [canvas]);
      return reply();
    });
    assert.deepEqual(seen, { ball: [255, 0, 0, 255], start: [0, 0, 0, 255] });
  });

  it('follows the size of an OffscreenCanvas', async () => {
    const page = await open();
    const points = await page.evaluate(() => {
      const canvas = new OffscreenCanvas(200, 100);
      const view = new View(new World(), canvas, { camera: { center: at(0, 0), scale: 10 } });
      const before = view.toWorld({ clientX: 0, clientY: 0 });
      canvas.width = 400;
      return [before, view.toWorld({ clientX: 0, clientY: 0 })];
    });
    assert.deepEqual(points.flatMap(Object.values), [-10, 5, -20, 5]);
  });
});
