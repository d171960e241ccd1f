import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuthPage } from "../_auth/AuthPage";
import type { Search } from "../_lib/server";

export const metadata: Metadata = { title: "Set a new password" };

export default function Recover({ searchParams }: { searchParams: Search }): ReactNode {
  return <AuthPage kind="recover" search={searchParams} />;
}
