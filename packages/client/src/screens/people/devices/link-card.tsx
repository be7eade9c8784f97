import "./devices.css";
import { Check, Copy } from "lucide-react";
import { type ReactElement, useState } from "react";
import { encode } from "uqr";
import { isLoopback } from "../../../connection/loopback.ts";
import { useServerFacts } from "../../../connection/server-facts.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { TextField } from "../../../ui/controls/text-field.tsx";
import { t as people } from "../messages.ts";
import { t } from "./messages.ts";

function QrCode({ text }: { text: string }): ReactElement {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="link-card-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr")}>
      <path d={squares.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}

/** A secret link, to scan or to copy. */
export function LinkCard({ label, path }: { label: string; path: string }): ReactElement {
  const url = new URL(path, useServerFacts().origin);
  const [copied, setCopied] = useState<string>();
  // A page on plain HTTP has no clipboard, and the field is then copied by hand.
  const copy = (): void => void navigator.clipboard.writeText(url.href).then(() => setCopied(path));
  return (
    <div className="stack">
      <QrCode text={url.href} />
      <div className="link-card-row">
        <TextField
          label={label}
          value={url.href}
          isReadOnly
          onFocus={({ target }) => (target as HTMLInputElement).select()}
        />
        {isSecureContext && (
          <Button icon={copied === path ? Check : Copy} onPress={copy}>
            {t(copied === path ? "copied" : "copy")}
          </Button>
        )}
      </div>
      {isLoopback(url.hostname) && (
        <Notice tone="caution">{people("loopback", { host: url.hostname })}</Notice>
      )}
    </div>
  );
}
