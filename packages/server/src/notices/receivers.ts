import { ProblemError } from "@feverline/protocol/errors";
import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import { codeOf } from "../basics/failures.ts";
import { type Letter, NETWORK } from "../basics/outside.ts";
import type { Services } from "../services.ts";
import { checkAddress } from "./guard.ts";
import { type PushMessage, pushLetter } from "./push.ts";

/** What came of one try. */
export interface Outcome {
  /** Why the notice did not arrive, in words for whoever gave the address. */
  failure: string | null;
  worthRetrying: boolean;
  /** The receiver says that it no longer exists, so nothing more is sent to it. */
  gone: boolean;
}

/** The slow part of sending a notice: it posts a letter that is ready, and records how that went. */
export type Posting = () => Promise<Outcome>;

const TIMEOUT_MS = 5000;
const GONE = [404, 410];

function failed(failure: string): Outcome {
  return { failure, worthRetrying: true, gone: false };
}

function outcomeOf(status: number): Outcome {
  const refusal =
    status < 400
      ? "It answered with a redirect, which is never followed."
      : `It answered with status ${status}.`;
  return {
    failure: status < 300 ? null : refusal,
    worthRetrying: status === 408 || status === 429 || status >= 500,
    gone: GONE.includes(status),
  };
}

async function post({ settings, log }: Services, url: string, letter: Letter): Promise<Outcome> {
  let outcome: Outcome;
  try {
    const destination = await checkAddress(settings, url);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    outcome = outcomeOf(await (settings.outside ?? NETWORK).post(destination, letter, signal));
  } catch (error) {
    if (error instanceof ProblemError) outcome = failed(error.message);
    else if (/CERT|SIGNATURE/.test(codeOf(error))) outcome = failed("Its certificate is not trusted.");
    else outcome = failed("It did not answer.");
  }
  // The rest of the address is a secret.
  if (outcome.failure)
    log.warn({ host: new URL(url).host, failure: outcome.failure }, "a notice did not arrive");
  return outcome;
}

/** Gives nothing if the webhook has been removed, or is gone. */
export async function toWebhook(
  services: Services,
  id: string,
  write: (format: WebhookFormat) => Letter,
): Promise<Posting | undefined> {
  const { db } = services;
  const webhook = await db.selectFrom("webhooks").selectAll().where("id", "=", id).executeTakeFirst();
  if (!webhook || webhook.gone) return undefined;
  const url = new URL(webhook.url);
  // ntfy knows no topic that ends in a slash.
  if (webhook.format === "ntfy") url.pathname = url.pathname.replace(/\/+$/, "");
  return async () => {
    const outcome = await post(services, url.href, write(webhook.format));
    const { failure, gone } = outcome;
    await db.updateTable("webhooks").set({ failure, gone }).where("id", "=", id).execute();
    return outcome;
  };
}

/** Gives nothing if the device has been unsubscribed, or its subscription is gone. */
export async function toDevice(
  services: Services,
  sessionHash: string,
  message: PushMessage,
  expiresAt?: number,
): Promise<Posting | undefined> {
  const { db } = services;
  const device = await db
    .selectFrom("push_subscriptions")
    .selectAll()
    .where("session_hash", "=", sessionHash)
    .executeTakeFirst();
  if (!device || device.gone) return undefined;
  const letter = await pushLetter(services, device, message, expiresAt);
  return async () => {
    const outcome = await post(services, device.endpoint, letter);
    const { failure, gone } = outcome;
    await db
      .updateTable("push_subscriptions")
      .set({ failure, gone })
      .where("endpoint", "=", device.endpoint)
      .execute();
    return outcome;
  };
}
