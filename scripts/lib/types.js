// Type declarations from the JSDoc in web/. They are made once, as CommonJS, and the ES module
// ones point at those, so that a World from require() is the same type as one from import.
import { join, posix, relative, sep } from 'node:path';
import ts from 'typescript';
import { ENTRIES } from './entries.js';
import { root } from './system.js';

const web = join(root, 'web');

/** @param {string} path */
const declarationOf = (path) => path.replace(/\.js$/, '.d.ts');

function emitDeclarations() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram(
    ENTRIES.map(([, source]) => join(web, source)),
    {
      ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      newLine: ts.NewLineKind.LineFeed,
      types: [],
    },
  );
  /** @type {Map<string, string>} */
  const emitted = new Map();
  program.emit(undefined, (path, text) =>
    emitted.set(relative(web, path).replaceAll(sep, '/'), text),
  );
  return emitted;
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

/** @returns {Map<string, string>} Texts, by their paths under web/generated/types. */
export function typeFiles() {
  const emitted = emitDeclarations();
  const files = new Map([['commonjs/package.json', '{ "type": "commonjs" }\n']]);
  const reached = new Set(ENTRIES.map(([, source]) => declarationOf(source)));
  for (const path of reached) {
    const text = withoutInternals(emitted.get(path) ?? '');
    files.set(`commonjs/${path}`, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      reached.add(declarationOf(posix.join(posix.dirname(path), fileName)));
    }
  }
  for (const [name, source] of ENTRIES)
    files.set(`${name}.d.ts`, `export * from './commonjs/${source}';\n`);
  return files;
}
