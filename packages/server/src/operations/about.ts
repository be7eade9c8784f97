import type { Feature, Services } from "../services.ts";

export function about({ settings }: Services): Feature {
  const facts = { publicUrl: settings.publicUrl ?? null, needsPassphrase: Boolean(settings.passphrase) };
  return { routes: { getServer: async () => facts } };
}
