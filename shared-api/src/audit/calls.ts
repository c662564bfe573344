import type { Calls } from '../call';

export const auditCalls = {
  listAuditLog: { method: 'GET', path: '/admin/audit-log', who: ['admin'] },
} as const satisfies Calls;
