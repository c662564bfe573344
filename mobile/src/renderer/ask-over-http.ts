import { type AskAsGuest, createClient, createTransport } from '@plaza/shared-api';

/** For `npm run dev`, where the pages are rendered outside the server. */
export function askOverHttp(base: string): AskAsGuest {
  return ((name, input, language) => {
    const client = createClient(
      createTransport({ base, as: 'user', language: () => language, onNotice() {} }),
    );
    return (client[name] as (input: unknown) => Promise<unknown>)(input);
  }) as AskAsGuest;
}
