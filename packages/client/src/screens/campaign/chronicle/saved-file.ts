/** Turns a part of the page into one HTML file that fetches nothing and has no script. */

/** Should anything ever slip in, the browser that opens the file still refuses to run or fetch it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
const FONT_FACE = /@font-face\s*\{[^}]*\}/g;
const WOFF2 = /url\(["']?([^"')]+\.woff2)["']?\)/;

async function fetched(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

async function asDataUrl(url: string): Promise<string> {
  const blob = await (await fetched(url)).blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Whether a face has any of these characters. One that names no range has them all. */
function covers(range: string, characters: readonly number[]): boolean {
  return (range || "U+0-10FFFF").split(",").some((span) => {
    const bounds = span.trim().slice(2).split("-");
    const from = Number.parseInt(bounds[0]?.replaceAll("?", "0") ?? "", 16);
    const to = Number.parseInt(bounds.at(-1)?.replaceAll("?", "F") ?? "", 16);
    return characters.some((character) => character >= from && character <= to);
  });
}

/** A typeface comes in a file for each alphabet, and only those that the text needs are kept. */
async function fontsFor(text: string): Promise<string[]> {
  const characters = [...new Set(text)].map((character) => character.codePointAt(0) ?? 0);
  const faces = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) => covers(style.getPropertyValue("unicode-range"), characters));
  return Promise.all(
    faces.map(async ({ cssText }) => {
      const url = WOFF2.exec(cssText)?.[1];
      return url ? cssText.replace(/src:[^;}]*/, `src:url(${await asDataUrl(url)})`) : "";
    }),
  );
}

/** From their sources, since a browser writes back a rule with `var()` in a shorthand wrongly. */
function styleSheets(): Promise<string[]> {
  return Promise.all(
    [...document.styleSheets].map(async ({ href, ownerNode }) => {
      const source = href ? await (await fetched(href)).text() : (ownerNode?.textContent ?? "");
      return source.replace(FONT_FACE, "");
    }),
  );
}

/** Brings in, once, each drawing that is used from another file: the coastlines. */
async function embedDrawings(copy: Element): Promise<void> {
  const files = new Set<string>();
  for (const use of copy.querySelectorAll("use")) {
    const [file, id] = use.getAttribute("href")?.split("#") ?? [];
    if (file) files.add(file);
    use.setAttribute("href", `#${id}`);
  }
  for (const file of files) {
    const { documentElement } = new DOMParser().parseFromString(
      await (await fetched(file)).text(),
      "image/svg+xml",
    );
    documentElement.setAttribute("class", "visually-hidden");
    documentElement.setAttribute("aria-hidden", "true");
    copy.append(documentElement);
  }
}

/** What is marked `data-live` needs the server, and is left out. Names and notes are text nodes throughout. */
export async function standAlone(part: Element, title: string, skin: string | undefined): Promise<string> {
  const main = document.createElement("main");
  main.className = "chronicle-file";
  if (skin) main.dataset.skin = skin;
  main.append(part.cloneNode(true));
  for (const live of main.querySelectorAll("[data-live]")) live.remove();
  await embedDrawings(main);
  const styles = await Promise.all([fontsFor(main.textContent), styleSheets()]);
  const head = [
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    Object.assign(document.createElement("title"), { textContent: title }).outerHTML,
    `<style>${styles.flat().join("\n")}</style>`,
  ];
  const { lang } = document.documentElement;
  return `<!doctype html>\n<html lang="${lang}"><head>${head.join("\n")}</head><body>${main.outerHTML}</body></html>\n`;
}
