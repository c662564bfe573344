import { startCluster } from './postgres-cluster';

/** Under `npm run test:postgres`, tests get their databases from PLAZA_TEST_DATABASE_URL or a throwaway server. */
export default async function setup({ provide }) {
  const isPostgres = process.env.PLAZA_TEST_ENGINE === 'postgres';
  const cluster = isPostgres && !process.env.PLAZA_TEST_DATABASE_URL ? await startCluster() : undefined;
  provide('postgresUrl', isPostgres ? (cluster?.url ?? process.env.PLAZA_TEST_DATABASE_URL) : '');
  return () => cluster?.remove();
}
