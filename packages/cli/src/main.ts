#!/usr/bin/env node
import { Command } from "commander";
import { addOperations } from "./operate.ts";
import { addScenario } from "./scenario.ts";

import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";

const program = new Command("feverline")
  .description("Cooperative board games, played online")
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2));

addServe(program);
addScenario(program);
addSimulate(program);
addOperations(program);

// A reader that has had enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await program.parseAsync();
