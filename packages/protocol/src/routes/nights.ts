import { z } from "zod";
import { Id } from "../basics.ts";
import { NightAnswer, NightNote, NightPlan, TimeZone } from "../night.ts";
import type { Route } from "../route.ts";

const InCampaign = z.strictObject({ campaignId: Id });
const AtTime = InCampaign.extend({ timeId: Id });
const ClockTime = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/, "must be a date and a time of day, such as 2031-03-04T19:30");

export const nightRoutes = {
  getNight: {
    summary:
      "Members only. The campaign's next game night, and the other times that were proposed. " +
      "The same path with `.ics` after it gives the night as an iCalendar file.",
    input: InCampaign,
    output: NightPlan,
  },
  proposeTime: {
    summary:
      "Any member. `time` is what the clocks show in `zone`, such as `2031-03-04T19:30` in `Europe/Lisbon`. One that " +
      "they skip is refused. Of one that they show twice the first is taken, and the answer says `repeated`.",
    input: InCampaign.extend({ time: ClockTime, zone: TimeZone, note: NightNote.optional() }),
    output: NightPlan.extend({ timeId: Id, repeated: z.boolean() }),
  },
  removeTime: {
    summary: "Its proposer or any player removes a time that is not the chosen one.",
    input: AtTime,
    output: NightPlan,
  },
  answerTime: {
    summary: "Any member says whether they can come. `null` takes the answer back.",
    input: AtTime.extend({ answer: NightAnswer.nullable() }),
    output: NightPlan,
  },
  chooseNight: {
    summary:
      "Players only. Makes a proposed time the game night. To move a night, give its id as `insteadOf`, so that " +
      "nobody moves one that they have not seen.",
    input: AtTime.extend({ insteadOf: Id.optional() }),
    output: NightPlan,
  },
  cancelNight: {
    summary: "Players only. Calls off the night at this time. Choosing it again undoes that.",
    input: AtTime,
    output: NightPlan,
  },
} satisfies Record<string, Route>;
