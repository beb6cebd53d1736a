import { Link } from './link.js';
import { Peer } from './peer.js';

/** Both ends of a game and the network between them. The computer takes the second seat. */
export class Session {
  peers = [new Peer(0), new Peer(1)];
  /** @type {Link<import('./peer.js').Message>[]} Each leads to the peer in the same place. */
  links = [new Link(), new Link()];

  /** @param {import('./match.js').Input} input The first player's. */
  tick(input) {
    const [you, computer] = this.peers;
    this.links[1].send(you.play(input));
    this.links[0].send(computer.play(computer.match.chaseBall(1)));
    for (const [i, peer] of this.peers.entries()) peer.receive(this.links[i].receive());
  }

  /** The two hashes at the latest tick that both have confirmed, if there is one. */
  compare() {
    const tick = Math.min(...this.peers.map((peer) => peer.confirmed)) - 1;
    return tick < 0 ? null : { tick, hashes: this.peers.map((peer) => peer.hashAfter(tick)) };
  }
}
