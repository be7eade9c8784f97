import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { settingsFrom, VARIABLE_NAMES } from "./environment.ts";

test("settings are read from the environment, and an empty one is unset", () => {
  const environment = {
    FEVERLINE_PUBLIC_URL: "https://Games.example.org/",
    FEVERLINE_TRUSTED_PROXIES: " 1 ",
    FEVERLINE_PASSPHRASE: "",
    DATABASE_URL: "",
  };
  expect(settingsFrom(environment)).toEqual({ publicUrl: "https://games.example.org", trustedProxies: 1 });
});

test.each([
  ["FEVERLINE_PUBLIC_URL", "games.example.org", "must look like https://"],
  ["FEVERLINE_PUBLIC_URL", "https://example.org/games", "must look like https://"],
  ["FEVERLINE_TRUSTED_PROXIES", "true", "must be a whole number, 0 or more"],
  ["FEVERLINE_TABLES_PER_PERSON", "0", "must be a whole number, 1 or more"],
  ["FEVERLINE_LOG_LEVEL", "loud", "must be one of"],
  ["FEVERLINE_TIME_ZONE", "Lisbon", "must be a time zone"],
  ["FEVERLINE_PASPHRASE", "open sesame", "is not a setting"],
])("%s=%s stops the server, and is named", (name, value, fault) => {
  expect(() => settingsFrom({ [name]: value })).toThrow(`${name} ${fault}`);
});

test("the hosting page lists every setting", () => {
  const page = readFileSync(new URL("../../../../docs/hosting.md", import.meta.url), "utf8");
  expect(VARIABLE_NAMES.filter((name) => !page.includes(`| \`${name}\``))).toEqual([]);
});

test("the compose file passes on every setting, and keeps the password out of the URL", () => {
  const file = readFileSync(new URL("../../../../docker-compose.yml", import.meta.url), "utf8");
  expect(VARIABLE_NAMES.filter((name) => !file.includes(`${name}: \${${name}:-}`))).toEqual([]);
  expect(file).not.toMatch(/DATABASE_URL:.*PASSWORD/);
});
