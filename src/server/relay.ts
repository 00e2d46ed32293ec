import type { IncomingMessage, Server } from 'node:http';
import { Hocuspocus } from '@hocuspocus/server';
import { WebSocketServer, type WebSocket } from 'ws';
import { encodeStateAsUpdate, type Doc } from 'yjs';
import { REFUSALS, RELAY_LIMITS } from '@/link/limits';
import { sum } from '@/rules/core/numbers';

const ROOM_PATH = /^\/relay\/([\w-]{16,64})$/;

type Limits = typeof RELAY_LIMITS;

interface Room {
  sockets: Set<WebSocket>;
  bytes: number;
  measureAt: number;
}

const turnAway = (socket: WebSocket, { code, reason }: (typeof REFUSALS)['room']) =>
  socket.close(code, reason);

const roomOf = ({ url = '' }: IncomingMessage) => ROOM_PATH.exec(url)?.[1];

function limitRate(socket: WebSocket, { messagesPerSecond, burst }: Limits): void {
  let allowance = burst;
  let checked = performance.now();
  socket.on('message', () => {
    const now = performance.now();
    allowance = Math.min(burst, allowance + ((now - checked) / 1000) * messagesPerSecond) - 1;
    checked = now;
    if (allowance >= 0) return;
    socket.removeAllListeners('message');
    turnAway(socket, REFUSALS.rate);
  });
}

/**
 * Passes sealed entries between the devices in a room. It stores nothing: a room is forgotten when
 * its last device leaves. Returns the means to cut everyone off.
 */
export function attachRelay(server: Server, limits: Limits = RELAY_LIMITS): () => void {
  const rooms = new Map<string, Room>();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });

  function grow(name: string, bytes: number, document: Doc): void {
    const room = rooms.get(name);
    if (!room) return;
    room.bytes += bytes;
    // Messages are deleted as they are sent, so only a count that looks too high is worth checking.
    if (room.bytes > room.measureAt) {
      room.bytes = encodeStateAsUpdate(document).length;
      room.measureAt = Math.min(limits.roomBytes, 2 * room.bytes + limits.roomBytes / 40);
    }
    const isRelayFull = sum([...rooms.values()].map((each) => each.bytes)) > limits.totalBytes;
    if (room.bytes <= limits.roomBytes && !isRelayFull) return;
    for (const socket of room.sockets)
      turnAway(socket, isRelayFull ? REFUSALS.full : REFUSALS.room);
  }

  const hocuspocus = new Hocuspocus({
    quiet: true,
    // A socket counts against the room in its address, so it may open no other.
    onConnect: ({ documentName, request }) =>
      documentName === roomOf(request) ? Promise.resolve() : Promise.reject(new Error()),
    onChange: ({ documentName, update, document }) =>
      Promise.resolve(grow(documentName, update.length, document)),
  });

  function admit(socket: WebSocket, request: IncomingMessage, name: string): void {
    // `ws` has already closed it with the right code. An error with no listener would end the process.
    socket.on('error', () => undefined);
    const room = rooms.get(name) ?? { sockets: new Set(), bytes: 0, measureAt: 0 };
    if (sockets.clients.size > limits.connections) return turnAway(socket, REFUSALS.full);
    if (room.sockets.size >= limits.connectionsPerRoom) return turnAway(socket, REFUSALS.crowded);

    rooms.set(name, room);
    room.sockets.add(socket);
    socket.on(
      'close',
      () => room.sockets.delete(socket) && room.sockets.size === 0 && rooms.delete(name),
    );
    limitRate(socket, limits);
    dropIfSilent(socket);
    hocuspocus.handleConnection(socket, request);
  }

  server.on('upgrade', (request, stream, head) => {
    const name = roomOf(request);
    if (name === undefined) stream.destroy();
    else sockets.handleUpgrade(request, stream, head, (socket) => admit(socket, request, name));
  });

  return () => sockets.clients.forEach((socket) => socket.terminate());
}

const SILENCE = 90_000;

/** A device announces itself every 15 seconds. One that has gone quiet must not keep its place. */
function dropIfSilent(socket: WebSocket): void {
  const timer = setTimeout(() => socket.terminate(), SILENCE);
  socket.on('message', () => timer.refresh());
  socket.on('close', () => clearTimeout(timer));
}
