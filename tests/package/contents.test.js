import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import esbuild from 'esbuild';
import { publint } from 'publint';
import { listFiles, root, run, tool } from '../../scripts/lib/system.js';
import { wasmHex } from '../../web/generated/wasm.js';
import { installProject, pack } from './project.js';

const { tarball, files } = await pack();
const project = await installProject(tarball);
const installed = join(project, 'node_modules', 'carom');
const inlined = Buffer.from(wasmHex, 'hex');

async function bundle(entry) {
  const stdin = { contents: `export * from '${entry}';`, resolveDir: project };
  const { outputFiles } = await esbuild.build({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

const typeCheck = (...args) =>
  run(tool('tsc'), ['--noEmit', '--strict', '--target', 'es2022', '--module', 'node16', ...args], {
    cwd: project,
    quiet: true,
  });

describe('the tarball', () => {
  it('holds web/ and little else', () => {
    assert.deepEqual(
      files.filter((file) => !/^(web\/.*|package\.json|README\.md|LICENSE)$/.test(file)),
      [],
    );
  });

  it('holds nothing that an earlier build left behind', () => {
    assert.deepEqual(
      files.flatMap((file) => file.match(/^web\/generated\/([^/]+)$/)?.[1] ?? []).sort(),
      ['carom.wasm', 'layout.js', 'wasm-hash.js', 'wasm.js'],
    );
  });

  it('installs no dependency, and no script that runs on install', () => {
    const manifest = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    assert.deepEqual(
      Object.keys(manifest).filter((key) => /dependencies/i.test(key)),
      ['peerDependencies', 'peerDependenciesMeta', 'devDependencies'],
    );
    assert.equal(existsSync(join(project, 'node_modules', 'phaser')), false, 'Phaser is optional');
    assert.deepEqual(
      Object.keys(manifest.scripts).filter((name) => /install|prepare|prepack/.test(name)),
      [],
    );
  });

  it('has the same wasm plain and inlined', () => {
    assert.ok(readFileSync(join(installed, 'web/generated/carom.wasm')).equals(inlined));
  });

  it("has a wasm that exports carom.h's functions, and imports one", () => {
    const module = new WebAssembly.Module(inlined);
    const header = readFileSync(join(root, 'src/carom.h'), 'utf8');
    const declared = [...header.matchAll(/^CAROM_API [^(]*?(\w+)\(/gm)].map(([, name]) => name);
    const names = (list) => list.map(({ name }) => name).sort();
    assert.deepEqual(
      names(WebAssembly.Module.exports(module)),
      ['__indirect_function_table', '_initialize', 'memory', ...declared].sort(),
    );
    assert.deepEqual(names(WebAssembly.Module.imports(module)), [
      'emscripten_notify_memory_growth',
    ]);
  });

  it('bundles with its wasm', async () => {
    assert.ok((await bundle('carom')).includes(wasmHex));
  });

  for (const entry of ['carom/external', 'carom/canvas', 'carom/cut', 'carom/import']) {
    it(`keeps the inlined wasm out of ${entry}`, async () => {
      assert.equal((await bundle(entry)).includes(wasmHex.slice(0, 100)), false);
    });
  }

  it("keeps carom/import's libraries, with their licences, to that entry", async () => {
    const notice = /! clipper-lib \d/;
    assert.match(await bundle('carom/import'), notice);
    for (const entry of ['carom', 'carom/phaser']) assert.doesNotMatch(await bundle(entry), notice);
    assert.doesNotMatch(
      readFileSync(join(installed, 'web/generated/bundle/carom.min.js'), 'utf8'),
      notice,
    );
  });

  it("keeps carom/cut's libraries, with their licences, to that entry", async () => {
    const notice = /! (clipper2-ts|d3-delaunay) \d/;
    assert.match(await bundle('carom/cut'), notice);
    for (const entry of ['carom', 'carom/import']) assert.doesNotMatch(await bundle(entry), notice);
    assert.doesNotMatch(
      readFileSync(join(installed, 'web/generated/bundle/carom.min.js'), 'utf8'),
      notice,
    );
  });

  it('passes publint', async () => {
    const { messages } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
    assert.deepEqual(messages, []);
  });
});

describe("the tarball's types", () => {
  it('pass Are The Types Wrong', () =>
    run(
      tool('attw'),
      [
        tarball,
        '--no-definitely-typed',
        '--entrypoints',
        '.',
        'canvas',
        'cut',
        'element',
        'external',
        'import',
        'phaser',
      ],
      { quiet: true },
    ));

  it('accept right calls and refuse wrong ones, with no DOM', () =>
    typeCheck('--lib', 'es2022', 'typed.mts'));

  it('let a program give data its types', () => typeCheck('typed-data.mts'));

  it('agree between entries, and between import and require', () => typeCheck('typed-page.mts'));

  for (const folder of ['phaser3', 'phaser']) {
    it(`fit those of node_modules/${folder}`, () => {
      for (const part of ['package.json', 'types']) {
        cpSync(
          join(root, 'node_modules', folder, part),
          join(project, 'node_modules', 'phaser', part),
          { recursive: true },
        );
      }
      return typeCheck('--skipLibCheck', 'typed-phaser.mts');
    });
  }

  it('carry the doc comments, and nothing internal', () => {
    const text = listFiles('web/generated/types', /\.d\.ts$/)
      .map((file) => readFileSync(join(installed, file), 'utf8'))
      .join('');
    for (const method of ['step', 'advance', 'castRay', 'applyForce'])
      assert.match(text, new RegExp(`\\*/\\s+${method}\\(`));
    assert.doesNotMatch(text, /@internal/);
  });
});
