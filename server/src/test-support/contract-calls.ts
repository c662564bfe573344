import { callNames, calls, toRequest } from '@plaza/shared-api';

export const productCalls = callNames.filter((name) => !calls[name].demoOnly);

/** Makes a call by its name, and gives the bare response. */
export function sendCall(agent, name, input, headers = {}) {
  const { method, path, body } = toRequest(calls[name], input);
  return agent.request(method, `/api${path}`, { body, headers });
}
