import type { Db } from "../storage/schema.ts";

/** Longer than an insert can take to commit: ids are given out in order, but may appear out of it. */
const SETTLED_MS = 30_000;

/** Finds the chat messages that this node was never told of: an insert's answer was lost, or another node's notice. */
export class Unheard {
  private readonly heard = new Set<number>();
  /** Every message up to this id has been dealt with. */
  private floor = 0;
  private nextFloor = { id: 0, at: 0 };

  constructor(private readonly db: Db) {}

  async start(): Promise<void> {
    const last = await this.db.selectFrom("chat").select("id").orderBy("id", "desc").limit(1).execute();
    this.floor = Number(last[0]?.id ?? 0);
  }

  has(id: string): boolean {
    return !this.heard.has(Number(id));
  }

  hear(id: string): void {
    this.heard.add(Number(id));
  }

  async find(): Promise<{ id: string; table_id: string }[]> {
    const asked = performance.now();
    const rows = await this.db
      .selectFrom("chat")
      .select(["id", "table_id"])
      .where("id", ">", String(this.floor))
      .orderBy("id")
      .execute();
    const unheard = rows.filter(({ id }) => this.has(id));
    if (unheard.length === 0 && asked - this.nextFloor.at > SETTLED_MS) {
      this.floor = Math.max(this.floor, this.nextFloor.id);
      this.nextFloor = { id: Number(rows.at(-1)?.id ?? 0), at: performance.now() };
      for (const id of this.heard) if (id <= this.floor) this.heard.delete(id);
    }
    return unheard;
  }
}
