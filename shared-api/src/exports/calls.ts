import type { Calls } from '../call';

export const exportCalls = {
  exportApps: { method: 'GET', path: '/admin/exports/apps', who: ['staff'], streams: 'file' },
  exportPublishers: { method: 'GET', path: '/admin/exports/publishers', who: ['staff'], streams: 'file' },
  exportUsers: { method: 'GET', path: '/admin/exports/users', who: ['staff'], streams: 'file' },
  exportAuditLog: { method: 'GET', path: '/admin/exports/audit-log', who: ['admin'], streams: 'file' },
} as const satisfies Calls;
