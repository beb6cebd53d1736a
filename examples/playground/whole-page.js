import { modulesFor } from './modules.js';
import { BLANK_PAGE } from './runner.js';

/** @param {Blob} blob @returns {Promise<string>} */
const dataUrl = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(`${reader.result}`));
    reader.readAsDataURL(blob);
  });

/**
 * A page that runs the program from any server or from disk, since all that it imports is inside.
 * @param {string} source
 */
export async function wholePage(source) {
  const modules = Object.entries(await modulesFor(source));
  const imports = Object.fromEntries(
    await Promise.all(modules.map(async ([name, blob]) => [name, await dataUrl(blob)])),
  );
  const files = imports['sandbox/files']
    ? `<script type="module">import 'sandbox/files';</script>\n`
    : '';
  // In a string or a comment, where alone these can stand, the escape changes nothing.
  const program = source.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Made with Carom</title>
<!-- Carom itself. With a bundler, delete this line and the next, and npm install carom. -->
<script type="importmap">${JSON.stringify({ imports })}</script>
${files}${BLANK_PAGE}
<script type="module">
${program.trimEnd()}
</script>
</html>
`;
}
