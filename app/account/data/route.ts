import { Readable } from "node:stream";
import { handover, requireViewer } from "@/app/_lib/server";

export async function GET(request: Request): Promise<Response> {
  await requireViewer("/account");
  const file = await handover().accountFile(Object.fromEntries(request.headers));
  if (!("pieces" in file)) return new Response(`${file.refusal}\n`, { status: file.status });
  return new Response(Readable.toWeb(Readable.from(file.pieces, { objectMode: false })) as ReadableStream, {
    headers: {
      "content-type": "application/json",
      "content-disposition": 'attachment; filename="parlor-account.json"',
      "cache-control": "no-store",
    },
  });
}
