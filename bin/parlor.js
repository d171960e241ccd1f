#!/usr/bin/env node
import { existsSync } from "node:fs";

const bundle = new URL("../dist/cli.js", import.meta.url);

if (!existsSync(bundle)) {
  console.error("parlor: Parlor is not built yet. Run: npm run build");
  process.exit(1);
}
await import(bundle.href);
