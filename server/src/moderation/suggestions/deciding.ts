import { type ParsedInput, pagePath, type Result, reasonIn } from '@plaza/shared-api';
import { type Notice, notify } from '../../accounts/system-messages/notify';
import { listDuplicatesOf } from '../../catalogue/apps/health-queries';
import { addApp, changeApp } from '../../catalogue/apps/manage';
import { findApp } from '../../catalogue/apps/queries';
import { deleteAppRow } from '../../catalogue/apps/write-queries';
import type { StaffCaller } from '../../platform/caller';
import type { Reader, Writer } from '../../platform/database/database';
import type { AppFields } from '../../platform/database/tables';
import { both } from '../../platform/in-both-languages';
import { pick } from '../../platform/pick';
import { checkVersion, found, invalid, Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { audit } from '../../services/audit/audit';
import { earliestToTakeBack, tooLateToTakeBack } from '../take-back-window';
import { findSuggestion, listTellingVoices, listVoices, type Suggestion, updateSuggestion } from './queries';

type Listing = Omit<ParsedInput<'decideSuggestion'>, 'id' | 'version' | 'approved' | 'reason'>;
type Applied = Pick<Suggestion, 'appId' | 'effects'>;

function wordsFor({ state, kind, reason }: Suggestion): Pick<Notice, 'title' | 'content'> {
  if (state === 'pending')
    return {
      title: both('你的建议将重新处理', 'Your suggestion is being looked at again'),
      content: both('先前的决定是误操作，已撤回。', 'Our decision was made by mistake, and is undone.'),
    };
  if (state === 'declined')
    return {
      title: both('你的建议未被采纳', 'Your suggestion was declined'),
      content: both(`原因：${reasonIn('zh-CN', reason ?? '')}`, `Reason: ${reasonIn('en', reason ?? '')}`),
    };
  return {
    title: both('你的建议已被采纳', 'Your suggestion was accepted'),
    content:
      kind === 'newApp'
        ? both('这个应用已收录，感谢推荐。', 'The app is now listed. Thank you.')
        : both('我们已处理，感谢反馈。', 'We have dealt with it. Thank you.'),
  };
}

async function tellVoices(tx: Writer, suggestion: Suggestion): Promise<void> {
  const app = suggestion.appId ? await findApp(tx, suggestion.appId) : undefined;
  const link = suggestion.state === 'accepted' && app?.isPublic ? pagePath('app', app.id) : '/Suggest';
  for (const { userId, title } of await listVoices(tx, suggestion.id)) {
    const quote = title ? { text: title, userId } : app && { text: app.title, userId: app.publisherOwnerId };
    await notify(tx, [userId], { ...wordsFor(suggestion), link, quote });
  }
}

async function apply(
  site: Site,
  tx: Writer,
  caller: StaffCaller,
  suggestion: Suggestion,
  listing: Listing,
): Promise<Applied> {
  const { kind, appId, title, link } = suggestion;
  if (kind === 'newApp') {
    const { categoryId } = listing;
    if (!categoryId) throw invalid('categoryId', both('请选择分类。', 'Choose a category.'));
    const { id, version } = await addApp(site, tx, caller, {
      title: found(title),
      link: found(link),
      ...listing,
      categoryId,
    });
    return { appId: id, effects: { version } };
  }
  const app = appId && (await findApp(tx, appId));
  const { appVersion: version, ...given } = listing;
  const names = (Object.keys(given) as (keyof typeof given)[]).filter(
    (name) => app && given[name] !== app[name],
  );
  if (!app || names.length === 0) return { appId, effects: null };
  const changed = await changeApp(site, tx, caller, { ...given, version, applicationId: app.id });
  return {
    appId,
    effects: { version: changed.version, replaced: pick<AppFields, keyof typeof given>(app, names) },
  };
}

async function canTakeBack(
  db: Reader,
  { kind, state, decidedAt, appId, effects }: Suggestion,
): Promise<boolean> {
  if (!decidedAt || decidedAt <= earliestToTakeBack(db)) return false;
  // A new app that has been merged since is no longer this decision's to undo.
  if (!effects) return kind !== 'newApp' || state === 'declined';
  const app = appId && (await findApp(db, appId));
  if (!app || app.version !== effects.version) return false;
  // Taking back a new app deletes it, and must take nobody's words or marks with it.
  return (
    Boolean(effects.replaced) || app.ratingCount + app.commentCount + app.likeCount + app.favoriteCount === 0
  );
}

export async function readSuggestionFile(db: Reader, id: number): Promise<Result<'getSuggestion'>> {
  const suggestion = found(await findSuggestion(db, id));
  const { appId, title, link } = suggestion;
  return {
    ...suggestion,
    voices: await listTellingVoices(db, id),
    app: (appId && (await findApp(db, appId))) || null,
    duplicates: title && link ? await listDuplicatesOf(db, { id: appId ?? 0, title, link }) : [],
    canTakeBack: await canTakeBack(db, suggestion),
  };
}

export function decideSuggestion(
  site: Site,
  caller: StaffCaller,
  input: ParsedInput<'decideSuggestion'>,
): Promise<Suggestion> {
  const { id, version, approved, reason = null, ...listing } = input;
  return site.database.write(async (tx) => {
    const suggestion = found(await findSuggestion(tx, id));
    const { state, staffName } = suggestion;
    if (state !== 'pending')
      throw new Refusal(
        'ALREADY_DECIDED',
        both(`${staffName} 已处理这条建议。`, `${staffName} has already decided this suggestion.`),
      );
    checkVersion(
      version,
      suggestion.version,
      both(
        '你打开之后，有人补充了内容。请查看最新版本后再决定。',
        'Someone added to this after you opened it. Read the new version, then decide.',
      ),
    );
    const applied = approved ? await apply(site, tx, caller, suggestion, listing) : undefined;
    const decided = await updateSuggestion(tx, id, {
      state: approved ? 'accepted' : 'declined',
      appId: applied?.appId,
      effects: applied?.effects ? JSON.stringify(applied.effects) : null,
      reason,
      staffName: caller.username,
      decidedAt: tx.now,
    });
    await audit(tx, caller, {
      action: approved ? 'suggestion.approve' : 'suggestion.reject',
      targetId: id,
      after: { applicationId: decided.appId, reason },
    });
    await tellVoices(tx, decided);
    return decided;
  });
}

export function takeBackSuggestion(
  site: Site,
  caller: StaffCaller,
  { id, version }: ParsedInput<'takeBackSuggestion'>,
): Promise<Suggestion> {
  return site.database.write(async (tx) => {
    const suggestion = found(await findSuggestion(tx, id));
    if (suggestion.version !== version || !(await canTakeBack(tx, suggestion))) throw tooLateToTakeBack();
    const { appId, effects, state } = suggestion;
    if (appId && effects?.replaced)
      await changeApp(site, tx, caller, { ...effects.replaced, applicationId: appId });
    else if (appId && effects) await deleteAppRow(tx, appId);
    const waiting = await updateSuggestion(tx, id, {
      state: 'pending',
      effects: null,
      reason: null,
      staffName: null,
      decidedAt: null,
    });
    await audit(tx, caller, {
      action: 'suggestion.takeBack',
      targetId: id,
      before: { status: state, applicationId: appId },
      after: { status: 'pending' },
    });
    await tellVoices(tx, waiting);
    return waiting;
  });
}
