import { z } from "zod";
import { Done, Id, Person, Token } from "../basics.ts";
import type { Route } from "../route.ts";

const Nothing = z.strictObject({});
const ByToken = z.strictObject({ token: Token });
const Link = z.object({ path: z.string() });

export const deviceRoutes = {
  getDevices: {
    summary: "How many other browsers are signed in as you, and whether you have a personal link.",
    input: Nothing,
    output: z.object({ others: z.int(), hasLink: z.boolean() }),
  },
  issuePersonalLink: {
    summary:
      "The path of a page that signs a browser in as you. It replaces the last, and is shown only once.",
    input: Nothing,
    output: Link,
  },
  revokePersonalLink: {
    summary:
      "Revokes your personal link, and signs out the other browsers that came by it or by an earlier one.",
    input: Nothing,
    output: Done,
  },
  signOutOthers: {
    summary: "Signs out every other browser, open sockets included, and revokes your personal link.",
    input: Nothing,
    output: Done,
  },
  previewPersonalLink: {
    summary: "Whose link this is. Changes nothing.",
    input: ByToken,
    output: z.object({ person: Person }),
  },
  signIn: {
    summary: "Sets the cookie of the link's person, in place of any other.",
    input: ByToken,
    output: z.object({ person: Person }),
  },
  inviteBack: {
    summary:
      "Host only. A link, good once and for a week, whose user takes over a player's place in this table or " +
      "campaign, and nowhere else. It replaces the last one for that player.",
    input: z.strictObject({ groupId: Id, personId: Id }),
    output: Link,
  },
  revokeReturnLink: {
    summary: "Host only. Revokes the link that invites a player back.",
    input: z.strictObject({ groupId: Id, personId: Id }),
    output: Done,
  },
  previewReturnLink: {
    summary: "Whose place the link gives, and where. Changes nothing.",
    input: ByToken,
    output: z.object({
      personName: z.string(),
      groupName: z.string(),
      /** You play there as someone else, so the link would be refused. */
      teammate: z.boolean(),
    }),
  },
  acceptReturnLink: {
    summary:
      "Gives you the player's seats, messages and past games there. Answers with the path of its page.",
    input: ByToken,
    output: Link,
  },
} satisfies Record<string, Route>;
