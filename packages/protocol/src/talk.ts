import { z } from "zod";
import { Id, Person, paragraph, SeatIndex, Timestamp } from "./basics.ts";
import { LIMITS } from "./limits.ts";

/** Only players read `players`. Everyone at the table reads `spectators`. */
export const Channel = z.enum(["players", "spectators"]);
export type Channel = z.infer<typeof Channel>;

const ChatText = paragraph(LIMITS.chatLength);

/** The sender makes up `id`; a message sent twice is stored once. The channel defaults to the sender's own. */
export const ChatDraft = z.object({
  id: Id,
  payload: z.preprocess(
    (payload) => (typeof payload === "string" ? { text: payload } : payload),
    z.object({ text: ChatText, channel: Channel.optional() }),
  ),
});
export interface ChatDraft {
  id: string;
  payload: string | z.output<typeof ChatDraft>["payload"];
}

export const ChatMessage = z.object({
  id: z.string(),
  /** The author's first seat, as boardgame.io writes a `playerID`, or `spectator`. */
  sender: z.string(),
  payload: z.object({ text: z.string(), channel: Channel, author: Person, at: Timestamp }),
});
export type ChatMessage = z.infer<typeof ChatMessage>;

const Ping = z.object({ kind: z.literal("ping"), seat: SeatIndex, city: Id });

/** `seat` proposes that `pawn` go through `cities`. It replaces that seat's last route; no cities withdraws it. */
const ProposedRoute = z.object({
  kind: z.literal("route"),
  seat: SeatIndex,
  pawn: SeatIndex,
  cities: z.array(Id).max(LIMITS.routeCities),
});

/** What a bot is trying to do, in one line. It replaces that seat's last. */
const Intent = z.object({ kind: z.literal("intent"), seat: SeatIndex, text: z.string() });

export const SignalDraft = z.discriminatedUnion("kind", [Ping, ProposedRoute]);
export type SignalDraft = z.infer<typeof SignalDraft>;

/** Talk on the map. Standing routes and intents are sent again after each `sync`. */
export const Signal = z.discriminatedUnion("kind", [Ping, ProposedRoute, Intent]);
export type Signal = z.infer<typeof Signal>;
