import type { Outside } from "./basics/outside.ts";
import type { Deal } from "./matches/games.ts";
import type { DatabaseAddress } from "./storage/open.ts";

export interface Settings extends DatabaseAddress {
  host: string;
  port: number;
  /** The built client. Without it only the API and the sockets are served. */
  clientDir?: string | undefined;
  /** The address that people reach the server at, where that is not the one in the host's browser. */
  publicUrl?: string | undefined;
  /** How many proxies stand in front, whose `X-Forwarded-` headers are believed. */
  trustedProxies: number;
  /** Needed to create a table or a campaign. */
  passphrase?: string | undefined;
  /** Opens `/metrics` to other machines. */
  metricsToken?: string | undefined;
  /** Hosts, with any port, that notices may go to though they are private or have no HTTPS. */
  noticeHosts: string[];
  /** Where midnight begins a new daily deal. */
  timeZone: string;
  logLevel: string;
  /** Of each kind, for the embedded database. */
  backupsKept: number;
  /** Unfinished tables and campaigns that one person may host. */
  tablesPerPerson: number;
  socketsPerAddress: number;
  /** API calls and new sockets, for each address. */
  requestsPerMinute: number;
  /** For each socket. */
  messagesPerSecond: number;
  /** Chat messages, pings, and changes to a campaign's notebook: so many of each, for each person. */
  remarksPerMinute: number;
  /** How often a node looks in the database for work that is due and for changes that it was not told of. */
  sweepMs: number;
  /** How long a table stays in memory with nobody at it and nothing due. */
  idleMs: number;
  /** The least time between a bot's commands, so that people can follow them. */
  botPaceMs: number;
  /** Lets a test choose how a match begins. No flag or variable sets it. */
  deal?: Deal | undefined;
  /** Lets a test stand in for the network. No flag or variable sets it. */
  outside?: Outside | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  host: "127.0.0.1",
  port: 8000,
  dataDir: "data",
  trustedProxies: 0,
  noticeHosts: [],
  timeZone: "UTC",
  logLevel: "info",
  backupsKept: 14,
  tablesPerPerson: 100,
  socketsPerAddress: 500,
  requestsPerMinute: 3000,
  messagesPerSecond: 100,
  remarksPerMinute: 120,
  sweepMs: 2000,
  idleMs: 60_000,
  botPaceMs: 1100,
};
