import type { LineUp } from "@feverline/rules/campaign/line-up/line-up";
import { campaignOf, rosterEntryOf } from "@feverline/rules/campaign/record";
import type { View } from "@feverline/rules/engine/state";
import type { PromptOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { PencilLine } from "lucide-react";
import { type ReactElement, type ReactNode, use, useState } from "react";
import { Button } from "../../../ui/controls/button.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { useTable } from "../../controls.ts";
import { Decision } from "../decision/decision.tsx";
import { characterFace } from "../decision/topics.tsx";
import { FaceView } from "../face.tsx";
import { t as frame } from "../messages.ts";
import { gameName, monthName } from "../months.ts";
import { Sheet } from "../stage/sheet.tsx";
import { YearLine } from "../year-line.tsx";
import { LobbyContext } from "./lobby.ts";
import { t } from "./messages.ts";
import { isReady, Readiness, ReadyButton, sayReady, seatWithSay } from "./readiness.tsx";
import { MoreSeats, Seats } from "./seats.tsx";

/** Why the seat does not have last game's character, if they have left the roster. */
export function retirementOf(view: View, seat: SeatId): string | undefined {
  const member = rosterEntryOf(view, view.lineUp?.habits[seat]?.[0] ?? null);
  return member?.retired ? t("seat.retired", { name: isolated(member.name) }) : undefined;
}

function LastCharacter({ seat }: { seat: SeatId }): ReactNode {
  const { view } = useTable();
  const member = rosterEntryOf(view, view.lineUp?.habits[seat]?.[0] ?? null);
  if (member && !member.retired) return <FaceView face={{ ...characterFace(member), text: undefined }} />;
  return <p className="soft small">{retirementOf(view, seat) ?? t("seat.new")}</p>;
}

/** C14: who is playing, before any story is read. There is a vote only if someone proposes a correction. */
export function Gathering({
  lineUp,
  prompt,
}: {
  lineUp: LineUp;
  prompt: PromptOf<"decision">;
}): ReactElement {
  const { view, match } = useTable();
  const lobby = use(LobbyContext);
  const [isCorrecting, setCorrecting] = useState(false);
  const campaign = campaignOf(view);
  const month = monthName(campaign.month);
  const title = frame("muster.title", { month });

  if (isCorrecting) return <Decision prompt={prompt} onBack={() => setCorrecting(false)} />;

  function correct(): void {
    if (isReady(view, lineUp)) sayReady(match, false);
    setCorrecting(true);
  }

  return (
    <Sheet
      title={title}
      size="wide"
      status={<Readiness lineUp={lineUp} />}
      actions={<ReadyButton lineUp={lineUp}>{t("gathering.begin", { month })}</ReadyButton>}
    >
      <div className="decision-head">
        <p className="eyebrow">
          {gameName(campaign)} · {frame("funding.of", { funding: campaign.funding })}
        </p>
        <h2 className="story-title">{title}</h2>
      </div>
      <YearLine campaign={campaign} />
      {lobby?.previously}
      <Seats>{(seat) => <LastCharacter seat={seat} />}</Seats>
      <div className="row">
        <MoreSeats />
        {seatWithSay(view, null) !== undefined && (
          <Button icon={PencilLine} onPress={correct}>
            {t("gathering.correct")}
          </Button>
        )}
      </div>
      <p className="soft small">
        {t("gathering.lead")} {prompt.options.some(({ id }) => id === "take-back") && t("gathering.final")}
      </p>
    </Sheet>
  );
}
