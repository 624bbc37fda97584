import {
  DEFAULT_DOCUMENT_RULES,
  type DocumentRules,
  type IgnoredKind,
} from '../../../src-main/modules/documents/model/rules.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import type { SourceDraft } from '../../ui/feature.tsx';

/** The rules as the form holds them, under `documentRules` in the source's draft. */
export interface RulesDraft {
  watchedKinds: IgnoredKind[];
  /** One prefix per line. */
  prefixText: string;
}

export const getRulesDraft = (draft: SourceDraft): RulesDraft | undefined =>
  draft.documentRules as RulesDraft | undefined;

export function parseRulesDraft(rulesDraft: RulesDraft | undefined): DocumentRules {
  if (!rulesDraft) return DEFAULT_DOCUMENT_RULES;
  const ignoredPrefixes = rulesDraft.prefixText
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return { watchedKinds: rulesDraft.watchedKinds, ignoredPrefixes };
}

export async function saveRulesDraft(sourceId: number, draft: SourceDraft): Promise<void> {
  const rulesDraft = getRulesDraft(draft);
  if (rulesDraft)
    await fetchJson(
      api.sources[':id']['document-rules'].$put({
        ...toIdParam(sourceId),
        json: parseRulesDraft(rulesDraft),
      }),
    );
}
