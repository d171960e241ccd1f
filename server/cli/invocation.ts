/** How the user runs Parlor, for a message that tells them what to type. npm names the script that it runs. */
export function invocation(): string {
  const script = process.env.npm_lifecycle_event ?? "";
  if (script === "start") return "npm start --";
  return ["dev", "demo"].includes(script) ? `npm run ${script} --` : "parlor";
}
