import { ESLint, Linter } from "eslint";
import tseslint from "typescript-eslint";
import { describe, expect, test } from "vitest";
import parlor from "../scripts/lint-rules.js";

/** What the rule quotes in each of its complaints. A snippet that does not parse gives the parser's. */
function found(rule, code) {
  const config = {
    files: ["*.tsx"],
    languageOptions: { parser: tseslint.parser },
    plugins: { parlor },
    rules: { [`parlor/${rule}`]: "error" },
  };
  return new Linter().verify(code, config, "a.tsx").map(({ message }) => /“(.*)”/s.exec(message)?.[1] ?? message);
}

describe("no-bare-text", () => {
  test.each([
    ["<p>Your turn</p>", ["Your turn"]],
    ["<p>Ход</p>", ["Ход"]],
    ["<>{count} left</>", ["left"]],
    ['<p>{"Won"}</p>', ["Won"]],
    ["<p>{`${count} moves`}</p>", ["moves"]],
    ['<p>{`${won ? "won" : name}!`}</p>', ["won"]],
    ['<p>{won ? "Won" : drawn ? t("draw") : "Lost"}</p>', ["Won", "Lost"]],
    ['<p>{paused && "Paused"}</p>', ["Paused"]],
    ['<p>{name ?? "Nobody"}</p>', ["Nobody"]],
    ['<p>{name + " wins"}</p>', ["wins"]],
    ['<a aria-label="Inbox" title={`Of ${name}`} />', ["Inbox", "Of"]],
    ['<img alt="a board" />', ["a board"]],
    ['<Field label="Name" hint={short && "Short"} placeholder="name" />', ["Name", "Short", "name"]],
    ['<Message text="Gone" scoreLabel="Score" />', ["Gone", "Score"]],
    ['<Choice options={[{ value: "easy", label: "Easy" }]} />', ["Easy"]],
    ['function Confirm({ no = "Cancel" }) {}', ["Cancel"]],
    ['toast("Saved."); toast.error(ok ? text : `No ${thing}`)', ["Saved.", "No"]],
    ['export const metadata = { title: "inbox" }', ["inbox"]],
    ["export function generateMetadata() { return { title: { default: `x${name}` } } }", ["x"]],
  ])("finds the text in %s", (code, texts) => expect(found("no-bare-text", code)).toEqual(texts));

  test.each([
    '<p>{t("title")} · {count} × 2048{" "}…</p>',
    '<p>{t(won ? "won" : `lost.${how}`)}</p>',
    '<p>{kind === "solo" && name}</p>',
    "<p>{`${title} · ${summary}`}</p>",
    '<a href="/inbox" className="link" role="button" aria-current="page" title={t("inbox")} />',
    '<code translate="no">game.json</code>',
    'const steps = [{ title: "first" }, { label: "match.undo" }, { hint: "H" }]',
    'toast(t("saved"), { id: "save" })',
    'export const metadata = { title: t("title"), openGraph: { images: "/icon.png" } }',
    'throw new Error("For the programmer.")',
  ])("passes %s", (code) => expect(found("no-bare-text", code)).toEqual([]));
});

describe("no-physical-sides", () => {
  test.each([
    ['<p className="ml-2 flex pr-0.5 mr-auto" />', ["ml-2", "pr-0.5", "mr-auto"]],
    ['<p className="md:-ml-px *:pl-3! before:left-1/2" />', ["-ml-px", "pl-3!", "left-1/2"]],
    ['<p className={clsx(open && "right-[3px] scroll-pl-(--gap)")} />', ["right-[3px]", "scroll-pl-(--gap)"]],
    ["<p className={`text-right ${more} float-left`} />", ["text-right", "float-left"]],
    [
      'const EDGE = "border-l border-r-2 rounded-l-lg rounded-tr"',
      ["border-l", "border-r-2", "rounded-l-lg", "rounded-tr"],
    ],
    ['<p className="[margin-left:2px]" />', ["[margin-left:2px]"]],
    ['<p style={{ left: 0, marginRight: 2, textAlign: "right" }} />', ["left", "marginRight", "right"]],
  ])("finds the sides in %s", (code, names) => expect(found("no-physical-sides", code)).toEqual(names));

  test.each([
    '<p className="ms-2 pe-1 start-0 text-end border-s rounded-e-lg mx-auto inset-x-0" />',
    '<p className="border-line rounded-lg place-items-center primary" />',
    '<p style={{ insetInlineStart: 0, top: 0, textAlign: "end" }} />',
    'const moves = { left: "left", right: "right-to-left" }',
  ])("passes %s", (code) => expect(found("no-physical-sides", code)).toEqual([]));
});

test("both rules are on for the pages", async () => {
  const { rules } = await new ESLint().calculateConfigForFile("app/_ui/Button.tsx");
  expect(rules).toMatchObject({ "parlor/no-bare-text": [2], "parlor/no-physical-sides": [2] });
});
