import type { Calls } from '../call';

export const bannerCalls = {
  listBanners: { method: 'GET', path: '/banners', who: ['any'] },
  getBanner: { method: 'GET', path: '/banners/{id}', who: ['any'] },
  adminListBanners: { method: 'GET', path: '/admin/banners', who: ['ops'] },
  createBanner: { method: 'POST', path: '/admin/banners', who: ['ops'] },
  adminGetBanner: { method: 'GET', path: '/admin/banners/{id}', who: ['ops'] },
  updateBanner: { method: 'PUT', path: '/admin/banners/{id}', who: ['ops'] },
  deleteBanner: { method: 'DELETE', path: '/admin/banners/{id}', who: ['ops'] },
  reorderBanners: { method: 'POST', path: '/admin/banners/order', who: ['ops'] },
} as const satisfies Calls;
