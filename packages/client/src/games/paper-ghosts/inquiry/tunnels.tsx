import { originsOf } from "../../../table/campaign/annals.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { Inline } from "../map/symbols.tsx";
import type { GhostPlugin } from "../plugin.ts";
import { annalsFrom } from "../year/annals.ts";
import { cutOut, lineBetween } from "./art.tsx";

const t = catalogue("ghosts-tunnels", {
  fact: "Tunnel to {{city}}: a route for your pawns and teams",
  "annal.tunnel-dug": "A tunnel was dug from {{about}} to {{city}}.",
  "annal.tunnel-dug.who": "{{name}} held the spade.",
});

export const TUNNEL_MARK = (
  <Inline>{cutOut("M-11 9V1a11 11 0 0 1 22 0v8Z", "M-5 9V2a5 5 0 0 1 10 0v7", "good")}</Inline>
);

/** Tunnels are dug under one amendment, and stay under another. */
export const tunnels = {
  annals: annalsFrom(t, ["tunnel-dug"]),
  lasting: {
    underlay: ({ marks }, chart) =>
      marks.inquiry.tunnels.map(({ from, to }) => (
        <g key={to}>
          <path className="tunnel-line" d={lineBetween(chart, from, to)} />
          <path className="tunnel-line" d={lineBetween(chart, from, to)} />
        </g>
      )),
    cityFacts: (city, year) =>
      year.marks.inquiry.tunnels
        .filter(({ from, to }) => from === city || to === city)
        .map(({ from, to }) => ({
          text: t("fact", { city: year.board.byId.get(from === city ? to : from)?.name ?? "" }),
          mark: TUNNEL_MARK,
          origins: originsOf(year, { kinds: ["tunnel-dug"], city: to }),
        })),
  },
} satisfies GhostPlugin;
