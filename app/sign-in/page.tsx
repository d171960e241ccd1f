import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuthPage } from "../_auth/AuthPage";
import type { Search } from "../_lib/server";

export const metadata: Metadata = { title: "Sign in" };

export default function SignIn({ searchParams }: { searchParams: Search }): ReactNode {
  return <AuthPage kind="sign-in" search={searchParams} />;
}
