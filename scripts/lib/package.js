// From web/ to the files that a package needs beside its source: libraries, bundle and types.
import { rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { hashFiles, hasStamp, writeGenerated } from './generated.js';
import { exclusively } from './lock.js';
import { listFiles, root } from './system.js';

/**
 * The files in a folder that are not among those made for it.
 * @param {string} folder
 * @param {Map<string, string>} made By their paths in it, with forward slashes on every system.
 */
export const strays = (folder, made) =>
  listFiles(folder, /./).filter((file) => !made.has(posix.relative(folder, file)));

/**
 * Makes a folder of web/generated again if any of its inputs has changed.
 * @param {string} folder
 * @param {string[]} inputs
 * @param {() => Promise<Map<string, string>>} make
 */
async function refresh(folder, inputs, make) {
  const stamp = `${hashFiles(inputs)}\n`;
  if (hasStamp(`${folder}/stamp`, stamp)) return;
  const files = (await make()).set('stamp', stamp);
  for (const [name, text] of files) writeGenerated(`${folder}/${name}`, text);
  const path = `web/generated/${folder}`;
  for (const file of strays(path, files)) rmSync(join(root, file));
  console.log(`Built ${path}.`);
}

/** The part that the source in web/ imports, and so every test may need. */
export const buildLibraries = () =>
  exclusively(join(root, 'build', 'libraries'), () =>
    refresh(
      'libraries',
      [...listFiles('web', /\/libraries\.js$/), 'package-lock.json', 'scripts/lib/libraries.js'],
      async () => (await import('./libraries.js')).libraryFiles(),
    ),
  );

export async function buildPackage() {
  await buildLibraries();
  return exclusively(join(root, 'build', 'package'), async () => {
    const source = [
      ...listFiles('web', /^web\/(?!generated).*\.(js|ts)$/),
      'scripts/lib/entries.js',
    ];
    await refresh(
      'bundle',
      [
        ...source,
        ...listFiles('web/generated/libraries', /\.js$/),
        ...listFiles('web/generated', /^web\/generated\/[^/]+\.js$/),
        'scripts/lib/bundle.js',
      ],
      async () => (await import('./bundle.js')).bundleFiles(),
    );
    await refresh('types', [...source, 'scripts/lib/types.js'], async () =>
      (await import('./types.js')).typeFiles(),
    );
  });
}
