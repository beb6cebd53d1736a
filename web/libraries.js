// What `carom` takes from other packages. The build bundles this file into web/generated/libraries.

export { hexToBytes } from '@noble/hashes/utils.js';
