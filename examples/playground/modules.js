// Fetches what a program imports. scripts/site/modules.js makes those files.

/** @typedef {Record<string, { file: string, imports: string[] }>} Manifest By a module's name. */

/** @type {Map<string, Promise<Blob>>} */
const fetched = new Map();

/** @param {string} file */
async function download(file) {
  const response = await fetch(`./modules/${file}`);
  if (!response.ok) throw new Error(`Could not fetch ${file}: status ${response.status}`);
  const type = file.endsWith('.wasm') ? 'application/wasm' : 'text/javascript';
  return new Blob([await response.blob()], { type });
}

/** Each file is fetched once, unless that fails. @param {string} file */
function load(file) {
  const blob = fetched.get(file) ?? download(file);
  fetched.set(file, blob);
  blob.catch(() => fetched.delete(file));
  return blob;
}

/**
 * The modules whose names stand in quotes in a program, with all that they import.
 * @param {string} source
 * @param {string[]} [others] Names that are needed besides.
 * @returns {Promise<Record<string, Blob>>} By name.
 */
export async function modulesFor(source, others = []) {
  /** @type {Manifest} */
  const manifest = JSON.parse(await (await load('index.json')).text());
  const quoted = Object.keys(manifest).filter((name) =>
    [`'${name}'`, `"${name}"`, `\`${name}\``].some((text) => source.includes(text)),
  );
  const names = new Set([...quoted, ...others]);
  if (source.includes('/examples/')) names.add('sandbox/files');
  for (const name of names) for (const each of manifest[name].imports) names.add(each);
  return Object.fromEntries(
    await Promise.all([...names].map(async (name) => [name, await load(manifest[name].file)])),
  );
}
