import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuthPage } from "../_auth/AuthPage";
import type { Search } from "../_lib/server";

export const metadata: Metadata = { title: "Create an account" };

export default function Register({ searchParams }: { searchParams: Search }): ReactNode {
  return <AuthPage kind="register" search={searchParams} />;
}
