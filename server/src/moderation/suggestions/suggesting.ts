import { limits, type ParsedInput, type Result } from '@plaza/shared-api';
import { findSurvivorId } from '../../catalogue/apps/merged-queries';
import { findPublicApp } from '../../catalogue/apps/queries';
import type { UserCaller } from '../../platform/caller';
import { both } from '../../platform/in-both-languages';
import { conflict, found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { screenText } from '../../services/watched-words/screening';
import {
  countOpenSuggestionsBy,
  findOpenTwinId,
  findSuggestionAsMine,
  insertSuggestion,
  putVoice,
  updateSuggestion,
} from './queries';

export function suggest(
  { database }: Site,
  { userId }: UserCaller,
  input: ParsedInput<'suggest'>,
): Promise<Result<'suggest'>> {
  const { applicationId, link = null, note = null } = input;
  const title = applicationId ? null : input.title;
  return database.write(async (tx) => {
    const app =
      applicationId &&
      found(await findPublicApp(tx, (await findSurvivorId(tx, applicationId)) ?? applicationId));
    const about = app ? { kind: input.kind, appId: app.id } : ({ kind: 'newApp', appId: null } as const);
    await screenText(tx, { title });
    const twinId = await findOpenTwinId(tx, { ...about, link });
    const isRepeat = twinId && (await findSuggestionAsMine(tx, userId, twinId));
    if (!isRepeat && (await countOpenSuggestionsBy(tx, userId)) >= limits.openSuggestions)
      throw conflict(
        both(
          `最多只能有 ${limits.openSuggestions} 条待处理的建议，请等待处理结果。`,
          `You can have ${limits.openSuggestions} suggestions waiting. Wait until one has been answered.`,
        ),
      );
    const suggestionId = twinId ?? (await insertSuggestion(tx, about));
    await putVoice(tx, { suggestionId, userId, title, link, note });
    // One more voice changes nothing, but nobody should close words that they did not see.
    if (twinId && (note || (app && link))) await updateSuggestion(tx, twinId, {});
    return found(await findSuggestionAsMine(tx, userId, suggestionId));
  });
}
