import { getTranslations } from "next-intl/server";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuthPage } from "../_auth/AuthPage";
import type { Search } from "../_lib/server";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("auth.signIn");
  return { title: t("title") };
}

export default function SignIn({ searchParams }: { searchParams: Search }): ReactNode {
  return <AuthPage kind="signIn" search={searchParams} />;
}
