import { appSchemas } from './apps/schemas';
import { auditSchemas } from './audit/schemas';
import type { SchemasFor } from './call-schema';
import type { calls } from './calls';
import { categorySchemas } from './categories/schemas';
import { demoSchemas } from './demo/schemas';
import { fileSchemas } from './files/schemas';
import { publisherSchemas } from './publishers/schemas';
import { siteSchemas } from './site/schemas';
import { staffSchemas } from './staff/schemas';
import { userSchemas } from './users/schemas';

export type { CallSchema } from './call-schema';
export { failure, successOf } from './envelope';
export type { FieldRule } from './fields';
export * as fields from './fields';

export const schemas = {
  ...appSchemas,
  ...auditSchemas,
  ...categorySchemas,
  ...demoSchemas,
  ...fileSchemas,
  ...publisherSchemas,
  ...siteSchemas,
  ...staffSchemas,
  ...userSchemas,
} satisfies SchemasFor<typeof calls>;
