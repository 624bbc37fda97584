import { eventModel } from './event-model.ts';
import { agendaSources } from './agenda-sources.ts';
import { listLayouts } from './list-layouts.ts';
import { storyIdentity } from './story-identity.ts';
import { takedowns } from './takedowns.ts';
import { undo } from './undo.ts';
import { watchlists } from './watchlists.ts';
import { documents } from './documents.ts';

export const format14 = [
  eventModel,
  agendaSources,
  storyIdentity,
  takedowns,
  undo,
  watchlists,
  documents,
  listLayouts,
].join('');
