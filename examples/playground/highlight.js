const TOKEN =
  /(?<comment>\/\/.*|\/\*[\s\S]*?\*\/)|(?<string>'.*?'|`.*?`)|(?<number>\b\d[\d.]*)|(?<keyword>\b(?:import|from|export|function|const|let|for|of|if|else|return|new)\b)/g;

/**
 * Splits a scene's source into plain text and <span>s named after the kind of token.
 * @param {string} source
 * @returns {(string | HTMLElement)[]}
 */
export function highlight(source) {
  const parts = [];
  let done = 0;
  for (const match of source.matchAll(TOKEN)) {
    const span = document.createElement('span');
    span.className = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0] ?? '';
    span.textContent = match[0];
    parts.push(source.slice(done, match.index), span);
    done = match.index + match[0].length;
  }
  return [...parts, source.slice(done)];
}
