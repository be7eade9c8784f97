import { expect, test } from "vitest";
import { isLoopback } from "./loopback.ts";

const hostOf = (host) => new URL(`http://${host}:8000/join/x`).hostname;

test.each([
  "localhost",
  "LOCALHOST.",
  "game.localhost",
  "127.0.0.1",
  "127.8.0.3",
  "0.0.0.0",
  "[::1]",
  "[::ffff:127.0.0.1]",
])("a link to %s reaches only this computer", (host) => expect(isLoopback(hostOf(host))).toBe(true));

test.each(["192.168.1.20", "localhost.example", "127.example", "notlocalhost", "[2001:db8::1]"])(
  "a link to %s can reach a friend",
  (host) => expect(isLoopback(hostOf(host))).toBe(false),
);
