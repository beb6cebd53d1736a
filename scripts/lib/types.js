// Type declarations from the JSDoc in web/. They are made once, as CommonJS, and the ES module
// ones point at those, so that a World from require() is the same type as one from import.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';
import { ENTRIES, exportedNames, web } from './entries.js';
import { root } from './system.js';

/** @param {string} path */
const declarationOf = (path) => path.replace(/\.js$/, '.d.ts');

/** @param {string} outDir */
function emitDeclarations(outDir) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram(
    ENTRIES.map(([, source]) => join(web, source)),
    {
      ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
      rootDir: web,
      outDir,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      newLine: ts.NewLineKind.LineFeed,
      types: [],
    },
  );
  program.emit(undefined, (path, text) => ts.sys.writeFile(path, tidy(withoutInternals(text))));
}

/**
 * TypeScript's own stripInternal does not act on JavaScript.
 * @param {string} text
 */
function withoutInternals(text) {
  let kept = '';
  let from = 0;
  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal')) {
      kept += text.slice(from, node.pos);
      from = node.end;
    } else ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('types.d.ts', text, ts.ScriptTarget.Latest, true));
  return kept + text.slice(from);
}

/**
 * Drops import comments. JSDoc can pass a type on only by an alias of the same name, which would
 * show in editors as Body$1, so those become re-exports. Nor can it declare an interface, which
 * DataTypes must be for users to augment it.
 * @param {string} text
 */
const tidy = (text) =>
  text
    .replace(/\/\*\*[\s*]*@import .*?\*\/\n/gs, '')
    .replace('export type DataTypes = {};', 'export interface DataTypes {}')
    .replace(
      /^export type (\w+) = import\((".*")\)\.\1;$/gm,
      'import type { $1 } from $2;\nexport type { $1 };',
    );

/**
 * Keeps only what the entries reach, in a file for each and one that they share.
 * @param {string} folder
 */
async function rollUp(folder) {
  const input = ENTRIES.map(([name, source]) => [name, join(folder, declarationOf(source))]);
  const bundle = await rollup({
    input: Object.fromEntries(input),
    external: ['phaser'],
    plugins: [dts()],
  });
  const { output } = await bundle.generate({
    entryFileNames: '[name].d.ts',
    chunkFileNames: 'shared-[name].ts',
    minifyInternalExports: false,
  });
  return output.filter((file) => file.type === 'chunk');
}

/**
 * The roll-up exports every class as a value, but those like Body are only types to a user.
 * @param {string} code
 * @param {string[]} values
 */
const markTypes = (code, values) =>
  code.replace(/(?<=^export \{ ).*?(?= \})/gm, (list) =>
    list
      .split(', ')
      .map((name) => (values.includes(name) ? name : `type ${name}`))
      .join(', '),
  );

/**
 * Tells TypeScript the class of each custom element's tag. JSDoc cannot add to a global interface.
 * @param {string[]} classes CaromScene is that of <carom-scene>, and so on.
 */
function tagDeclarations(classes) {
  const lines = classes.map(
    (name) => `    '${name.replace(/\B[A-Z]/g, '-$&').toLowerCase()}': ${name};\n`,
  );
  return `\ndeclare global {\n  interface HTMLElementTagNameMap {\n${lines.join('')}  }\n}\n`;
}

/** @returns {Promise<Map<string, string>>} Texts, by their paths under web/generated/types. */
export async function typeFiles() {
  const folder = join(root, 'build', 'declarations');
  rmSync(folder, { recursive: true, force: true });
  emitDeclarations(folder);
  const files = new Map([['commonjs/package.json', '{ "type": "commonjs" }\n']]);
  for (const { fileName, code } of await rollUp(folder)) files.set(`commonjs/${fileName}`, code);
  for (const [name, source] of ENTRIES) {
    const path = `commonjs/${name}.d.ts`;
    const values = await exportedNames(source);
    const tags = name === 'element' ? tagDeclarations(values) : '';
    files.set(path, markTypes(files.get(path) ?? '', values) + tags);
    files.set(`${name}.d.ts`, `export * from './commonjs/${name}.js';\n`);
  }
  return files;
}
