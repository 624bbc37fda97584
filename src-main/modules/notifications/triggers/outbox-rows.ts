import type { Subscription } from '../model/channel.ts';
import type { NewOutboxRow } from '../queries/outbox.ts';

type Item = Pick<NewOutboxRow, 'subjectId' | 'itemKey' | 'storyId'>;

export function createOutboxRow({ channelId, trigger, isDigest }: Subscription, item: Item): NewOutboxRow {
  return { ...item, channelId, trigger, mode: isDigest ? 'digest' : 'alert' };
}

export const createStoryItem = (subjectId: number, storyId: number): Item => ({
  subjectId,
  storyId,
  itemKey: String(storyId),
});
