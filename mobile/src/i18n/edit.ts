import { defineWords } from './dictionary';

export const useEditWords = defineWords({
  changedElsewhere: ['你开始编辑后，它在别处被修改了', 'This was changed elsewhere after you began'],
  yoursIsKept: ['你输入的内容仍在上方。最新改动：', 'What you typed is kept above. This is newer:'],
  empty: ['（空）', '(empty)'],
  markdownHint: ['支持 Markdown：**加粗**、- 列表、链接', 'Markdown: **bold**, - lists, links'],
  preview: ['预览', 'Preview'],
  previewOf: (label: string) => [`预览：${label}`, `Preview: ${label}`],
  saveAnyway: ['仍然保存', 'Save mine anyway'],
});
