import { needsConfirming } from "@feverline/rules/engine/preview";
import type { View } from "@feverline/rules/engine/state";
import type { Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";
import { boardOf } from "@feverline/rules/map/board";
import type { Match, News } from "../connection/match.ts";
import { createStore } from "../connection/store.ts";
import { shieldRecentPress } from "../ui/controls/second-press.ts";
import { playSound } from "../ui/sound/sound.ts";
import { commandKey } from "./choice/arguments.ts";
import type { Controller } from "./controls.ts";
import { CLEAR_DESK, type Desk, type Move, SETTLED } from "./desk.ts";
import { t } from "./messages.ts";
import { narrate, narrateEntries } from "./playback/narrate.ts";
import { createPlayback } from "./playback/playback.ts";
import type { Kit } from "./plugin/kit.ts";
import { pace } from "./preferences.ts";
import { holdWhileChoosing } from "./prompts/holding.ts";
import type { TableScene } from "./scene.ts";
import { capitalised, cityName, whoAndPlayer } from "./words.tsx";

const NOTICE_MS = 6000;
const PING_MS = 4000;
const SPOKEN_LINES = 20;

/** A hint lasts for as long as the player follows it. */
function afterCommand(hint: Desk["hint"], command: Command): Desk["hint"] {
  const expected = hint?.commands[hint.step];
  if (!hint || !expected || commandKey(expected) !== commandKey(command)) return null;
  return hint.step + 1 < hint.commands.length ? { ...hint, step: hint.step + 1 } : null;
}

/** An answer quotes its prompt, and a move's later commands go with its first. */
function addressed({ prompt }: View, seat: SeatId, command: Command, place: number): Command {
  if (place > 0) return { ...command, onward: true };
  const answering = prompt?.seats.includes(seat) && command.do !== "play" && command.do !== "undo";
  return answering ? { ...command, prompt: prompt?.id } : command;
}

export function createController(match: Match, kit: () => Kit): Controller & { hear(news: News): void } {
  const desk = createStore(CLEAR_DESK);
  const speech: Controller["speech"] = createStore({ lines: [] as readonly { key: number; text: string }[] });
  const holding = holdWhileChoosing(match, desk);
  let count = 0;

  const sceneOf = (view: View): TableScene => ({ ...match.state(), view, board: boardOf(view), kit: kit() });
  const playback = createPlayback({
    narrate: (event, view) => narrate(sceneOf(view), event),
    // While a countdown runs, the player needs the picture sooner to decide in time.
    tempo: () => (pace.get() === "fast" || match.state().countdown ? 0.45 : 1),
    onBeat: ({ sound }) => sound && playSound(sound),
  });

  function speak(text: string): void {
    if (text)
      speech.update({ lines: [...speech.state().lines.slice(-SPOKEN_LINES), { key: ++count, text }] });
  }

  function notify(text: string): void {
    const notice = { text, key: ++count };
    desk.update({ notice });
    playSound("refused");
    setTimeout(() => desk.state().notice === notice && desk.update({ notice: null }), NOTICE_MS);
  }

  function playOut(before: View, after: View, events: readonly GameEvent[]): void {
    const narrations = narrateEntries(sceneOf(after), [{ stateID: 0, events }]);
    speak(narrations.flatMap((narration) => narration?.text ?? []).join(" "));
    if (after.turn !== before.turn) desk.update({ pawn: null, handSeat: null, hint: null });
    if (pace.get() !== "off" && !document.hidden) {
      playback.add(before, after, events);
      return;
    }
    const lastSound = narrations.findLast((narration) => narration?.sound)?.sound;
    if (lastSound) playSound(lastSound);
  }

  function ping(seat: SeatId, city: string): void {
    const key = ++count;
    const scene = sceneOf(match.state().view);
    desk.update({ pings: [...desk.state().pings, { key, seat, city }] });
    speak(capitalised(t("ping.said", { who: whoAndPlayer(scene, seat), city: cityName(scene, city) })));
    playSound("ping");
    setTimeout(
      () => desk.update({ pings: desk.state().pings.filter((other) => other.key !== key) }),
      PING_MS,
    );
  }

  function give({ seat, commands }: Move): void {
    const { hint, sheet } = desk.state();
    holding.keep();
    playback.skip();
    desk.update({
      ...SETTLED,
      hint: commands.reduce(afterCommand, hint),
      sheet: sheet === "hand" ? null : sheet,
    });
    for (const command of commands) match.send(seat, command);
  }

  return {
    match,
    desk,
    playback,
    speech,
    notify,
    send(seat, given) {
      const { view, engine } = match.state();
      const commands = [given].flat().map((command, place) => addressed(view, seat, command, place));
      const preview = engine.preview(view, seat, commands);
      if (preview?.final) shieldRecentPress();
      if (preview && needsConfirming(preview)) desk.update({ confirming: { seat, commands } });
      else give({ seat, commands });
    },
    confirm: give,
    choose(choice) {
      const { sheet } = desk.state();
      desk.update({ ...SETTLED, choice, sheet: sheet === "hand" ? null : sheet });
    },
    hear(news) {
      if (news.kind === "events") playOut(news.before, news.after, news.events);
      else if (news.kind === "ping") ping(news.seat, news.city);
      else {
        playback.skip();
        if (news.kind === "refused") notify(news.refusal.message);
      }
    },
  };
}
