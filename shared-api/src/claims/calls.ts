import type { Calls } from '../call';

export const claimCalls = {
  getClaimOffer: { method: 'GET', path: '/claims/offer', who: ['user'] },
  submitClaim: { method: 'POST', path: '/claims', who: ['user'] },
  claimApp: { method: 'POST', path: '/AppItem/{id}/claim', who: ['pub'] },
  listMyClaims: { method: 'GET', path: '/claims', who: ['user'] },
  withdrawClaim: { method: 'DELETE', path: '/claims/{id}', who: ['user'] },
  listClaims: { method: 'GET', path: '/admin/claims', who: ['mod'] },
  getClaim: { method: 'GET', path: '/admin/claims/{id}', who: ['mod'] },
  decideClaim: { method: 'POST', path: '/admin/claims/{id}/decision', who: ['mod'] },
  takeBackClaim: { method: 'POST', path: '/admin/claims/{id}/take-back', who: ['mod'] },
  getClaimRules: { method: 'GET', path: '/admin/claim-rules', who: ['admin'] },
  updateClaimRules: { method: 'PUT', path: '/admin/claim-rules', who: ['admin'] },
} as const satisfies Calls;
