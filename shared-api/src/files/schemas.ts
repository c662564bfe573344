import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { count } from '../fields';
import type { fileCalls } from './calls';

export const fileSchemas = {
  uploadFile: {
    summary: 'Upload a JPEG, PNG, WebP, GIF, AVIF or ICO image',
    output: z.object({ url: z.string(), width: count, height: count }),
  },
} as const satisfies SchemasFor<typeof fileCalls>;
