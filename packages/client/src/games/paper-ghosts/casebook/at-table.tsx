import type { Question } from "@feverline/rules/campaign/decisions";
import { inquiryOf, type Suspect } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import { NotebookPen } from "lucide-react";
import { type ReactElement, type ReactNode, use, useState } from "react";
import { CampaignIdContext } from "../../../screens/campaign/campaign-id.ts";
import { useFollowing } from "../../../screens/campaign/follow.ts";
import type { TopicUi } from "../../../table/campaign/campaign-ui.ts";
import { useTable } from "../../../table/controls.ts";
import type { TablePanel } from "../../../table/plugin/plugin.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/choice.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { type GhostTable, hasInquiry, lasting, yearOf } from "../plugin.ts";
import { Casebook } from "./casebook.tsx";
import { Initial } from "./initial.tsx";
import { t } from "./messages.ts";
import { verdictOn } from "./notes.tsx";
import { useNotebook } from "./use-notebook.ts";

/** Those whom a question offers, which makes it an accusation. */
function suspectsIn(view: GhostView, { options }: Question): Suspect[] {
  return inquiryOf(view).casebook.suspects.filter(({ id }) => options.some((option) => option.id === id));
}

function OpenCasebook(): ReactElement {
  const { view } = useTable<GhostView>();
  const { casebook } = inquiryOf(view);
  const [accusable] = view.prompt?.kind === "decision" ? suspectsIn(view, view.prompt) : [];
  useFollowing(use(CampaignIdContext));
  return <Casebook casebook={casebook} first={(accusable ?? casebook.clues.at(-1))?.capital} />;
}

/** The header has no room for more buttons, so what the home has as pages of their own are leaves of the casebook. */
function Leaves(): ReactElement {
  const year = yearOf(useTable<GhostView>());
  const pages = lasting(year, ({ page }) => page && [page]);
  const [wanted, setWanted] = useState("suspects");
  const Page = pages.find(({ name }) => name === wanted)?.Body;
  const options = [
    { value: "suspects", label: t("leaf.suspects") },
    ...pages.map(({ name, title }) => ({ value: name, label: title })),
  ];
  return (
    <div className="stack">
      {pages.length > 0 && <Choice label={t("leaf")} value={wanted} options={options} onChange={setWanted} />}
      {Page && hasInquiry(year) ? <Page year={year} /> : <OpenCasebook />}
    </div>
  );
}

export function casebookPanels({ view }: GhostTable): TablePanel[] {
  if (inquiryOf(view).casebook.suspects.length === 0) return [];
  return [{ key: "casebook", title: t("title"), icon: NotebookPen, size: "wide", Body: Leaves }];
}

function Consult(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useFollowing(use(CampaignIdContext));
  return (
    <div className="row">
      <Button icon={NotebookPen} onPress={() => setOpen(true)}>
        {t("open")}
      </Button>
      {isOpen && (
        <Dialog title={t("title")} size="wide" onClose={() => setOpen(false)}>
          <OpenCasebook />
        </Dialog>
      )}
    </div>
  );
}

function OwnMark({ subject }: { subject: string }): ReactNode {
  const { data: notebook } = useNotebook();
  const verdict = notebook && verdictOn(notebook, subject);
  return verdict && <span className="tag">{t(`verdict.own.${verdict}`)}</span>;
}

/** Adds the casebook to those of the story's decisions that accuse someone. */
export function withAccusations(usual: TopicUi): Partial<TopicUi<GhostView>> {
  return {
    lead: (question, scene) =>
      suspectsIn(scene.view, question).length > 0 ? t("accuse") : usual.lead?.(question, scene),
    Intro: function Evidence({ question }): ReactNode {
      return suspectsIn(useTable<GhostView>().view, question).length > 0 && <Consult />;
    },
    face({ id, label = id, detail }, question, { view }) {
      const suspect = suspectsIn(view, question).find((one) => one.id === id);
      if (!suspect) return { title: label, text: detail };
      const facts = [{ text: "", mark: <OwnMark subject={id} /> }];
      return {
        title: label,
        subtitle: suspect.post,
        text: detail,
        picture: <Initial suspect={suspect} />,
        facts,
      };
    },
  };
}
