import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const entries = {};
for (const entry of [
  'carom',
  'carom/canvas',
  'carom/cut',
  'carom/element',
  'carom/external',
  'carom/import',
  'carom/phaser',
]) {
  const [imported, required] = [await import(entry), require(entry)];
  entries[entry] = Object.keys(required)
    .filter((name) => required[name] === imported[name])
    .sort();
}
console.log(JSON.stringify(entries));
