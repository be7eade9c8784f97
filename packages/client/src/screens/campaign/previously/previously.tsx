import "./previously.css";
import { BookOpen } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense, useEffect, useState } from "react";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { Loading } from "../../../ui/controls/states.tsx";
import { t } from "./messages.ts";
import type { SummaryProps } from "./summary.tsx";
import { useOffer } from "./use-previously.ts";

const Summary = lazy(() => import("./summary.tsx"));

/** It lies open for someone who needs it, and is in nobody's way: there is nothing to dismiss. */
export function Previously(props: SummaryProps): ReactElement {
  const [isDue, markOffered] = useOffer(props.campaignId);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isDue) return;
    setOpen(true);
    markOffered();
  });
  return (
    <details
      className="previously"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <BookOpen size={20} aria-hidden />
        <h2>{t("title")}</h2> <span className="soft small">{t("hint")}</span>
      </summary>
      <Suspense fallback={<Loading />}>{isOpen && <Summary {...props} />}</Suspense>
    </details>
  );
}

export function PreviouslyDialog({ onClose, ...props }: SummaryProps & { onClose(): void }): ReactElement {
  return (
    <Dialog title={t("title")} size="wide" onClose={onClose}>
      <Suspense fallback={<Loading />}>
        <Summary {...props} />
      </Suspense>
      <div className="dialog-actions">
        <Button variant="primary" onPress={onClose}>
          {t("close")}
        </Button>
      </div>
    </Dialog>
  );
}

/** For someone who comes to a game that is past its gathering. */
export function PreviouslyStrip(props: SummaryProps): ReactNode {
  const [isDue, markOffered] = useOffer(props.campaignId);
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <PreviouslyDialog {...props} onClose={() => setOpen(false)} />;
  if (!isDue) return null;
  const read = (): void => {
    markOffered();
    setOpen(true);
  };
  return (
    <section className="row frame-strip" aria-label={t("title")}>
      <span role="status">{t("offer")}</span>
      <Button icon={BookOpen} onPress={read}>
        {t("offer.read")}
      </Button>
      <Button variant="quiet" onPress={markOffered}>
        {t("offer.decline")}
      </Button>
    </section>
  );
}
