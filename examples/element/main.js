import 'carom/element';
import { find } from '../shared/dom.js';

// A plain src="cradle.json" works in a page. A bundler copies only the files that it sees named.
const file = new URL('./cradle.json?no-inline', import.meta.url).href;
find('#cradle', HTMLElement).setAttribute('src', file);
find('#file', HTMLAnchorElement).href = file;
