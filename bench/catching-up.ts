import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import type { Phone } from './backup';
import { report, timed } from './figures';
import { HERO } from './journal';
import { button, go, openPhone } from './lab';

const BYTES_PER_SECOND = 1_000_000 / 8;
const SLICE = 4096;

/** A line to the relay that carries 1 Mbit/s each way, counts its bytes, and can be cut. */
async function slowLine(relayPort: number) {
  const sockets = new Set<Socket>();
  const line = { bytes: 0, port: 0, cut: () => sockets.forEach((socket) => socket.destroy()) };
  async function carry(from: Socket, to: Socket) {
    for await (const chunk of from as AsyncIterable<Buffer>) {
      for (let at = 0; at < chunk.length; at += SLICE) {
        const slice = chunk.subarray(at, at + SLICE);
        await pause((1000 * slice.length) / BYTES_PER_SECOND);
        line.bytes += slice.length;
        to.write(slice);
      }
    }
  }
  const server = createServer((near) => {
    const far = connect(relayPort, '127.0.0.1');
    const end = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far]) sockets.add(socket.on('error', end));
    carry(near, far).then(end, end);
    carry(far, near).then(end, end);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  line.port = (server.address() as AddressInfo).port;
  return line;
}

/** A first join over a slow line that is cut halfway, then a restart of both devices. */
export async function measureCatchingUp(url: string, gm: Phone): Promise<void> {
  const line = await slowLine(Number(new URL(url).port));
  await go(gm.page, 'Home');
  await gm.page.getByRole('link', { name: /Sunken Belfry/ }).click();
  await button(gm.page, 'Link players').click();
  await gm.page.getByLabel('Relay address').fill(`http://127.0.0.1:${line.port}`);
  await button(gm.page, 'Link through the relay').click();
  const code = await gm.page.getByLabel('Invitation as text').inputValue();

  const { context, page } = await openPhone();
  await page.goto(`${url}join`);
  await page.getByLabel('Or paste the invitation').fill(code);
  const seat = button(page, new RegExp(`^Play as ${HERO}`));
  const joining = await timed(async () => {
    await button(page, 'Use code').click();
    await page.getByText(/history: [45]\d%/).waitFor();
    line.cut();
    await page.getByText(/history: [89]\d%/).waitFor();
    await seat.waitFor();
  });
  report(`A first join of ${gm.entries} entries at 1 Mbit/s, cut once`, joining / 1000, 's');
  report('  transferred to and from the relay', line.bytes / 1e6, 'MB');
  await seat.click();
  await pause(3000);

  line.bytes = 0;
  await Promise.all([gm.page.reload(), page.reload()]);
  await button(page, 'Linked table: 2 linked').waitFor();
  await pause(3000);
  report('A restart of both devices, with nothing new', line.bytes / 1000, 'kB', 20);
  await context.close();
}
