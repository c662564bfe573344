import { ailmentNames, choreNames } from '@plaza/shared-api';
import type { Texts } from './texts';

export const upkeepTexts = {
  ailment: ailmentNames,
  chore: choreNames,
  choreHelp: {
    fill: [
      '访问应用的链接，补上缺少的简介和图标。已有的内容不会改动。',
      'Visits each app’s link for a missing summary or icon. What is there already stays.',
    ],
    images: [
      '把引用自其他网站的图标和截图保存到本站，以免日后失效。',
      'Saves icons and screenshots that load from other sites into this site’s own storage.',
    ],
    links: [
      '链接在三个不同的日子里都打不开才算失效。不会自动隐藏任何应用。',
      'A link is broken after failing on three different days. No app is ever hidden for it.',
    ],
    feeds: [
      '订阅源的新条目会成为版本。GitHub、GitLab 和 Codeberg 上的项目无需设置。',
      'A new entry becomes a release. Projects on GitHub, GitLab and Codeberg need no setting up.',
    ],
  },
  upkeep: {
    title: ['目录健康状况', 'Catalogue health'],
    open: ['维护', 'Upkeep'],
    chores: ['维护项目', 'What upkeep can do'],
    checksLinks: ['每周自动检查', 'Check weekly'],
    readsFeeds: ['每天自动读取', 'Read daily'],
    runNow: ['立即运行', 'Run now'],
    start: ['开始', 'Start'],
    started: ['任务已开始，可在“维护”页查看进度。', 'The job has started. Follow it under Upkeep.'],
    listed: ['列表中的 %{count} 个应用', 'Apps in this list: %{count}'],
    isOff: [
      '本站已关闭对外部地址的访问（PLAZA_FETCH=off），任务不会运行。',
      'Fetching is switched off on this server (PLAZA_FETCH=off), so no job runs.',
    ],
    feedHelp: [
      'Atom 或 RSS 地址。源代码在 GitHub、GitLab 或 Codeberg 上时可留空。',
      'An Atom or RSS address. Leave it empty if the source is on GitHub, GitLab or Codeberg.',
    ],
  },
  job: {
    title: ['最近的任务', 'Recent jobs'],
    none: [
      '最近 30 天没有任务。可在上方启动，或在应用列表中为部分应用启动。',
      'No jobs in the last 30 days. Start one above, or for some apps from the list of applications.',
    ],
    running: ['进行中', 'Running'],
    done: ['已完成', 'Done'],
    stopped: ['已停止', 'Stopped'],
    scheduled: ['自动', 'Automatic'],
    progress: ['已处理 %{done} / %{total}', '%{done} of %{total}'],
    idle: ['没有需要处理的应用', 'No app needed it'],
    changed: ['更新 %{count} 个', '%{count} updated'],
    failed: ['失败 %{count} 个', '%{count} failed'],
    stop: ['停止', 'Stop'],
  },
  health: {
    title: ['健康状况', 'Health'],
    unchecked: ['尚未检查', 'Not checked yet'],
    unread: ['尚未读取', 'Not read yet'],
    works: ['正常', 'Works'],
    unsure: ['无法判断', 'Unknown'],
    failing: ['已失败 %{days} 天', 'Failing, day %{days}'],
    like: ['疑似重复：%{title}', 'May be the same as %{title}'],
  },
  fill: {
    button: ['从链接补全', 'Fill in from the link'],
    busy: ['正在读取…', 'Reading the page…'],
    help: [
      '读取网页的标题、简介和图标，只填入空白项。',
      'Fetches the title, summary and icon into empty fields.',
    ],
    done: ['已填入：%{fields}', 'Filled in: %{fields}'],
    nothing: ['没有可填入的空白项。', 'The page had nothing for the empty fields.'],
    differs: ['网页上的内容与已填写的不同：', 'The page differs from what is here:'],
    use: ['采用', 'Use this'],
  },
  merge: {
    help: ['请选择要保留的应用。合并无法撤销。', 'Pick the app to keep. A merge cannot be undone.'],
    goes: ['将被移除，其地址会跳转到保留的应用', 'Goes, and its address redirects'],
    stays: ['将保留，资料不变', 'Stays, with its own details'],
    hidden: [
      '保留的应用目前不公开，访客将看不到它。',
      'The app that stays is not public, so visitors will not see it.',
    ],
    moved: ['转移 %{count}', '%{count} to move'],
    dropped: [
      '转移 %{count}，舍弃重复或所有者本人的 %{dropped}',
      '%{count} to move, %{dropped} to drop as a repeat or the owner’s own',
    ],
  },
} as const satisfies Texts;
