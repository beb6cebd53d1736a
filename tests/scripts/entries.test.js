import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { build } from 'esbuild';
import { ENTRIES, web } from '../../scripts/lib/entries.js';
import { root } from '../../scripts/lib/system.js';

const bundle = (source, options) =>
  build({
    entryPoints: [join(web, source)],
    bundle: true,
    format: 'esm',
    tsconfigRaw: {},
    metafile: true,
    write: false,
    ...options,
  });

const OLDEST = [
  ...readFileSync(join(root, 'docs/packaging.md'), 'utf8').matchAll(
    /^\| (Chrome|Firefox|Safari|Node) +\| ([\d.]+)/gm,
  ),
].map(([, name, version]) => name.toLowerCase() + version);

for (const [name, source] of ENTRIES) {
  it(`the ${name} entry has no syntax that the oldest hosts in the docs lack`, async () => {
    assert.equal(OLDEST.length, 4);
    const [lowered, asWritten] = await Promise.all(
      [OLDEST, 'esnext'].map((target) => bundle(source, { target })),
    );
    assert.ok(lowered.outputFiles[0].text === asWritten.outputFiles[0].text);
  });

  it(`the ${name} entry loads no plotting library when it is imported`, async () => {
    const { metafile } = await bundle(source, { splitting: true, outdir: 'unwritten' });
    const outputs = metafile.outputs;
    const loaded = new Set([
      Object.keys(outputs).find((path) => outputs[path].entryPoint?.endsWith(`web/${source}`)),
    ]);
    for (const path of loaded) {
      for (const { kind, path: next } of outputs[path].imports)
        if (kind === 'import-statement') loaded.add(next);
    }
    const inputs = [...loaded].flatMap((path) => Object.keys(outputs[path].inputs));
    assert.deepEqual(
      inputs.filter((path) => /libraries\/element|uplot/.test(path)),
      [],
    );
  });
}
