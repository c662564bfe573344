import type { Input } from '@plaza/shared-api';
import type { AuthProvider } from 'react-admin';
import { api } from './api';
import { apiErrorOf } from './failures';
import { queryClient, SESSION_KEY } from './query-client';
import { specOf } from './resource-table';
import { mayCall, type Staff, sessionQuery } from './session';

/** The server's own message has been shown, so react-admin need not add one. */
const signedOut = (): Error => Object.assign(new Error(), { message: false });

const knownStaff = (): Staff | null => queryClient.getQueryData<Staff | null>(SESSION_KEY) ?? null;

/** An outage is not a sign-out: without an answer, whoever was signed in still is. */
const currentStaff = (): Promise<Staff | null> => queryClient.fetchQuery(sessionQuery).catch(knownStaff);

const actions = ['list', 'show', 'create', 'edit', 'delete'] as const;

export const authProvider = {
  async login(credentials: Input<'staffSignIn'>) {
    queryClient.setQueryData(SESSION_KEY, await api.staffSignIn(credentials));
  },
  async logout() {
    if (knownStaff()) await api.staffSignOut();
    queryClient.setQueryData(SESSION_KEY, null);
  },
  async checkAuth() {
    if (!(await currentStaff())) throw signedOut();
  },
  // Rejecting on 403 too would make a refused write look like a success.
  async checkError(error: unknown) {
    if (apiErrorOf(error)?.status !== 401) return;
    queryClient.setQueryData(SESSION_KEY, null);
    throw signedOut();
  },
  async canAccess({ resource, action }) {
    const known = actions.find((name) => name === action);
    const call = known && specOf(resource)[known];
    return call ? mayCall(await currentStaff(), call) : false;
  },
} satisfies AuthProvider;
