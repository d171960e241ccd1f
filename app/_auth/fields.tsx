import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "../_ui/Field";

/** Named as password managers expect. */

export function NameField(props: { hint?: string; defaultValue?: string; autoFocus?: boolean }): ReactNode {
  const t = useTranslations("auth.fields");
  return (
    <Field
      label={t("name")}
      name="name"
      dir="auto"
      required
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function PasswordField({ label, name = "password" }: { label?: string; name?: string }): ReactNode {
  const t = useTranslations("auth.fields");
  return <Field label={label ?? t("password")} name={name} type="password" required autoComplete="current-password" />;
}

export function NewPasswordField({ label }: { label?: string }): ReactNode {
  const t = useTranslations("auth.fields");
  return (
    <Field
      label={label ?? t("password")}
      name="password"
      type="password"
      hint={t("passwordHint")}
      required
      minLength={8}
      autoComplete="new-password"
    />
  );
}
