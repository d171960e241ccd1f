import { useId, type ReactNode } from "react";

interface Props<Value> {
  label: string;
  hint?: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function countsOf({ min, max }: { min: number; max: number }): Props<number>["options"] {
  return Array.from({ length: max - min + 1 }, (_, extra) => ({ value: min + extra, label: String(min + extra) }));
}

/** Radio buttons that look like a row of tiles. */
export function Choice<Value extends string | number | boolean>({
  label,
  hint,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-semibold">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option) => (
          <label
            key={String(option.value)}
            className="button relative min-w-11 px-2.5 max-sm:px-2 max-sm:text-sm has-checked:border-transparent has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-ink"
          >
            <input
              type="radio"
              name={name}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className="mt-2 text-sm text-soft">{hint}</p>}
    </fieldset>
  );
}
