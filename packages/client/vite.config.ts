import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const server = process.env.FEVERLINE_SERVER ?? "http://127.0.0.1:8000";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  build: {
    outDir: "../../dist/client",
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no data: URL for a font.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { "/api": { target: server }, "/socket.io": { target: server, ws: true } },
  },
});
