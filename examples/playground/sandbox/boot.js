// The frame's one inline script. It names the modules that the page sends, and starts main.js.
addEventListener(
  'message',
  async ({ data, ports: [port] }) => {
    const urls = Object.entries(data.modules).map(([name, blob]) => [
      name,
      URL.createObjectURL(blob),
    ]);
    const imports = Object.fromEntries(urls);
    imports['carom/canvas'] = imports['sandbox/canvas'];
    const map = { type: 'importmap', textContent: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement('script'), map));
    if (imports['sandbox/files']) await import(imports['sandbox/files']);
    (await import(imports['sandbox/main'])).run(data, port);
  },
  { once: true },
);
