/** @type {string} */
export const wasmHash = 'a35b1c60721d200145e0338ca58e6a94786ed89e8dac3ba07676d655493f2698';
