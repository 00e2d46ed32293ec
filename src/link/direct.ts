import { syncOver } from './channel';
import type { Endpoint } from './codes';
import type { Wire } from './relay';
import { descriptionOf, endpointIn } from './sdp';

/** How long to wait for more addresses after the first, which a busy device can be slow to find. */
const GATHERING_TIME = 2000;
const LONGEST_WAIT = 15_000;

/** With no STUN server, it finds only addresses on the local network. */
export function openConnection(wire: Wire) {
  const connection = new RTCPeerConnection({ iceServers: [] });
  const channel = connection.createDataChannel('tableside', { negotiated: true, id: 0 });
  syncOver(channel, wire);

  async function describeSelf(): Promise<Endpoint> {
    const gathered = new Promise((resolve) => {
      connection.addEventListener('icecandidate', ({ candidate }) =>
        setTimeout(resolve, candidate ? GATHERING_TIME : 0),
      );
      setTimeout(resolve, LONGEST_WAIT);
    });
    await connection.setLocalDescription();
    await gathered;
    return endpointIn(connection.localDescription?.sdp ?? '');
  }

  return {
    offer: describeSelf,
    async answer(offer: Endpoint): Promise<Endpoint> {
      await connection.setRemoteDescription(descriptionOf('offer', offer));
      return describeSelf();
    },
    accept: (answer: Endpoint) => connection.setRemoteDescription(descriptionOf('answer', answer)),
    // A frozen phone comes back even after its connection has "failed", so only this closes it.
    close: () => connection.close(),
  };
}

export type Connection = ReturnType<typeof openConnection>;
