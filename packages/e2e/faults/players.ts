import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "@feverline/protocol/socket";
import { pick, type Rng, randomIndex, seedRng } from "@feverline/rules/engine/random";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { Visitor } from "@feverline/server/testing/visitor";
import type { TestServer } from "../harness/server.ts";
import { Device, type Order } from "./device.ts";

const PAUSE_MS = 150;
/** One turn in so many chances is ended, so that the games outlast the faults. */
const TURN_ENDS_ONE_IN = 12;

export interface Entry {
  order: Order;
  answers: Answer[];
}

/** Two people at one table, each with a socket to every node, who play at random and note every answer. */
export class Players {
  readonly ledger: Entry[] = [];
  /** The ids of the chat messages that were acknowledged. */
  readonly said: string[] = [];
  private remarks = 0;
  private left = false;
  private readonly rng: Rng;
  private playing: Promise<void> | undefined;
  private stopped = false;

  private constructor(
    readonly tableId: string,
    /** By seat, then by node. */
    readonly devices: Device[][],
    seed: string,
  ) {
    this.rng = seedRng(seed);
  }

  static async sit(nodes: readonly TestServer[], seed: string): Promise<Players> {
    const [host, guest] = await Promise.all(
      [nodes[0], nodes.at(-1)].map(({ url }) => new Visitor(url).named("Player")),
    );
    const options = { hands: "private" as const };
    const { id, invitations } = await host.api("createTable", {
      game: "rapid-response",
      seatCount: 2,
      options,
    });
    await guest.api("acceptInvitation", { token: invitations.play ?? "" });
    nodes[0].arrange(id, { seed });
    await host.api("startTable", { tableId: id });
    const devices = [host, guest].map(({ cookie }) => nodes.map(({ url }) => new Device(url, cookie, id)));
    return new Players(id, devices, seed);
  }

  get accepted(): number {
    return this.ledger.filter(({ answers }) => answers[0]?.ok).length;
  }

  get isOver(): boolean {
    return this.devices.flat().some(({ state }) => state?.G.view.phase === "over");
  }

  get outages(): number {
    return this.devices.flat().reduce((sum, { outages }) => sum + outages, 0);
  }

  /** Resolves once every socket has the game. */
  async begin(): Promise<void> {
    while (!this.devices.flat().every(({ ready }) => ready)) await sleep(PAUSE_MS);
    this.playing = (async () => {
      while (!this.stopped && !this.isOver) {
        const order = this.choose(pick(this.rng, this.devices.flat()));
        if (order) await this.give(order);
        await sleep(randomIndex(this.rng, 2 * PAUSE_MS));
      }
    })();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.playing;
  }

  leave(): void {
    this.stopped = true;
    this.left = true;
    for (const device of this.devices.flat()) device.close();
  }

  /** Sends a chat message once, as a person who does not try again. */
  async say(): Promise<void> {
    const id = `remark-${this.remarks++}`;
    if (await pick(this.rng, this.devices.flat()).say(id)) this.said.push(id);
  }

  /** Sends a command again that was answered long ago. */
  async repeat(): Promise<void> {
    const settled = this.ledger.filter(({ answers }) => answers[0]?.ok);
    if (settled.length > 0) await this.deliver(pick(this.rng, settled));
  }

  /** Sends one command through both nodes at once, and a rival from every socket. */
  async race(): Promise<void> {
    const [twin, ...rivals] = this.devices.flat().flatMap((device) => this.choose(device) ?? []);
    if (!twin) return;
    const entry = { order: twin, answers: [] };
    this.ledger.push(entry);
    await Promise.all([
      ...this.devices[twin.seat].map((device) => this.deliver(entry, device)),
      ...rivals.map((order) => this.give(order)),
    ]);
  }

  private choose(device: Device): Order | undefined {
    if (!device.ready || !device.state) return undefined;
    const view = device.state.G.view as OutbreakView;
    const [seat] = view.you;
    const legal = rapidResponse.legal(view, seat);
    const lingering = legal.filter((command) => command.do !== "end-turn");
    const commands =
      lingering.length === 0 || randomIndex(this.rng, TURN_ENDS_ONE_IN) === 0 ? legal : lingering;
    if (commands.length === 0) return undefined;
    const id = `command-${this.rng.map((word) => word >>> 0).join("-")}`;
    return { id, seat, command: pick(this.rng, commands), stateId: device.state._stateID };
  }

  private give(order: Order): Promise<void> {
    const entry = { order, answers: [] };
    this.ledger.push(entry);
    return this.deliver(entry);
  }

  /** Retries through whichever node will have it, until there is an answer. */
  private async deliver({ order, answers }: Entry, first?: Device): Promise<void> {
    for (let device = first; !this.left; device = undefined) {
      device ??= pick(this.rng, this.devices[order.seat]);
      const answer = device.ready ? await device.send(order) : undefined;
      if (answer) return void answers.push(answer);
      await sleep(PAUSE_MS);
    }
  }
}
