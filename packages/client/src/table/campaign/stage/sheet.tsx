import "./stage.css";
import { Map as MapIcon, ScrollText } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { useStore } from "../../../connection/store.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { useDesk, useTable } from "../../controls.ts";
import { isTyping } from "../../focus.ts";
import { pace } from "../../preferences.ts";
import { t } from "../messages.ts";
import { Absence } from "./absence.tsx";
import { MoreBelow } from "./more-below.tsx";

interface SheetProps {
  title: string;
  size?: "narrow" | "wide";
  /** Across its head. */
  picture?: ReactNode;
  /** Played out before the sheet comes up. */
  prelude?: ReactNode;
  status?: ReactNode;
  actions?: ReactNode;
  /** While there is one, it stands at the foot of the map in the sheet's place. */
  aside?: ReactNode;
  children: ReactNode;
}

/** The table says these things too, but beneath the sheet. */
function Troubles(): ReactElement {
  const notice = useDesk("notice");
  const { connected } = useStore(useTable().match);
  return (
    <>
      {!connected && <Notice tone="caution">{t("stage.offline")}</Notice>}
      {notice && <Notice tone="danger">{notice.text}</Notice>}
    </>
  );
}

/** The question before the table. It is no dialog: the chat stays in reach, and it can be put aside. */
export function Sheet(props: SheetProps): ReactElement {
  const { title, size = "narrow", picture, prelude, status, actions, aside, children } = props;
  const { desk } = useTable();
  const [isPutAside, setPutAside] = useState(false);
  const [isHurried, setHurried] = useState(pace.get() === "off");
  const frame = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const covers = !isPutAside && !aside;

  useEffect(() => {
    desk.update({ covered: covers });
    return () => desk.update({ covered: false });
  }, [desk, covers]);

  useEffect(() => {
    const holder = document.activeElement;
    if (isTyping(holder) || holder?.closest('[role="dialog"]')) return;
    (covers ? body : frame).current?.focus({ preventScroll: true });
  }, [covers]);

  // Answering removes the button that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  });

  if (!covers) {
    return (
      <section ref={frame} className="stage-aside" aria-label={t("stage.label")} tabIndex={-1}>
        {aside || (
          <Button variant="primary" icon={ScrollText} onPress={() => setPutAside(false)}>
            <span>{t("stage.show", { title })}</span>
          </Button>
        )}
      </section>
    );
  }

  const putAside = (): void => {
    setHurried(true);
    setPutAside(true);
  };
  return (
    <section
      className="stage"
      aria-label={t("stage.label")}
      onPointerDown={() => setHurried(true)}
      onKeyDown={({ key }) => (key === "Escape" ? putAside() : setHurried(true))}
    >
      {!isHurried && prelude}
      <div className="stage-sheet" data-size={size}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long card must scroll by keyboard */}
        <div ref={body} className="stage-body" tabIndex={0}>
          {picture && <div className="stage-picture">{picture}</div>}
          {children}
          <MoreBelow />
        </div>
        <div className="stage-foot">
          <Troubles />
          <div className="stage-status">{status}</div>
          <div className="stage-actions">
            {actions}
            <Absence />
            <IconButton label={t("stage.hide")} icon={MapIcon} variant="secondary" onPress={putAside} />
          </div>
        </div>
      </div>
    </section>
  );
}
