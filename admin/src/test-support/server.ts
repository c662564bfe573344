import type { StaffRole } from '@plaza/shared-api';
import { failWith, mockCall } from '@plaza/shared-api/testing';
import { setupServer } from 'msw/node';

export const server = setupServer();

export const TIME = '2030-01-01T00:00:00.000Z';

export function account(role: StaffRole, username: string = role) {
  return {
    id: 1,
    username,
    role,
    isActive: true,
    hasSecondFactor: false,
    mustEnrol: false,
    version: 1,
    createdAt: TIME,
  };
}

export function signedInAs(role: StaffRole, username?: string): void {
  server.use(mockCall('getCurrentStaff', () => account(role, username)));
}

export function category(categoryId: number) {
  return {
    categoryId,
    name: `Category ${categoryId}`,
    altName: null,
    parentId: null,
    appCount: 0,
    displayOrder: 0,
    isActive: true,
    version: 3,
  };
}

/** What every screen asks for, on a site where nothing waits. */
export function quietSite(): void {
  const idle = { count: 0, oldestAt: null };
  server.use(
    mockCall('getSite', () => failWith('NOT_FOUND', 'No site.')),
    mockCall('listAppHealth', () => []),
    mockCall('getHealthCounts', () => ({
      brokenLink: 0,
      noIcon: 0,
      noSummary: 0,
      noTranslation: 0,
      duplicate: 0,
    })),
    mockCall('getWaiting', () => ({
      application: idle,
      report: idle,
      held: idle,
      appeal: idle,
      claim: idle,
      suggestion: idle,
    })),
  );
}
