import type { Texts } from './texts';

export const catalogueTexts = {
  app: {
    create: ['New app', '新建应用'],
    edit: ['Edit app', '编辑应用'],
    move: ['Move', '移动分类'],
    tagsHelp: ['Press Enter after each tag.', '每输入一个标签按一次回车。'],
    orderHelp: ['Lower numbers come first.', '数字越小越靠前。'],
    showHelp: [
      'An app that a moderator held or removed stays out of sight.',
      '被审核员暂扣或下架的应用仍不会公开。',
    ],
    hideHelp: ['Users will not see them until they are shown again.', '重新显示之前，用户将看不到这些应用。'],
  },
  category: {
    create: ['New category', '新建分类'],
    edit: ['Edit category', '编辑分类'],
    altNameHelp: ['Each reader sees the name in their language.', '读者会看到与其语言相符的名称。'],
    hiddenHelp: ['Hiding a category hides its apps too.', '隐藏分类时，其中的应用也会隐藏。'],
    mergeHelp: [
      'Its apps move to the other category, and this one is deleted. Imports still recognise its name.',
      '其中的应用将移入另一个分类，此分类会被删除。导入时仍能识别它的名称。',
    ],
  },
  banner: {
    create: ['New banner', '新建轮播图'],
    edit: ['Edit banner', '编辑轮播图'],
    notLive: ['Not live', '未展示'],
    imageHelp: ['Best at 1200 × 540. Other shapes are cropped.', '建议尺寸 1200 × 540，其他比例会被裁切。'],
    linkHelp: [
      'A web address, or a path in the app such as /Detail/App/7.',
      '网址，或站内路径，如 /Detail/App/7。',
    ],
  },
  message: {
    create: ['New message', '新建消息'],
    edit: ['Edit message', '编辑消息'],
    reach: ['Reaches %{smart_count} person |||| Reaches %{smart_count} people', '将发送给 %{smart_count} 人'],
    important: ['Important', '重要'],
    englishHelp: [
      'Optional. English readers see it in place of the above.',
      '选填。英文读者会看到英文版本。',
    ],
    deleteHelp: ['It disappears from every inbox.', '该消息将从所有人的收件箱中消失。'],
  },
  search: {
    help: [
      'What people looked for. Searches that found nothing show what to add.',
      '用户搜索过的内容。无结果的搜索提示了可以补充什么。',
    ],
    found: ['Found something', '有结果'],
    usualPeriod: ['30 days', '30 天'],
  },
  import: {
    open: ['Import', '导入'],
    title: ['Import apps', '导入应用'],
    help: ['You see a preview first. Nothing is written until you confirm.', '先预览，确认后才会写入。'],
    template: ['Template', '下载模板'],
    file: ['Spreadsheet', '表格文件'],
    choose: ['Choose a file, or drop it here', '选择文件，或拖到这里'],
    formats: [
      'CSV, TSV or xlsx, up to %{megabytes} MB and %{rows} rows',
      '支持 CSV、TSV、xlsx，最大 %{megabytes} MB、%{rows} 行',
    ],
    tooLarge: ['The file is larger than %{megabytes} MB. Split it.', '文件超过 %{megabytes} MB，请拆分。'],
    columns: ['Columns', '表格的列'],
    columnsHelp: [
      'A new app needs title, link and category. You may add summary, description, publisher, tags (parted by |), imageUrl, screenshots, displayOrder and isActive.',
      '新应用需要“名称”“链接”“分类”三列，还可以有：简介、描述、发布者、标签（用 | 分隔）、图标、截图、排序、是否显示。',
    ],
    matchingHelp: [
      'A row updates the app with its id, or else the one with the same title and link. A column that is absent leaves that field alone.',
      '每一行先按 id 匹配已有应用，其次按名称和链接。文件中没有的列不会改动对应字段。',
    ],
    uploading: ['Uploading', '正在上传'],
    checking: ['Checking the file', '正在检查文件'],
    applying: ['Importing', '正在导入'],
    created: ['New', '新增'],
    updated: ['Updated', '更新'],
    unchanged: ['Unchanged', '无变化'],
    duplicates: ['Duplicates', '重复'],
    invalid: ['Rows with errors', '有错误的行'],
    errors: ['Errors', '错误'],
    warnings: ['Warnings', '提醒'],
    sample: ['The first rows of each kind', '各类变更示例'],
    ready: ['This is a preview. Nothing has been written yet.', '这是预览，尚未写入任何数据。'],
    hasErrors: [
      'Some rows have errors. Mend them and choose the file again, or leave them out.',
      '部分行有错误。可修改后重新选择文件，或跳过这些行。',
    ],
    mend: [
      'The file cannot be imported. Mend the errors and choose it again.',
      '无法导入此文件，请修正错误后重新选择。',
    ],
    nothingToDo: ['The file would change nothing.', '此文件不会带来任何改动。'],
    apply: ['Import now', '确认导入'],
    applyValid: ['Import the valid rows', '只导入正确的行'],
    applied: ['The import is done.', '导入完成。'],
    failed: [
      'The import stopped, and nothing was written. Choose the file again.',
      '导入中断，未写入任何数据。请重新选择文件。',
    ],
    seeApps: ['See the apps', '查看应用'],
  },
} as const satisfies Texts;
