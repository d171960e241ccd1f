import { MOST_EXPORT_BYTES, verify } from "@/games/verify";
import { english } from "@/messages/english";
import { readText } from "./input";
import { print } from "./output";

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`This is not an exported Parlor match: it is not JSON, or is cut short.`, { cause });
  }
}

export async function verifyCommand(file: string | undefined): Promise<void> {
  const result = verify(parse(await readText(file, MOST_EXPORT_BYTES)));
  if (!result.ok) throw new Error(english.phrase(result.refusal.phrase));
  const { steps, seedHash, dealChecked } = result.value;
  await print(`Verified: ${dealChecked ? "the deal, " : ""}${steps} steps and the result follow from the seed.`);
  if (!dealChecked)
    await print("An earlier version dealt this match, so its starting position was taken as it stands.");
  await print(`The seed's hash, which the match showed from its start: ${seedHash}`);
}
