import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { root } from '../../scripts/lib/system.js';

async function firstAddress(stream) {
  for await (const line of createInterface(stream)) {
    const [address] = line.match(/http:\S+/) ?? [];
    if (address) return address;
  }
}

it('npm start prints a loopback address that serves the examples and the docs', async (test) => {
  const server = spawn(process.execPath, ['scripts/start.js', '--port', '0'], { cwd: root });
  test.after(() => server.kill());
  const address = await firstAddress(server.stdout);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/examples\/$/);
  assert.match(await (await fetch(address)).text(), /<canvas/);
  assert.equal((await fetch(new URL('/', address))).url, address);
  assert.match(await (await fetch(`${address}docs/guide.html`)).text(), /<title>Guide · Carom/);
});
