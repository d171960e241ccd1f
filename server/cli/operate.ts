import { existsSync } from "node:fs";
import { join } from "node:path";
import { readSettings, type Settings } from "@/server/base/settings";
import { createRuntime } from "@/server/core/runtime";
import { askDesk } from "../operator/admin-socket";
import { ORDERS, type Order } from "../operator/commands";
import { print, progressLine } from "./output";

async function carryOut(
  settings: Settings,
  order: Order,
  argument: string,
  progress: (text: string) => void,
): Promise<string> {
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl) {
    if (!existsSync(join(dataDir, "database")))
      throw new Error(`There is no database in ${dataDir}. Set PARLOR_DATA_DIR or DATABASE_URL as the site has it.`);
    const answer = await askDesk(dataDir, { order, argument }, progress);
    if (answer !== null) return answer;
  }
  const runtime = await createRuntime(settings);
  return ORDERS[order](runtime, argument, progress).finally(() => runtime.close());
}

export async function operate(order: Order, argument: string): Promise<void> {
  const progress = progressLine();
  await print(
    await carryOut(readSettings(process.env), order, argument, (text) => progress.show(text)).finally(() =>
      progress.clear(),
    ),
  );
}
