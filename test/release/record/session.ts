import { fill } from "../compare";
import { anyText, createMasker, leftOut, RUNNING_CLOCKS, saying } from "./masks";

export const PASSWORD = "correct horse";

/** Carries out steps on a driver, and keeps each with its masked answer. A step that does not go as meant throws. */
export function createSession(driver, procedures, stored = "") {
  const masker = createMasker(driver.names, stored);
  const steps = [];

  async function step(given, masks = {}, wanted = () => true) {
    const request = masker.request(given);
    const answer = await driver.perform(fill(given, driver.names), wanted);
    steps.push({ ...request, answer: masker.answer(answer, masks) });
    return answer;
  }

  function insist(holds, answer) {
    if (!holds) throw new Error(`${JSON.stringify({ ...steps.at(-1), answer }).slice(0, 2000)} was not expected.`);
    return answer;
  }

  const callOf = (as, procedure, input) => ({ as, type: procedures[procedure], procedure, input });

  /** `stopped` says that no clock in the answer is running, so that all are compared exactly. */
  function attempt(as, procedure, input, { via = "call", stopped = false, until = undefined, ...masks } = {}) {
    const wanted = (answer) => until(answer.result?.data);
    const request = { do: until ? "callUntil" : via, ...callOf(as, procedure, input) };
    return step(request, { ...(!stopped && RUNNING_CLOCKS), ...masks }, until && wanted);
  }

  /** Of a page, only the status and where it leads are kept, unless masks ask for more. */
  const fetch = (as, path, more = {}, masks = {}) =>
    step({ do: "fetch", as, path, ...more }, { headers: leftOut, ...masks });

  async function postForm(as, path, fields = {}, masks = {}) {
    const { csrfToken } = (await fetch(as, "/api/auth/csrf")).body;
    return fetch(
      as,
      `/api/auth/${path}`,
      { form: { ...fields, csrfToken } },
      { type: leftOut, "query.error": anyText, ...masks },
    );
  }

  return {
    steps,
    names: driver.names,
    step,
    attempt,
    fetch,
    postForm,
    signIn: (as, name = as, password = PASSWORD) => postForm(as, "callback/credentials", { name, password }),

    async signInWith(as, provider) {
      const { location } = await postForm(
        as,
        `signin/${provider}`,
        {},
        { code_challenge: anyText, redirect_uri: saying(provider) },
      );
      await fetch(as, `/api/auth/callback/${provider}?code=code&state=${location.query.state}`, {}, { type: leftOut });
    },
    async call(as, procedure, input = undefined, options = {}) {
      const answer = await attempt(as, procedure, input, options);
      return insist(answer.result, answer).result.data;
    },
    async refused(code, as, procedure, input = undefined, options = {}) {
      const answer = await attempt(as, procedure, input, options);
      insist(answer.error?.data.refusal?.code === code, answer);
    },
    /** Resolves to a function that waits for the next update of which `wanted` is true. */
    async subscribe(as, procedure, input = undefined, more = {}) {
      const id = `subscription ${steps.length}`;
      const started = await step({ do: "subscribe", id, ...callOf(as, procedure, input), ...more });
      insist(started.result, started);
      async function next(wanted = () => true, masks = {}) {
        const isIt = (said) => Boolean(said?.result?.data && wanted(said.result.data));
        const said = await step({ do: "hear", id }, { ...RUNNING_CLOCKS, ...masks }, isIt);
        return insist(isIt(said), said).result.data;
      }
      return Object.assign(next, {
        stop: () => step({ do: "unsubscribe", as, id }, {}, (said) => said.result.type === "stopped"),
      });
    },
    /** `code` is the exit code that is meant. What a command tells people on standard error is not kept. */
    async run(args, { code = 0, stdin = undefined, env = undefined, ...masks } = {}) {
      const answer = await step({ do: "run", args, stdin, env }, { stderr: leftOut, ...masks });
      return insist(answer.code === code, answer).lines;
    },
    start: (env = {}, args = [], masks = {}) =>
      step({ do: "start", env, args }, { port: leftOut, lines: leftOut, ...masks }),
    stop: (masks = {}) => step({ do: "stop" }, { log: leftOut, ...masks }),
  };
}
