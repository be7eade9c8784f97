import { automaticBackups } from "./archive/automatic.ts";
import { transfers } from "./archive/transfers.ts";
import { bots } from "./bots/bots.ts";
import { absence } from "./campaigns/absence.ts";
import { campaigns } from "./campaigns/campaigns.ts";
import { chronicle } from "./campaigns/chronicle.ts";
import { latecomers } from "./campaigns/latecomers.ts";
import { markings } from "./campaigns/markings.ts";
import { campaignMembers } from "./campaigns/members.ts";
import { nextGame } from "./campaigns/next-game.ts";
import { notebooks } from "./campaigns/notebooks.ts";
import { pictures } from "./campaigns/pictures.ts";
import { previously } from "./campaigns/previously.ts";
import { results } from "./campaigns/results.ts";
import { shelving } from "./campaigns/shelving.ts";
import { daily } from "./deals/daily.ts";
import { dealLinks } from "./deals/links.ts";
import { seenBefore } from "./deals/seen-before.ts";
import { tries } from "./deals/tries.ts";
import { personalLinks } from "./devices/personal-links.ts";
import { returnLinks } from "./devices/return-links.ts";
import { signOuts } from "./devices/sign-out.ts";
import { commands } from "./gateway/commands.ts";
import { following } from "./gateway/following.ts";
import { loans } from "./handover/loans.ts";
import { votes } from "./handover/votes.ts";
import { invitations } from "./lobby/invitations.ts";
import { lists } from "./lobby/lists.ts";
import { members } from "./lobby/members.ts";
import { people } from "./lobby/people.ts";
import { rematches } from "./lobby/rematches.ts";
import { seats } from "./lobby/seats.ts";
import { starting } from "./lobby/starting.ts";
import { tables } from "./lobby/tables.ts";
import { calendarFile } from "./nights/calendar-file.ts";
import { nights } from "./nights/nights.ts";
import { reminders } from "./nights/reminders.ts";
import { delivery } from "./notices/delivery.ts";
import { push } from "./notices/push.ts";
import { webhooks } from "./notices/webhooks.ts";
import { about } from "./operations/about.ts";
import { control } from "./operations/control.ts";
import { housekeeping } from "./operations/housekeeping.ts";
import { limits } from "./operations/limits.ts";
import { metrics } from "./operations/metrics.ts";
import { countdowns } from "./play/countdowns.ts";
import { history } from "./play/history.ts";
import { staffing } from "./play/staffing.ts";
import { pace } from "./presence/pace.ts";
import { presence } from "./presence/presence.ts";
import { reviews } from "./reviews/reviews.ts";
import type { Feature, Services } from "./services.ts";
import { chat } from "./talk/chat.ts";
import { signals } from "./talk/signals.ts";
import { watchers } from "./talk/watchers.ts";

export const FEATURES: readonly ((services: Services) => Feature)[] = [
  metrics,
  limits,
  about,
  control,
  housekeeping,
  automaticBackups,
  transfers,
  people,
  tables,
  lists,
  seats,
  members,
  invitations,
  starting,
  rematches,
  tries,
  dealLinks,
  seenBefore,
  daily,
  following,
  commands,
  staffing,
  countdowns,
  history,
  reviews,
  chat,
  signals,
  watchers,
  bots,
  campaigns,
  nextGame,
  previously,
  campaignMembers,
  results,
  absence,
  latecomers,
  notebooks,
  pictures,
  markings,
  chronicle,
  nights,
  calendarFile,
  reminders,
  personalLinks,
  returnLinks,
  signOuts,
  presence,
  pace,
  loans,
  votes,
  shelving,
  webhooks,
  push,
  delivery,
];
