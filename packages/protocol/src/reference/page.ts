import { CommandShape, Person } from "../basics.ts";
import { Campaign, CampaignSummary } from "../campaign.ts";
import { ENDPOINTS, type RouteName } from "../endpoints.ts";
import { ERROR_STATUS } from "../errors.ts";
import { History, PatchOperation } from "../history.ts";
import type { Route } from "../route.ts";
import { ROUTES } from "../routes.ts";
import { CLIENT_MESSAGES, type Message, SERVER_MESSAGES, SyncedState } from "../socket.ts";
import { Invitations, Member, Table, TableOptions, TableSeat, TableSummary } from "../table.ts";
import { ChatMessage } from "../talk.ts";
import { ShapeWriter } from "./shapes.ts";

const NAMED = {
  Person,
  Member,
  Invitations,
  TableOptions,
  TableSeat,
  TableSummary,
  Table,
  CampaignSummary,
  Campaign,
  Command: CommandShape,
  SyncedState,
  PatchOperation,
  History,
  ChatMessage,
};

const INTRODUCTION = `# The API

<!-- Written by \`npm run docs:api\` from the schemas in packages/protocol. Change those, not this page. -->

Routes and socket messages are a public contract: what one release offers works in every later one. A later release may add fields, so ignore those that you do not know.

You are known by the cookie that \`PUT /api/me\` sets. A request with a body needs the content type \`application/json\`. A route's input is its path's parameters together with its query (for a GET) or its body. A failure is \`{error: {code, message}}\`: the code is stable, and the message is a sentence for a player.

Sockets are socket.io over WebSocket only. A game's namespace is \`/<game id>\`, and speaks boardgame.io's protocol, so its stock client can join with a seat token as its \`credentials\` and the one move \`command\`. A message that ends with an acknowledgement gets \`{ok: true, stateID?}\` or \`{ok: false, error}\`. In the namespace \`/lobby\`, \`follow(id)\` asks for a \`changed(id)\` whenever that table or campaign changes.

A turn's commands are those of [scenarios](scenarios.md#commands). A live table adds \`agree\` (with a \`card\`, if one was asked for), \`refuse\`, \`withdraw\`, \`show\` (\`cards\`) and \`hold\` (\`on\`). A campaign adds \`ready\` for a story card, \`propose\` (\`picks\`, and any \`details\` and \`text\`), \`vote\` (\`agree\`), \`retract\`, and [the line-up's commands](engine.md#the-line-up). An answer quotes its prompt's id as \`prompt\`.`;

function code(language: string, ...lines: string[]): string {
  return [`\`\`\`${language}`, ...lines, "```"].join("\n");
}

function describeRoutes(shapes: ShapeWriter): string[] {
  return Object.entries(ENDPOINTS).flatMap(([name, [method, path]]) => {
    const { summary, input, output }: Route = ROUTES[name as RouteName];
    const signature = code(
      "ts",
      `input: ${shapes.use(input, "input")}`,
      `output: ${shapes.use(output, "output")}`,
    );
    return [`### \`${method} ${path}\``, summary, signature];
  });
}

function describeMessages(
  shapes: ShapeWriter,
  messages: Record<string, Message>,
  io: "input" | "output",
): string[] {
  return Object.entries(messages).flatMap(([name, { summary, args }]) => [
    `### \`${name}\``,
    summary,
    code("ts", shapes.use(args, io)),
  ]);
}

/** The reference of every route and message, in Markdown. */
export function apiPage(exampleBot: string): string {
  const shapes = new ShapeWriter(NAMED);
  const errors = Object.entries(ERROR_STATUS).map(([name, status]) => `\`${name}\` (${status})`);
  const sections = [
    INTRODUCTION,
    "## A bot that joins over the socket",
    code("js", exampleBot.trim()),
    "## Routes",
    ...describeRoutes(shapes),
    "## Messages to the server",
    ...describeMessages(shapes, CLIENT_MESSAGES, "input"),
    "## Messages from the server",
    ...describeMessages(shapes, SERVER_MESSAGES, "output"),
    "## Shapes",
    code("ts", ...Object.entries(NAMED).map(([name, schema]) => `type ${name} = ${shapes.define(schema)}`)),
    "## Errors",
    `The server's own codes, with their HTTP statuses: ${errors.join(", ")}. A game's refusals add codes of their own, with the status 409.`,
  ];
  return `${sections.join("\n\n")}\n`;
}
