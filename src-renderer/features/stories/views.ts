import { AlarmClock, Bookmark, Inbox, Layers, type LucideIcon, Pin } from 'lucide-react';
import type { StoryState, View } from '../../../src-main/modules/stories/model/story.ts';

export const VIEW_ICONS: Record<View, LucideIcon> = {
  inbox: Inbox,
  kept: Bookmark,
  snoozed: AlarmClock,
  spiked: Pin,
  all: Layers,
};

export function isInView(view: View, state: StoryState): boolean {
  return view === 'all' || view === state || (view === 'spiked' && state === 'duplicate');
}
