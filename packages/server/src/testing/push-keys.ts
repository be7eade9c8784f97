import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";

/** A browser's keys for Web Push, and its way of opening a message (RFC 8291). */
export function pushKeys() {
  const [browser, auth] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = { p256dh: browser.generateKeys("base64url"), auth: auth.toString("base64url") };

  function open(body: Buffer): string {
    const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), sender]);
    const secret = Buffer.from(hkdfSync("sha256", browser.computeSecret(sender), auth, info, 32));
    const derive = (name: string, bytes: number) =>
      Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, bytes));
    const decipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    return String(decipher.update(body.subarray(86, -17)));
  }

  return { keys, open };
}
