import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, control, PHONE, pointOn, press, stepsTaken, swipe, viewSuite } from './kit.js';

const slider = (page, name) => control(page, `[name="${name}"][role="slider"]`);

async function openLab(open, instruments, options) {
  const page = await open(options);
  await page.evaluate(async (instruments) => {
    await addScene({ id: 'lab', controls: '' }, PAIR).ready;
    scene.style.width = '';
    for (const [name, [kind, attributes]] of Object.entries(instruments)) {
      window[name] = await addInstrument(kind, attributes);
    }
    window.legendOf = (graph) =>
      [...partOf(graph, 'legend').children].map((entry) => entry.textContent);
  }, instruments);
  return page;
}

const MASS = ['slider', { bind: 'B.mass', min: 1, max: 5, label: 'Mass of B' }];
const SPEED = ['readout', { of: 'B.velocity.x', decimals: 2 }];
const GRAPH = [
  'graph',
  { y: 'A.velocity.x B.velocity.x', legend: 'A, B', label: 'Velocities', decimals: 2, csv: '' },
];

const plotted = (page) =>
  page.waitForFunction(() => graph.shadowRoot.querySelector('canvas')?.width > 300);

/** Presses the graph's button, and gives the lines of the file that it makes. */
async function csvOf(page) {
  await page.evaluate(() => {
    window.saved = new Promise((resolve) => {
      URL.createObjectURL = resolve;
    });
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press(page, 'Download CSV');
  return (await page.evaluate(async () => (await saved).text())).trim().split('\n');
}

function checkExperiment(open) {
  it("keeps a slider's mass through a reset, and shows each moment", async () => {
    const page = await openLab(open, { mass: MASS, speed: SPEED, graph: GRAPH });
    await plotted(page);
    const seen = await page.evaluate(() => {
      const look = () =>
        [
          scene.world.find('B').mass,
          partOf(mass, 'value').textContent,
          partOf(speed, 'value').textContent,
          ...legendOf(graph),
        ].join('|');
      const looks = [look()];
      sceneSteps(90);
      mass.value = 3;
      scene.seek(0.5);
      looks.push(look());
      scene.seek(1.25);
      looks.push(look());
      scene.reset();
      sceneSteps(90);
      return [...looks, look()];
    });
    assert.deepEqual(seen, [
      '2|2.0 kg|0.00 m/s|time 0.00 s|A 1.00 m/s|B 0.00 m/s',
      '2|2.0 kg|0.00 m/s|time 0.50 s|A 1.00 m/s|B 0.00 m/s',
      '2|2.0 kg|0.67 m/s|time 1.25 s|A -0.33 m/s|B 0.67 m/s',
      '3|3.0 kg|0.50 m/s|time 1.50 s|A -0.50 m/s|B 0.50 m/s',
    ]);
  });
}

viewSuite('instruments in Firefox', checkExperiment, { browser: 'firefox' });

viewSuite('instruments', (open) => {
  checkExperiment(open);

  it('gives a moment one set of numbers, scrubbed to or replayed, around a change', async () => {
    const page = await openLab(open, {
      mass: ['slider', { ...MASS[1], bind: 'A.mass' }],
      push: ['readout', { of: 'A.momentum.x' }],
      graph: ['graph', { y: 'A.momentum.x', csv: '' }],
    });
    const seen = await page.evaluate(() => {
      const look = () => [
        mass.value,
        push.value,
        Number.parseFloat(legendOf(graph)[1].split(' ')[1]),
      ];
      sceneSteps(20);
      mass.value = 3;
      sceneSteps(20);
      const scrubbed = [19, 20, 30].map((step) => scene.seek(step / 60) ?? look());
      scene.seek(18 / 60);
      return [scrubbed, [1, 1, 10].map((steps) => sceneSteps(steps) ?? look())];
    });
    const right = [1, 3, 3].map((value) => [value, value, value]);
    assert.deepEqual(seen, [right, right]);
    assert.deepEqual(
      (await csvOf(page)).slice(1).map((line) => line.split(',')[1]),
      [...Array(20).fill('1'), ...Array(21).fill('3')],
    );
  });

  it("leaves the past alone when a slider's label changes", async () => {
    const page = await openLab(open, { mass: MASS });
    const seen = await page.evaluate(async () => {
      sceneSteps(30);
      mass.value = 3;
      scene.seek(0.25);
      mass.label = 'Heavier';
      await null;
      const earlier = mass.value;
      scene.seek(9);
      return [earlier, Math.round(60 * scene.world.time), scene.reset() ?? mass.value];
    });
    assert.deepEqual(seen, [2, 30, 3]);
  });

  it('shows what follows a tag that was left open, and says what is wrong', async () => {
    const page = await openLab(open, {});
    const seen = await page.evaluate(async () => {
      const holder = add('div');
      holder.innerHTML = `<carom-slider for="lab" bind="B.mass" min="1" max="5" value="4" />
        <p>B has <carom-readout for="lab" of="B.mass"></carom-readout></p>`;
      await frames();
      const [slider, readout] = holder.querySelectorAll('[for]');
      const shown = [partOf(slider, 'input'), partOf(slider, 'error'), partOf(readout, 'value')];
      return [shown.map((part) => part.offsetWidth > 0), readout.value, slider.error.message];
    });
    assert.deepEqual(seen.slice(0, 2), [[true, true, true], 4]);
    assert.match(seen[2], /^<carom-slider>: it needs an end tag/);
  });

  it('sets how the motion starts, and leaves later moments alone', async () => {
    const page = await openLab(open, {
      start: ['slider', { bind: 'A.velocity.x', min: 0, max: 3, value: 1.5 }],
    });
    const seen = await page.evaluate(() => {
      const look = () =>
        [scene.world.time, scene.world.find('A').velocity.x, start.value].map(
          (value) => +value.toFixed(3),
        );
      const looks = [look()];
      sceneSteps(90);
      scene.seek(1);
      looks.push(look());
      start.value = 0.3;
      looks.push(look());
      sceneSteps(6);
      scene.reset();
      return [...looks, look()];
    });
    assert.deepEqual(seen, [
      [0, 1.5, 1.5],
      [1, -0.5, 1.5],
      [0, 0.3, 0.3],
      [0, 0.3, 0.3],
    ]);
  });

  it('sets a speed and a direction in either order, from rest', async () => {
    const page = await openLab(open, {
      aim: ['slider', { bind: 'B.velocity.direction', unit: '°', min: 0, max: 360, value: 270 }],
      speed: ['slider', { bind: 'B.speed', min: 0, max: 3, value: 2 }],
    });
    const seen = await page.evaluate(() => {
      sceneSteps(3);
      scene.reset();
      return [scene.world.find('B').velocity, partOf(aim, 'value').textContent];
    });
    assert.deepEqual(seen, [{ x: 0, y: -2 }, '270°']);
  });

  it('works by keyboard, with a name and a value for each stop', async () => {
    const page = await openLab(open, { mass: MASS, graph: GRAPH });
    await page.evaluate(() => sceneSteps(30));
    const stops = [];
    await (await slider(page, 'Timeline')).focus();
    for (const key of ['ArrowRight', 'ArrowLeft', 'Shift']) {
      await page.keyboard.press('Tab');
      await page.keyboard.press(key);
      const root = await page.evaluateHandle(() => document.activeElement.shadowRoot.activeElement);
      const { role, name } = await page.accessibility.snapshot({ root, interestingOnly: false });
      stops.push([role, name, await root.evaluate(({ ariaValueText }) => ariaValueText)]);
    }
    assert.deepEqual(stops, [
      ['slider', 'Mass of B', '2.1 kg'],
      ['slider', 'Velocities', 'time 0.48 s, A 1.00 m/s, B 0.00 m/s'],
      ['button', 'Download CSV', null],
    ]);
    assert.equal(await page.evaluate(() => scene.seek(0.5) ?? scene.world.find('B').mass), 2.1);
  });

  it('draws each curve at its values, and has a cursor that reads and seeks', async () => {
    const page = await openLab(open, { graph: ['graph', { ...GRAPH[1], min: -1, max: 1.5 }] });
    await page.evaluate(() => {
      scene.world.find('A').style.stroke = '#f00';
      sceneSteps(119);
      graph.scrollIntoView();
    });
    await plotted(page);
    const axes = await page.evaluateHandle(() => graph.shadowRoot.querySelector('.u-over'));
    const heights = await axes.evaluate(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
      [0.3, 0.8].map((share) => {
        const { data } = graph.shadowRoot
          .querySelector('canvas')
          .getContext('2d')
          .getImageData(offsetLeft + share * offsetWidth, offsetTop, 1, offsetHeight);
        const red =
          data.findIndex((value, at) => at % 4 === 0 && value > 240 && data[at + 1] < 20) / 4;
        return 1.5 - (2.5 * (red + 1)) / offsetHeight;
      }),
    );
    assertNear(heights, [1, -1 / 3], 0.04);
    await page.mouse.move(...(await pointOn(axes, 0.25)));
    assert.deepEqual(await page.evaluate(() => legendOf(graph)), [
      'time 0.50 s',
      'A 1.00 m/s',
      'B 0.00 m/s',
    ]);
    assert.equal(await stepsTaken(page), 119);
    await page.mouse.click(...(await pointOn(axes, 0.25)));
    assert.equal(await stepsTaken(page), 30);
  });

  it('exports the whole run of a late graph, with names that stay text', async () => {
    const page = await openLab(open, {});
    await page.evaluate(async () => {
      scene.world.find('B').name = '=SUM(A1;"<b>")';
      scene.reset();
      sceneSteps(30);
      window.graph = await addInstrument('graph', { x: 'A.x', y: '=SUM(A1;"<b>").mass', csv: '' });
      scene.seek(0.25);
      scene.step();
    });
    const lines = await csvOf(page);
    assert.deepEqual(
      [lines.length, lines[0], lines[1]],
      [32, `time (s),A.x (m),"'=SUM(A1 ""<b>"").mass (kg)"`, '0,-2,2'],
    );
    assertNear(lines.at(-1).split(',').map(Number), [0.5, -1.5, 2], 1e-5);
    assert.equal(await page.evaluate(() => graph.shadowRoot.querySelector('b')), null);
  });

  it('drops the part of a graph that a change has undone', async () => {
    const page = await openLab(open, { mass: MASS, graph: GRAPH });
    await page.evaluate(() => {
      sceneSteps(90);
      scene.seek(0.5);
      mass.value = 4;
    });
    assert.equal((await csvOf(page)).length, 32);
  });

  it('finds a scene around it or after it, and follows a new one', async () => {
    const page = await open();
    const seen = await page.evaluate(async () => {
      const before = await addInstrument('slider', { bind: 'B.mass', min: 1, max: 5, value: 4 });
      addScene({ id: 'lab' }, PAIR);
      const inside = add('carom-readout', '', { of: 'B.mass' }, add('p', '', {}, scene));
      const fallback = add('p', 'height: 9px', {}, scene);
      await scene.ready;
      const first = [before.error, inside.value, inside.offsetWidth > 0, fallback.offsetHeight];
      scene.firstChild.textContent = JSON.stringify({ bodies: [{ name: 'B', mass: 7 }] });
      await null;
      await scene.ready;
      return [...first, scene.world.bodies.length, inside.value];
    });
    assert.deepEqual(seen, [null, 4, true, 0, 1, 4]);
  });

  it('shows what is wrong in place, leaves the scene alone, and recovers', async () => {
    const page = await openLab(open, {});
    const faults = [
      ['readout', { of: 'B.mas' }, /Did you mean "mass"/],
      ['readout', { of: 'A.x B.x' }, /one path/],
      ['readout', { of: 'B.x', decimals: 'two' }, /decimals must be a number/],
      ['readout', { of: 'B.x', for: 'nowhere' }, /no <carom-scene> with the id "nowhere"/],
      ['slider', { bind: 'world.time', min: 0, max: 1 }, /can be read, but not set/],
      ['slider', { bind: 'B.mass' }, /needs a min and a max/],
      ['slider', { bind: 'B.mass', min: 2, max: 1 }, /max must be more/],
      ['slider', { bind: 'B.mass', min: 1, max: 2, value: 3 }, /value must be from 1 to 2/],
      ['slider', { bind: 'A.friction B.mass', min: 0, max: 1, value: 0 }, /mass must be/],
      ['energy', { of: 'kinetik' }, /Did you mean "kinetic"/],
      ['graph', {}, /needs a path/],
    ];
    const seen = await page.evaluate(async (faults) => {
      const hash = scene.world.hash();
      const elements = await Promise.all(faults.map(([kind, given]) => addInstrument(kind, given)));
      await new Promise((resolve) => setTimeout(resolve));
      const messages = elements.map((element) => partOf(element, 'error').textContent);
      elements[0].of = 'B.mass';
      await null;
      return {
        messages,
        after: [scene.world.hash() === hash, elements[0].error, elements[0].value],
      };
    }, faults);
    for (const [place, message] of seen.messages.entries()) assert.match(message, faults[place][2]);
    assert.deepEqual(seen.after, [true, null, 2]);
  });

  it('keeps its scene running while it is in sight itself', async () => {
    const page = await openLab(open, { speed: SPEED });
    await page.evaluate(async () => {
      scene.style.marginBottom = '2000px';
      speed.scrollIntoView();
      await frames(4);
      scene.play();
    });
    await page.waitForFunction(() => speed.value > 0);
    await page.evaluate(() => speed.remove());
    await page.waitForFunction(() => !scene.view.running);
  });

  for (const name of ['Timeline', 'Mass of B']) {
    it(`on a phone, "${name}" suits a thumb, and a scroll from it changes nothing`, async () => {
      const page = await openLab(open, { mass: MASS }, { viewport: PHONE });
      await page.evaluate(() => {
        document.body.style.height = '3000px';
        sceneSteps(100);
        scene.seek(0.4);
      });
      const input = await slider(page, name);
      const share = () => input.evaluate(({ value, min, max }) => (value - min) / (max - min));
      const hash = () => page.evaluate(() => scene.world.hash());
      const before = [await share(), await hash()];
      assert.ok((await input.boundingBox()).height >= 44);

      const [x, y] = await pointOn(input, 0.8);
      await (await swipe(page, [x, y], [x + 6, y - 120])).end();
      await page.waitForFunction(() => scrollY > 50);
      assert.deepEqual([await share(), await hash()], before);

      await page.evaluate(async () => {
        for (let last = -1; last !== scrollY; await frames(5)) last = scrollY;
        scrollTo(0, 0);
        await frames();
      });
      await (await swipe(page, await pointOn(input, 0.25), await pointOn(input, 0.99))).end();
      assert.equal(await share(), 1);
      await page.touchscreen.tap(...(await pointOn(input, 0.5)));
      assertNear(await share(), 0.5, 0.03);
      assert.notEqual(await hash(), before[1]);
    });
  }
});
