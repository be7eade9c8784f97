import "./story.css";
import type { Ending } from "@feverline/rules/campaign/record";
import type { CSSProperties, ReactElement } from "react";
import { t } from "../messages.ts";

const SIGNED = new Intl.NumberFormat("en", { signDisplay: "exceptZero" });

export function ScoreSheet({ ending }: { ending: Ending }): ReactElement {
  const turn = (row: number): CSSProperties => ({ "--row": row }) as CSSProperties;
  return (
    <table className="score">
      <caption className="eyebrow">{t("score")}</caption>
      <tbody>
        {ending.lines.map(({ label, points }, row) => (
          <tr key={label} style={turn(row)}>
            <th scope="row">{label}</th>
            <td>{SIGNED.format(points)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr style={turn(ending.lines.length)}>
          <th scope="row">{t("score.total")}</th>
          <td>{ending.score}</td>
        </tr>
      </tfoot>
    </table>
  );
}
