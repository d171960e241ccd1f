import { rmSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "../db/connect";
import { buildServer } from "../scripts/steps/build.js";
import { scratchFolder } from "./scratch";

/** Creating a database takes seconds, so each test file copies this one. */
export default async function setup(project) {
  await buildServer();
  const scratch = scratchFolder("test");
  await (await openDatabase({ folder: join(scratch, "template") }, console.error)).close();
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
