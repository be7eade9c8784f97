import type { Commit, CommitStep } from "../matches/store.ts";
import type { Follower } from "./follower.ts";
import type { Room } from "./room.ts";

/** How a feature hears of what happens at a table. None of these may wait for the room's queue. */
export interface RoomObserver {
  /** The room was loaded, or its table or match changed, here or on another node. Its sockets have been told. */
  changed?(room: Room): void;
  /** A command is about to be stored. What this returns is written in the same transaction. */
  committing?(change: Commit): CommitStep | undefined;
  /** This node stored a command, and told its sockets. */
  committed?(room: Room, change: Commit): void;
  /** A socket has joined, or its role or seats have changed: send it what it should have. */
  welcome?(room: Room, follower: Follower): void | Promise<void>;
  left?(room: Room, follower: Follower): void;
  /** The room is leaving memory. */
  closed?(room: Room): void;
}
