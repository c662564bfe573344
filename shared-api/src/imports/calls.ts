import type { Calls } from '../call';

export const importCalls = {
  previewImport: { method: 'POST', path: '/admin/imports', who: ['ops'], multipart: true },
  getImport: { method: 'GET', path: '/admin/imports/{id}', who: ['ops'] },
  recheckImport: { method: 'POST', path: '/admin/imports/{id}/check', who: ['ops'] },
  applyImport: { method: 'POST', path: '/admin/imports/{id}/apply', who: ['ops'] },
  getImportTemplate: { method: 'GET', path: '/admin/imports/template', who: ['ops'], streams: 'file' },
} as const satisfies Calls;
