import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Awareness } from 'y-protocols/awareness';
import * as Y from 'yjs';
import { REFUSALS, RELAY_LIMITS } from '@/link/limits';
import { connectToRelay } from '@/link/relay';
import { serve } from './serve';

const ROOM = 'a-room-of-sixteen-letters';
let server;
let stops;

async function start(limits = {}, folder = 'public') {
  server = await serve({
    folder,
    port: 0,
    host: '127.0.0.1',
    limits: { ...RELAY_LIMITS, ...limits },
  });
}

let attempts;
beforeEach(() => {
  stops = [];
  attempts = 0;
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      constructor(url) {
        super(url);
        attempts++;
        this.on('error', () => undefined);
      }
    },
  );
});

afterEach(() => {
  for (const stop of stops) stop();
  server.stop();
});

function join(room = ROOM) {
  const awareness = new Awareness(new Y.Doc());
  const device = { map: awareness.doc.getMap('entries'), isSynced: false, refusal: null };
  const wire = {
    awareness,
    onSynced: () => (device.isSynced = true),
    onLost: (refusal) => (device.refusal ??= refusal),
  };
  device.leave = connectToRelay(`ws://127.0.0.1:${server.port}/relay`, room, wire);
  stops.push(device.leave);
  return device;
}

const until = (check) => vi.waitUntil(check, { timeout: 20_000 });

test('passes entries within a room only, and forgets them when it empties', async () => {
  await start();
  const [gm, player, outsider] = [join(), join(), join(`${ROOM}-2`)];
  gm.map.set('entry', new Uint8Array([1]));
  await until(() => player.map.has('entry') && outsider.isSynced);
  expect(outsider.map.size).toBe(0);

  gm.leave();
  player.leave();
  await until(async () => {
    const late = join();
    await until(() => late.isSynced);
    late.leave();
    return late.map.size === 0;
  });
});

test.each([
  ['message', { messageBytes: 1000 }, 1, 2000],
  ['room', { roomBytes: 1000 }, 3, 500],
  ['full', { totalBytes: 1000 }, 3, 500],
  ['rate', { burst: 20, messagesPerSecond: 1 }, 50, 1],
  ['crowded', { connectionsPerRoom: 0 }, 0, 0],
  ['full', { connections: 0 }, 0, 0],
])('refuses as “%s”, and the device does not try again', async (refusal, limits, count, size) => {
  await start(limits);
  const device = join();
  await until(() => device.isSynced || device.refusal);
  for (let at = 0; at < count; at++) device.map.set(`entry ${at}`, new Uint8Array(size));
  await until(() => device.refusal);
  // Longer than it waits before reconnecting.
  await new Promise((resolve) => setTimeout(resolve, 700));
  expect([device.refusal, attempts]).toEqual([REFUSALS[refusal].reason, 1]);
});

test('lives through a message that is not Yjs', async () => {
  await start();
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/relay/${ROOM}`);
  await once(socket, 'open');
  socket.send(new Uint8Array([255, 255, 255]));
  await once(socket, 'close');
  const device = join();
  expect(await until(() => device.isSynced)).toBe(true);
});

test.each([
  ['/icon.svg', 200],
  ['/../package.json', 404],
  ['/%2e%2e/package.json', 404],
  ['/..%5cpackage.json', 404],
  ['/%zz.js', 404],
])('answers %s with %i', async (path, status) => {
  await start();
  const [response] = await once(get({ host: '127.0.0.1', port: server.port, path }), 'response');
  expect(response.resume().statusCode).toBe(status);
});

describe('a folder of files', () => {
  let folder;
  beforeEach(async () => {
    folder = mkdtempSync(`${tmpdir()}/tableside-`);
    mkdirSync(`${folder}/assets`);
    writeFileSync(`${folder}/index.html`, 'The page');
    writeFileSync(`${folder}/digits.txt`, '0123456789');
    writeFileSync(`${folder}/assets/app.js`, 'plain');
    writeFileSync(`${folder}/assets/app.js.gz`, gzipSync('gzipped'));
    await start({}, folder);
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  async function ask(path, headers) {
    const response = await fetch(server.url + path, { headers });
    return [response.status, await response.text()];
  }

  test.each([
    ['a deep link', 'play/mira/sheet?tab=1', {}, 200, 'The page'],
    ['a script', 'assets/app.js', {}, 200, 'gzipped'],
    [
      'a script, to a client with no gzip',
      'assets/app.js',
      { 'accept-encoding': 'identity' },
      200,
      'plain',
    ],
    ['a missing script', 'assets/gone.js', {}, 404, ''],
    ['a range', 'digits.txt', { range: 'bytes=2-4' }, 206, '234'],
    ['a suffix range', 'digits.txt', { range: 'bytes=-3' }, 206, '789'],
    ['a backwards range', 'digits.txt', { range: 'bytes=10-5' }, 416, ''],
  ])('answers %s, and lives on', async (_name, path, headers, ...answer) => {
    expect(await ask(path, headers)).toEqual(answer);
    expect(await ask('')).toEqual([200, 'The page']);
  });

  test('lives on when a file is removed after it has started', async () => {
    rmSync(`${folder}/digits.txt`);
    expect([await ask('digits.txt'), await ask('')]).toEqual([
      [404, ''],
      [200, 'The page'],
    ]);
  });
});
