// npm runs this before it packs the project or installs it from git, and both need `dist/`.
import { execSync } from "node:child_process";

// The build installs with pnpm, which runs this script again.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  // `CI` lets pnpm replace, without asking, the node_modules that npm has just made.
  // `npm pack --json` keeps standard output for itself.
  execSync("npm run --silent setup && npm run --silent build", {
    env: { ...process.env, CI: "true" },
    stdio: ["ignore", 2, 2],
  });
}
