import { isKnownZone } from "@feverline/protocol/night";
import { z } from "zod";
import { StartupError } from "../basics/problems.ts";
import type { Settings } from "../settings.ts";

const PREFIX = "FEVERLINE_";

function wholeNumber(least: number): z.ZodType<number> {
  const fault = `must be a whole number, ${least} or more`;
  return z
    .string()
    .regex(/^\d{1,9}$/, fault)
    .transform(Number)
    .pipe(z.number().min(least, fault));
}

const Origin = z
  .string()
  .refine(
    (text) => /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text),
    "must look like https://games.example.org, with no path",
  )
  .transform((text) => new URL(text).origin);

const Hosts = z
  .string()
  .transform((text) => text.toLowerCase().split(/\s*,\s*/))
  .pipe(
    z.array(
      z.string().regex(/^[\w.:[\]-]+$/, "must be hosts with commas between, like ntfy.lan,10.0.0.5:8080"),
    ),
  );

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** Each is read from `FEVERLINE_` and its name in capitals: `publicUrl` from `FEVERLINE_PUBLIC_URL`. */
const VARIABLES: { [K in keyof Settings]?: z.ZodType<Settings[K]> } = {
  publicUrl: Origin,
  trustedProxies: wholeNumber(0),
  passphrase: z.string().max(200, "must be at most 200 characters"),
  metricsToken: z.string().min(16, "must be at least 16 characters"),
  noticeHosts: Hosts,
  timeZone: z.string().refine(isKnownZone, "must be a time zone, like Europe/Lisbon"),
  logLevel: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`),
  backupsKept: wholeNumber(0),
  tablesPerPerson: wholeNumber(1),
  socketsPerAddress: wholeNumber(1),
  requestsPerMinute: wholeNumber(1),
  messagesPerSecond: wholeNumber(1),
  remarksPerMinute: wholeNumber(1),
};

function variableFor(setting: string): string {
  return PREFIX + setting.replace(/[A-Z]/g, "_$&").toUpperCase();
}

export const VARIABLE_NAMES: readonly string[] = Object.keys(VARIABLES).map(variableFor);

/** Throws a `StartupError` that names the variable at fault. An empty variable counts as unset. */
export function settingsFrom(environment: NodeJS.ProcessEnv): Partial<Settings> {
  // Kubernetes and Docker links set such variables for a service that is called feverline.
  const ours = Object.keys(environment).filter(
    (name) => name.startsWith(PREFIX) && !/_(PORT|SERVICE)(_|$)/.test(name),
  );
  const stranger = ours.find((name) => !VARIABLE_NAMES.includes(name));
  if (stranger)
    throw new StartupError(`${stranger} is not a setting. They are: ${VARIABLE_NAMES.join(", ")}.`);

  const settings: Record<string, unknown> = { databaseUrl: environment.DATABASE_URL || undefined };
  for (const [setting, schema] of Object.entries(VARIABLES)) {
    const text = environment[variableFor(setting)]?.trim();
    if (!text) continue;
    const parsed = schema.safeParse(text);
    if (!parsed.success)
      throw new StartupError(`${variableFor(setting)} ${parsed.error.issues[0]?.message}.`);
    settings[setting] = parsed.data;
  }
  return settings;
}
