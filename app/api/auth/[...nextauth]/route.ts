import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { handover } from "@/app/_lib/server";

function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  return NextAuth(request, context, handover().authOptions(Object.fromEntries(request.headers))) as Promise<Response>;
}

export { handle as GET, handle as POST };
