import { Readable } from "node:stream";
import { api, requireViewer } from "@/app/_lib/server";

/** One JSON document, with its matches fetched and sent a few at a time. */
export async function GET(): Promise<Response> {
  await requireViewer("/account");
  const { account } = await api();
  const head = JSON.stringify(await account.data()).slice(0, -1);

  async function* parts(): AsyncGenerator<Buffer> {
    yield Buffer.from(`${head},"matches":[`);
    let cursor: string | null = null;
    let separator = "";
    do {
      const page: Awaited<ReturnType<typeof account.matches>> = await account.matches({ cursor });
      for (const match of page.matches) {
        yield Buffer.from(`${separator}\n${JSON.stringify(match)}`);
        separator = ",";
      }
      cursor = page.nextCursor;
    } while (cursor !== null);
    yield Buffer.from("]}\n");
  }

  return new Response(Readable.toWeb(Readable.from(parts())) as ReadableStream, {
    headers: {
      "content-type": "application/json",
      "content-disposition": 'attachment; filename="parlor-account.json"',
      "cache-control": "no-store",
    },
  });
}
