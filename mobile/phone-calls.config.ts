import type { Call, Calls } from '@plaza/shared-api';
import { type Plugin, runnerImport } from 'vite';

const isForPhones = ({ who }: Call): boolean => who.some((each) => ['any', 'user', 'pub'].includes(each));

/** `Home` loads the table of calls, so the build leaves out staff's calls, and all that only the server reads. */
export const onlyPhoneCalls: Plugin = {
  name: 'only-phone-calls',
  apply: 'build',
  load: {
    filter: { id: /shared-api[\\/]src[\\/]calls\.ts$/ },
    async handler(id) {
      const { module } = await runnerImport<{ calls: Calls }>(id);
      const table = Object.entries(module.calls)
        .filter(([, call]) => isForPhones(call))
        .map(([name, { method, path, multipart }]) =>
          [name, method, path, ...(multipart ? [true] : [])].join(' '),
        );
      return `export const calls = Object.fromEntries(${JSON.stringify(table.join())}.split(',').map((line) => {
          const [name, method, path, multipart] = line.split(' ');
          return [name, { method, path, multipart }];
        }));
        export const callNames = Object.keys(calls);`;
    },
  },
};
