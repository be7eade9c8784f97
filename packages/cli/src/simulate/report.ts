import { confidenceInterval } from "@feverline/bots/simulation/interval";
import type { Score, Series, Tally } from "@feverline/bots/simulation/series";

export interface Rate extends Score {
  winRate: number;
  /** The 95% confidence interval of `winRate`. */
  interval: [low: number, high: number];
}

export interface SeriesReport extends Series, Rate, Omit<Tally, "byPlayers"> {
  byPlayers: Record<string, Rate>;
  cpuSeconds: number;
}

export function rateOf({ games, wins }: Score): Rate {
  return { games, wins, winRate: wins / games, interval: confidenceInterval(wins, games) };
}

export function reportOn(series: Series, tally: Tally, cpuSeconds: number): SeriesReport {
  const byPlayers = Object.entries(tally.byPlayers).map(([players, score]) => [players, rateOf(score)]);
  return { ...series, ...tally, ...rateOf(tally), byPlayers: Object.fromEntries(byPlayers), cpuSeconds };
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeRate({ games, wins, winRate, interval: [low, high] }: Rate): string {
  return `${wins} of ${games} won, ${percent(winRate)} (95% interval ${percent(low)} to ${percent(high)})`;
}

export function describeSeries(report: SeriesReport): string {
  const { losses, turns, commands, cpuSeconds } = report;
  const perTurn = `${((1000 * cpuSeconds) / turns).toFixed(2)} ms a turn`;
  const perSecond = `${Math.round(commands / cpuSeconds)} commands a second`;
  return [
    `${report.bot}, ${report.epidemics} epidemics, ${report.hands} hands, seed ${report.seed}`,
    describeRate(report),
    ...Object.entries(report.byPlayers).map(
      ([players, rate]) => `  ${players} players: ${describeRate(rate)}`,
    ),
    `Lost to outbreaks ${losses.outbreaks}, to cases ${losses.cases}, to cards ${losses.cards}`,
    `${turns} turns and ${commands} commands in ${cpuSeconds.toFixed(1)} s of CPU: ${perTurn}, ${perSecond}`,
  ].join("\n");
}
