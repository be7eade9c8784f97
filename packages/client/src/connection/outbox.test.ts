import { rapidResponse as engine } from "@feverline/rules/rapid-response/game";
import { afterEach, describe, expect, it, vi } from "vitest";
import { stateFrom } from "../games/rapid-response/testing/scenes.ts";
import { createOutbox } from "./outbox.ts";
import { createWatchedMatch } from "./watched.ts";

const VIEWER = { seats: [0] };
const TO_HALIFAX = { do: "drive", to: "halifax" };
const TO_LISBON = { do: "drive", to: "lisbon" };

/** An outbox whose messages wait on `wire` until the test has the server take them. */
function sitDown() {
  let state = stateFrom({
    seats: [{}, { hand: ["curfew"] }],
    playerDeck: ["perth", "suva"],
    infectionDeck: ["kyiv", "cebu"],
  });
  let stateID = 0;
  const applied = new Map();
  const wire = [];
  const news = [];
  const match = createWatchedMatch({ engine, view: engine.view(state, VIEWER) });
  match.onNews((item) => news.push(...(item.events?.map(({ type }) => type) ?? [item.refusal.code])));
  const outbox = createOutbox(match, { stateID, view: match.state().view, events: [] }, (sent, done) =>
    wire.push({ ...sent, done }),
  );

  function commit(seat, command) {
    const outcome = engine.apply(state, seat, command);
    state = outcome.state;
    outbox.commit({ stateID: ++stateID, view: engine.view(state, VIEWER), events: outcome.events });
    return stateID;
  }

  function judge(sent) {
    if (!applied.has(sent.id)) {
      if (sent.stateID !== stateID) return { ok: false, error: { code: "stale", message: "Too late." } };
      applied.set(sent.id, commit(sent.seat, sent.command));
    }
    return { ok: true, stateID: applied.get(sent.id) };
  }

  function serve() {
    for (let sent = wire.shift(); sent; sent = wire.shift()) sent.done(judge(sent));
  }

  const shown = () => `${match.state().view.seats[0].city} ${match.state().view.actionsLeft}`;
  return { outbox, match, wire, news, commit, judge, serve, shown, truth: () => engine.view(state, VIEWER) };
}

describe("the outbox", () => {
  afterEach(() => void vi.useRealTimers());

  it("shows moves and an undo at once, sends them one at a time, and tells each event once", () => {
    const { outbox, match, wire, news, serve, shown, truth } = sitDown();
    outbox.send(0, TO_HALIFAX);
    outbox.send(0, TO_LISBON);
    expect([shown(), wire.length]).toEqual(["lisbon 2", 1]);
    outbox.send(0, { do: "undo" });
    const everShown = new Set([shown()]);
    match.subscribe(() => everShown.add(shown()));
    serve();
    expect([...everShown]).toEqual(["halifax 3"]);
    expect(match.state()).toMatchObject({ view: truth(), sending: false });
    expect(news).toEqual(["moved", "moved", "undone"]);
    expect(match.state().log.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(news);
  });

  it("undoes at once a move that was acknowledged long ago", () => {
    const { outbox, serve, shown } = sitDown();
    outbox.send(0, TO_HALIFAX);
    serve();
    outbox.send(0, { do: "undo" });
    expect(shown()).toBe("atlanta 4");
  });

  it("takes back a refused move and all that was built on it, with the reason", () => {
    const { outbox, news, commit, serve, shown } = sitDown();
    outbox.send(0, TO_HALIFAX);
    outbox.send(0, TO_LISBON);
    commit(1, { do: "play", event: "curfew" });
    serve();
    expect(shown()).toBe("atlanta 4");
    expect(news.slice(-2)).toEqual(["event-played", "stale"]);
  });

  it("does not lose a move to somebody's change of preference", () => {
    const { outbox, commit, serve, truth } = sitDown();
    outbox.send(0, TO_HALIFAX);
    commit(1, { do: "prefer", windows: "always" });
    serve();
    expect(truth().seats[0].city).toBe("halifax");
  });

  it("applies once a move whose answer was lost with the connection", () => {
    const { outbox, wire, judge, serve, shown, truth } = sitDown();
    outbox.send(0, TO_HALIFAX);
    judge(wire.shift());
    outbox.suspend();
    outbox.send(0, TO_LISBON);
    expect(wire).toEqual([]);
    outbox.resume();
    serve();
    expect([shown(), truth().actionsLeft]).toEqual(["lisbon 2", 2]);
  });

  it("tries again under the same id while the database is away", () => {
    vi.useFakeTimers();
    const { outbox, wire, shown } = sitDown();
    outbox.send(0, TO_HALIFAX);
    const first = wire.shift();
    first.done({ ok: false, error: { code: "unavailable", message: "Not now." } });
    vi.runAllTimers();
    expect([shown(), wire[0].id]).toEqual(["halifax 3", first.id]);
  });

  it.each(["unavailable", "internal", "too-fast"])(
    "gives up, and says so, if %s is all that it ever hears",
    (code) => {
      vi.useFakeTimers();
      const { outbox, wire, news, shown } = sitDown();
      outbox.send(0, TO_HALIFAX);
      let tries = 0;
      for (; wire.length > 0 && tries < 100; tries++) {
        wire.shift().done({ ok: false, error: { code, message: "Not now." } });
        vi.runAllTimers();
      }
      expect([tries, shown(), news.at(-1)]).toEqual([11, "atlanta 4", code]);
    },
  );

  it("heeds no answer to a try from before the connection was lost", () => {
    const { outbox, wire, serve, shown, truth } = sitDown();
    outbox.send(0, TO_HALIFAX);
    const first = wire.shift();
    outbox.suspend();
    outbox.resume();
    first.done({ ok: false, error: { code: "stale", message: "Too late." } });
    expect(shown()).toBe("halifax 3");
    serve();
    expect(truth().actionsLeft).toBe(3);
  });

  it("shows nothing ahead of a reveal, and takes a second press as the same wish", () => {
    const { outbox, news, serve, shown, truth } = sitDown();
    outbox.send(0, { do: "end-turn" });
    outbox.send(0, { do: "end-turn" });
    expect([shown(), news]).toEqual(["atlanta 4", []]);
    serve();
    expect([truth().turn, news.at(-1)]).toEqual([2, "turn-started"]);
  });
});
