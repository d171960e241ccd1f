import type { ReactNode } from "react";
import { Field } from "../_ui/Field";

/** Named as password managers expect. */

export function NameField(props: { hint?: string; defaultValue?: string; autoFocus?: boolean }): ReactNode {
  return (
    <Field
      label="Name"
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

export function PasswordField({ label = "Password", name = "password" }: { label?: string; name?: string }): ReactNode {
  return <Field label={label} name={name} type="password" required autoComplete="current-password" />;
}

export function NewPasswordField({ label = "Password" }: { label?: string }): ReactNode {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      hint="At least 8 characters."
      required
      minLength={8}
      autoComplete="new-password"
    />
  );
}
