import { type SqlBool, sql } from 'kysely';

// The one definition of "is this public". Each condition is about a row of the table that it names.

export const isPublicPublisher = sql<SqlBool>`publishers.status = 'approved'`;

export const isPublicApp = sql<SqlBool>`(apps."isActive"
  and exists (select 1 from categories where categories.id = apps."categoryId" and categories."isActive")
  and (apps."publisherId" is null
    or exists (select 1 from publishers where publishers.id = apps."publisherId" and ${isPublicPublisher})))`;
