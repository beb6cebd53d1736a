import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';

/** Each entry is tried in a process of its own, as they share one engine. */
const printedBy = (code) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: new URL('../..', import.meta.url),
    encoding: 'utf8',
  }).trim();

const tryWorld =
  'try { console.log(new World().addBody({}).mass) } catch (e) { console.log(e.message) }';

it('a host without SIMD is told so, on first use', () => {
  const printed = printedBy(
    `WebAssembly.validate = () => false; const { World } = await import('carom'); ${tryWorld}`,
  );
  assert.match(printed, /needs WebAssembly with SIMD/);
});

for (const entries of [
  ['carom', 'carom/element'],
  ['carom/element', 'carom'],
]) {
  it(`Node compiles the engine once, after ${entries.join(' and ')}`, () => {
    const printed = printedBy(`let compiled = 0;
      WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => (compiled++, new Module(bytes)),
      });
      for (const entry of ${JSON.stringify(entries)}) await import(entry);
      new (await import('carom')).World().step();
      console.log(compiled)`);
    assert.equal(printed, '1');
  });
}

it('carom/external asks for init(), and takes bytes, a module or a URL', () => {
  const start = `import { init, World } from 'carom/external';
    const bytes = (await import('node:fs')).readFileSync(new URL(import.meta.resolve('carom/carom.wasm')));`;
  assert.match(printedBy(`${start} ${tryWorld}`), /init\(\)/);
  const url = "'data:application/wasm;base64,' + bytes.toString('base64')";
  for (const source of ['bytes', 'new WebAssembly.Module(bytes)', url]) {
    assert.equal(printedBy(`${start} await init(${source}); ${tryWorld}`), '1');
  }
  assert.match(
    printedBy(`${start} await init(5).catch((e) => console.log(e.message))`),
    /^source must be/,
  );
});

it('init() says what to pass for a file on disk', () => {
  const printed = printedBy(`import { init } from 'carom/external';
    await init(import.meta.resolve('carom/carom.wasm')).catch((e) => console.log(e.message))`);
  assert.match(printed, /^Could not fetch file:.*pass its bytes$/);
});

it('a host with no FinalizationRegistry, and that forbids compiling, runs a module', () => {
  const printed = printedBy(`import { readFileSync } from 'node:fs';
    const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve('carom/carom.wasm'))));
    const forbid = () => { throw new WebAssembly.CompileError('forbidden'); };
    WebAssembly.compile = forbid;
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: forbid });
    delete globalThis.FinalizationRegistry;
    for (const entry of ['carom', 'carom/canvas', 'carom/element']) await import(entry);
    const { init, World } = await import('carom/external');
    await init(module);
    new World().dispose();
    ${tryWorld}`);
  assert.equal(printed, '1');
});
