import { useQuery } from '@tanstack/react-query';
import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Story } from '../../../src-main/modules/stories/model/story.ts';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import { useQueryParams } from '../../ui/navigation.ts';
import { EmptyState, ErrorState, Loading } from '../../ui/states.tsx';
import { createStoryQuery } from './api.ts';

interface LinkedStory {
  id: number | null;
  story?: Story;
  /** The loading, error or not-found state, while there is no `story`. */
  placeholder?: ReactNode;
}

/** Loads the story that the query parameter `story` names. */
export function useLinkedStory(): LinkedStory {
  const { t } = useTranslation();
  const [{ story: idParam }] = useQueryParams();
  const id = /^\d{1,15}$/.test(idParam ?? '') ? Number(idParam) : null;
  const { data, error, refetch } = useQuery({ ...createStoryQuery(id ?? 0), enabled: id !== null });
  if (idParam === undefined) return { id };
  // A failed refetch keeps the cached story, which must not stay once it is excluded or taken down.
  if (id === null || (error instanceof ProblemError && error.problem.code === 'notFound')) {
    const placeholder = (
      <EmptyState icon={FileX} title={t('stories.gone')}>
        {t('stories.goneHint')}
      </EmptyState>
    );
    return { id, placeholder };
  }
  if (data) return { id, story: data };
  return {
    id,
    placeholder: error ? <ErrorState error={error} onRetry={() => void refetch()} /> : <Loading />,
  };
}
