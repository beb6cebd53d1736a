import('./exercise.js').then(async ({ exercise }) => {
  globalThis.result = await exercise(globalThis.Carom);
});
