import type { EventEmitter } from "node:events";
import type { Socket } from "socket.io";
import type { Pausable, Share } from "../visitors/share.ts";

/** What reading or writing costs as much as one message does. */
const BYTES_READ = 256;
const BYTES_WRITTEN = 8192;
/** The memory that a waiting packet takes beside its text. */
const PACKET_BYTES = 256;
/** What has been read already is still handled while its address rests. Only a flood has this many in one read. */
const MESSAGES_WHILE_RESTING = 300;
const GOODBYE_MS = 1000;

/** Counts a connection's traffic, and what waits in memory for it, against its address's share. */
export function meter(connection: Socket["conn"], share: Share): void {
  const wire = connection.request.socket;
  const { transport } = connection;
  // engine.io has no way of its own to stop reading, or to hear the WebSocket's pings.
  const { socket: frames } = transport as unknown as { socket: EventEmitter & Pausable };
  let unsent = 0;
  let unfinished = 0;
  let pongs = 0;
  let counted = 0;
  let whileResting = 0;

  function count(): void {
    if (wire.writableLength === 0) pongs = 0;
    const bytes = unsent + unfinished + pongs * PACKET_BYTES + wire.writableLength;
    share.buffer(wire, bytes - counted);
    counted = bytes;
  }

  function hear(): void {
    whileResting = share.isResting ? whileResting + 1 : 0;
    if (whileResting > MESSAGES_WHILE_RESTING) {
      connection.close(true);
      wire.destroy();
    }
    share.spend(1);
  }

  connection.on("packetCreate", ({ data = "" }: { data?: string }) => {
    unsent += PACKET_BYTES + data.length;
    share.spend(data.length / BYTES_WRITTEN);
    count();
  });
  connection.on("flush", () => {
    unsent = 0;
  });
  transport.on("drain", count);

  wire.prependListener("data", (chunk: Buffer) => {
    unfinished += chunk.length;
    share.spend(chunk.length / BYTES_READ);
    count();
    // After a rest, the sockets that have been quiet are read first.
    if (share.isResting && share.sockets.delete(frames)) share.sockets.add(frames);
  });
  frames.on("message", (_data: Buffer, isBinary: boolean) => {
    // socket.io keeps binary frames until the last part of their message has come.
    if (!isBinary) unfinished = 0;
    hear();
  });
  frames.on("pong", hear).on("ping", () => {
    pongs++;
    hear();
  });

  share.sockets.add(frames);
  if (share.isResting) frames.pause();
  // One that reads nothing never answers the goodbye either.
  connection.once("close", () => setTimeout(() => wire.destroy(), GOODBYE_MS).unref());
  wire.once("close", () => share.sockets.delete(frames));
}
