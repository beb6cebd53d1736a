// A floor whose top is 50 pixels down, packed with zlib.
const MAP = `<map orientation="orthogonal" tilewidth="50" tileheight="50">
  <tileset firstgid="1" tilewidth="50" tileheight="50"/>
  <layer width="1" height="2"><data encoding="base64" compression="zlib">eJxjYGBgYGRgYAAAAAwAAg==</data></layer>
</map>`;

/** Drops a traced shape on a map, in a stand-in for a Phaser scene. */
export async function dropOnMap({ addTiledMap, traceSVG, CaromPlugin }) {
  const listeners = {};
  const on = (name, listener) => Object.assign(listeners, { [name]: listener });
  const carom = new CaromPlugin({ sys: { events: { on } } });
  await addTiledMap(carom.world, MAP);
  const body = carom.world.addBody({
    position: { x: 25, y: 0 },
    shape: traceSVG('M-9 0h18v10H-9z'),
  });
  for (let frame = 0; frame < 120; frame++) listeners.postupdate(0, 1000 / 60);
  return Math.round(body.y);
}
