import type { Feature } from '../../ui/feature.tsx';
import { FetchRecordButton } from './FetchRecordButton.tsx';
import { ArticleBody } from './ArticleBody.tsx';
import { Thumbnails } from './Thumbnails.ts';

export const articles: Feature = {
  slots: { VisibleStories: Thumbnails, StoryActions: FetchRecordButton },
  wrappers: { StoryBody: ArticleBody },
};
