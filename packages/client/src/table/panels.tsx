import { type ReactNode, Suspense, useState } from "react";
import { Dialog } from "../ui/controls/dialog.tsx";
import { Loading } from "../ui/controls/states.tsx";
import { useTable } from "./controls.ts";
import { gather } from "./plugin/kit.ts";

/** The plug-ins' panels. Their buttons are in the header, which no story card or question covers. */
export function Panels(): ReactNode {
  const table = useTable();
  const [openKey, setOpenKey] = useState<string>();
  const panels = gather(table, (plugin) => plugin.panels?.(table));
  const open = panels.find(({ key }) => key === openKey);
  const close = (): void => setOpenKey(undefined);
  return (
    <>
      {panels.map(({ key, title, icon: Icon, count }) => (
        <button
          key={key}
          type="button"
          className="button sheet-button panel-button"
          data-variant="quiet"
          data-panel={key}
          aria-haspopup="dialog"
          onClick={() => setOpenKey(key)}
        >
          <Icon size={20} aria-hidden />
          <span className="sheet-button-name">{title}</span>{" "}
          {count ? <span className="sheet-count">{count}</span> : null}
        </button>
      ))}
      {open && (
        <Dialog title={open.title} size={open.size} onClose={close}>
          <Suspense fallback={<Loading />}>
            <open.Body onClose={close} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
