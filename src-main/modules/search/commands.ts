import type { Command } from 'commander';
import { getFullStories } from '../stories/views.ts';
import { splitIntoChunks } from '../../shared/chunks.ts';
import { formatIsoInstant } from '../../shared/units.ts';
import { createImageFilter } from '../stories/image-filter.ts';
import {
  withAppContext,
  addLimitOption,
  type LimitOption,
  type Session,
} from '../../platform/cli/session.ts';

const PAGE_SIZE = 1000;

async function printStories({ context, user, terminal }: Session, ids: number[]): Promise<void> {
  const { getTopicIdsByStory } = await import('../topics/service.ts');
  const filterImage = createImageFilter(context.db, context.getAddressGuard());
  for (const page of splitIntoChunks(ids, PAGE_SIZE)) {
    const topicIds = getTopicIdsByStory(context.db, page);
    const rows = getFullStories(context, user.id, page, filterImage).map((story) => {
      const { id, link, title, publishedAt, summary, image, source, author, state, read } = story;
      const published = publishedAt === null ? null : formatIsoInstant(publishedAt);
      return {
        id,
        url: story.url,
        title,
        published,
        summary,
        image,
        source: source.title,
        sourceId: source.id,
        link,
        author,
        state,
        read,
        topic: topicIds.get(id) ?? null,
      };
    });
    await terminal.printRows(rows, (row) => [row.id, row.published, row.source, row.title, row.link]);
  }
}

export function addItemsCommand(program: Command): void {
  addLimitOption(program.command('items'))
    .description('list stored stories, newest first')
    .option(
      '--search <query>',
      'only those that match: words, "a phrase", OR, -without, prefix*, *suffix, title:word',
    )
    .action(({ limit, search }: LimitOption & { search?: string }, command: Command) =>
      withAppContext(command, async (session) => {
        const { findAllStoryIds } = await import('./service.ts');
        await (await import('./vocabulary-service.ts')).prepareQueries(session.context, search ?? '');
        await printStories(session, findAllStoryIds(session.context, search, limit));
      }),
    );
}
