/**
 * A double tap presses whatever the first tap has put under the finger: a confirming button, the next card's
 * "Read on", the backdrop that closes a warning. So for a moment after a press, its spot is shielded unless
 * the same control is still there, saying the same thing. Everywhere else input goes on as usual.
 */

export interface Point {
  x: number;
  y: number;
}

interface Press extends Point {
  radiusPx: number;
  atMs: number;
}

const DOUBLE_PRESS_MS = 500;
/** On a slow device, a second press may still be waiting its turn when the time is up. */
const AFTER_PAINT_MS = 100;
const FINGER_RADIUS_PX = 32;
const MOUSE_RADIUS_PX = 10;
const CONTROLS = 'button, a, label, summary, [role="button"], [role="menuitem"], .dialog-scrim';

let latest: Press | null = null;
let isShielded = false;

/** The press that whatever is happening now answers, if there was one. */
export function recentPress(): Point | null {
  return latest;
}

function afterDoublePress({ atMs }: Press, task: () => void): void {
  requestAnimationFrame(() =>
    setTimeout(task, Math.max(AFTER_PAINT_MS, atMs + DOUBLE_PRESS_MS - performance.now())),
  );
}

/** For a control that stays as it is, and that a second press would use again for something else. */
export function shieldRecentPress(): void {
  if (!latest || isShielded) return;
  isShielded = true;
  const { x, y, radiusPx } = latest;
  const shield = document.createElement("div");
  shield.className = "press-shield";
  // React Aria would otherwise make it inert beside a dialog, and take a press on it as one outside.
  shield.dataset.reactAriaTopLayer = "true";
  const size = `${2 * radiusPx}px`;
  Object.assign(shield.style, {
    left: `${x - radiusPx}px`,
    top: `${y - radiusPx}px`,
    width: size,
    height: size,
  });
  for (const type of ["mousedown", "click"]) shield.addEventListener(type, (event) => event.preventDefault());
  document.body.append(shield);
  afterDoublePress(latest, () => shield.remove());
}

function controlAt({ x, y }: Point): Element | null {
  return document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
}

/** A button whose words keep a count, such as of the cases left, names itself with `data-action`. */
function meaningOf(control: Element | null): string | null | undefined {
  return control?.getAttribute("data-action") ?? control?.textContent;
}

function watch({ clientX: x, clientY: y, pointerType, target }: PointerEvent): void {
  if (!(target instanceof Element) || target.matches(".press-shield")) return;
  const radiusPx = pointerType === "mouse" ? MOUSE_RADIUS_PX : FINGER_RADIUS_PX;
  const press = { x, y, radiusPx, atMs: performance.now() };
  latest = press;
  isShielded = false;
  const control = controlAt(press);
  const meaning = meaningOf(control);
  const changes = new MutationObserver(check);
  function check(): void {
    if (latest !== press || isShielded) return;
    const now = controlAt(press);
    if (now !== control || meaningOf(now) !== meaning) shieldRecentPress();
  }
  function start(): void {
    changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    check();
  }
  // A tap's click comes after its `pointerup`, and a shield raised in between would take it.
  addEventListener("click", start, { capture: true, once: true });
  afterDoublePress(press, () => {
    removeEventListener("click", start, { capture: true });
    changes.disconnect();
    if (latest === press) latest = null;
  });
}

export function guardAgainstSecondPresses(): void {
  addEventListener("pointerup", watch, { capture: true });
}
