import { type Language, limits } from '@plaza/shared-api';
import type { Handlers } from '../../platform/http/handler';
import { download } from '../../platform/sheets/download';
import type { Batches } from '../../platform/sheets/write-sheet';
import type { Site } from '../../platform/site';
import { readJob, startApplying, startPreview, startRecheck } from './jobs';

const templates: Record<Language, string[][]> = {
  'zh-CN': [
    ['名称', '链接', '分类', '简介', '描述', '发布者', '标签', '图标', '排序', '是否显示', 'id'],
    [
      '示例应用',
      'https://example.com/app',
      '工具',
      '一句话介绍',
      '更长的介绍',
      '示例发布者',
      '离线|免费',
      '',
      '0',
      '是',
      '',
    ],
  ],
  en: [
    [
      'title',
      'link',
      'category',
      'summary',
      'description',
      'publisher',
      'tags',
      'imageUrl',
      'displayOrder',
      'isActive',
      'id',
    ],
    [
      'Sample app',
      'https://example.com/app',
      'Tools',
      'One line about it',
      'A longer text',
      'Sample publisher',
      'offline|free',
      '',
      '0',
      'true',
      '',
    ],
  ],
};

async function* template(language: Language): Batches {
  yield templates[language];
}

export function importRoutes(site: Site): Handlers<'imports'> {
  return {
    previewImport: async ({ caller, language, readFile }) =>
      startPreview(site, caller, await readFile(limits.importBytes), language),
    getImport: ({ input }) => readJob(site, input.id),
    recheckImport: ({ caller, input, language }) => startRecheck(site, caller, input, language),
    applyImport: ({ caller, input, language }) => startApplying(site, caller, input, language),
    getImportTemplate: async ({ input, language, stream }) =>
      stream(download('apps-template', input.format, template(input.language ?? language))),
  };
}
