/**
 * A reporter for Node's test runner that lists the tests which did not really run.
 * @param {AsyncIterable<import('node:test/reporters').TestEvent>} events
 */
export default async function* reportSkips(events) {
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const reason = data.skip || data.todo;
    if (reason) yield `  ${data.name}${reason === true ? '' : `: ${reason}`}\n`;
  }
}
