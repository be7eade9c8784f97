// A program that plays one seat of Rapid Response: it treats what it finds, and otherwise ends its turn.
// Usage: node bot.mjs INVITATION_LINK. It needs the packages socket.io-client and fast-json-patch.
import { randomUUID } from "node:crypto";
import jsonPatch from "fast-json-patch";
import { io } from "socket.io-client";

const link = new URL(process.argv[2]);
let cookie = "";

async function call(method, path, body = {}) {
  const headers = { "content-type": "application/json", cookie };
  const response = await fetch(new URL(path, link), { method, headers, body: JSON.stringify(body) });
  cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

function choose({ you: [seat], prompt, phase, active, seats, cases, actionsLeft }) {
  if (prompt?.seats.includes(seat)) {
    const answers = {
      window: { do: "continue" },
      consent: { do: prompt.request ? "refuse" : "agree" },
      discard: { do: "discard", card: seats[seat].hand[0] },
    };
    return { ...answers[prompt.kind], prompt: prompt.id };
  }
  if (prompt || phase !== "actions" || active !== seat) return undefined;
  const [strain] = Object.keys(cases[seats[seat].city] ?? {});
  return strain && actionsLeft > 0 ? { do: "treat", strain } : { do: "end-turn" };
}

await call("PUT", "/api/me", { name: "Example bot" });
const { tableId } = await call("POST", `/api/invitations/${link.pathname.split("/").pop()}`);
const socket = io(`${link.origin}/rapid-response`, { transports: ["websocket"], extraHeaders: { cookie } });
let state;

function show(next) {
  state = next;
  const { view } = state.G;
  if (view.phase === "over") return socket.close();
  const command = choose(view);
  if (!command) return;
  const action = { type: "MAKE_MOVE", payload: { type: "command", args: [command, randomUUID()] } };
  socket.emit("update", action, state._stateID, tableId, String(view.you[0]), (answer) => {
    if (!answer.ok) console.error(answer.error.message);
  });
}

socket.on("connect", () => socket.emit("sync", tableId, null, null));
socket.on("sync", (_tableId, info) => show(info.state));
socket.on("patch", (_tableId, _from, _to, patch) => show(jsonPatch.applyPatch(state, patch).newDocument));
