#!/usr/bin/env node
import { Command } from "commander";
import { addServe } from "./serve.ts";

const program = new Command("feverline")
  .description("Cooperative board games, played online")
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2));

addServe(program);

await program.parseAsync();
