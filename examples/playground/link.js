// The part of the playground's address after the #: a program's name, and perhaps / and its source.
import { deflate, inflate } from 'pako';

/** In characters. It holds some thousands of lines, and bounds what a link can unpack to. */
const LONGEST_LINK = 50_000;

/**
 * @param {string} name
 * @param {string} source
 * @returns {string | undefined} Nothing, if the source is too long for a link.
 */
export function toLink(name, source) {
  const bytes = Array.from(deflate(source), (byte) => String.fromCharCode(byte));
  const link = `#${name}/${btoa(bytes.join('')).replace(/=+$/, '')}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/**
 * @param {string} link
 * @returns {{ name: string, source?: string, fault?: string }}
 */
export function fromLink(link) {
  const [name, ...parts] = link.slice(1).split('/');
  if (!parts.length) return { name };
  if (link.length > LONGEST_LINK) return { name, fault: 'This link is too long to open.' };
  try {
    const packed = atob(decodeURIComponent(parts.join('/')));
    const bytes = inflate(Uint8Array.from(packed, (char) => char.charCodeAt(0)));
    return { name, source: new TextDecoder().decode(bytes) };
  } catch {
    return { name, fault: 'This link’s program is damaged. The link may have been cut short.' };
  }
}
