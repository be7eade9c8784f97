import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** Unguessable, since a finished game's id is all that its replay asks for. Never starts like a flag. */
export function newId(): string {
  const id = randomBytes(12).toString("base64url");
  return id.startsWith("-") ? newId() : id;
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string | undefined, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given ?? "")), Buffer.from(hashToken(secret)));
}
