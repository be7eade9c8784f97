import type { GameId, Person } from "@feverline/protocol/basics";
import type { CampaignGameId } from "@feverline/protocol/campaign";
import type { Score, Sighting } from "@feverline/protocol/deals";
import type { Motion } from "@feverline/protocol/motion";
import type { NightAnswer } from "@feverline/protocol/night";
import type { Notebook } from "@feverline/protocol/notebook";
import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import type {
  BotLevel,
  InvitationKind,
  Opening,
  Role,
  TableOptions,
  TableStatus,
} from "@feverline/protocol/table";
import type { Channel, Signal } from "@feverline/protocol/talk";
import type { Result } from "@feverline/rules/engine/state";
import type { ColumnType, Generated, Kysely } from "kysely";

/** Read as a value, written as JSON text. */
export type Json<T> = ColumnType<T, string, string>;
export type OptionalJson<T> = ColumnType<T | null, string | null | undefined, string | null>;

export type Standing = Role | "banned";

export interface VoteNews {
  motion: Motion;
  stage: "opened" | "carried";
}

/** A game night, as a notice speaks of it. */
export interface NightMention {
  at: string;
  zone: string;
  note: string | null;
}

/** What a notice tells, if that is neither a wait nor a vote. */
export type News =
  | { kind: "started" }
  | { kind: "ended"; outcome: Result["outcome"] }
  | { kind: "rematch"; by: Person; after: string }
  | { kind: "proposed"; by: Person }
  | { kind: "chosen" | "moved" | "cancelled"; by: Person; night: NightMention }
  | { kind: "reminder"; night: NightMention };

interface OfOneGroup {
  table_id: string | null;
  campaign_id: string | null;
}

/** How the last notice to a webhook or a device went. */
interface Receiver {
  failure: string | null;
  gone: Generated<boolean>;
}

/** The tables that `migrations/` makes. */
export interface Schema {
  people: { id: string; name: string; created_at: Generated<Date> };
  sessions: {
    token_hash: string;
    person_id: string;
    /** The personal link that opened it. */
    link_hash: string | null;
    /** When it was last used, to within a day. */
    seen_at: Generated<Date>;
    created_at: Generated<Date>;
  };
  tables: {
    id: string;
    game: GameId;
    name: string;
    host_id: string;
    status: Generated<TableStatus>;
    options: Json<TableOptions>;
    result: OptionalJson<Result>;
    campaign_id: string | null;
    rematch_id: string | null;
    /** The generator that dealt the game. A table with no opening has it only once someone has asked for it. */
    deal: string | null;
    opening: OptionalJson<Opening>;
    /** The state that an opening at a moment begins with. */
    opening_state: string | null;
    motion: OptionalJson<Motion>;
    /** A host who was voted out, and has yet to read of it. */
    deposed_id: string | null;
    /** The campaign's record with what the group changed in it before this game. Only its home reads this. */
    mustered_record: string | null;
    paused_by: string | null;
    /** The players have voted to concede, whether or not the engine has been told yet. */
    conceded: Generated<boolean>;
    /** Rises with every change to the table, its seats, members or invitations. */
    revision: Generated<number>;
    created_at: Generated<Date>;
    updated_at: Generated<Date>;
  };
  seats: {
    table_id: string;
    seat: number;
    person_id: string | null;
    bot: BotLevel | null;
    character: string | null;
    stand_in_id: string | null;
    lendable: Generated<boolean>;
    token_hash: string | null;
  };
  invitations: { token: string; table_id: string | null; campaign_id: string | null; kind: InvitationKind };
  members: {
    table_id: string;
    person_id: string;
    role: Standing;
    /** The link that they came by, whose revocation shows them out. */
    invitation: string | null;
    joined_at: Generated<Date>;
    archived: Generated<boolean>;
    seen_at: Date | null;
    seen_state_id: number | null;
  };
  matches: {
    table_id: string;
    state_id: number;
    moved_state_id: number;
    snapshot: string;
    awaited: number[];
    deadline: Date | null;
    /** When the server next has something to do here, with or without anyone connected. */
    due_at: Date | null;
    updated_at: Generated<Date>;
  };
  commands: {
    table_id: string;
    state_id: number;
    seat: number;
    command_id: string | null;
    command: string | null;
    /** Unfiltered. */
    events: string;
    /** The state that the command led to, whole or as a patch of the one before. */
    keyframe: string | null;
    patch: string | null;
    at: Generated<Date>;
  };
  sightings: {
    table_id: string;
    person_id: string;
    how: Sighting;
    /** How a player of this game had seen its deal at another table. */
    seen_before: Sighting | null;
    /** The daily results may name them. */
    named: Generated<boolean>;
  };
  daily_deals: {
    /** As 2027-01-31. */
    day: string;
    deal: string;
    ends_at: Date;
    /** By the number of seats. */
    expert: ColumnType<Partial<Record<number, Score>>, string | undefined, string>;
  };
  /** A game has no score until it ends, nor if it ends too long after its day. */
  daily_games: { table_id: string; day: string; with_bots: boolean; score: OptionalJson<Score> };
  campaigns: {
    id: string;
    game: CampaignGameId;
    name: string;
    host_id: string;
    motion: OptionalJson<Motion>;
    deposed_id: string | null;
    deleted_at: Date | null;
    notebook: OptionalJson<Notebook>;
    /** Those of its first table. Each later one starts with the options of the one before. */
    options: Json<TableOptions>;
    created_at: Generated<Date>;
    updated_at: Generated<Date>;
  };
  campaign_members: Omit<Schema["members"], "table_id" | "seen_at" | "seen_state_id"> & {
    campaign_id: string;
  };
  campaign_records: {
    campaign_id: string;
    /** How many games had been played. */
    games: number;
    /** The game that led to this record. */
    table_id: string | null;
    month: number;
    attempt: number;
    finished: boolean;
    record: string;
    created_at: Generated<Date>;
  };
  /** `game` is an index into the record's results, in both. */
  chronicle_pages: { campaign_id: string; game: number; page: string };
  chronicle_notes: {
    campaign_id: string;
    id: string;
    game: number | null;
    author_id: string | null;
    author: string;
    text: string;
    revision: number;
    written_at: Date;
  };
  night_times: {
    id: string;
    campaign_id: string;
    starts_at: Date;
    /** The proposer's, for receivers of notices that cannot show a time in their reader's. */
    zone: string;
    note: string | null;
    /** They may have left since. */
    proposed_by: string | null;
    proposed_at: Generated<Date>;
  };
  night_answers: { campaign_id: string; person_id: string; time_id: string; answer: NightAnswer };
  nights: {
    campaign_id: string;
    time_id: string;
    /** Calendars know a night by this, and its latest file by `revision`, however often it is moved. */
    entry_id: string;
    revision: number;
    cancelled: boolean;
    changed_by: string | null;
    changed_at: Date;
    /** `null` once the reminder's notices have been written, or if it is to have none. */
    remind_at: Date | null;
  };
  chat: {
    id: Generated<string>;
    table_id: string;
    person_id: string;
    draft_id: string;
    sender: string;
    channel: Channel;
    text: string;
    at: Generated<Date>;
  };
  signals: { table_id: string; seat: number; kind: Signal["kind"]; signal: Json<Signal> };
  personal_links: { person_id: string; token_hash: string };
  return_links: OfOneGroup & { token_hash: string; person_id: string; expires_at: Date };
  presence: { table_id: string; node: string; people: string[]; expires_at: Date };
  webhooks: OfOneGroup & Receiver & { id: string; format: WebhookFormat; url: string };
  push_subscriptions: Receiver & {
    session_hash: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    /** The HTTPS address at which the browser knows this server. */
    origin: string | null;
  };
  server_keys: { purpose: "push" | "cookie"; public_key: string; private_key: string };
  notices: OfOneGroup & {
    id: string;
    webhook_id: string | null;
    session_hash: string | null;
    /** A device's owner, or whom a webhook is to name: nobody, for a window that may not name them. */
    people: string[];
    /** With neither, the notice is of a wait. A game's start is told with its first wait. */
    vote: OptionalJson<VoteNews>;
    news: OptionalJson<News>;
    attempts: Generated<number>;
    due_at: Generated<Date>;
  };
}

/** The database or a transaction. Inside a transaction use only that: the embedded database has one connection. */
export type Db = Kysely<Schema>;
