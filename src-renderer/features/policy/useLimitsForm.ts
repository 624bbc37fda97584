import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Limit,
  LIMITS,
  serializeLimit,
  parseLimit,
  getLimitValue,
} from '../../../src-main/crawler/model/limits.ts';
import type { Policy } from '../../../src-main/crawler/policy.ts';
import { type Problem, toProblem } from '../../../src-main/shared/problem.ts';
import { refetchTopics } from '../../api/changes.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useFeedback } from '../../ui/feedback.ts';

export interface LimitsForm {
  /** The stored value while the typed text is invalid. */
  getValue: (limit: Limit) => number;
  /** The text as typed, until `setValue` replaces it with a number. */
  getTypedText: (limit: Limit) => string | undefined;
  getProblem: (limit: Limit) => Problem | undefined;
  setValue: (limit: Limit, value: number | string) => void;
  save: () => Promise<void>;
}

export function useLimitsForm(policy: Policy): LimitsForm {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const queryClient = useQueryClient();
  const [changes, setChanges] = useState<Record<string, number | string>>({});

  function parseChange(limit: Limit): number {
    const change = changes[limit.key] ?? getLimitValue(policy, limit);
    return typeof change === 'string' ? parseLimit(limit, change, { allowBareNumber: true }) : change;
  }

  function getResult(limit: Limit): { value: number; problem?: Problem } {
    try {
      return { value: parseChange(limit) };
    } catch (error) {
      return { value: getLimitValue(policy, limit), problem: toProblem(error) };
    }
  }

  return {
    getValue: (limit) => getResult(limit).value,
    getTypedText: ({ key }) => (typeof changes[key] === 'string' ? changes[key] : undefined),
    getProblem: (limit) => getResult(limit).problem,
    setValue: (limit, value) => setChanges((before) => ({ ...before, [limit.key]: value })),
    async save() {
      const changedEntries = LIMITS.filter(({ key }) => key in changes).map((limit) => [
        limit.key,
        serializeLimit(limit, parseChange(limit)),
      ]);
      await fetchJson(api.policy.$patch({ json: Object.fromEntries(changedEntries) }));
      await refetchTopics(queryClient, ['policy']);
      setChanges({});
      feedback.showMessage(t('common.saved'));
    },
  };
}
