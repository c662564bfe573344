import { appCalls } from './apps/calls';
import { auditCalls } from './audit/calls';
import { categoryCalls } from './categories/calls';
import { demoCalls } from './demo/calls';
import { fileCalls } from './files/calls';
import { publisherCalls } from './publishers/calls';
import { siteCalls } from './site/calls';
import { staffCalls } from './staff/calls';
import { userCalls } from './users/calls';

export const callsByDomain = {
  apps: appCalls,
  audit: auditCalls,
  categories: categoryCalls,
  demo: demoCalls,
  files: fileCalls,
  publishers: publisherCalls,
  site: siteCalls,
  staff: staffCalls,
  users: userCalls,
};

export const calls = {
  ...appCalls,
  ...auditCalls,
  ...categoryCalls,
  ...demoCalls,
  ...fileCalls,
  ...publisherCalls,
  ...siteCalls,
  ...staffCalls,
  ...userCalls,
};

export type Domain = keyof typeof callsByDomain;
export type CallName = keyof typeof calls;
export type CallNameIn<D extends Domain> = D extends Domain
  ? keyof (typeof callsByDomain)[D] & CallName
  : never;

export const callNames = Object.keys(calls) as CallName[];
