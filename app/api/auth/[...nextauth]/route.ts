import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { handover } from "@/app/_lib/server";

async function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  const options = await handover().authOptions(Object.fromEntries(request.headers));
  return NextAuth(request, context, options) as Promise<Response>;
}

export { handle as GET, handle as POST };
